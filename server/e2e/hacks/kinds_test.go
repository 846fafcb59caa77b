package hacks_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// accepted submits a shared C program to a site that judges nothing yet, gives it AC, and returns the address to which
// hacks of it go.
func accepted(t *testing.T, site *sitetest.Site, client *sitetest.Client, problem string, form url.Values) (target string) {
	client.Post(problem+"/hacks", agreeing).Redirect()
	form.Set("language", "c")
	submission := client.Post(problem+"/submit", form).Redirect()
	job, err := site.Store().ClaimJob(t.Context(), store.Claimant{})
	sitetest.Must(t, err)
	sitetest.Must(t, site.Store().FinishJob(t.Context(), job, *store.NewJudgement(judge.Result{Verdict: judge.Accepted})))
	return problem + "/hack/" + path.Base(submission)
}

func wantHack(client *sitetest.Client, target, input, state string) *sitetest.Response {
	return awaitHack(client, client.Post(target, sitetest.Form("input", input)).Redirect(), state)
}

func TestHacksOfAFunctionAndOfAnInteractiveProgram(t *testing.T) {
	sitetest.Slow(t, "runs hacks")
	site, organizer := startSite(t, 0)
	sitetest.SetLanguages(t, site.Config.DataDir, sitetest.FewLanguages)
	ada := site.Contestant("ada")
	for _, id := range []string{"word-game", "stone-row"} {
		organizer.Post("/admin/problems/"+id+"/hacks", opening).Redirect()
	}
	function := strings.NewReplacer(
		"int main(void) {", "int who(const char *given) {",
		`if (scanf("%15s", word) != 1) return 1;`, `if (!strcmp(strcpy(word, given), "zzyzx")) return 7;`,
		`printf("%d\n", wins[all]);`, "return wins[all];").Replace(sitetest.RightProgram)
	target := accepted(t, site, ada, sitetest.WordGame, sitetest.Form("style", "function", "source", function))
	player := accepted(t, site, ada, sitetest.StoneRow, sitetest.Form("source", `#include <stdio.h>
		int main(void) {
			int n; scanf("%d", &n);
			for (int place = (n + 1) / 2 + (n == 9), count = 2 - n % 2; ; place = n + 2 - place - count) {
				printf("%d %d\n", place, count); fflush(stdout);
				if (scanf("%d %d", &place, &count) != 2 || !place) return 0;
			}
		}`))
	site.Restart(1)

	wantHack(ada, target, "ZZ", "invalid")
	wantHack(ada, target, "zzyzy", "unsuccessful")
	wantHack(ada, target, "zzyzx", "successful").Want(http.StatusOK, "Wrong answer", ">7\n<")

	ada.Get(player).Want(http.StatusOK, "a seed on the second")
	wantHack(ada, player, "9\n1", "successful").Want(http.StatusOK, "Wrong answer").Lacks("side-by-side")
	organizer.Post("/admin/problems/stone-row/hacks/4/add", nil).Redirect()
	organizer.Get("/admin/problems/stone-row/draft/task")
	organizer.Get("/admin/problems/stone-row/hacks").Want(http.StatusOK, "Version 2 has the new test")
}

func TestAHackKeepsToItsContestsVersionAndTimeFactor(t *testing.T) {
	sitetest.Slow(t, "runs hacks")
	site, organizer := startSite(t, 0)
	sitetest.SetLanguages(t, site.Config.DataDir, sitetest.FewLanguages)
	const problem, cup = "/contests/cup/problems/echo", "/admin/contests/cup"
	site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "echo")
	sitetest.Must(t, site.Store().ChangeContest(t.Context(), "cup", func(contest *store.Contest) error {
		contest.KeepsVersions, contest.TimeFactors = true, map[string]float64{"c": 10}
		return nil
	}))
	organizer.Post(cup+"/hacks", opening).Redirect()
	ada := site.Contestant("ada")
	ada.Post("/contests/cup/join", nil).Redirect()
	// On 50 it takes one and a half times the limit.
	slow := "#include <time.h>\n" + sitetest.EchoProgram("({ while (n == 50 && clock() < CLOCKS_PER_SEC * 0.15); n % 100; })")
	target := accepted(t, site, ada, problem, sitetest.Form("source", slow))
	site.Clock.Set(site.Clock.Now().Add(2 * time.Hour))
	sitetest.MustImport(t, site, echoPackage().With(sitetest.Files{
		"input_validators/number.c": strings.ReplaceAll(echoPackage()["input_validators/number.c"], "99", "999"),
	}), false)

	site.Restart(1)
	wantHack(ada, target, "50", "unsuccessful")
	wantHack(ada, target, "100", "invalid")
	organizer.Post(cup+"/problems/version", sitetest.Form("problem", "echo", "version", "2")).Redirect()
	wantHack(ada, target, "100", "successful")
}

func TestAnExamsSubmissionIsNotBlamedForItsCopyInPractice(t *testing.T) {
	sitetest.Slow(t, "judges")
	site, organizer := startSite(t, 0)
	sitetest.SetLanguages(t, site.Config.DataDir, sitetest.FewLanguages)
	site.Contest("exam", sitetest.Times{Start: -time.Hour, End: time.Hour}, "echo")
	sitetest.Must(t, site.Store().ChangeContest(t.Context(), "exam", func(contest *store.Contest) error {
		contest.NamedFiles = true
		return nil
	}))
	ada := site.Contestant("ada")
	ada.Post("/contests/exam/join", nil).Redirect()
	withFiles := sitetest.Form("language", "c", "source", `#include <stdio.h>
		int main(void) { int n; fscanf(fopen("echo.in", "r"), "%d", &n); fprintf(fopen("echo.out", "w"), "%d\n", n); }`)
	inExam := ada.Post("/contests/exam/problems/echo/submit", withFiles).Redirect()
	site.Clock.Set(site.Clock.Now().Add(2 * time.Hour))
	inPractice := ada.Post(sitetest.EchoPage+"/submit", withFiles).Redirect()
	site.Restart(1)
	ada.AwaitVerdict(inExam, "AC")
	ada.AwaitVerdict(inPractice, "RTE")
	afterTask(organizer, adminMistakes).Want(http.StatusOK, "0 accepted submissions are in fact wrong", "1 passed every input", "1 fails on")
}
