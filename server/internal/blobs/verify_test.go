package blobs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestABlobIsHashedAgainOnlyWhenItChanges(t *testing.T) {
	cache, source := openCache(t, filepath.Join(t.TempDir(), "cache"), 100), &origin{}
	source.hold(t, cache, "a")()
	store, file := cache.store, named("a")[0]
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	view, damage := Watch(store.Tree([]File{file}))
	early, err := view.Open("a")
	check(err)
	defer early.Close()
	for !early.(*reader).verified.isSettled() {
		time.Sleep(time.Millisecond)
	}
	check(store.Verify(file))
	before := store.hashings.Load()
	for range 20 {
		source.hold(t, cache, "a")()
	}
	if count := store.hashings.Load() - before; count != 0 || damage() != nil {
		t.Errorf("an unchanged file was hashed %d more times; damage: %v", count, damage())
	}

	// Only the last byte differs, and the size and the time of modification stay.
	info, err := os.Stat(store.path(file.Hash))
	check(err)
	check(os.WriteFile(store.path(file.Hash), []byte("aaaaaaaaab"), 0o600))
	check(os.Chtimes(store.path(file.Hash), info.ModTime(), info.ModTime()))
	if _, err := early.Read(make([]byte, 1)); err == nil || damage() == nil {
		t.Errorf("a reader of the first byte got %v, and its watch %v", err, damage())
	}
	if hashes, err := store.Damaged(); len(hashes) != 1 {
		t.Errorf("damaged: %v, %v", hashes, err)
	}
	if source.hold(t, cache, "a")(); source.fetched != "aa" {
		t.Errorf("the cache fetched %s", source.fetched)
	}
	if hashes, err := store.Damaged(); len(hashes) != 0 || err != nil {
		t.Errorf("damaged after a repair: %v, %v", hashes, err)
	}

	check(os.Remove(store.path(file.Hash)))
	if _, err := view.Open("a"); err == nil || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a lost file looks like one that never was: %v", err)
	}
}
