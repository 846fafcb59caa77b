package contests_test

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestArchivedContestKeepsItsFreeze(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	const board = "/contests/Old.Cup/scoreboard"
	site.Visitor().Get(board).Want(http.StatusNotFound)
	path := filepath.Join(t.TempDir(), "feed.ndjson")
	if err := os.WriteFile(path, []byte(sitetest.FrozenFeed), 0o600); err != nil {
		t.Fatal(err)
	}
	for i, want := range []error{nil, nil, store.ErrContestExists, store.ErrContestExists} {
		options := server.ImportOptions{DataDir: site.Config.DataDir, DryRun: i%2 == 0}
		if _, err := server.ImportContest(t.Context(), path, options); !errors.Is(err, want) {
			t.Fatalf("import %d: got %v, want %v", i, err, want)
		}
	}
	site.Visitor().Get(board).Want(http.StatusOK, "Owls", "Larks", ">137<").Lacks(">283<", "<b>Owls")
	site.Visitor().Get("/contests/Old.Cup").Want(http.StatusOK, "Pie")
	site.Organizer().Get("/admin/contests/Old.Cup/reveal").Want(http.StatusOK, "Larks")

	for id, taken := range map[string]bool{"copy": true, "practice": false, "Practice": false, "old.cup": false, "a/b": false} {
		if _, err := server.ImportContest(t.Context(), path, server.ImportOptions{DataDir: site.Config.DataDir, ContestID: id}); (err == nil) != taken {
			t.Errorf("under the id %s: %v", id, err)
		}
	}
	site.Visitor().Get("/contests/copy/scoreboard").Want(http.StatusOK, "Owls", ">137<").Lacks(">283<")
}

func TestArchiveIsOverWhateverTheClockSaysAndIsNotFinalizedWhilePending(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	path := filepath.Join(t.TempDir(), "feed.ndjson")
	feed := strings.NewReplacer("2024", "2124", `"submission_id":"2","judgement_type_id":"AC"`, `"submission_id":"2"`).Replace(sitetest.FrozenFeed)
	if err := os.WriteFile(path, []byte(feed), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := server.ImportContest(t.Context(), path, server.ImportOptions{DataDir: site.Config.DataDir}); err != nil {
		t.Fatal(err)
	}
	admin := site.Organizer()
	site.Visitor().Get("/contests/Old.Cup/scoreboard").Want(http.StatusOK, ">137<", "frozen")
	site.Visitor().Get("/").Want(http.StatusOK).Lacks("Old.Cup")
	admin.Get("/admin/contests/Old.Cup/reveal").Want(http.StatusOK, "Larks")
	admin.Post("/admin/contests/Old.Cup/finalize", nil).Want(http.StatusConflict, "1 submission had no verdict")
}
