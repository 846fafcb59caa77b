package operations_test

import (
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/umpire-judge/umpire/migrations"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("the error is %v, want %q", err, cause)
	}
}

func countIn(t *testing.T, database, query string) (count int64) {
	t.Helper()
	pool, err := sql.Open("sqlite3", database)
	sitetest.Must(t, err)
	defer pool.Close()
	sitetest.Must(t, pool.QueryRowContext(t.Context(), query).Scan(&count))
	return count
}

func TestBackupWhileSubmissionsArrive(t *testing.T) {
	site, organizer := sitetest.DraftOfEcho(t, 0, sitetest.EchoPackage())
	organizer.Submit("int first;")
	records := site.Store()

	var acknowledged atomic.Int64
	var stop atomic.Bool
	ended := make(chan error)
	go func() {
		var err error
		for err == nil && !stop.Load() {
			submission := &store.Submission{ContestID: store.PracticeID, ProblemID: "echo", UserID: 1, Language: "c"}
			if err = records.AddSubmission(t.Context(), submission, []byte("int more;"), 1<<20); err == nil {
				acknowledged.Store(submission.ID)
			}
			// SQLite's lock has no queue, so a second writer that never paused would starve the server's.
			time.Sleep(time.Millisecond)
		}
		ended <- err
	}()
	for acknowledged.Load() < 5 {
		organizer.Submit("int more;")
	}
	archive, before := filepath.Join(t.TempDir(), "site.tar.gz"), acknowledged.Load()
	err := server.Backup(t.Context(), site.Config.DataDir, archive)
	stop.Store(true)
	sitetest.Must(t, <-ended)
	sitetest.Must(t, err)

	wantRefusal(t, server.Restore(t.Context(), site.Config.DataDir, archive), "in use")
	config := sitetest.EmptyConfig(t, 0)
	sitetest.Must(t, server.Restore(t.Context(), config.DataDir, archive))
	database := datadir.Dir(config.DataDir).Database()
	kept := countIn(t, database, "SELECT MAX(id) FROM submissions")
	if kept < before {
		t.Errorf("the backup ends at submission %d, but %d came before it", kept, before)
	}
	for _, table := range []string{"submissions", "submission_sources", "jobs"} {
		if count := countIn(t, database, "SELECT COUNT(*) FROM "+table); count != kept {
			t.Errorf("%s has %d rows for %d submissions", table, count, kept)
		}
	}
	restored := sitetest.Start(t, config).Organizer()
	restored.Get("/submissions/1/source").Want(http.StatusOK, "int first;")
	restored.Get(sitetest.AdminEcho+"/versions/1/files/data/secret/large/1.in").Want(http.StatusOK, "424242")
	restored.Get(sitetest.EchoTests+"/file?part=input&input="+url.QueryEscape("data/secret/large/2.in")).Want(http.StatusOK, "77")
}

// oldSite has a database of an early format, with one account.
func oldSite(t *testing.T, format int64) datadir.Dir {
	dir := datadir.Dir(t.TempDir())
	pool, err := sql.Open("sqlite3", dir.Database()+"?_journal_mode=WAL")
	sitetest.Must(t, err)
	defer pool.Close()
	provider, err := goose.NewProvider(goose.DialectSQLite3, pool, migrations.Files)
	sitetest.Must(t, err)
	_, err = provider.UpTo(t.Context(), format)
	sitetest.Must(t, err)
	_, err = pool.ExecContext(t.Context(), "INSERT INTO users VALUES (1, 'ada', 'ada', 'old', 'contestant', '2026-01-01 00:00:00')")
	sitetest.Must(t, err)
	return dir
}

func TestUpgradeKeepsACopyAndWaitsForTheOlderServer(t *testing.T) {
	const format, formatQuery = 3, "SELECT MAX(version_id) FROM goose_db_version"
	dir := oldSite(t, format)
	reset := func() error {
		_, err := server.ResetPassword(t.Context(), string(dir), "ada", false)
		return err
	}
	stopOlderServer, err := dir.Lock()
	sitetest.Must(t, err)
	wantRefusal(t, reset(), "older server")
	_, err = sitetest.ImportZip(t, sitetest.EchoPackage().Zip(), server.ImportOptions{DataDir: string(dir)})
	wantRefusal(t, err, "older server")
	sitetest.Must(t, server.Backup(t.Context(), string(dir), filepath.Join(t.TempDir(), "backup")))
	sitetest.Must(t, stopOlderServer())

	kept := fmt.Sprintf("%s.format-%d", dir.Database(), format)
	sitetest.Must(t, os.Mkdir(kept, 0o700))
	wantRefusal(t, reset(), "cannot be copied")
	if found := countIn(t, dir.Database(), formatQuery); found != format {
		t.Fatalf("the database went to format %d", found)
	}

	sitetest.Must(t, os.Remove(kept))
	sitetest.Must(t, reset())
	if countIn(t, kept, formatQuery) != format || countIn(t, kept, "SELECT COUNT(*) FROM users WHERE password_hash = 'old'") != 1 {
		t.Error("the copy is not the database as it was")
	}
	if info, err := os.Stat(kept); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the copy is not private (%v)", err)
	}
	sitetest.Must(t, reset())
	if copies, _ := filepath.Glob(dir.Database() + ".*"); len(copies) != 1 {
		t.Errorf("the copies are %q, want one", copies)
	}
}

func TestCommandsThatOnlyReadUpgradeNothing(t *testing.T) {
	const format = 3
	ctx, dir := t.Context(), oldSite(t, format)
	stopOlderServer, err := dir.Lock()
	sitetest.Must(t, err)
	defer func() { sitetest.Must(t, stopOlderServer()) }()
	files := t.TempDir()
	sitetest.Must(t, os.WriteFile(filepath.Join(files, "echo.zip"), []byte(sitetest.EchoPackage().Zip()), 0o600))
	sitetest.Must(t, os.WriteFile(filepath.Join(files, "class.csv"), []byte("username\nada\n"), 0o600))
	dryRun := server.ImportOptions{DataDir: string(dir), DryRun: true}

	sitetest.Must(t, server.Check(ctx, server.CheckOptions{DataDir: string(dir)}, func(found server.Finding) { t.Errorf("found %v", found) }))
	_, _, err = server.ExportBank(ctx, string(dir), io.Discard)
	sitetest.Must(t, err)
	contents, err := pack.Archive{Path: files}.List(ctx)
	sitetest.Must(t, err)
	sitetest.Must(t, server.ImportArchive(ctx, contents, dryRun, func(server.ArchiveRow) {}))
	accounts, _, err := server.ImportAccounts(ctx, filepath.Join(files, "class.csv"), dryRun)
	if err != nil || len(accounts) != 1 || accounts[0].Action != "keep" {
		t.Errorf("the site's own account gives %v, %v", accounts, err)
	}
	if found := countIn(t, dir.Database(), "SELECT MAX(version_id) FROM goose_db_version"); found != format {
		t.Errorf("the database went to format %d", found)
	}
}
