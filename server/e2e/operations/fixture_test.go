package operations_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// The fixtures are one site, as a data folder and as a backup. They stand for users' data, so they are never rewritten.
const (
	fixtureFolder = "testdata/first-site"
	fixtureBackup = "testdata/first-site.tar.gz"
)

func TestTheFirstFormatStillOpens(t *testing.T) {
	t.Parallel()
	config := sitetest.EmptyConfig(t, 1)
	config.AdminPassword = ""
	sitetest.Must(t, os.CopyFS(config.DataDir, os.DirFS(fixtureFolder)))
	sitetest.SetLanguages(t, config.DataDir, sitetest.FewLanguages)
	site := sitetest.Start(t, config)
	organizer, ada, bob := site.Organizer(), site.Visitor(), site.Visitor()
	ada.Post("/login", sitetest.Account("ada", sitetest.Password)).Redirect()
	bob.Post("/login", sitetest.Account("bob", sitetest.Password)).Redirect()

	ada.Get(sitetest.EchoPage).Want(http.StatusOK, "Echo chamber", "shown instead")
	ada.Get(sitetest.EchoPage+"/files/statement/wall.png").Want(http.StatusOK, "PNG")
	ada.AwaitVerdict("/submissions/1", "AC")
	bob.AwaitVerdict("/submissions/2", "WA").Want(http.StatusOK, "large/1")
	bob.Get("/submissions/2/source").Want(http.StatusOK, "n % 10")
	bob.AwaitVerdict("/submissions/3", "AC") // It was in the queue.
	ada.Get("/submissions/2").Want(http.StatusNotFound)
	ada.Get("/contests/cup/scoreboard.csv").Want(http.StatusOK, "ada", "bob")
	bob.Get(sitetest.CupQuestions).Want(http.StatusOK, "Can n be negative?", "It is never below 1.")
	organizer.Get(sitetest.EchoTests+"/file?part=input&input="+url.QueryEscape("data/secret/large/1.in")).Want(http.StatusOK, "424242")
	organizer.Get(sitetest.EchoTests).Want(http.StatusOK, "31337", "Answers differ")
	organizer.Get(sitetest.AdminEcho+"/versions/1/package").Want(http.StatusOK, "problem.yaml")
	sitetest.Must(t, server.Backup(t.Context(), config.DataDir, filepath.Join(t.TempDir(), "backup")))
}

func TestTheFirstBackupStillRestores(t *testing.T) {
	folder := t.TempDir()
	sitetest.Must(t, server.Restore(t.Context(), folder, fixtureBackup))
	if count := countIn(t, datadir.Dir(folder).Database(), "SELECT COUNT(*) FROM submissions"); count != 3 {
		t.Errorf("there are %d submissions, want 3", count)
	}
}
