// Package datadir knows the layout of a site's data folder.
package datadir

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Dir is the absolute path of a data folder.
type Dir string

// Open creates the folder if need be, and checks that it can be written and has not lost its database. It takes no
// lock, so commands can work beside a running server.
func Open(path string) (Dir, error) {
	absolute, err := filepath.Abs(path)
	if err == nil {
		err = probe(absolute)
	}
	if err != nil {
		return "", fmt.Errorf("cannot write to the data folder %s (choose another with --data): %w", path, err)
	}
	return Dir(absolute), Dir(absolute).RefuseLostDatabase()
}

func probe(path string) error {
	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(path, ".probe-*")
	if err != nil {
		return err
	}
	_ = file.Close()
	return os.Remove(file.Name())
}

// Lock reserves the folder for one server or worker. The system drops the lock when the process dies.
func (d Dir) Lock() (unlock func() error, err error) {
	// The owner of a folder that was never used does not count: whoever serves it first is the server's user.
	if err := d.refuseUnlessOwner(d.Database(), d.LockFile()); err != nil {
		return nil, err
	}
	lock := flock.New(d.LockFile())
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock the data folder %s: %w", d, err)
	}
	if !locked {
		return nil, fmt.Errorf("the data folder %s is in use by another server or worker: stop it, or choose another with --data", d)
	}
	return lock.Unlock, nil
}

// LockFile is what Lock holds.
func (d Dir) LockFile() string { return d.join("server.lock") }

// Database is the SQLite file.
func (d Dir) Database() string { return d.join("umpire.db") }

// Blobs is the folder of problem files, named by content hash.
func (d Dir) Blobs() string { return d.join("blobs") }

// Scratch is the judge's working folder. Nothing in it needs to be kept.
func (d Dir) Scratch() string { return d.join("scratch") }

// Compiled is where the running server keeps compiled programs, for rejudges.
func (d Dir) Compiled() string { return d.join("compiled") }

// Cache is where a worker keeps copies of problem files. It is not Blobs, since files are dropped from it.
func (d Dir) Cache() string { return d.join("cache") }

// Languages is the optional language table.
func (d Dir) Languages() string { return d.join("languages.yaml") }

func (d Dir) join(name string) string { return filepath.Join(string(d), name) }
