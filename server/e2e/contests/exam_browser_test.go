package contests_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// withFiles is an echo program that opens two files.
func withFiles(base, expression string) string {
	opening := fmt.Sprintf(`{ freopen("%s.in", "r", stdin); freopen("%s.out", "w", stdout);`, base, base)
	return strings.Replace(sitetest.EchoProgram(expression), "{", opening, 1)
}

func TestAnExamInABrowserFromItsStartToTheRelease(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	files := sitetest.Files{
		"problem.yaml": "name: Echo\n", ".timelimit": "2\n", "problem_statement/problem.en.md": "Print $n$ again.\n",
		"data/sample/1.in": "1\n", "data/sample/1.ans": "1\n", "submissions/accepted/echo.c": sitetest.EchoProgram("n"),
	}
	for _, n := range []string{"2", "3", "4", "5"} {
		files["data/secret/"+n+".in"], files["data/secret/"+n+".ans"] = n+"\n", n+"\n"
	}
	sitetest.MustImport(t, site, files, false)
	const problem = sitetest.CupHome + "/problems/echo"
	admin, ada, bob, cyd := site.Organizer(), site.Contestant("ada"), site.Contestant("bob"), site.Contestant("cyd")
	browser := site.Browser()
	want := func(selector, text string) {
		t.Helper()
		if got := browser.Text(selector); !strings.Contains(got, text) {
			t.Fatalf("%s says %q, want %q", selector, got, text)
		}
	}

	browser.LogIn("admin")
	browser.Open("/admin/contests/new")
	browser.Fill("name", "Cup")
	browser.Fill("rule", "oi")
	browser.Follow("main button")
	admin.Post(sitetest.CupAdmin+"/problems", sitetest.Form("problem", "echo")).Redirect()
	admin.Post(sitetest.CupAdmin+"/exam", sitetest.Form("named_files", "true", "base.echo", "../say")).Want(http.StatusBadRequest, "problem A must")
	admin.Post(sitetest.CupAdmin+"/exam", sitetest.Form("language", "cobol")).Want(http.StatusBadRequest)
	browser.Open(sitetest.CupAdmin + "/exam")
	browser.Fill("hours", "1")
	browser.Fill("base.echo", "say")
	browser.Do(chromedp.Click(chromedp.CSS(`[name=language][value=c]`)), chromedp.Click(chromedp.CSS(`[name=named_files]`)))
	browser.Follow("#exam button")
	browser.CheckLayout("exam-settings")
	admin.Post(sitetest.CupAdmin+"/start", nil).Redirect()

	browser.LogIn("ada")
	browser.Open(sitetest.CupHome)
	browser.CheckLayout("exam-start")
	browser.Follow("#start button")
	browser.Follow(`main a[href$="/echo"]`)
	want("#named-files", "say.out")
	if browser.Holds(`document.querySelector("#language [value=cpp]")`) {
		t.Error("the form offers a language that the exam does not take")
	}
	submit := func(client *sitetest.Client, language, source string) *sitetest.Response {
		return client.Post(problem+"/submit", sitetest.Form("language", language, "source", source))
	}
	submit(ada, "cpp", "int main() {}").Want(http.StatusBadRequest, "does not take that language")
	sitetest.CallerOf(site, "ada").Get(sitetest.CupAPI+"/languages").Want(http.StatusOK, `"id":"c"`).Lacks("cpp")
	submit(ada, "c", withFiles("say", "n")).Redirect()
	browser.Fill("source", withFiles("say", "n == 2 ? 0 : n"))
	browser.Do(chromedp.Click(chromedp.CSS("#run-samples")))
	browser.Text(`#tryout [data-verdict="AC"]`)
	browser.Follow("#submit button.primary")
	want("#compiled", "Compiled")
	browser.CheckLayout("exam-compiled")

	bob.Post(sitetest.CupHome+"/start", nil).Redirect()
	misnamed := submit(bob, "c", withFiles("Say", "n")).Redirect()
	cyd.Post(sitetest.CupHome+"/start", nil).Redirect()
	submit(cyd, "c", withFiles("say", "n")).Redirect()
	cyd.AwaitVerdict(submit(cyd, "c", "oops").Redirect(), "CE").Want(http.StatusOK, "it scores 0")
	cyd.Get(sitetest.CupHome).Want(http.StatusOK, "Compile error")
	for id, verdict := range map[int]string{1: "AC", 2: "WA", 4: "AC"} {
		admin.AwaitVerdict(fmt.Sprint("/submissions/", id), verdict)
	}
	admin.Get(misnamed+"/events").Want(http.StatusOK, "would have scored 100")
	bob.Get(misnamed).Want(http.StatusOK, `id="compiled"`).Lacks("would have", "Wrong answer", "The source names")
	browser.Open(sitetest.CupHome)
	want("main table", "Compiled")
	browser.CheckLayout("exam-running")

	site.Clock.Set(site.Clock.Now().Add(4 * time.Hour))
	ada.Get(sitetest.EchoPage).Want(http.StatusNotFound)
	browser.LogIn("admin")
	browser.Open(sitetest.CupAdmin + "/entrants")
	browser.CheckLayout("exam-entrants")
	browser.Open(sitetest.CupAdmin + "/results")
	browser.Follow("#thaw button")
	want("#thaw", "Released")

	browser.LogIn("bob")
	browser.Open(sitetest.CupHome)
	browser.Follow(`main a[href="` + misnamed + `"]`)
	want("#score", "0 / 100")
	want("#mended", "would have scored 100")
	browser.CheckLayout("exam-released")
	ada.Get("/submissions/2").Want(http.StatusOK, "75 / 100", "4 / 5").Lacks("would have")
	site.Visitor().Get(sitetest.CupBoard+".csv").Want(http.StatusOK, "1,ada,,75,", "2,bob,,0,", "2,cyd,,0,")

	// The problem's own solution still uses the streams, and so does practice.
	ada.Post(problem+"/run?part=result", sitetest.Form("language", "c", "source", withFiles("say", "n"), "on", "input", "input", "9")).
		Want(http.StatusOK, `data-verdict="AC"`)
	ada.AwaitVerdict(sitetest.SubmitEcho(ada, "c", sitetest.EchoProgram("n")).Redirect(), "AC")

	admin.Post(sitetest.CupAdmin+"/exam", sitetest.Form("hours", "1", "named_files", "true", "base.echo", "Say")).Redirect()
	preview := admin.Post(sitetest.CupAdmin+"/rejudge", sitetest.Form("verdict", "WA", "keep", "true")).Redirect()
	sitetest.Await(t, "the rejudge is applied", func() bool { return admin.Post(preview+"/apply", nil).Status == http.StatusSeeOther })
	bob.Get(misnamed).Want(http.StatusOK, `data-verdict="AC"`, "100 / 100").Lacks("would have")
}
