package access_test

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const examProblem = "/contests/cup/problems/word-game"

// wantShutOut tries all that a contest's limits on the place cover.
func wantShutOut(t *testing.T, client *sitetest.Client, cause string) {
	t.Helper()
	for _, path := range []string{examProblem, "/submissions/1", "/submissions/1/source"} {
		client.Get(path).Want(http.StatusForbidden, cause)
	}
	for _, path := range []string{"/submit", "/run"} {
		client.Post(examProblem+path, form("language", "c", "source", "int kept;")).Want(http.StatusForbidden, cause, "int kept;")
	}
	client.Post("/contests/cup/questions", form("text", "Why?")).Want(http.StatusForbidden, cause)
	client.Get("/contests/cup/scoreboard").Want(http.StatusOK)
}

func submitThroughAPI(cup *sitetest.Cup) *sitetest.Response {
	files := base64.StdEncoding.EncodeToString([]byte(sitetest.Files{"a.c": "int main;"}.Zip()))
	order := `{"problem_id":"word-game","language_id":"c","files":[{"data":"` + files + `"}]}`
	return sitetest.CallerOf(cup.Site, "ada").Do(http.MethodPost, "/api/contests/cup/submissions", "application/json", strings.NewReader(order))
}

func TestAContestKeepsToItsAddresses(t *testing.T) {
	t.Parallel()
	cup, _, _ := examCup(t)
	cup.Admin.Post("/admin/contests/cup/places", form("ranges", "127.0.0.1 192.0.2.*")).Want(http.StatusBadRequest, "192.0.2.*&#34; is no address")
	cup.Admin.Post("/admin/contests/cup/places", form("ranges", "192.0.2.0/24")).Redirect()
	cup.Ada.Header.Set("X-Forwarded-For", "192.0.2.7") // No proxy is trusted.
	wantShutOut(t, cup.Ada, "your address, 127.0.0.1")
	cup.Visitor().Get(examProblem).Want(http.StatusForbidden)
	submitThroughAPI(cup).Want(http.StatusForbidden, "not open to the address")
	sitetest.CallerOf(cup.Site, "ada").Get("/api/contests/cup/submissions/1/files").Want(http.StatusForbidden)
	cup.Admin.Get(examProblem).Want(http.StatusOK)
	if log := cup.Admin.Get("/admin/contests/cup/logins?user=ADA").Lacks("secret-pupil").Body; strings.Count(log, "Address refused") != 1 {
		t.Errorf("the refusals are not noted once: %s", log)
	}

	cup.Admin.Post("/admin/contests/cup/places", form("ranges", "192.0.2.0/24\r\n127.0.0.1-127.0.0.9")).Redirect()
	cup.Ada.Get(examProblem).Want(http.StatusOK)
	cup.Admin.Post("/admin/contests/cup/places", form("ranges", "192.0.2.0/24")).Redirect()
	cup.Clock.Set(*cup.Record.EndsAt)
	cup.Ada.Get("/submissions/1/source").Want(http.StatusOK)
}

func TestAnAccountKeepsToOneBrowserUntilStaffResetIt(t *testing.T) {
	t.Parallel()
	cup, _, jury := examCup(t)
	cup.Admin.Post("/admin/contests/cup/staff", form("username", "bob", "duty", "jury")).Redirect()
	cup.Admin.Post("/admin/contests/cup/places", form("one_browser", "true")).Redirect()
	first, second := cup.Ada, cup.Visitor()
	second.Header.Set("User-Agent", "<b>second</b>")
	second.Get(examProblem).Want(http.StatusForbidden)
	second.Post("/login", sitetest.Account("ada", sitetest.Password)).Redirect()
	first.Get(examProblem).Want(http.StatusOK)
	wantShutOut(t, second, "another browser")
	submitThroughAPI(cup).Want(http.StatusForbidden, "only in a browser")
	first.Post("/logout", nil).Redirect()
	first.Post("/login", sitetest.Account("ada", sitetest.Password)).Redirect()
	first.Get(examProblem).Want(http.StatusOK)

	jury.Get("/admin/contests/cup/logins").Want(http.StatusOK, "Logged in", "Took this browser", "Other browser", "127.0.0.1", "&lt;b&gt;second").Lacks(">admin<")
	second.Post("/admin/contests/cup/logins/reset", form("username", "ada")).Want(http.StatusForbidden)
	jury.Post("/admin/contests/cup/logins/reset", form("username", "nobody")).Want(http.StatusConflict)
	jury.Post("/admin/contests/cup/logins/reset", form("username", "ada")).Redirect()
	first.Get("/submissions/1").Want(http.StatusOK) // A page that was left open takes nothing back.
	second.Get(examProblem).Want(http.StatusOK)
	wantShutOut(t, first, "another browser")
}
