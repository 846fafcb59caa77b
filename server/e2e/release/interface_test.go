package release_test

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"mime/multipart"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/web"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
	"github.com/umpire-judge/umpire/templates"
)

func TestInterfaceIsStillServed(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		today := readInterface(t, r)
		for _, line := range r.lines(t, "interface.txt") {
			if _, kept := slices.BinarySearch(today, line); !kept {
				t.Errorf("gone since the release: %s", line)
			}
		}
	})
}

// survey collects what a site offers to programs, as lines of text.
type survey struct {
	t     *testing.T
	site  *sitetest.Site
	lines map[string]bool
}

func (s survey) add(format string, args ...any) { s.lines[fmt.Sprintf(format, args...)] = true }

// readInterface lists the routes, form fields and JSON fields of today's code, on a release's site.
func readInterface(t *testing.T, r release) []string {
	s := survey{t, r.openFolder(t), map[string]bool{}}
	startJudging(t, s.site)
	admin, ada, bob := s.site.Organizer(), logIn(s.site, "ada"), logIn(s.site, "bob")
	// Pages differ with the state of the queue, so it has to be empty.
	admin.Get("/submissions/8/events")
	admin.Get("/submissions/9/events")
	awaitRejudge(admin, "/admin/contests/frozen/rejudge/2")
	createContest(admin, "upcoming", "rule", "icpc", "start", "2199-01-01T00:00")
	createContest(admin, "running", "rule", "icpc", "start_now", "true")
	ada.Post("/contests/running/join", nil).Redirect()
	bob.Post("/contests/running/join", nil).Redirect()
	ada.Post("/contests/running/questions", form("text", "Why?")).Redirect()
	admin.Post("/admin/problems/stone-game-4/draft", form("from", "1")).Redirect()
	admin.Get("/admin/problems/stone-game-4/draft/task")

	s.visitPages()
	s.visitAPI(r.tokens(t).API)
	s.readTemplates()
	for name, value := range map[string]any{
		"problem": problems.Problem{}, "draft": workshop.Draft{}, "finding": workshop.Catch{}, "hardening": workshop.Hunt{},
		"result": judge.Result{}, "verification": judge.Verification{}, "counterexample": judge.Counterexample{},
	} {
		s.addType("stored or printed "+name, "", reflect.TypeOf(value), nil)
	}
	return slices.Sorted(maps.Keys(s.lines))
}

// examples are the values to try for a route's parameter, by the part of the path before it.
var examples = map[string][]string{
	"contests": {"finished", "frozen", "running", "upcoming", "practice"}, "problems": {"split", "stone-game-4", "word-game"},
	"submissions": {"1", "7"}, "submission": {"1"}, "rejudge": {"1", "2"}, "versions": {"1"}, "users": {"ada"},
	"accounts": {"1", "2", "4"}, "static": {"solving.js"},
	"files": {"statement/bar.svg"}, "statement": {"statement/bar.svg"}, "shown": {"statement/bar.svg"},
}

// queries are those without which a page has nothing to show, or shows less.
var queries = map[string][]string{
	"/submissions/:/compare":                {"?with=4"},
	"/admin/problems/:/compare":             {"?old=1&new=2"},
	"/admin/problems/:/draft/programs/edit": {"?role=checker", "?role=solution", "?role=solution&path=submissions/accepted/right.c"},
	"/admin/problems/:/draft/programs/file": {"?path=submissions/accepted/right.c"},
	"/admin/problems/:/draft/tests/view":    {"?input=data/secret/large/1.in"},
	"/admin/problems/:/draft/tests/file":    {"?part=input&input=data/secret/large/1.in"},
}

// addresses fills a route's parameters, which are written ":", with every combination of examples.
func addresses(route string) (all []string) {
	before, after, found := strings.Cut(route, "/:")
	if !found {
		return []string{route}
	}
	for _, example := range examples[before[strings.LastIndex(before, "/")+1:]] {
		all = append(all, addresses(before+"/"+example+after)...)
	}
	return all
}

// visitPages lists the pages' routes, and asks for each page as an organizer, a contestant and a visitor.
func (s survey) visitPages() {
	engine, err := web.New(kit.Services{})
	sitetest.Must(s.t, err)
	visitors := map[string]http.Header{"organizer": s.session("admin"), "contestant": s.session("ada"), "visitor": {}}
	for _, each := range engine.Routes() {
		route := regexp.MustCompile(`[:*]\w+`).ReplaceAllString(each.Path, ":")
		s.add("route %s %s", route, each.Method)
		if each.Method != http.MethodGet {
			continue
		}
		for who, header := range visitors {
			if who != "organizer" && strings.HasPrefix(route, "/admin") {
				continue
			}
			for _, address := range addresses(route) {
				for _, query := range append([]string{""}, queries[route]...) {
					s.request("page "+route, who, http.MethodGet, address+query, header, "")
				}
			}
		}
	}
}

func (s survey) session(username string) http.Header {
	reply := s.site.Visitor().Post("/login", sitetest.Account(username, sitetest.Password))
	cookie, _, _ := strings.Cut(reply.Header.Get("Set-Cookie"), ";")
	return http.Header{"Cookie": {cookie}}
}

// visitAPI learns the API's routes by requests alone.
func (s survey) visitAPI(token string) {
	organizer := http.Header{"Authorization": {"Bearer " + token}}
	for _, root := range []string{"/api", "/api/v4"} {
		ask := func(route, path string) (body string) {
			for _, method := range []string{http.MethodOptions, http.MethodHead, http.MethodGet} {
				body = s.request("api "+root+route, "organizer", method, root+path, organizer, "")
			}
			return body
		}
		for _, path := range []string{"", "/", "/contests", "/contests/"} {
			ask(path, path)
		}
		ask("/contests/:/submissions/:/files", "/contests/finished/submissions/1/files")
		for _, contest := range []string{"/contests/finished", "/contests/frozen"} {
			for _, endpoint := range []string{"", "/access", "/account", "/state", "/scoreboard", "/event-feed?stream=false"} {
				ask("/contests/:"+endpoint, contest+endpoint)
			}
			for _, collection := range []string{
				"/judgement-types", "/languages", "/problems", "/groups", "/organizations", "/teams", "/submissions",
				"/judgements", "/runs", "/clarifications", "/awards",
			} {
				var objects []struct{ ID string }
				if json.Unmarshal([]byte(ask("/contests/:"+collection, contest+collection)), &objects) == nil && len(objects) > 0 {
					ask("/contests/:"+collection+"/:", contest+collection+"/"+objects[0].ID)
				}
			}
		}
		s.postToAPI(root)
	}
	s.addReply("api error", "application/json", s.site.Visitor().Get("/api/contests/none").Want(http.StatusNotFound).Body)
}

func (s survey) postToAPI(root string) {
	post := func(collection, contentType, body string) {
		credentials := base64.StdEncoding.EncodeToString([]byte("ada:" + sitetest.Password))
		header := http.Header{"Authorization": {"Basic " + credentials}, "Content-Type": {contentType}}
		kind, _, _ := strings.Cut(contentType, ";")
		s.request("api "+root+"/contests/:"+collection, "contestant with "+kind, http.MethodPost, root+"/contests/running"+collection, header, body)
	}
	post("/clarifications", "application/json", `{"problem_id": "split", "text": "How?"}`)
	packed := base64.StdEncoding.EncodeToString([]byte(sitetest.Files{"a.txt": rightSplit}.Zip()))
	post("/submissions", "application/json", `{"problem_id": "split", "language_id": "c", "files": [{"data": "`+packed+`"}]}`)

	// Writes to a buffer cannot fail.
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	_ = parts.WriteField("problem", "split")
	_ = parts.WriteField("language", "c")
	file, _ := parts.CreateFormFile("code[]", "a.txt")
	_, _ = io.WriteString(file, rightSplit)
	_ = parts.Close()
	post("/submissions", parts.FormDataContentType(), body.String())
}

// request notes what a route answers, unless it refuses. Of a stream of server-sent events it reads the first.
func (s survey) request(route, who, method, address string, header http.Header, body string) string {
	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, s.site.URL+address, strings.NewReader(body))
	sitetest.Must(s.t, err)
	request.Header = header
	reply, err := http.DefaultTransport.RoundTrip(request)
	sitetest.Must(s.t, err)
	defer reply.Body.Close()
	if reply.StatusCode >= http.StatusBadRequest {
		return ""
	}
	kind, _, _ := strings.Cut(reply.Header.Get("Content-Type"), ";")
	if strings.HasPrefix(route, "page /static/") {
		kind = "" // The machine's own table of types has a say in it.
	}
	s.add("%s answers %s from %s with %s", route, method, who, strings.TrimSpace(fmt.Sprint(reply.StatusCode, " ", kind)))
	for allowed := range strings.FieldsSeq(strings.ReplaceAll(reply.Header.Get("Access-Control-Allow-Methods"), ",", " ")) {
		s.add("%s allows %s", route, allowed)
	}
	var content []byte
	if kind == "text/event-stream" {
		for lines, found := bufio.NewReader(reply.Body), false; !found && err == nil; {
			content, err = lines.ReadBytes('\n')
			content, found = bytes.CutPrefix(content, []byte("data: "))
		}
	} else {
		content, err = io.ReadAll(reply.Body)
	}
	sitetest.Must(s.t, err)
	if !strings.HasPrefix(route, "api /api/v4") { // Its objects are the same as those below /api.
		s.addReply(route, kind, string(content))
	}
	return string(content)
}

func (s survey) addReply(route, kind, content string) {
	if kind == "text/html" {
		s.addForms(route, content)
	} else if kind == "text/event-stream" || strings.HasSuffix(kind, "json") {
		for values := json.NewDecoder(strings.NewReader(content)); values.More(); {
			var value any
			sitetest.Must(s.t, values.Decode(&value))
			if event, ok := value.(map[string]any); ok && event["data"] != nil {
				s.addValue(fmt.Sprint(route, " event ", event["type"]), "", value)
			} else {
				s.addValue(route, "", value)
			}
		}
	}
}

// addValue notes every field of a JSON value, with its type.
func (s survey) addValue(subject, path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			s.addValue(subject, path+"."+name, field)
		}
	case []any:
		s.add("%s has %s as list", subject, cmp.Or(path, "."))
		for _, element := range value {
			s.addValue(subject, path+"[]", element)
		}
	default:
		s.add("%s has %s as %T", subject, path, value)
	}
}

// addType notes every JSON field that a type can have, also those that an example would leave out as empty.
func (s survey) addType(subject, path string, of reflect.Type, parents []reflect.Type) {
	switch of.Kind() {
	case reflect.Pointer:
		s.addType(subject, path, of.Elem(), parents)
	case reflect.Slice, reflect.Array, reflect.Map:
		s.addType(subject, path+"[]", of.Elem(), parents)
	case reflect.Struct:
		if slices.Contains(parents, of) {
			return
		}
		for _, field := range reflect.VisibleFields(of) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.IsExported() && name != "-" && (name != "" || !field.Anonymous) {
				s.addType(subject, path+"."+cmp.Or(name, field.Name), field.Type, append(parents, of))
			}
		}
	default:
		s.add("%s has %s as %s", subject, path, of.Kind())
	}
}

var exampleInPath = regexp.MustCompile(`/(\d+|finished|frozen|running|upcoming|split|stone-game-\d|stone-row|word-game)\b|(/contests)/practice\b`)

// addForms notes each form's target with its fields, and the values of its buttons.
func (s survey) addForms(route, page string) {
	document, err := html.Parse(strings.NewReader(page))
	sitetest.Must(s.t, err)
	for node := range document.Descendants() {
		if node.Type != html.ElementNode || node.Data != "form" {
			continue
		}
		for field := range node.Descendants() {
			name := attribute(field, "name")
			if name == "" || field.Data == "details" {
				continue
			}
			action, _, _ := strings.Cut(cmp.Or(attribute(field, "formaction"), attribute(node, "action"), strings.TrimPrefix(route, "page ")), "?")
			if field.Data == "button" && slices.Contains([]string{"action", "do"}, name) {
				name += "=" + attribute(field, "value")
			}
			s.add("form %s %s has %s", exampleInPath.ReplaceAllString(action, "$2/:"), strings.ToUpper(cmp.Or(attribute(node, "method"), "get")), name)
		}
	}
}

func attribute(node *html.Node, name string) string {
	for _, each := range node.Attr {
		if each.Key == name {
			return each.Val
		}
	}
	return ""
}

// readTemplates finds the fields of those forms too that show only in a state that the site is not in.
func (s survey) readTemplates() {
	names, err := fs.Glob(templates.Files, "*/*.html")
	sitetest.Must(s.t, err)
	for _, name := range names {
		content, err := fs.ReadFile(templates.Files, name)
		sitetest.Must(s.t, err)
		for _, match := range regexp.MustCompile(`<(?:input|select|textarea|button)\b[^>]* name="(\w+)"`).FindAllSubmatch(content, -1) {
			s.add("some form has %s", match[1])
		}
	}
}
