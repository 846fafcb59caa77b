package contests_test

import (
	"bufio"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// echoTraces are the problem's id and title, statement, sample, attachment, and a solution.
var echoTraces = regexp.MustCompile(`(?i)\becho\b|\bEko\b|A wall|shown instead|tool\.html|%PDF|<script></script>|old_solution|increasing`)

// everyAddress fills each registered route with everything that leads to the problem.
func everyAddress(t *testing.T) (requests []string) {
	engine, err := web.New(kit.Services{})
	if err != nil {
		t.Fatal(err)
	}
	choices := map[string][]string{
		":contest": {"practice", "old", "cup"}, ":problem": {"echo"}, ":id": {"1", "2", "3"},
		"*path": {"statement/wall.png", "statement/problem.sv.pdf", "attachments/tool.html", "data/sample/1.in"},
	}
	for _, route := range engine.Routes() {
		if route.Method == http.MethodHead || route.Path == "/logout" {
			continue
		}
		paths := []string{route.Method + " "}
		for part := range strings.SplitSeq(route.Path[1:], "/") {
			values := choices[part]
			if values == nil {
				values = []string{regexp.MustCompile(`^[:*].*`).ReplaceAllString(part, "1")}
			}
			var longer []string
			for _, path := range paths {
				for _, value := range values {
					longer = append(longer, path+"/"+value)
				}
			}
			paths = longer
		}
		requests = append(requests, paths...)
	}
	return append(requests, "GET /submissions?contest=old", "GET /submissions?contest=cup", "GET /submissions?verdict=AC")
}

// traceAt returns what a request gives away. Of a stream it reads the first event.
func traceAt(t *testing.T, site *sitetest.Site, cookie, request string) string {
	method, path, _ := strings.Cut(request, " ")
	sent, _ := http.NewRequestWithContext(t.Context(), method, site.URL+path, nil)
	sent.Header.Set("Cookie", cookie)
	reply, err := http.DefaultTransport.RoundTrip(sent)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	if reply.StatusCode >= 500 || reply.StatusCode == http.StatusOK && strings.Contains(path, "/echo") {
		return reply.Status
	}
	lines := bufio.NewScanner(reply.Body)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		// The login link repeats the address that was asked for.
		if trace := echoTraces.FindString(strings.ReplaceAll(strings.ToLower(lines.Text()), strings.ToLower(url.QueryEscape(path)), "")); trace != "" {
			return trace
		}
		if strings.HasPrefix(lines.Text(), "data:") {
			break
		}
	}
	return ""
}

// apiTrace returns the first thing that the API gives away. Its feeds are read while the problem is public too.
func apiTrace(client *sitetest.Client) (found string) {
	for _, contest := range []string{"practice", "old", "cup"} {
		for _, path := range append([]string{
			"", "access", "account", "state", "scoreboard", "event-feed?stream=false", "problems/echo", "awards/first-to-solve-echo",
			"submissions?problem_id=echo", "submissions/1/files", "submissions/3/files",
		}, sitetest.APICollections...) {
			reply := client.Get("/api/contests/" + contest + "/" + path)
			gives := echoTraces.MatchString(reply.Body) || strings.HasSuffix(path, "files") || strings.Contains(path, "echo") && reply.Body != "[]\n"
			if found == "" && (reply.Status >= 500 || reply.Status == http.StatusOK && gives) {
				found = contest + "/" + path
			}
		}
	}
	return found
}

func TestNoRouteShowsAProblemBeforeTheStart(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	admin, ada := site.Organizer(), site.Contestant("ada")
	site.Contestant("eve")
	old := site.Contest("old", sitetest.Times{Start: -3 * time.Hour, End: -2 * time.Hour}, "echo")
	site.JudgedAs(old, "ada", "echo", time.Minute, store.Judgement{Verdict: judge.Accepted, Score: 100})
	site.JudgedAs(old, "eve", "echo", time.Minute, store.Judgement{Verdict: judge.Accepted, Score: 100})
	practiced := sitetest.SubmitEcho(ada, "c", "int old_solution;").Redirect()
	cookies := map[string]string{"visitor": ""}
	for _, name := range []string{"ada", "eve"} {
		for _, cookie := range site.Visitor().Post("/login", sitetest.Account(name, sitetest.Password)).Header.Values("Set-Cookie") {
			cookies[name] += strings.Split(cookie, ";")[0] + "; "
		}
	}
	open := []string{"/", sitetest.EchoPage, practiced, practiced + "/source", "/submissions", "/submissions/1", sitetest.PracticeBoard + ".html", "/contests/old", "/contests/old/problems/echo"}
	wantOpen := func() {
		if apiTrace(site.Visitor()) == "" {
			t.Error("the API shows nothing of a problem that is public")
		}
		for _, path := range open {
			if traceAt(t, site, cookies["ada"], "GET "+path) == "" {
				t.Errorf("%s shows nothing of a problem that is public", path)
			}
		}
	}
	wantOpen()

	admin.Post("/admin/contests/new", cupSettings()).Redirect()
	admin.Post(sitetest.CupAdmin+"/problems", sitetest.Form("problem", "echo")).Redirect()
	admin.Post(sitetest.CupAdmin+"/entrants", sitetest.Form("usernames", "ada")).Redirect()
	for _, request := range everyAddress(t) {
		for name, cookie := range cookies {
			if trace := traceAt(t, site, cookie, request); trace != "" {
				t.Errorf("%s gives %s %q", request, name, trace)
			}
		}
	}
	for _, name := range []string{"", "ada", "eve"} {
		if trace := apiTrace(sitetest.CallerOf(site, name)); trace != "" {
			t.Errorf("the API gives %q %s", name, trace)
		}
	}
	ada.Get("/contests/old").Want(http.StatusOK, "Not available for now", `class="number">2<`)

	admin.Post(sitetest.CupAdmin+"/start", nil).Redirect()
	ada.Get(sitetest.CupHome+"/problems/echo").Want(http.StatusOK, "Echo chamber").Lacks(">eve<", practiced)
	ada.Get(sitetest.EchoPage).Want(http.StatusNotFound)
	ada.Get(practiced).Want(http.StatusNotFound)
	site.Reschedule(storedCup(t, site), sitetest.Times{Start: -time.Hour, End: -time.Second})
	wantOpen()
}
