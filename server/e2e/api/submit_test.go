package api_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// submitForm sends what DOMjudge's client does.
func submitForm(client *sitetest.Client, contest, problem, language string, sources ...string) *sitetest.Response {
	// Writes to a buffer cannot fail.
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	_, _ = parts.WriteField("problem", problem), parts.WriteField("language", language)
	for _, source := range sources {
		file, _ := parts.CreateFormFile("code[]", "a.c")
		_, _ = io.WriteString(file, source)
	}
	_ = parts.Close()
	return client.Do(http.MethodPost, contest+"/submissions", parts.FormDataContentType(), &body)
}

func orderOf(packed, more string) string {
	return fmt.Sprintf(`{"problem_id":"word-game","language_id":"c","files":[{"data":%q}]%s}`, base64.StdEncoding.EncodeToString([]byte(packed)), more)
}

func TestAScriptSubmitsToPracticeAndFollowsTheVerdict(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	adaPages := site.Contestant("ada")
	site.Contestant("bob")
	admin, ada, bob, visitor := sitetest.CallerOf(site, "admin"), sitetest.CallerOf(site, "ada"), sitetest.CallerOf(site, "bob"), site.Visitor()
	wantColumn(t, admin, practiceAPI+"/teams", "id", "admin ada bob")
	wantColumn(t, bob, practiceAPI+"/teams", "id", "bob")
	wantColumn(t, visitor, practiceAPI+"/teams", "id", "")

	feed := openFeed(t, site, visitor, practiceAPI+"/event-feed")
	first := submitForm(admin, "/api/v4/contests/practice", "word-game", "c", sitetest.WrongProgram).Want(http.StatusCreated, `"team_id":"admin"`)
	admin.Get(first.Header.Get("Location")).Want(http.StatusOK, first.Body)
	packed := sitetest.Files{"main.c": sitetest.RightProgram, "__MACOSX/._main.c": "\x00"}.Zip()
	postJSON(ada, practiceAPI+"/submissions", orderOf(packed, `,"team_id":"ada","entry_point":null`)).Want(http.StatusCreated, `"id":"2"`)
	readUntil(t, feed, `"team_ids":["ada"]`)

	wantColumn(t, admin, practiceAPI+"/judgements?submission_id=1", "judgement_type_id", "WA")
	wantColumn(t, admin, practiceAPI+"/runs?judgement_id=1", "judgement_type_id", "WA")
	wantColumn(t, visitor, practiceAPI+"/judgements", "judgement_type_id", "WA AC")
	wantColumn(t, visitor, practiceAPI+"/submissions?team_id=ada&language_id=c", "files", "[]")
	ada.Get(practiceAPI+"/runs/2.2").Want(http.StatusOK, `"ordinal":2`)
	wantColumn(t, bob, practiceAPI+"/runs", "id", "")
	visitor.Get(practiceAPI+"/scoreboard").Want(http.StatusOK, `"rank":1,"team_id":"ada","score":{"num_solved":1`, `"rank":2,"team_id":"admin"`)

	const files = practiceAPI + "/submissions/2/files"
	ada.Get(practiceAPI+"/submissions/2").Want(http.StatusOK, strings.TrimPrefix(files, "/api/"))
	wantAPIError(t, bob.Get(files), http.StatusNotFound, "whose source you can read")
	wantAPIError(t, visitor.Get(files), http.StatusUnauthorized, "password")
	again := orderOf(ada.Get(files).Want(http.StatusOK).Body, "")
	ada.Header.Set("Idempotency-Key", "once")
	for range 2 {
		postJSON(ada, practiceAPI+"/submissions", again).Want(http.StatusCreated, `"id":"3"`)
	}
	adaPages.Get(adaPages.Get("/team/submission/3").Redirect()+"/source").Want(http.StatusOK, sitetest.RightProgram)
	if login := visitor.Get(visitor.Get("/team/submission/3").Redirect()).Redirect(); login != "/login?next=%2Fsubmissions%2F3" {
		t.Errorf("the link leads a visitor to %s", login)
	}
}

func TestTheAPINamesWhatIsWrongWithARequest(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	site.Contestant("ada")
	site.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, sitetest.StoneGame())
	ada, good := sitetest.CallerOf(site, "ada"), sitetest.Files{"a.c": "int a;"}.Zip()
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	file, _ := archive.Create("a.c")
	_, _ = file.Write(bytes.Repeat([]byte("a"), 32<<20))
	sitetest.Must(t, archive.Close())
	send := func(body string) *sitetest.Response { return postJSON(ada, practiceAPI+"/submissions", body) }
	for _, c := range []struct {
		reply  *sitetest.Response
		status int
		cause  string
	}{
		{ada.Get("/api/printing/team"), 404, "no endpoint"},
		{ada.Get(practiceAPI + "/teams/ada/photo"), 404, "no endpoint"},
		{ada.Get("/api/contests/none/teams"), 404, "no contest"},
		{ada.Get(practiceAPI + "/runs/-1.x"), 404, "among the runs"},
		{ada.Get(practiceAPI + "/teams?judgement_id=1"), 400, "to filter on"},
		{ada.Do(http.MethodDelete, practiceAPI+"/submissions", "", nil), 405, "takes GET, HEAD, POST"},
		{postJSON(ada, practiceAPI+"/teams", "{}"), 405, "not POST"},
		{send("{"), 400, "not JSON"},
		{send("[]"), 400, "one JSON object"},
		{send(`{"problem_id":7}`), 400, "problem_id cannot be a JSON number"},
		{send("{}"), 400, "files must hold"},
		{send(`{"files":[{"data":"?"}]}`), 400, "not base64"},
		{send(orderOf("int a;", "")), 400, "not a zip"},
		{send(orderOf(sitetest.Files{}.Zip(), "")), 400, "holds no file"},
		{send(orderOf(strings.Replace(good, "int a;", "int b;", 1), "")), 400, "damaged"},
		{send(orderOf(sitetest.Files{"a.c": "int a;", "a.h": "int b;"}.Zip(), "")), 400, "one source file, and this has 2"},
		{send(orderOf(bomb.String(), "")), 413, "256 KiB"},
		{send(orderOf(strings.Repeat("a", 800<<10), "")), 413, "1024 KiB"},
		{send(orderOf(good, `,"time":"2026-01-01T00:00:00Z"`)), 400, "the server sets"},
		{send(orderOf(good, `,"team_id":"admin"`)), 403, "not your team"},
		{send(orderOf(good, `,"style":"fancy"`)), 400, "program or function"},
		{submitForm(ada, practiceAPI, "word-game", "c"), 400, "code[]"},
		{submitForm(ada, practiceAPI, "word-game", "c", "int a;", "int b;"), 400, "one source file"},
		{submitForm(ada, practiceAPI, "word-game", "c", " "), 400, "empty"},
		{submitForm(ada, practiceAPI, "word-game", "cobol", "int a;"), 400, "takes c, cpp"},
		{submitForm(ada, practiceAPI, "", "c", "int a;"), 400, "problem is missing"},
		{submitForm(ada, practiceAPI, sitetest.StoneGame(), "c", "int a;"), 400, "shows no problem"},
		{submitForm(ada, "/api/contests/next", sitetest.StoneGame(), "c", "int a;"), 403, "not started"},
		{postJSON(ada, practiceAPI+"/clarifications", "{}"), 403, "no clarifications"},
	} {
		wantAPIError(t, c.reply, c.status, c.cause)
	}
	wantColumn(t, ada, practiceAPI+"/submissions", "id", "")
	send(orderOf(good, `,"style":"function"`)).Want(http.StatusCreated)
	var function bool
	if sitetest.Must(t, sitetest.OpenDatabase(t, site).QueryRow("SELECT function FROM submissions").Scan(&function)); !function {
		t.Error("the style was lost")
	}
}

func TestOnlyContestantsHaveASubmissionRate(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	site.Contestant("ada")
	var reply *sitetest.Response
	for range 80 {
		submitForm(sitetest.CallerOf(site, "admin"), practiceAPI, "A", "", "int a;").Want(http.StatusCreated)
		if reply == nil || reply.Status == http.StatusCreated {
			reply = submitForm(sitetest.CallerOf(site, "ada"), practiceAPI, "a", "c", "int a;")
		}
	}
	wantAPIError(t, reply, http.StatusTooManyRequests, "try again in")
}
