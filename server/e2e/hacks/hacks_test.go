package hacks_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const (
	targets       = sitetest.EchoPage + "/hacks"
	adminHacks    = sitetest.AdminEcho + "/hacks"
	adminMistakes = sitetest.AdminEcho + "/mistakes"
)

// echoPackage takes numbers up to 99. Its validator crashes on 90, and its right solution on 91.
func echoPackage() sitetest.Files {
	return sitetest.Files{
		"problem.yaml": "name: Echo\n", ".timelimit": "0.1\n", "problem_statement/problem.en.md": "Print $n$ again.\n",
		"data/sample/1.in": "1\n", "data/sample/1.ans": "1\n", "data/secret/1.in": "8\n", "data/secret/1.ans": "8\n",
		"submissions/accepted/echo.c": sitetest.EchoProgram("n == 91 ? *(volatile int *)0 : n"),
		"input_validators/number.c": `#include <stdio.h>
			int main(void) { int n; if (scanf("%d", &n) != 1 || n < 1 || n > 99) return fputs("not from 1 to 99", stderr), 43;
				return n == 90 ? *(volatile int *)0 : scanf("%d", &n) == EOF ? 42 : 43; }`,
	}
}

func startSite(t *testing.T, workers int) (*sitetest.Site, *sitetest.Client) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, workers))
	sitetest.MustImport(t, site, echoPackage(), false)
	return site, site.Organizer()
}

// submit sends the form with the fields that the problem's page has now, and waits for the verdict.
func submit(client *sitetest.Client, source, verdict string) (id string) {
	form := sitetest.Form("language", "c", "source", source)
	form["hacks"] = sitetest.Captures(`name="hacks" value="(\w+)"`, client.Get(sitetest.EchoPage).Body)
	page := client.Post(sitetest.EchoPage+"/submit", form).Redirect()
	client.AwaitVerdict(page, verdict)
	return path.Base(page)
}

func awaitHack(client *sitetest.Client, page, state string) *sitetest.Response {
	client.Get(page + "/events")
	return client.Get(page).Want(http.StatusOK, `data-state="`+state+`"`)
}

func afterTask(client *sitetest.Client, form string) *sitetest.Response {
	page := client.Post(form, nil).Redirect()
	client.Get(sitetest.AdminEcho + "/draft/task")
	return client.Get(page)
}

func TestAHackBecomesATest(t *testing.T) {
	sitetest.Slow(t, "judges")
	site, organizer := startSite(t, 1)
	ada, bob := site.Contestant("ada"), site.Contestant("bob")
	ada.Get(sitetest.EchoPage).Lacks("hack")
	ada.Get(targets).Want(http.StatusNotFound)
	organizer.Post(adminHacks, sitetest.Form("open", "true")).Redirect()
	ada.Get(sitetest.EchoPage).Want(http.StatusOK, "others who have solved the problem can read it")
	flawed := submit(ada, sitetest.EchoProgram("n == 50 ? ({ for (;;); 0; }) : n >= 90 ? 0 : n % 10"), "AC")
	target := sitetest.EchoPage + "/hack/" + flawed
	bob.Get(target).Want(http.StatusForbidden, "Solve the problem first")
	right := submit(bob, sitetest.EchoProgram("n"), "AC")
	bob.Get(target).Want(http.StatusOK, "scanf")
	send := func(client *sitetest.Client, input string) *sitetest.Response {
		return client.Post(target, sitetest.Form("input", input))
	}

	awaitHack(bob, send(bob, "100").Redirect(), "invalid").Want(http.StatusOK, "not from 1 to 99")
	missed := send(bob, "7").Redirect()
	awaitHack(bob, missed, "unsuccessful")
	ada.Get(missed).Want(http.StatusNotFound)
	for _, breaksTheProblem := range []string{"90", "91"} {
		awaitHack(bob, send(bob, breaksTheProblem).Redirect(), "failed").Lacks("SIGSEGV")
	}
	organizer.Get(adminHacks).Want(http.StatusOK, "a validator failed", "answering the input").Lacks("Add to the tests")
	send(bob, " \r\n").Want(http.StatusBadRequest, "Type an input")
	send(bob, strings.Repeat("1", 2<<20)).Want(http.StatusRequestEntityTooLarge, "up to 2 MiB")
	awaitHack(ada, send(ada, "50").Redirect(), "successful").Want(http.StatusOK, "Time limit exceeded")

	site.Restart(0)
	hack := bob.Upload(target, nil, "saved.txt", "\xff\xfe4\x002\x00\r\x00\n\x00").Redirect()
	bob.Get(hack).Want(http.StatusOK, `data-state="waiting"`)
	site.Restart(1)
	awaitHack(bob, hack, "successful").Want(http.StatusOK, "Wrong answer")
	send(bob, "43").Want(http.StatusConflict, "already")
	ada.AwaitVerdict("/submissions/"+flawed, "AC").Want(http.StatusOK, `id="hacked"`, "\n42\n")
	ada.Get(hack).Want(http.StatusOK).Lacks("bob")
	if input := ada.Get(hack + "/input").Body; input != "42\n" {
		t.Errorf("the input is %q", input)
	}
	site.Contestant("eve").Get(hack + "/input").Want(http.StatusNotFound)
	site.Visitor().Get("/users/bob").Want(http.StatusOK, "1 successful hack")
	site.Visitor().Get("/users/ada").Want(http.StatusOK).Lacks("successful hack")

	organizer.Post(sitetest.AdminEcho+"/draft", sitetest.Form("from", "1")).Redirect()
	afterTask(organizer, sitetest.AdminEcho+hack+"/add").Want(http.StatusOK, "Version 2 has the new test", `id="rejudge"`)
	organizer.Get(sitetest.AdminEcho+"/draft/tests").Want(http.StatusOK, "Hack "+path.Base(hack))
	rejudge := organizer.Post("/admin/contests/practice/rejudge", sitetest.Form("problem", "echo")).Redirect()
	organizer.Get(rejudge + "/events")
	ada.AwaitVerdict("/submissions/"+flawed, "AC")
	organizer.Post(rejudge+"/apply", nil).Redirect()
	ada.AwaitVerdict("/submissions/"+flawed, "WA")
	bob.AwaitVerdict("/submissions/"+right, "AC")
	bob.Get(target).Want(http.StatusNotFound)
	if again := sitetest.MustImport(t, site, echoPackage(), false); again.Changed || again.Version != 2 {
		t.Errorf("importing the package again gives %+v", again)
	}

	site.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "echo")
	bob.Get(hack).Want(http.StatusForbidden, "paused")
	ada.Get(hack + "/input").Want(http.StatusNotFound)
}

func TestABrokenValidatorDecidesNoHack(t *testing.T) {
	sitetest.Slow(t, "judges")
	site, organizer := startSite(t, 1)
	organizer.Post(adminHacks, sitetest.Form("open", "true")).Redirect()
	ada := site.Contestant("ada")
	target := sitetest.EchoPage + "/hack/" + submit(ada, sitetest.EchoProgram("n % 10"), "AC")
	for script, reason := range map[string]string{"INT(100, 200) NEWLINE": "own tests, such as secret/1", "INT(1": "v.ctd does not compile"} {
		sitetest.MustImport(t, site, echoPackage().With(sitetest.Files{"input_validators/v.ctd": script}), false)
		awaitHack(ada, ada.Post(target, sitetest.Form("input", "12")).Redirect(), "failed").Lacks("secret/1", "between", "v.ctd")
		organizer.Get(adminHacks).Want(http.StatusOK, reason)
	}
	submit(ada, sitetest.EchoProgram("n"), "AC")
}

func TestMistakesAreGroupedByCause(t *testing.T) {
	sitetest.Slow(t, "judges")
	site, organizer := startSite(t, 1)
	organizer.Post(adminMistakes, nil).Want(http.StatusConflict, "no judged submissions")
	ada := site.Contestant("ada")
	for _, wrong := range []string{"n > 5 ? 0 : n", "n > 5 ? 0 : n", "n < 6 ? n : 5", "2"} {
		submit(ada, sitetest.EchoProgram(wrong), "WA")
	}
	flawed := submit(ada, sitetest.EchoProgram("n == 6 ? 0 : n"), "AC")
	submit(ada, sitetest.EchoProgram("n"), "AC")
	page := afterTask(organizer, adminMistakes).Want(http.StatusOK, "1 accepted submission is in fact wrong", "1 passed every input", "4 fail on <code class=\"chip\">6</code>")
	if exposed := sitetest.Captures(`(?s)class="exposed".*?/submissions/(\d+)`, page.Body); len(exposed) != 1 || exposed[0] != flawed {
		t.Errorf("the accepted submissions that are wrong are %v, want %s", exposed, flawed)
	}
	cause := sitetest.Captures(`action="([^"]+/inputs/\w+)"`, page.Body)[0]
	organizer.Get(cause).Want(http.StatusOK, "6\n")

	organizer.Post(sitetest.AdminEcho+"/draft", sitetest.Form("from", "1")).Redirect()
	const harden = sitetest.AdminEcho + "/draft/harden"
	search := sitetest.Form("accepted", "true", "seconds", "100", "seed", "1")
	sitetest.AfterTask(organizer, harden, search).Want(http.StatusOK, "/submissions/"+flawed)
	tess := ownerOfEcho(t, site)
	tess.Get(harden).Want(http.StatusOK).Lacks("/submissions/"+flawed, ">ada<", "harden/findings")
	tess.Post(harden, search).Want(http.StatusBadRequest, "that you may read")
	tess.Get(adminMistakes).Want(http.StatusOK).Lacks("/submissions/"+flawed, ">ada<", "/inputs/")
	tess.Get(cause).Want(http.StatusNotFound)
	tess.Post(adminMistakes, nil).Want(http.StatusConflict)

	afterTask(organizer, cause).Want(http.StatusOK, "Version 2 has the new test", `id="rejudge"`)
}

func ownerOfEcho(t *testing.T, site *sitetest.Site) *sitetest.Client {
	teacher := site.Teacher("tess")
	sitetest.OpenDatabase(t, site).Run("INSERT INTO problem_owners (user_id, problem_id) VALUES (?, 'echo')", site.AccountID("tess"))
	return teacher
}

func TestAHackOfAProblemWithPointsGoesToItsDraft(t *testing.T) {
	sitetest.Slow(t, "judges")
	site, organizer := startSite(t, 1)
	const draft = sitetest.AdminEcho + "/draft"
	organizer.Post(draft, sitetest.Form("from", "1")).Redirect()
	organizer.Post(draft+"/tests/change", sitetest.Form("action", "split")).Redirect()
	digest := sitetest.Captures(`name="digest" value="(\w+)"`, organizer.Get(draft+"/publish").Body)[0]
	organizer.Post(draft+"/publish", sitetest.Form("digest", digest, "override", "true")).Redirect()
	organizer.Post(adminHacks, sitetest.Form("open", "true")).Redirect()
	ada := site.Contestant("ada")
	hack := ada.Post(sitetest.EchoPage+"/hack/"+submit(ada, sitetest.EchoProgram("n % 10"), "AC"), sitetest.Form("input", "12")).Redirect()
	awaitHack(ada, hack, "successful")
	tess := ownerOfEcho(t, site)
	afterTask(tess, sitetest.AdminEcho+hack+"/add").Want(http.StatusOK, "Give it points", "\n12\n").Lacks(">ada<", "/submissions/1", `id="rejudge"`)
	tess.Get(draft+"/tests").Want(http.StatusOK, "Hack 1")
	tess.Get(sitetest.AdminEcho + "/versions/3").Want(http.StatusNotFound)
}
