package solving_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestAResentFormCountsOnce(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada, bob := site.Contestant("ada"), site.Contestant("bob")
	send := func(client *sitetest.Client, token, source string) string {
		form := url.Values{"language": {"c"}, "source": {source}, "token": {token}}
		return client.Post(sitetest.WordGame+"/submit", form).Header.Get("Location")
	}
	var clicks sync.WaitGroup
	for range 8 {
		clicks.Go(func() {
			if got := send(ada, "one", "int first;"); got != "/submissions/1" {
				t.Errorf("a repeated form led to %q", got)
			}
		})
	}
	clicks.Wait()
	got := []string{send(ada, "one", "int changed;"), send(ada, "two", "int first;"), send(bob, "one", "int first;")}
	if strings.Join(got, " ") != "/submissions/2 /submissions/3 /submissions/4" {
		t.Errorf("another source, form and user led to %q", got)
	}
	ada.Get("/submissions/2").Want(http.StatusOK, sitetest.WordGame+"?from=2#submit")
	ada.Get(sitetest.WordGame+"?from=2").Want(http.StatusOK, "int changed;</textarea>")
	bob.Get(sitetest.WordGame + "?from=2").Want(http.StatusNotFound).Lacks("int changed;")
}

func runOnInput(source, input string) url.Values {
	return url.Values{"language": {"c"}, "source": {source}, "on": {"input"}, "input": {input}}
}

func TestRunBeforeSubmitting(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	ada := site.Contestant("ada")
	const run = sitetest.WordGame + "/run"
	const crash = "#include <stdio.h>\nint main(void) { puts(\"<b>\"); fputs(\"<i>\", stderr); return 3; }"

	ada.Post(run, url.Values{"language": {"c"}, "source": {sitetest.RightProgram}}).
		Want(http.StatusOK, "<html", "Sample 1", `data-verdict="AC"`, "increasing(kept)").Lacks(`data-verdict="WA"`, "<mark>")
	ada.Post(run, runOnInput(sitetest.WrongProgram, "bad")).Want(http.StatusOK, `data-verdict="WA"`, "<mark>7</mark>", "<mark>1</mark>")
	ada.Post(run, runOnInput(crash, "bad\r\n")).Want(http.StatusOK, `data-verdict="RTE"`, "status 3", "&lt;b&gt;\n</pre>", "&lt;i&gt;</pre>")
	ada.Post(run, runOnInput("int main(void) { return missing; }", "bad")).Want(http.StatusOK, "Compile error", "undeclared", `data-line="1"`)
	ada.Post(run, url.Values{"language": {"c"}, "style": {"function"}, "source": {"\n\n) <b>"}}).Want(http.StatusOK, `data-line="3"`).Lacks("<b>")
	ada.Upload(run, runOnInput("int typed;", "bad"), "a.c", ") oops").Want(http.StatusOK, "Compile error").Lacks("data-line")
	ada.Post(run, runOnInput(sitetest.RightProgram, "abc")).Want(http.StatusOK, "not legal", "increasing").Lacks("run-case")
	ada.Post(run, runOnInput("int kept;", strings.Repeat("a", 64<<10+1))).Want(http.StatusRequestEntityTooLarge, "int kept;")
	site.Visitor().Post(run, runOnInput("int kept;", "bad")).Want(http.StatusUnauthorized, "int kept;", "bad</textarea>")
	ada.Post("/contests/practice/problems/stone-row/run", runOnInput(crash, "x")).Want(http.StatusOK, "not legal")
	ada.Upload(run, runOnInput("", "abc"), "a.c", "int file;").Want(http.StatusOK, "int file;</textarea>")
	ada.Upload(run, runOnInput("int typed;", "abc"), "a.c", "int file;").Want(http.StatusOK, "int typed;</textarea>", "The file a.c was sent")
	ada.Get("/submissions/1").Want(http.StatusNotFound)

	site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "word-game", "stone-row")
	const inContest = "/contests/cup/problems/"
	for _, source := range []string{sitetest.RightProgram, sitetest.WrongProgram} {
		ada.Post(inContest+"word-game/run?part=result", runOnInput(source, "bad")).
			Want(http.StatusOK, "Not checked", "Your output").Lacks("<html", "data-verdict", "xpected", "<mark>")
	}
	ada.Post(inContest+"stone-row/run?part=result", runOnInput(crash, "5")).Want(http.StatusForbidden, "only on its samples")
	ada.Post(inContest+"stone-row/run?part=result", url.Values{"language": {"c"}, "source": {crash}}).
		Want(http.StatusOK, "data-verdict", "only the result").Lacks("<pre", "status 3")

	for range 20 {
		if reply := ada.Post(inContest+"word-game/run?part=result", runOnInput(crash, "")); reply.Status != http.StatusOK {
			reply.Want(http.StatusTooManyRequests, "ry again")
			return
		}
	}
	t.Error("no run was refused for its rate")
}

func TestCodeForAProblemOutOfReachIsShownAgain(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada := site.Contestant("ada")
	site.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "word-game")
	for _, action := range []string{"/submit", "/run"} {
		ada.Post(sitetest.WordGame+action, runOnInput("a < b;", "")).Want(http.StatusNotFound, "a &lt; b;</textarea>")
	}
}

func TestLoggingInAfterARefusedFormLeadsBack(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	expired := site.Visitor()
	expired.Header.Set("Referer", site.URL+sitetest.WordGame)
	expired.Post(sitetest.WordGame+"/submit", runOnInput("int x;", "")).
		Want(http.StatusUnauthorized, `href="/login?next=%2fcontests%2fpractice%2fproblems%2fword-game"`)
	expired.Header.Set("Referer", site.URL+"/submissions/1")
	if got := expired.Post("/submissions/1/counterexample", nil).Redirect(); got != "/login?next=%2Fsubmissions%2F1" {
		t.Errorf("it led to %q", got)
	}
}
