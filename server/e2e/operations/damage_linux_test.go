package operations_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestADamagedAnswerIsAJudgeErrorUntilItIsRepaired(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	ada, organizer := site.Contestant("ada"), site.Organizer()
	problem, err := site.Store().Problem(t.Context(), "word-game")
	sitetest.Must(t, err)
	content, err := site.Store().VersionContent(t.Context(), problem.VersionID)
	sitetest.Must(t, err)
	const answer = "data/sample/1.ans"
	for _, file := range content.Files {
		if file.Path == answer {
			sitetest.Must(t, os.WriteFile(filepath.Join(datadir.Dir(site.Config.DataDir).Blobs(), file.Hash), make([]byte, file.Size), 0o600))
		}
	}
	submission := ada.Submit(sitetest.RightProgram)
	ada.AwaitVerdict(submission, "JE").Lacks(answer)
	organizer.Get(submission).Want(http.StatusOK, "word-game, version 1: ", "the stored file "+answer+" is damaged")
	ada.Get("/contests/practice/problems/word-game").Want(http.StatusOK, "This file is damaged on the server", "<textarea")
	ada.Get("/healthz").Want(http.StatusServiceUnavailable, "damaged").Lacks("word-game")
	organizer.Get("/admin").Want(http.StatusOK, "Damaged files", answer, "umpire check --repair")

	browser := site.Browser()
	browser.LogIn("admin")
	browser.Open("/admin")
	browser.CheckLayout("damaged-files")

	repaired := 0
	sitetest.Must(t, server.Check(t.Context(), server.CheckOptions{DataDir: site.Config.DataDir, Repair: true}, func(finding server.Finding) {
		if repaired++; !finding.Repaired {
			t.Errorf("not repaired: %+v", finding)
		}
	}))
	if repaired == 0 {
		t.Error("the check found nothing")
	}
	ada.Get("/healthz").Want(http.StatusOK)
	organizer.Get("/admin").Want(http.StatusOK).Lacks("Damaged files")
	preview := organizer.Post("/admin/contests/practice/rejudge", url.Values{"verdict": {"JE"}}).Redirect()
	sitetest.AwaitEmptyQueue(t, site)
	organizer.Post(preview+"/apply", nil).Redirect()
	ada.AwaitVerdict(submission, "AC")
}

// damageStored changes the first byte of the stored file that has the given content.
func damageStored(t *testing.T, dataDir, content string) {
	t.Helper()
	path := filepath.Join(datadir.Dir(dataDir).Blobs(), fmt.Sprintf("%x", sha256.Sum256([]byte(content))))
	sitetest.Must(t, os.WriteFile(path, []byte(" "+content[1:]), 0o600))
}

func TestADamagedInputOrCheckerIsAJudgeErrorUntilItsPackageIsImportedAgain(t *testing.T) {
	t.Parallel()
	// Each is still readable after the damage, so only its hash can tell.
	const input, checker = "1021\n", "\n" + sitetest.SameParity
	files := sitetest.Files{
		"problem.yaml": "name: Echo\nvalidation: custom\n", ".timelimit": "2", "output_validators/parity.c": checker,
		"data/secret/1.in": input, "data/secret/1.ans": "2042\n",
	}
	site := sitetest.Start(t, sitetest.Config(t, 1))
	sitetest.MustImport(t, site, files, false)
	ada, organizer := site.Contestant("ada"), site.Organizer()
	submit := func() string {
		return ada.Post("/contests/practice/problems/echo/submit", url.Values{"language": {"c"}, "source": {sitetest.EchoProgram("2 * n")}}).Redirect()
	}
	// The checker is built before the damage, and must not hide it.
	ada.AwaitVerdict(submit(), "AC")
	for name, content := range map[string]string{"1.in": input, "parity.c": checker} {
		damageStored(t, site.Config.DataDir, content)
		submission := submit()
		ada.AwaitVerdict(submission, "JE").Lacks(name)
		organizer.Get(submission).Want(http.StatusOK, name+" is damaged")
		sitetest.MustImport(t, site, files, false)
		ada.Get("/healthz").Want(http.StatusOK)
	}
	ada.AwaitVerdict(submit(), "AC")
}

func TestDamageInAnOldVersionDoesNotBlockBackups(t *testing.T) {
	t.Parallel()
	site, folder := sitetest.Start(t, sitetest.Config(t, 0)), t.TempDir()
	const old, current = "old answer\n", "current answer\n"
	for _, answer := range []string{old, current} {
		sitetest.MustImport(t, site, sitetest.Files{"1.in": "1\n", "1.out": answer}, false)
	}
	damageStored(t, site.Config.DataDir, old)
	archive, restored := filepath.Join(folder, "backup"), sitetest.Config(t, 0)
	restored.DataDir = filepath.Join(folder, "restored")
	var told []string
	tell := func(finding server.Finding) { told = append(told, finding.Subject) }
	wantRefusal(t, server.Backup(t.Context(), site.Config.DataDir, archive), "is damaged")
	sitetest.Must(t, server.BackupReporting(t.Context(), site.Config.DataDir, archive, tell))
	sitetest.Must(t, server.RestoreReporting(t.Context(), restored.DataDir, archive, tell))
	sitetest.Must(t, server.BackupReporting(t.Context(), restored.DataDir, archive+"-again", tell))
	if len(told) != 3 || slices.ContainsFunc(told, func(subject string) bool { return !strings.HasPrefix(subject, "echo, version 1, ") }) {
		t.Errorf("two backups and a restore told of %q", told)
	}
	sitetest.Start(t, restored).Organizer().Get("/admin").Want(http.StatusOK, "Damaged files")

	sitetest.Must(t, server.Check(t.Context(), server.CheckOptions{DataDir: site.Config.DataDir}, func(finding server.Finding) { told = []string{finding.Fix} }))
	if !strings.Contains(told[0], "without publishing") {
		t.Errorf("the check advises %q", told)
	}

	damageStored(t, site.Config.DataDir, current)
	wantRefusal(t, server.BackupReporting(t.Context(), site.Config.DataDir, archive+"-in-use", tell), "is damaged")
}

func TestHealthFailsFromADatabasesFirstDamageUntilARestart(t *testing.T) {
	t.Parallel()
	for _, meet := range []func(*sitetest.Client) *sitetest.Response{
		func(ada *sitetest.Client) *sitetest.Response { return ada.Get("/submissions/1/source") },
		func(ada *sitetest.Client) *sitetest.Response { return sitetest.SubmitEcho(ada, "sh", "false") },
	} {
		site := shellSite(t, 0, nil)
		ada := site.Contestant("ada")
		sitetest.SubmitEcho(ada, "sh", "true").Redirect()
		site.Stop()
		var size, offset int64
		sitetest.ScanDatabase(t, site, []any{&size, &offset},
			"SELECT page_size, page_size * (rootpage - 1) FROM sqlite_schema, pragma_page_size WHERE name = 'submission_sources'")
		file, err := os.OpenFile(datadir.Dir(site.Config.DataDir).Database(), os.O_RDWR, 0)
		sitetest.Must(t, err)
		t.Cleanup(func() { _ = file.Close() })
		sound := make([]byte, size)
		_, err = file.ReadAt(sound, offset)
		sitetest.Must(t, err)
		overwrite := func(page []byte) {
			_, err := file.WriteAt(page, offset)
			sitetest.Must(t, err)
		}
		overwrite(make([]byte, size))
		site.Restart(0)
		ada.Get("/healthz").Want(http.StatusOK)
		meet(ada).Want(http.StatusInternalServerError)
		ada.Get("/healthz").Want(http.StatusServiceUnavailable, "the database is damaged", "restore a backup")
		overwrite(sound)
		ada.Get(sitetest.EchoPage).Want(http.StatusOK)
		ada.Get("/healthz").Want(http.StatusServiceUnavailable, "the database is damaged")
		site.Restart(0)
		ada.Get("/submissions/1/source").Want(http.StatusOK, "true")
		ada.Get("/healthz").Want(http.StatusOK)
	}
}
