package workshop_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// doublesInto needs 24 MiB for an input of 20 or more.
func doublesInto(file string) string {
	return `#include <stdio.h>
#include <stdlib.h>
int main(void) {
	int n = 0;
	fscanf(fopen("twice.in", "r"), "%d", &n);
	volatile char *p = malloc(24 << 20);
	for (int i = 0; n >= 20 && i < 24 << 20; i += 4096) p[i] = 1;
	fprintf(fopen("` + file + `", "w"), "%d\n", 2 * n);
}`
}

func TestFilesLimitsAndPointsFromDraftToVerdict(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 1)
	for _, bad := range []url.Values{
		{"input_file": {"../a"}}, {"output_file": {"a b"}}, {"input_file": {"a"}, "output_file": {"a"}},
		{"subtask": {"a"}, "points": {"1"}, "subtask_time": {"61"}},
	} {
		editor.Post(twiceDraft+"/settings", twiceSettings(bad)).Want(http.StatusBadRequest, `role="alert"`)
	}
	settings := twiceSettings(url.Values{
		"input_file": {"twice.in"}, "output_file": {"twice.out"}, "subtask": {"small", "large"}, "points": {"30", "70"},
		"subtask_time": {"", "3"}, "subtask_memory": {"", "16"},
	})
	editor.send("/settings", settings)
	editor.program("reference", doublesInto("twice.out"))
	editor.send("/tests", url.Values{"input": {"1"}, "sample": {"on"}})
	editor.send("/tests", url.Values{"input": {"2"}, "group": {"secret/small"}})
	editor.send("/tests", url.Values{"input": {"3"}, "group": {"secret/small"}})
	editor.send("/tests", url.Values{"input": {"21"}, "group": {"secret/large"}}).Want(http.StatusOK, "\n42\n")
	editor.send("/publish/check", nil).Want(http.StatusOK, `"right unmet"`)
	settings["subtask_memory"] = []string{"", "64"}
	editor.send("/settings", settings)
	editor.send("/publish/check", nil).Want(http.StatusOK, `"right met"`)
	editor.Get(twiceDraft+"/strength").Want(http.StatusOK, "nearest to its own")
	// A form without the new fields leaves the files and the subtasks' limits as they are.
	editor.send("/settings", twiceSettings(url.Values{"subtask": {"small", "large"}, "points": {"30", "70"}}))
	editor.publish("true").Redirect()

	ada := site.Contestant("ada")
	ada.Get(twicePage).Want(http.StatusOK, "<code>twice.in</code>", "<code>twice.out</code>", `id="own-limits"`, "3 s", "64 MiB")
	submit := func(source string) string {
		return ada.Post(twicePage+"/submit", url.Values{"language": {"c"}, "source": {source}}).Redirect()
	}
	ada.AwaitVerdict(submit(doublesInto("twice.out")), "AC")
	ada.AwaitVerdict(submit(doublesInto("Twice.out")), "WA").Want(http.StatusOK, "did not create the file twice.out", "must match exactly")
	// A name that the program makes up may hold a secret test.
	leaks := strings.Replace(doublesInto(""), `fprintf(fopen("", "w"), "%d\n", 2 * n);`,
		`char name[20]; sprintf(name, n == 1 ? "twice%c%s" : "leak%c%s", '.', "out"); fprintf(fopen(name, "w"), "2");`, 1)
	leaked := submit(leaks)
	ada.AwaitVerdict(leaked, "WA").Want(http.StatusOK, "did not create the file twice.out").Lacks("leak.out")
	editor.Get(leaked).Want(http.StatusOK, "leak.out")

	editor.Post(twiceAdmin+"/draft", url.Values{"from": {"1"}}).Redirect()
	editor.Post(twiceDraft+"/tests/change", url.Values{"action": {"points"}, "points": {"5"}, "all": {"on"}}).Want(http.StatusConflict, "as a whole")
	list := editor.send("/tests/change", url.Values{"action": {"split"}}).Want(http.StatusOK, "33 pts", "34 pts", "Total: 100")
	last := sitetest.Captures(`name="test" value="([^"]+)"`, list.Body)[3]
	editor.send("/tests/change", url.Values{"action": {"enter"}, "test": {last}, "memory": {"16"}, "position": {"1"}}).Want(http.StatusOK, ">16 MiB<")
	editor.send("/tests", url.Values{"input": {"4"}, "answer": {"8"}})
	editor.send("/settings", twiceSettings(url.Values{"output_file": {"Twice.out"}}))
	editor.Get(twiceDraft+"/publish").Want(http.StatusOK, `"test_points unmet"`)
	editor.publish("true").Redirect()
	ada.Get(twicePage).Want(http.StatusOK, "from 33 to 34 points")
	ada.AwaitVerdict(submit(doublesInto("Twice.out")), "MLE").Want(http.StatusOK, "66 / 100")
	editor.Get(twiceAdmin+"/compare?old=1&new=2").Want(http.StatusOK, `"output_file changed"`, `"group_limits removed"`).Lacks(`"input_file`)
}

func TestSiteKeepsOneTestlib(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 0)
	const header = "#include <stdio.h>\nstatic int registerTestlibCmd(char *path) { int n = 0; fscanf(fopen(path, \"r\"), \"%d\", &n); return n; }\n"
	const checker = "#include \"testlib.h\"\nint main(int c, char **v) { return registerTestlibCmd(v[2]) != 3; }"
	bare := sitetest.Files{"1.in": "9\n", "1.out": "3\n", "checker.c": checker}
	whole := bare.With(sitetest.Files{"testlib.h": header}).Zip()

	editor.Upload("/admin/problems", nil, "whole.zip", whole).Redirect()
	editor.Upload("/admin/problems", nil, "bare.zip", bare.Zip()).Want(http.StatusBadRequest, "Upload your copy once, under testlib.h")
	editor.Upload("/admin/problems", url.Values{"keep_testlib": {"true"}}, "whole.zip", whole).Redirect()
	version := editor.Upload("/admin/problems", nil, "bare.zip", bare.Zip()).Redirect()

	site.Contestant("ada").Upload("/admin/testlib", nil, "testlib.h", header).Want(http.StatusForbidden)
	editor.Upload("/admin/testlib", nil, "testlib.h", checker[:20]).Want(http.StatusBadRequest, "Choose your copy")
	editor.Upload("/admin/testlib", nil, "testlib.h", "\uFEFF#define FINE 0\r\n"+header).Redirect()
	editor.Upload("/admin/problems", url.Values{"keep_testlib": {"true"}}, "whole.zip", whole).Redirect()
	editor.program("generator", "#include \"testlib.h\"\nint main(void) { return FINE; }").Lacks("Does not compile")
	editor.program("generator", "lost").Want(http.StatusOK, "the generator generators/generator-2.c does not compile")

	editor.Post("/admin/testlib", url.Values{"remove": {"true"}}).Redirect()
	editor.Upload("/admin/problems", nil, "other.zip", bare.Zip()).Want(http.StatusBadRequest, "testlib.h")
	editor.Get(version+"/files/testlib.h").Want(http.StatusOK, "registerTestlibCmd").Lacks("FINE")
}
