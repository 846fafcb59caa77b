package solving_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestOnlyAFullScoreSolves(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	ada := site.Contestant("ada")
	small := sitetest.SubmitEcho(ada, "c", sitetest.EchoProgram("n % 10")).Redirect()
	ada.AwaitVerdict(small, "WA").Want(http.StatusOK, "30 / 100", "0 / 70", "30 / 30", "Failed on test secret/large/1",
		`title="secret/large/1"></span><span></span><span class="signed good"`).Lacks("424242")

	// Now every output is accepted, with half of the points.
	sitetest.MustImportTrusted(t, site, sitetest.EchoPackage().With(sitetest.Files{
		"data/secret/large/test_group.yaml": "max_score: 70\nscore_aggregation: sum\n",
		"output_validator/half.c": `#include <stdio.h>
#include <string.h>
int main(int count, char **arguments) {
    char name[999]; int n;
    FILE *answer = fopen(arguments[2], "r");
    if (fscanf(answer, "%d", &n) != 1 || n < 10) return 42;
    FILE *share = fopen(strcat(strcpy(name, arguments[3]), "score_multiplier.txt"), "w");
    fputs("0.5", share);
    return 42;
}`,
	}))
	ada.AwaitVerdict(sitetest.SubmitEcho(ada, "c", sitetest.EchoProgram("n")).Redirect(), "AC").Want(http.StatusOK, "Partial score", "65 / 100")
	ada.Get("/").Want(http.StatusOK, "2 tries")
	ada.Get(sitetest.EchoPage).Want(http.StatusOK, "Nobody has solved this yet", "65 pts")

	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	ada.AwaitVerdict(sitetest.SubmitEcho(ada, "c", sitetest.EchoProgram("n")).Redirect(), "AC").Want(http.StatusOK, "100 / 100")
	ada.Get("/").Want(http.StatusOK, ">Solved<").Lacks("tries")
	checkPackagePages(t, site, small)
}

func checkPackagePages(t *testing.T, site *sitetest.Site, submission string) {
	browser := site.Browser()
	browser.Open("/login")
	browser.Fill("username", "admin")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main button")
	for name, path := range map[string]string{
		"scored": submission, "package": sitetest.AdminEcho + "/versions/2", "package-versions": sitetest.AdminEcho, "interactive": sitetest.StoneRow,
		"many-columns": sitetest.PracticeBoard, "scores": "/submissions",
	} {
		browser.Open(path)
		browser.CheckLayout(name)
	}
	browser.Open(sitetest.EchoPage)
	browser.CheckLayout("packaged")
	if !browser.Holds(`document.querySelector(".prose img").naturalWidth == 600`) {
		t.Error("the statement's image did not load")
	}
}

func TestInteractiveSamplesAreSecret(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	sitetest.MustImport(t, site, sitetest.Files{
		"problem.yaml": "name: Guess\nvalidation: custom interactive\n", ".timelimit": "1\n",
		"data/sample/1.in": "hidden-input\n", "data/sample/1.ans": "hidden-answer\n", "data/sample/1.interaction": "<asked\n>replied\n",
		"data/secret/1.in": "1\n", "data/secret/1.ans": "1\n",
		"output_validators/judge.c": "#include <stdio.h>\nint main(void) { fputs(\"wanted hidden-answer\", stderr); return 43; }\n",
	}, false)
	ada := site.Contestant("ada")
	ada.Get(sitetest.EchoPage).Want(http.StatusOK, "is interactive", "asked", "replied").Lacks("hidden-")
	ada.Get(sitetest.EchoPage + "/files/data/sample/1.in").Want(http.StatusNotFound)
	submission := ada.Post(sitetest.EchoPage+"/submit", url.Values{"language": {"c"}, "source": {"int main(void) {}"}}).Redirect()
	ada.AwaitVerdict(submission, "WA").Lacks("hidden-")
	ada.Get(submission + "/events").Lacks("hidden-")
	site.Organizer().Get(submission).Want(http.StatusOK, "wanted hidden-answer")
}
