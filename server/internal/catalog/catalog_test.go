package catalog

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestFilesAreNotSweptBeforeTheirVersionIsCommitted(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, database, folder := t.Context(), filepath.Join(t.TempDir(), "db"), filepath.Join(t.TempDir(), "blobs")
	records, err := store.Open(ctx, database)
	must(err)
	defer records.Close()
	contents, err := blobs.Open(folder)
	must(err)
	problem := &problems.Problem{ID: "p", Files: fstest.MapFS{"1.in": {Data: []byte("1\n")}}}
	files, err := blobs.Survey(ctx, problem.Files)
	must(err)

	// Another writer keeps the version from being committed.
	other, err := sql.Open("sqlite3", database+"?_txlock=immediate")
	must(err)
	defer other.Close()
	blocking, err := other.BeginTx(ctx, nil)
	must(err)
	added := make(chan error, 1)
	go func() {
		_, err := New(records, contents).Add(ctx, &Draft{Problem: problem, Files: files}, store.Published)
		added <- err
	}()
	for ; len(added) == 0; time.Sleep(time.Millisecond) {
		if entries, _ := os.ReadDir(folder); len(entries) == 1 && entries[0].Name() == files[0].Hash {
			break
		}
	}
	if _, err := contents.Sweep(ctx, records.NamedBlobs); !errors.Is(err, blobs.ErrHeld) {
		t.Errorf("the sweep before the commit gave %v", err)
	}
	must(errors.Join(blocking.Rollback(), <-added))
	_, err = contents.Sweep(ctx, records.NamedBlobs)
	must(errors.Join(err, contents.Verify(files[0])))
}
