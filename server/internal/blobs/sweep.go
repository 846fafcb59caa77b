package blobs

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// ErrHeld says that nothing was swept, because some process holds the store.
var ErrHeld = errors.New("the stored files are in use")

// lockOf is shared by all who hold a folder of blobs, and is a sweep's alone. The system drops it when a process dies.
func lockOf(dir string, options ...flock.Option) *flock.Flock {
	return flock.New(dir+".lock", options...)
}

// Hold keeps every blob until release, and first waits for a sweep that is under way. Whoever is about to name a blob
// in the database must hold the store from before storing or finding it until after the commit. So must whoever reads
// blobs that may lose their names meanwhile. A Batch and an Incoming folder hold the store themselves.
func (s *Store) Hold() (release func(), err error) { return hold(lockOf(s.dir)) }

// HoldFolder is Hold for a reader that must create nothing, since it may be another user, or the disk read-only.
// A folder without a lock has never been opened, so no server is sweeping it.
func HoldFolder(dir string) (release func(), err error) {
	release, err = hold(lockOf(dir, flock.SetFlag(os.O_RDONLY)))
	if errors.Is(err, fs.ErrNotExist) {
		return func() {}, nil
	}
	return release, err
}

func hold(lock *flock.Flock) (release func(), err error) {
	if err := lock.RLock(); err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil
}

// Sweep removes the blobs that named does not list, and counts them. Nobody holds the store from the call of named to
// the last removal, so no blob can get a name meanwhile. A sweep changes no record, and so may be cut short anywhere.
func (s *Store) Sweep(ctx context.Context, named func(context.Context) (map[string]bool, error)) (removed int, err error) {
	err = s.alone(func() error {
		wanted, err := named(ctx)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		unwanted := func(name string) bool { return HashPattern.MatchString(name) && !wanted[name] }
		hashes, blobsErr := removeFrom(s.dir, unwanted)
		for _, hash := range hashes {
			s.hashed.Delete(hash)
		}
		removed = len(hashes)
		_, notesErr := removeFrom(s.notesFolder(), unwanted)
		return errors.Join(blobsErr, notesErr, s.removeIncoming())
	})
	return removed, err
}

// alone does work while nobody holds the store. It does not wait for that, so a holder may safely hold once more.
func (s *Store) alone(work func() error) error {
	lock := lockOf(s.dir)
	if free, err := lock.TryLock(); err != nil {
		return err
	} else if !free {
		return ErrHeld
	}
	defer func() { _ = lock.Unlock() }()
	return work()
}

func (s *Store) removeIncoming() error {
	_, err := removeFrom(s.dir, func(name string) bool { return strings.HasPrefix(name, incomingPrefix) })
	return err
}

// removeFrom goes on after a failure, and returns the names that are gone.
func removeFrom(dir string, unwanted func(name string) bool) (removed []string, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return !unwanted(entry.Name()) }) {
		if failure := os.RemoveAll(filepath.Join(dir, entry.Name())); failure == nil {
			removed = append(removed, entry.Name())
		} else if err == nil {
			err = failure
		}
	}
	return removed, err
}
