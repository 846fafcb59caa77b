package workshop_test

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const wordGameHarden = "/admin/problems/word-game/draft/harden"

// numberGenerator prints one of so many numbers from 10 on.
func numberGenerator(count string) string {
	return "#include <stdio.h>\n#include <stdlib.h>\n" +
		"int main(int n, char **arg) { printf(\"%llu\\n\", 10 + strtoull(arg[n - 1], 0, 10) % " + count + "); }\n"
}

func addEchoGenerator(organizer *sitetest.Client, source string) {
	organizer.Upload(sitetest.AdminEcho+"/draft/programs", url.Values{"role": {"generator"}}, "digits.c", source).Redirect()
	organizer.Get(sitetest.AdminEcho+"/draft/task").Want(http.StatusOK, `"final":true`)
}

func TestHardenCatchesAcceptedSubmissions(t *testing.T) {
	t.Parallel()
	site, organizer := sitetest.DraftOfEcho(t, 1, sitetest.StrengthPackage())
	search := url.Values{"accepted": {"true"}, "seconds": {"100"}, "seed": {"1"}}
	organizer.Get(echoHarden).Want(http.StatusOK, "has no generator")
	organizer.Post(echoHarden, search).Want(http.StatusConflict)
	addEchoGenerator(organizer, numberGenerator("5"))
	organizer.Post(echoHarden, search).Want(http.StatusBadRequest, "no accepted submissions")
	contestant := site.Contestant("ada")
	for _, expression := range []string{"n % 10", "n % 10", "n"} {
		contestant.AwaitVerdict(sitetest.SubmitEcho(contestant, "c", sitetest.EchoProgram(expression)).Redirect(), "AC")
	}
	organizer.Post(echoHarden, url.Values{"accepted": {"true"}, "seconds": {"1"}}).Want(http.StatusBadRequest, "at least 2 seconds")
	organizer.Post(echoHarden, url.Values{"seconds": {"soon"}}).Want(http.StatusBadRequest, `value="soon"`)
	before := sitetest.AfterTask(organizer, sitetest.EchoStrength, nil).Want(http.StatusOK, standingOf("digit.c", "survives"))

	sitetest.AfterTask(organizer, echoHarden, search)
	site.Restart(1)
	page := organizer.Get(echoHarden).Want(http.StatusOK, "caught 1 of 2", `href="/submissions/1"`, "1 identical submission",
		"made no others", "Wrong answer")
	input := organizer.Get(regexp.MustCompile(echoHarden + `/findings/\w+`).FindString(page.Body)).Want(http.StatusOK).Body
	if len(input) != len("10\n") {
		t.Errorf("the finding is %q, want a number of two digits", input)
	}
	sitetest.AfterTask(organizer, echoHarden+"/add", url.Values{"finding": {"all"}}).Want(http.StatusOK, "1 test was added", "Test secret/")
	organizer.Post(echoHarden+"/add", url.Values{"finding": {"all"}}).Want(http.StatusConflict)

	stale := organizer.Get(sitetest.EchoStrength).Want(http.StatusOK, `data-summary="stale"`, standingOf("digit.c", "not_run"))
	if row := gridRow(stale, "digit.c"); !slices.Equal(row, append(gridRow(before, "digit.c"), "–")) {
		t.Errorf("the row is %q, want the old results and one gap", row)
	}
	organizer.Post("/admin/submissions/1/solution", url.Values{"expected": {"wrong_answer"}}).Redirect()
	after := sitetest.AfterTask(organizer, sitetest.EchoStrength, nil).Want(http.StatusOK, `data-summary="strong"`, standingOf("submission_1.c", "caught"))
	// Had it run on all the tests again, three timeouts would have left the new one out.
	if row := gridRow(after, "spin.c"); !slices.Equal(row[:3], gridRow(before, "spin.c")) || !strings.HasPrefix(row[3], "TLE") {
		t.Errorf("the slow solution's row is %q, want only the new test to have run", row)
	}
	organizer.Get(organizer.Post(echoHarden+"/clear", nil).Redirect()).Lacks("/findings/")
}

func TestHardenAfterCancelAndCrash(t *testing.T) {
	t.Parallel()
	_, organizer := sitetest.DraftOfEcho(t, 1, sitetest.StrengthPackage().With(sitetest.Files{"submissions/wrong_answer/innocent.c": sitetest.EchoProgram("n")}))
	addEchoGenerator(organizer, numberGenerator("1000000"))
	suspects := []string{"submissions/wrong_answer/digit.c", "submissions/wrong_answer/innocent.c"}
	organizer.Post(echoHarden, url.Values{"solution": suspects, "seconds": {"600"}}).Redirect()
	sitetest.Await(t, "something is found", func() bool { return strings.Contains(organizer.Get(echoHarden).Body, "/findings/") })
	sitetest.AfterTask(organizer, sitetest.AdminEcho+"/draft/task/cancel", url.Values{"tab": {"harden"}}).
		Want(http.StatusOK, `data-state="cancelled"`, "caught 1 of 2", `id="add-all"`)

	organizer.Post(echoHarden+"/clear", nil).Redirect()
	sitetest.AfterTask(organizer, sitetest.AdminEcho+"/draft/programs/delete", url.Values{"path": {"generators/digits.c"}})
	addEchoGenerator(organizer, "#include <stdio.h>\nint main(void) { fputs(\"out of digits\", stderr); return 3; }\n")
	sitetest.AfterTask(organizer, echoHarden, url.Values{"solution": {"submissions/wrong_answer/digit.c"}, "seconds": {"100"}}).
		Want(http.StatusOK, `data-state="failed"`, "out of digits").Lacks("/findings/")
}

func TestHardenReadsSubmissionsInTheDeclaredEncoding(t *testing.T) {
	t.Parallel()
	site, organizer := sitetest.DraftOfEcho(t, 1, sitetest.StrengthPackage())
	addEchoGenerator(organizer, numberGenerator("2"))
	organizer.Post("/admin/encoding", url.Values{"encoding": {"cp1251"}}).Redirect()
	// The program is right only if the byte is read as a Cyrillic letter, whose UTF-8 begins with 0xD0.
	source := sitetest.EchoProgram("n + ((unsigned char)\"\xef\"[0] != 0xD0)")
	ivan := site.Contestant("ivan")
	ivan.AwaitVerdict(ivan.Upload(sitetest.EchoPage+"/submit", url.Values{"language": {"c"}}, "echo.c", source).Redirect(), "AC")
	sitetest.AfterTask(organizer, echoHarden, url.Values{"accepted": {"true"}, "seconds": {"100"}}).
		Want(http.StatusOK, "caught 0 of 1", "made no others")
}
