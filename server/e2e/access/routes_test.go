package access_test

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/clics"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/web"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// The people of the test. The contest and the problem in each path are the owner's, and are private.
const (
	visitor = "visitor"
	// outsider is a contestant who has entered nothing, and pupil is an entrant.
	outsider, pupil = "outsider", "secret-pupil"
	// assistant has no duty. otherJury and otherTeacher have theirs in another contest.
	assistant, otherJury, otherTeacher = "assistant", "other-jury", "other-teacher"
	runner, jury, owner, organizer     = "runner", "jury", "owner", "admin"
)

var (
	strangers = []string{visitor, outsider, assistant, otherJury, otherTeacher}
	everyone  = append(slices.Clip(strangers), pupil, runner, jury, owner, organizer)
	// secrets are in no reply to a stranger.
	secrets = []string{"Secret exam", "Secret title", "secret-answer", "Secret class", pupil}
)

func TestEveryRouteAgainstEveryRole(t *testing.T) {
	sitetest.Slow(t, "sends thousands of requests")
	t.Parallel()
	site, people := peopleOfAPrivateContest(t)
	gates := gatesByRoute(t)
	for _, route := range allRoutes(t) {
		gate, known := gates[route]
		if delete(gates, route); !known {
			t.Errorf("%s is not in gates: say who may use it", route)
			continue
		}
		for _, name := range everyone {
			reply := people[name].send(route)
			if allowed := slices.Contains(gate.people, name); isTurnedAway(reply) == allowed || reply.Status == http.StatusInternalServerError {
				t.Errorf("%s by %s: status %d, but allowed is %t", route, name, reply.Status, allowed)
			}
			if at := slices.IndexFunc(secrets, func(s string) bool { return strings.Contains(reply.Body, s) }); at >= 0 && slices.Contains(strangers, name) {
				t.Errorf("%s tells %s of %q", route, name, secrets[at])
			}
			if route == "POST /logout" {
				people[name].logIn()
			}
		}
	}
	for route := range gates {
		t.Errorf("%s is in gates, but is no route", route)
	}

	site.Organizer().Post("/admin/accounts/login", form("required", "true")).Redirect()
	for route, gate := range gatesByRoute(t) {
		if reply := people[visitor].send(route); isTurnedAway(reply) == gate.withoutLogin {
			t.Errorf("%s on a site that requires a login: status %d", route, reply.Status)
		}
	}
}

// isTurnedAway tells the router's refusal from a handler's, which has let the person in and found something else wrong.
func isTurnedAway(reply *sitetest.Response) bool {
	return reply.Status == http.StatusUnauthorized && reply.Header.Get("WWW-Authenticate") != "" ||
		strings.HasPrefix(reply.Header.Get("Location"), "/login?") ||
		reply.Status == http.StatusForbidden && strings.Contains(reply.Body, "Your account may not open this page")
}

// allRoutes leaves out HEAD, which shares the handler of GET.
func allRoutes(t *testing.T) (routes []string) {
	engine, err := web.New(kit.Services{})
	sitetest.Must(t, err)
	for _, route := range slices.Concat[gin.RoutesInfo](engine.Routes(), clics.Routes()) {
		if route.Method != http.MethodHead {
			routes = append(routes, route.Method+" "+route.Path)
		}
	}
	slices.Sort(routes) // All that reads comes before all that changes.
	return routes
}

func gatesByRoute(t *testing.T) map[string]gate {
	byRoute := map[string]gate{}
	for _, each := range gates {
		for _, prefix := range slices.Sorted(maps.Keys(each.routes)) {
			for entry := range strings.FieldsSeq(each.routes[prefix]) {
				methods, path, _ := strings.Cut(entry, ":")
				for method := range strings.SplitSeq(methods, ",") {
					route := method + " " + prefix + path
					if _, twice := byRoute[route]; twice {
						t.Errorf("%s is in gates twice", route)
					}
					byRoute[route] = each
				}
			}
		}
	}
	return byRoute
}

type person struct {
	name      string
	page, api *sitetest.Client
}

func (p person) logIn() {
	if p.name != visitor {
		p.page.Post("/login", sitetest.Account(p.name, sitetest.Password)).Redirect()
	}
}

var pathPart = regexp.MustCompile(`[:*]\w+`)

// send fills a route's path with what exists, and sends an empty form. Pages echo the path, so its username is spelt otherwise.
func (p person) send(route string) *sitetest.Response {
	method, path, _ := strings.Cut(route, " ")
	path = pathPart.ReplaceAllStringFunc(path, func(part string) string {
		if value, ok := map[string]string{":contest": "exam", ":problem": "sum", ":username": strings.ToUpper(pupil), "*path": "1.out"}[part]; ok {
			return value
		}
		return "1"
	})
	if strings.HasPrefix(path, "/api") {
		return p.api.Do(method, path+"?stream=false", "application/json", nil)
	}
	var fields string
	if strings.HasSuffix(route, "/owner") { // An empty form would take the problem from its owner.
		fields = "username=" + owner
	}
	return p.page.Do(method, path, "application/x-www-form-urlencoded", strings.NewReader(fields))
}

func peopleOfAPrivateContest(t *testing.T) (*sitetest.Site, map[string]person) {
	site, people := sitetest.Start(t, sitetest.Config(t, 0)), map[string]person{}
	admin := site.Organizer()
	for _, name := range everyone {
		page, api := site.Visitor(), site.Visitor()
		switch name {
		case visitor:
		case organizer:
			page, api = admin, sitetest.CallerOf(site, name)
		case owner, otherTeacher:
			page, api = site.Teacher(name), sitetest.CallerOf(site, name)
		default:
			page, api = site.Contestant(name), sitetest.CallerOf(site, name)
		}
		people[name] = person{name, once(page), api}
	}
	admin.Post(site.AccountPath(assistant), form("do", "make_assistant")).Redirect()

	teacher, other := people[owner].page, people[otherTeacher].page
	admin.Post(teacher.Post("/admin/groups", form("name", "Secret class")).Redirect(), form("do", "add", "usernames", pupil)).Redirect()
	files := sitetest.Files{"1.in": "1\n", "1.out": "secret-answer\n", "domjudge-problem.ini": "name=Secret title\ntimelimit=1\n"}
	teacher.Post(teacher.Upload("/admin/problems", nil, "sum.zip", files.Zip()).Redirect()+"/publish", nil).Redirect()
	teacher.Post("/admin/problems/sum/draft", form("from", "1")).Redirect()
	for creator, names := range map[*sitetest.Client][2]string{teacher: {"exam", "Secret exam"}, other: {"other", "Other"}} {
		creator.Post("/admin/contests/new", form("id", names[0], "name", names[1], "start_now", "true", "hours", "2", "rule", "icpc")).Redirect()
	}
	teacher.Post("/admin/contests/exam/problems", form("problem", "sum")).Redirect()
	teacher.Post("/admin/contests/exam/entrants", form("group", "1")).Redirect()
	admin.Post("/admin/contests/exam/staff", form("username", jury, "duty", "jury")).Redirect()
	admin.Post("/admin/contests/exam/staff", form("username", runner, "duty", "runner")).Redirect()
	admin.Post("/admin/contests/other/staff", form("username", otherJury, "duty", "jury")).Redirect()

	exam, err := site.Store().Contest(t.Context(), "exam")
	sitetest.Must(t, err)
	site.Judged(exam, pupil, "sum", time.Second, judge.Accepted)
	people[pupil].page.Post("/contests/exam/questions", form("text", "Is it the Secret title?")).Redirect()
	return site, people
}
