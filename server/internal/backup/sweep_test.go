package backup

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func sweeperOf(t *testing.T, site datadir.Dir) (records *store.Store, sweep func() error) {
	records, err := store.Open(t.Context(), site.Database())
	must(t, err)
	t.Cleanup(func() { _ = records.Close() })
	files, err := blobs.Open(site.Blobs())
	must(t, err)
	return records, func() error {
		_, err := files.Sweep(t.Context(), records.NamedBlobs)
		return err
	}
}

// interrupting calls a function whenever it is asked whether it has ended, which a backup does as it copies each file.
type interrupting struct {
	context.Context
	do func()
}

func (c interrupting) Err() error {
	c.do()
	return c.Context.Err()
}

func TestDraftDiscardedDuringABackupIsInItWhole(t *testing.T) {
	site, folder := smallSite(t), t.TempDir()
	records, sweep := sweeperOf(t, site)
	var swept error
	must(t, Write(interrupting{t.Context(), func() {
		if packing, _ := fs.Glob(os.DirFS(folder), "*/archive"); len(packing) > 0 && swept == nil {
			swept = errors.Join(records.DeleteDraft(t.Context(), "p"), sweep())
		}
	}}, site, filepath.Join(folder, "backup"), nil))
	if !errors.Is(swept, blobs.ErrHeld) {
		t.Errorf("the sweep during the backup gave %v", swept)
	}
	must(t, sweep())
	wantEntries(t, site.Blobs())
	restored := datadir.Dir(filepath.Join(folder, "restored"))
	must(t, Restore(t.Context(), filepath.Join(folder, "backup"), restored, nil))
	wantEntries(t, restored.Blobs(), hashOf("input"), hashOf("answer"))
}

func TestSweepKeepsWhatGoingBackNeeds(t *testing.T) {
	site := smallSite(t)
	records, sweep := sweeperOf(t, site)
	older := site.Database() + ".format-17"
	must(t, store.Snapshot(t.Context(), site.Database(), older))
	must(t, records.DeleteDraft(t.Context(), "p"))
	must(t, sweep())
	wantEntries(t, site.Blobs(), hashOf("input"), hashOf("answer"))
	must(t, os.WriteFile(older, []byte("this is no longer a database"), 0o600))
	wantError(t, sweep(), "format-17")
	wantEntries(t, site.Blobs(), hashOf("input"), hashOf("answer"))
	must(t, os.Remove(older))
	must(t, sweep())
	wantEntries(t, site.Blobs())
}

func TestSweepStopsAtAnUnreadableDraft(t *testing.T) {
	site := smallSite(t)
	records, sweep := sweeperOf(t, site)
	must(t, records.SaveDraft(t.Context(), "p", []byte(`{"files":{"1.in":`)))
	wantError(t, sweep(), "JSON")
	wantEntries(t, site.Blobs(), hashOf("input"), hashOf("answer"), hashOf("orphan"))
}
