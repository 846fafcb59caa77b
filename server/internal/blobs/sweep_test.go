package blobs

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"testing"
	"testing/fstest"

	"golang.org/x/sync/errgroup"
)

func put(ctx context.Context, store *Store, content string) (File, error) {
	tree := fstest.MapFS{"file": {Data: []byte(content)}}
	files, err := Survey(ctx, tree)
	if err != nil {
		return File{}, err
	}
	return files[0], store.Put(ctx, tree, files)
}

func storeWith(t *testing.T, contents ...string) (store *Store, files []File) {
	store, err := Open(t.TempDir() + "/blobs")
	if err != nil {
		t.Fatal(err)
	}
	for _, content := range contents {
		file, err := put(t.Context(), store, content)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return store, files
}

func nothing(context.Context) (map[string]bool, error) { return nil, nil }

func wantSweep(t *testing.T, store *Store, want int, wantErr error) {
	t.Helper()
	if removed, err := store.Sweep(t.Context(), nothing); removed != want || !errors.Is(err, wantErr) {
		t.Fatalf("the sweep removed %d files with the error %v, want %d and %v", removed, err, want, wantErr)
	}
}

func TestSweepRemovesOnlyUnnamedBlobs(t *testing.T) {
	store, files := storeWith(t, "named", "unnamed", "named and lost", "unnamed and lost")
	for _, lost := range files[2:] {
		if os.Remove(store.path(lost.Hash)) != nil || store.Verify(lost) == nil {
			t.Fatal("the file is not lost")
		}
	}
	if err := os.WriteFile(store.path("README"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	removed, err := store.Sweep(t.Context(), func(context.Context) (map[string]bool, error) {
		return map[string]bool{files[0].Hash: true, files[2].Hash: true}, nil
	})
	if left, _ := os.ReadDir(store.dir); err != nil || removed != 1 || len(left) != 2 || !store.has(files[0]) {
		t.Errorf("the sweep removed %d files with the error %v, and left %v", removed, err, left)
	}
	if damaged, _ := store.Damaged(); len(damaged) != 1 || damaged[0] != files[2].Hash {
		t.Errorf("the damaged files are %v, want only the named one", damaged)
	}
}

func TestSweepRemovesNothingWithoutAllNames(t *testing.T) {
	store, files := storeWith(t, "a")
	ctx, cancel := context.WithCancel(t.Context())
	for _, fail := range []func() error{func() error { return io.ErrUnexpectedEOF }, func() error { cancel(); return nil }} {
		if _, err := store.Sweep(ctx, func(context.Context) (map[string]bool, error) { return nil, fail() }); err == nil || !store.has(files[0]) {
			t.Fatalf("the error is %v, or the file is gone", err)
		}
	}
}

func TestSweepWaitsForEachKindOfHolder(t *testing.T) {
	for name, hold := range map[string]func(*Store) (func(), error){
		"hold":   (*Store).Hold,
		"folder": func(s *Store) (func(), error) { return HoldFolder(s.dir) },
		"batch": func(s *Store) (func(), error) {
			batch, err := s.NewBatch()
			return batch.Discard, err
		},
	} {
		t.Run(name, func(t *testing.T) {
			store, _ := storeWith(t, "a")
			release, err := hold(store)
			if err != nil {
				t.Fatal(err)
			}
			wantSweep(t, store, 0, ErrHeld)
			release()
			wantSweep(t, store, 1, nil)
		})
	}
}

func TestContentStoredAgainDuringSweepsStays(t *testing.T) {
	store, _ := storeWith(t)
	var names sync.Map
	storing, done := errgroup.Group{}, make(chan error, 1)
	for writer := range 3 {
		storing.Go(func() error {
			for range 40 {
				release, err := store.Hold()
				if err != nil {
					return err
				}
				file, err := put(t.Context(), store, fmt.Sprint(writer%2))
				runtime.Gosched()
				names.Store(writer, file.Hash)
				release()
				runtime.Gosched()
				if err := errors.Join(err, store.Verify(file)); err != nil {
					return err
				}
				names.Delete(writer)
			}
			return nil
		})
	}
	go func() { done <- storing.Wait() }()
	for len(done) == 0 {
		_, err := store.Sweep(t.Context(), func(context.Context) (map[string]bool, error) {
			named := map[string]bool{}
			for _, hash := range maps.Collect(names.Range) {
				named[hash.(string)] = true
			}
			runtime.Gosched()
			return named, nil
		})
		if err != nil && !errors.Is(err, ErrHeld) {
			t.Error(err)
		}
	}
	if err := <-done; err != nil {
		t.Error(err)
	}
}

// TestKilledProcessLetsGo runs itself again as a process that stops in the middle of an upload, or of a sweep.
func TestKilledProcessLetsGo(t *testing.T) {
	if dir := os.Getenv("UMPIRE_TEST_BLOBS"); dir != "" {
		store, stand := &Store{dir: dir}, func(context.Context) (map[string]bool, error) {
			fmt.Println("standing")
			_, _ = io.ReadAll(os.Stdin)
			return nil, io.EOF
		}
		if os.Getenv("UMPIRE_TEST_WORK") == "sweep" {
			_, _ = store.Sweep(t.Context(), stand)
		} else if batch, err := store.NewBatch(); err == nil {
			_, _ = stand(t.Context())
			batch.Discard()
		}
		return
	}
	for _, work := range []string{"upload", "sweep"} {
		store, _ := storeWith(t, "a")
		other := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestKilledProcessLetsGo$")
		other.Env = append(os.Environ(), "UMPIRE_TEST_BLOBS="+store.dir, "UMPIRE_TEST_WORK="+work)
		_, inErr := other.StdinPipe()
		output, outErr := other.StdoutPipe()
		if err := errors.Join(inErr, outErr, other.Start()); err != nil {
			t.Fatal(err)
		}
		if line, err := bufio.NewReader(output).ReadString('\n'); line != "standing\n" {
			t.Fatalf("the process said %q (%v)", line, err)
		}
		wantSweep(t, store, 0, ErrHeld)
		_, _ = other.Process.Kill(), other.Wait()
		wantSweep(t, store, 1, nil)
		if left, _ := os.ReadDir(store.dir); len(left) > 0 {
			t.Errorf("after a killed %s, the folder holds %v", work, left)
		}
	}
}
