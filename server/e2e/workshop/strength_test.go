package workshop_test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const echoHarden = sitetest.AdminEcho + "/draft/harden"

func standingOf(name, standing string) string {
	return fmt.Sprintf(`data-solution="%s" data-standing="%s"`, name, standing)
}

// gridRow returns the cells of a solution, such as "AC 1".
func gridRow(page *sitetest.Response, name string) (cells []string) {
	_, row, _ := strings.Cut(page.Body, `data-solution="`+name+`"`)
	row, _, _ = strings.Cut(row, "</tr>")
	for _, cell := range regexp.MustCompile(`<td>(.*)</td>`).FindAllStringSubmatch(row, -1) {
		cells = append(cells, regexp.MustCompile(`<.*?>`).ReplaceAllString(cell[1], ""))
	}
	return cells
}

func TestStrengthReportNamesEachStanding(t *testing.T) {
	site, organizer := sitetest.DraftOfEcho(t, 1, sitetest.StrengthPackage().With(sitetest.Files{
		"submissions/accepted/two.c":        sitetest.EchoProgram("n == 2 ? 0 : n"),
		"submissions/accepted/exotic.hs":    "main = interact id\n",
		"submissions/wrong_answer/typo.c":   "int main(void) { <b>oops }\n",
		"submissions/run_time_error/zero.c": sitetest.EchoProgram("0"),
	}))
	organizer.Get(sitetest.EchoStrength).Want(http.StatusOK, `data-summary="never"`).Lacks(`id="grid"`, `id="plot"`)
	sitetest.AfterTask(organizer, sitetest.EchoStrength, nil)
	site.Restart(0)
	page := organizer.Get(sitetest.EchoStrength).Want(http.StatusOK, "A right solution fails", "Wrong answer on secret/1",
		standingOf("echo.c", "passes"), standingOf("two.c", "fails"), standingOf("exotic.hs", "skipped"),
		standingOf("three.c", "caught"), standingOf("digit.c", "survives"), standingOf("spin.c", "caught"),
		standingOf("typo.c", "broken"), standingOf("zero.c", "mislabelled"),
		"3 different answers", `id="slowest-right"`, `id="fastest-too-slow"`).Lacks("<b>oops", `id="run"`)
	_, sole, _ := strings.Cut(page.Body, `id="sole"`)
	if !strings.Contains(sole, "secret/2") || !strings.Contains(sole, "three.c") || strings.Contains(sole, "two.c") {
		t.Errorf("only secret/2 should alone reject something, three.c:\n%s", sole)
	}
	contestant := site.Contestant("ada")
	for _, path := range []string{sitetest.EchoStrength, echoHarden, echoHarden + "/findings/0"} {
		contestant.Get(path).Want(http.StatusForbidden)
	}
}

func TestStrengthGridIsPagedAndEndsWithTheLimits(t *testing.T) {
	t.Parallel()
	files := sitetest.StrengthPackage()
	for n := 4; n <= 25; n++ {
		files[fmt.Sprintf("data/secret/more%d.in", n)], files[fmt.Sprintf("data/secret/more%d.ans", n)] = fmt.Sprintln(n), fmt.Sprintln(n)
	}
	_, organizer := sitetest.DraftOfEcho(t, 1, files)
	first := sitetest.AfterTask(organizer, sitetest.EchoStrength, nil).Want(http.StatusOK, `data-summary="strong"`, "25 different answers", "19 tests")
	last := organizer.Get(sitetest.EchoStrength + "?page=99").Lacks(`rel="next"`)
	if a, b := len(gridRow(first, "echo.c")), len(gridRow(last, "echo.c")); a != 20 || b != 5 {
		t.Errorf("the pages have %d and %d tests, want 20 and 5", a, b)
	}
	if row := gridRow(first, "spin.c"); !strings.HasPrefix(row[2], "TLE ") || row[3] != "–" {
		t.Errorf("the slow solution's row is %q, want three timeouts and no more runs", row)
	}
	organizer.Post(sitetest.AdminEcho+"/draft/settings", url.Values{"title.en": {"Echo"}, "time": {"1"}, "memory": {"256"}, "output": {"8"}}).Redirect()
	organizer.Get(sitetest.EchoStrength).Want(http.StatusOK, `data-summary="never"`).Lacks(`id="grid"`)
}

func TestStrengthWithSubtasks(t *testing.T) {
	t.Parallel()
	_, organizer := sitetest.DraftOfEcho(t, 1, sitetest.EchoPackage())
	for name, expression := range map[string]string{"digit.c": "n % 10", "whole.c": "n"} {
		organizer.Upload(sitetest.AdminEcho+"/draft/programs", url.Values{"role": {"solution"}, "expected": {"partially_accepted"}}, name, sitetest.EchoProgram(expression)).Redirect()
		organizer.Get(sitetest.AdminEcho + "/draft/task")
	}
	sitetest.AfterTask(organizer, sitetest.EchoStrength, nil).
		Want(http.StatusOK, standingOf("echo.c", "passes"), standingOf("digit.c", "caught"), standingOf("whole.c", "survives"))
}

// scoreOf returns what the grid says of a solution's score.
func scoreOf(page *sitetest.Response, name string) string {
	_, row, _ := strings.Cut(page.Body, `data-solution="`+name+`"`)
	row, _, _ = strings.Cut(row, "</th>")
	return strings.Replace(strings.Join(sitetest.Captures(`data-score="[^"]*">(.*)</small>`, row), ""), "</b>", "", 1)
}

func TestStrengthShowsAndExpectsScores(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 1)
	editor.send("/settings", twiceSettings(url.Values{"subtask": {"a", "b"}, "points": {"30", "70"}}))
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	small := sitetest.EchoProgram("n < 10 ? 2 * n : 0")
	expect := func(score string) *sitetest.Response {
		editor.program("solution", small, "replaces", "submissions/wrong_answer/solution.c", "expected", "wrong_answer", "score", score)
		return editor.send("/strength", nil)
	}
	wantScore := func(page *sitetest.Response, name, want string) {
		t.Helper()
		if got := scoreOf(page, name); got != want {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
	editor.program("solution", small, "expected", "wrong_answer")
	editor.send("/tests", url.Values{"input": {"2"}, "group": {"secret/a"}})
	editor.send("/tests", url.Values{"input": {"20"}, "group": {"secret/b"}})
	wantScore(editor.send("/strength", nil), "solution.c", "Score: 30")
	// New points need no new run.
	editor.send("/settings", twiceSettings(url.Values{"subtask": {"a", "b"}, "points": {"12.5", "70"}}))
	page := editor.Get(twiceDraft + "/strength")
	wantScore(page, "solution.c", "Score: 12.5")
	wantScore(page, "reference.c", "Score: 82.5")

	wantScore(expect("30").Want(http.StatusOK, `data-summary="misscored"`, standingOf("solution.c", "misscored")), "solution.c", "Score: 12.5 (expected 30)")
	editor.Get(twiceDraft+"/publish").Want(http.StatusOK, `"scores unmet"`)
	expect(" 10 .. 12.5").Want(http.StatusOK, `data-summary="strong"`)
	editor.Get(twiceDraft+"/publish").Want(http.StatusOK, `"scores met"`)
	editor.Get(twiceDraft+"/programs/edit?path=submissions/wrong_answer/solution.c").Want(http.StatusOK, `value="10..12.5"`)
	for _, bad := range []string{"many", "NaN", "1..inf", "40..20", "20-40", "20.."} {
		form := url.Values{"role": {"solution"}, "language": {"c"}, "source": {small}, "expected": {"accepted"}, "score": {bad}}
		editor.Post(twiceDraft+"/programs", form).Want(http.StatusBadRequest, "lower end first", `value="`+bad+`"`)
	}
	// The expected verdict still counts.
	editor.program("solution", small, "name", "slow", "expected", "time_limit_exceeded", "score", "12.5")
	wantScore(expect("").Want(http.StatusOK, standingOf("slow.c", "mislabelled")), "solution.c", "Score: 12.5")
}

func TestSubmissionBecomesSolution(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	organizer, contestant := site.Organizer(), site.Contestant("ada")
	submission := contestant.Post(sitetest.WordGame+"/submit",
		url.Values{"language": {"c"}, "style": {"function"}, "source": {"int who(const char *word) { return 1; }\n"}}).Redirect()
	action, wrong := "/admin"+submission+"/solution", url.Values{"expected": {"wrong_answer"}}
	contestant.Get(submission).Lacks(action)
	contestant.Post(action, wrong).Want(http.StatusForbidden)
	organizer.Get(submission).Want(http.StatusOK, action)

	organizer.Post(action, url.Values{"expected": {"../x"}}).Want(http.StatusBadRequest)
	organizer.Get(wordGameHarden).Want(http.StatusNotFound)
	organizer.Get(organizer.Post(action, wrong).Redirect()).Want(http.StatusOK, "from version 1")
	organizer.Get(wordGameHarden).Want(http.StatusOK, "submissions/wrong_answer/submission_1.c")
	organizer.Post(action, wrong).Want(http.StatusConflict)
	// It compiles only as a function.
	sitetest.AfterTask(organizer, wordGameHarden, url.Values{"solution": {"submissions/wrong_answer/submission_1.c"}, "seconds": {"100"}, "seed": {"1"}}).
		Want(http.StatusOK, "caught 1 of 1", "Wrong answer")
}
