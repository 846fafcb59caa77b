package solving_test

import (
	"net/http"
	"net/url"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// alwaysOne is wrong first on "aaa".
const alwaysOne = "#include <stdio.h>\nint main(void) {\n  puts(\"1\");\n}\n"

func searchToItsEnd(client *sitetest.Client, submission string) *sitetest.Response {
	client.Post(submission+"/counterexample", nil).Redirect()
	client.Get(submission+"/counterexample/events").Want(http.StatusOK, `"final":true`)
	return client.Get(submission)
}

func TestHelpIsOffForAContestsProblem(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	site.Contest("past", sitetest.Times{Start: -2 * time.Hour, End: -time.Hour}, "word-game")
	ada := site.Contestant("ada")
	submit := func(contest string) string {
		path := ada.Post("/contests/"+contest+"/problems/word-game/submit", url.Values{"language": {"c"}, "source": {alwaysOne}}).Redirect()
		ada.AwaitVerdict(path, "WA")
		return path
	}
	contests, submissions := []string{"practice", "past"}, []string{submit("practice"), submit("past")}
	for i, contest := range contests {
		searchToItsEnd(ada, submissions[i]).Want(http.StatusOK, `id="counterexample"`, `id="proof"`)
		problem := "/contests/" + contest + "/problems/word-game"
		ada.Get(problem).Want(http.StatusOK, problem+"/play", problem+"/editorial")
		ada.Get(problem+"/play?start=bad&moves=0").Want(http.StatusOK, "You win")
		ada.Get(problem+"/editorial").Want(http.StatusOK, "<math")
	}
	site.Contestant("bob").Post(submissions[0]+"/counterexample", nil).Want(http.StatusNotFound)

	checkOff := func() {
		var replies []*sitetest.Response
		for _, contest := range append(contests, "cup") {
			problem := "/contests/" + contest + "/problems/word-game"
			ada.Get(problem).Lacks(problem+"/play", problem+"/editorial")
			replies = append(replies, ada.Get(problem+"/play?start=bad"), ada.Get(problem+"/editorial"))
		}
		for _, path := range submissions {
			ada.Get(path).Lacks("counterexample", `id="proof"`)
			replies = append(replies, ada.Post(path+"/counterexample", nil), ada.Get(path+"/counterexample/events"))
		}
		for i, reply := range replies {
			if reply.Status != http.StatusForbidden && reply.Status != http.StatusNotFound {
				t.Errorf("request %d got the status %d", i, reply.Status)
			}
		}
	}
	cup := site.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "word-game")
	checkOff()
	site.Reschedule(cup, sitetest.Times{Start: -time.Hour, End: time.Hour})
	submissions = append(submissions, submit("cup"))
	checkOff()
	ada.Get("/contests/cup/problems/word-game/editorial/files/a.png").Want(http.StatusForbidden, "switched off")

	site.Reschedule(cup, sitetest.Times{Start: -time.Hour, End: -time.Second})
	site.Restart(0)
	ada.Get(submissions[0]).Want(http.StatusOK, `id="counterexample"`)
}

func TestPlaceInQueueMovesAndSourcesCompare(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada, bob := site.Contestant("ada"), site.Contestant("bob")
	first, second := ada.Submit(alwaysOne), ada.Submit(strings.Replace(alwaysOne, `"1"`, `"<b>"`, 1))
	updates := ada.Updates(second + "/events")
	defer updates.Close()
	updates.Next().Want(http.StatusOK, "Place in the queue: 2.")
	if _, err := site.Store().ClaimJob(t.Context(), store.Claimant{}); err != nil {
		t.Fatal(err)
	}
	updates.Next().Want(http.StatusOK, "Place in the queue: 1.")

	with := "/compare?with=" + strings.TrimPrefix(first, "/submissions/")
	ada.Get(second+with).Want(http.StatusOK, `<tr class="bad">`, `<tr class="good">`, "&lt;b&gt;", `muted">3</td>`).Lacks("<b>")
	ada.Get(first+with).Want(http.StatusOK, "are the same")
	bob.Get(bob.Submit(alwaysOne) + with).Want(http.StatusNotFound)

	for _, query := range []string{"start=bad&moves=9", "start=bad&moves=x", "start=" + strings.Repeat("a", 201)} {
		ada.Get(sitetest.WordGame + "/play?" + query).Want(http.StatusBadRequest)
	}
	ada.Get(ada.Get(sitetest.WordGame+"/play?random=1").Redirect()).Want(http.StatusOK, "Your turn")
}

func TestCompilerErrorsLinkToOwnLines(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "needs eight toolchains")
	config := sitetest.Config(t, 1)
	sitetest.SetLanguages(t, config.DataDir, "")
	site := sitetest.Start(t, config)
	for language, compiler := range map[string]string{
		"c": "gcc", "cpp": "g++", "csharp": "mcs", "go": "go", "java": "javac", "javascript": "node", "python3": "python3", "rust": "rustc",
	} {
		t.Run(language, func(t *testing.T) {
			_, err := exec.LookPath(compiler)
			sitetest.Need(t, err == nil, compiler)
			client, opening := site.Contestant("in-"+language).In(t), map[string]string{"go": "package main"}[language]
			for _, style := range []string{"program", "function"} {
				path := client.Post(sitetest.WordGame+"/submit", url.Values{"language": {language}, "style": {style}, "source": {opening + "\n\n) oops\n"}}).Redirect()
				page := client.AwaitVerdict(path, "CE")
				_, log, _ := strings.Cut(page.Body, "Compiler output")
				if log, _, _ = strings.Cut(log, "</pre>"); !strings.Contains(log, `href="#L3"`) || strings.Count(log, "href") != strings.Count(log, `href="#L3"`) {
					t.Errorf("as a %s, want links to line 3 only:\n%s", style, log)
				}
				page.Want(http.StatusOK, `id="L3"`)
			}
		})
	}
}
