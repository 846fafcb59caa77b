package workshop_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func smallProblem(title, answer string) sitetest.Files {
	return sitetest.Files{"problem.yaml": "name: " + title, ".timelimit": "1", "data/secret/1.in": "1\n", "data/secret/1.ans": answer + "\n"}
}

func archiveToken(page *sitetest.Response) string {
	return sitetest.Captures(`name="archive" value="([^"]+)"`, page.Body)[0]
}

func importArchive(organizer *sitetest.Client, dryRun *sitetest.Response, fields ...string) *sitetest.Response {
	organizer.Post("/admin/import", sitetest.Form(append(fields, "archive", archiveToken(dryRun))...)).Redirect()
	return sitetest.AfterArchiveTask(organizer)
}

func TestArchiveIsCheckedAndThenImported(t *testing.T) {
	sitetest.Slow(t, "runs an archive's solutions")
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	organizer := site.Organizer()
	versions := func() int { return sitetest.AskDatabase[int](t, site, "SELECT COUNT(*) FROM versions") }
	solved := sitetest.Files{"submissions/accepted/echo.c": sitetest.EchoProgram("n")}
	files := sitetest.Files{
		"right.zip": smallProblem("Right", "1").With(solved).Zip(), "wrong.zip": smallProblem("<b>Wrong</b>", "2").With(solved).Zip(),
		"word-game.zip": smallProblem("Stranger\nmood: fine", "1").Zip(), "broken.zip": "no zip",
	}
	before := versions()
	dryRun := sitetest.UploadArchive(organizer, files).Want(http.StatusOK, "3 new, 0 updated, 0 unchanged, 1 refused", "it is not a zip",
		"1 as expected, 0 not", "0 as expected, 1 not", "&lt;b&gt;Wrong", "<code>word-game-2</code>", "mood", "ICPC package")
	organizer.Get("/admin/import?show=attention").Want(http.StatusOK, "wrong.zip", "word-game.zip").Lacks("right.zip")
	site.Contestant("ada").Get("/admin/import").Want(http.StatusForbidden)
	organizer.Post("/admin/import", sitetest.Form("archive", "an earlier one")).Want(http.StatusConflict)
	if versions() != before {
		t.Fatal("the dry run stored something")
	}

	importArchive(organizer, dryRun, "practice", "true").Want(http.StatusOK, "has finished", "3 new", `href="/admin/problems/right"`)
	organizer.Get("/admin/import?table=dry-run").Want(http.StatusOK, "0 as expected, 1 not")
	site.Visitor().Get("/contests/practice/problems/word-game-2").Want(http.StatusOK, "Stranger")
	site.Visitor().Get(sitetest.WordGame).Want(http.StatusOK).Lacks("Stranger")

	// A correction is a new version, which does not reach a running contest by itself. New problems stay hidden unless asked.
	site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "wrong")
	files["wrong.zip"], files["more.zip"] = smallProblem("<b>Wrong</b>", "1").Zip(), smallProblem("More", "1").Zip()
	importArchive(organizer, sitetest.UploadArchive(organizer, files)).Want(http.StatusOK, "1 new, 1 updated, 2 unchanged", "stays unpublished")
	site.Visitor().Get("/contests/practice/problems/more").Want(http.StatusNotFound)
	inUse := sitetest.AskDatabase[int](t, site, "SELECT versions.number FROM problems JOIN versions ON versions.id = version_id WHERE problems.id = 'wrong'")
	if got := versions() - before; got != 5 || inUse != 1 {
		t.Errorf("%d versions were added, and the contest has version %d", got, inUse)
	}
}

func TestAnImportSpeaksChinese(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	organizer := site.Organizer()
	hydro := sitetest.Files{"problem.yaml": "pid: P1\nmood: fine", "testdata/1.in": "1\n", "testdata/1.out": "1\n"}
	const item = `<item><title>和</title><time_limit>1</time_limit><memory_limit>64</memory_limit>
		<sample_input>1</sample_input><sample_output>1</sample_output>%s</item>`
	sitetest.UploadArchive(organizer, sitetest.Files{
		"p1.zip": hydro.Zip(), "a.xml": fmt.Sprintf("<fps>"+item+item+"</fps>", "", "<remote_oj>bas</remote_oj>"), "b.zip": "no zip", "notes.txt": "",
	}).Want(http.StatusOK, "2 new", "2 refused", "judged on the samples alone", "since the judge &#34;bas&#34; judges it")
	organizer.Header.Set("Accept-Language", "zh")
	organizer.Get("/admin/import").Want(http.StatusOK, "problem.yaml: mood 是未知的设置", "提交只按样例评测",
		"和: remote_oj: 这道题由远程评测系统 &#34;bas&#34; 评测", "它不是 zip 文件", "不属于任何题目，未导入：notes.txt")

	organizer.Get(organizer.Upload("/admin/problems", nil, "p1.zip", hydro.Zip()).Redirect()).Want(http.StatusOK, "这道题没有题面")
	objective := hydro.With(sitetest.Files{"testdata/config.yaml": "type: objective"})
	organizer.Upload("/admin/problems", nil, "p2.zip", objective.Zip()).Want(http.StatusBadRequest, "type 为 &#34;objective&#34;：这是客观题")
}

func TestArchiveSurvivesCancelAndRestart(t *testing.T) {
	sitetest.Slow(t, "restarts a site")
	t.Parallel()
	config, shared := sitetest.Config(t, 1), t.TempDir()
	sitetest.Must(t, os.Chmod(shared, 0o755))
	sitetest.SetLanguages(t, config.DataDir, sitetest.FewLanguagesAnd(fmt.Sprintf("c: {mounts: [%q]}", shared)))
	site := sitetest.Start(t, config)
	organizer := site.Organizer()
	files := sitetest.Files{}
	for i := range 60 {
		files[fmt.Sprint(i, ".zip")] = smallProblem(fmt.Sprint("Sum ", i), "1").Zip()
	}
	// Its solution holds the dry run halfway through, until the test lets it go on.
	files["30.zip"] = smallProblem("Slow", "1").With(sitetest.Files{
		".timelimit": "60",
		"submissions/accepted/wait.c": "#include <stdio.h>\n#include <unistd.h>\n" +
			fmt.Sprintf(`int main(void) { while (access("%s/go-on", F_OK)) usleep(10000); puts("1"); }`, shared),
	}).Zip()
	organizer.Upload("/admin/problems", nil, "all.zip", files.Zip()).Redirect()
	sitetest.Await(t, "the dry run is at the slow problem", func() bool { return strings.Contains(organizer.Get("/admin/import").Body, "30 / 60") })
	organizer.Upload("/admin/problems", nil, "other.zip", files.Zip()).Want(http.StatusConflict, "is being checked or imported")
	organizer.Post("/admin/import/cancel", nil).Redirect()
	cancelled := sitetest.AfterArchiveTask(organizer).Want(http.StatusOK, `data-state="cancelled"`, "30 new")
	organizer.Post("/admin/import/continue", sitetest.Form("archive", archiveToken(cancelled))).Redirect()
	site.Restart(1)
	sitetest.WriteFile(t, shared, "go-on", "")
	dryRun := sitetest.AfterArchiveTask(organizer).Want(http.StatusOK, "60 new", "1 as expected").Lacks("task-end")

	// A crash leaves the task running in the database, and may tear the table's last row.
	importArchive(organizer, dryRun).Want(http.StatusOK, "60 new")
	folder := datadir.Dir(site.Config.DataDir).Archive()
	sitetest.WriteFile(t, folder, "archive", files.Zip())
	sitetest.Must(t, os.Truncate(filepath.Join(folder, "import.jsonl"), 10))
	sitetest.OpenDatabase(t, site).Run("UPDATE tasks SET state = 'running' WHERE kind = 'import'")
	site.Restart(0)
	done := sitetest.AfterArchiveTask(organizer).Want(http.StatusOK, "0 new, 0 updated, 60 unchanged")
	organizer.Get("/admin/import?page=2").Want(http.StatusOK, "59.zip").Lacks("49.zip")
	organizer.Post("/admin/import/discard", sitetest.Form("archive", archiveToken(done))).Redirect()
	if _, err := os.Stat(folder); err == nil {
		t.Error("the archive's folder is still there")
	}
}

func TestArchiveLendsItsTestlibWithConsent(t *testing.T) {
	sitetest.Slow(t, "compiles a checker")
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	organizer := site.Organizer()
	validated := smallProblem("Needs", "1").With(sitetest.Files{"input_validators/v.c": "#include \"testlib.h\"\n"})
	needs := smallProblem("Needs", "1").With(sitetest.Files{
		"problem.yaml": "name: Needs\nvalidation: custom", "output_validators/check.c": "#include \"testlib.h\"\n",
	})
	brings := validated.With(sitetest.Files{"problem.yaml": "name: Brings", "testlib.h": `#include <stdio.h>
// It has no registerTestlibCmd, but compares numbers.
int main(int n, char **arg) {
	int got = 0, want = 1;
	if (n < 4) return 0;
	fscanf(fopen(arg[2], "r"), "%d", &got), fscanf(fopen(arg[3], "r"), "%d", &want);
	return got != want;
}`})
	dryRun := sitetest.UploadArchive(organizer, sitetest.Files{"a.zip": needs.Zip(), "b.zip": brings.Zip()})
	dryRun.Want(http.StatusOK, "1 new", "1 refused", "Keep the testlib.h of b.zip")
	dryRun = importArchive(organizer, dryRun, "keep_testlib", "true", "dry_run", "true").Want(http.StatusOK, "2 new", "Nothing has been stored")
	hasHeader := func() bool {
		header, err := site.Store().Testlib(t.Context())
		sitetest.Must(t, err)
		return header != ""
	}
	if hasHeader() {
		t.Fatal("the dry run kept the header")
	}
	if importArchive(organizer, dryRun, "keep_testlib", "true").Want(http.StatusOK, "2 new"); !hasHeader() {
		t.Error("the header was not kept")
	}
}
