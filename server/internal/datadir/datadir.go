// Package datadir knows the layout of a site's data folder.
package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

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

// Archive is the folder of an uploaded archive of problems. Uploads arrive in Blobs, so they are moved here without a copy.
func (d Dir) Archive() string { return filepath.Join(d.Blobs(), ".archive") }

// Scratch is the judge's working folder. Nothing in it needs to be kept.
func (d Dir) Scratch() string { return d.join("scratch") }

// Compiled is where the running server keeps compiled programs, for rejudges.
func (d Dir) Compiled() string { return d.join("compiled") }

// Cache is where a worker keeps copies of problem files. It is not Blobs, since files are dropped from it.
func (d Dir) Cache() string { return d.join("cache") }

// Languages is the optional language table.
func (d Dir) Languages() string { return d.join("languages.yaml") }

func (d Dir) join(name string) string { return filepath.Join(string(d), name) }

// ErrLostDatabase says that a folder was a site's, and has lost its database.
var ErrLostDatabase = errors.New("umpire.db is empty or missing, but the folder holds a site's files")

// LostDatabaseFix is the advice that goes with ErrLostDatabase.
const LostDatabaseFix = "put umpire.db back, restore a backup into a new folder, or choose another folder with --data for a new site"

// RefuseLostDatabase keeps a site whose database is gone from being taken for a new one.
func (d Dir) RefuseLostDatabase() error {
	// The database is looked at last, since a first start may be filling the folder just now. SQLite would delete a log
	// that lies beside an empty database.
	if (d.HasSiteFiles() || !isEmpty(d.Database()+"-wal")) && isEmpty(d.Database()) {
		return d.LostDatabase()
	}
	return nil
}

// LostDatabase is ErrLostDatabase with the folder and the advice.
func (d Dir) LostDatabase() error {
	return fmt.Errorf("%s: %w: %s", d, ErrLostDatabase, LostDatabaseFix)
}

// HasSiteFiles looks only for files that are written after the database has its tables. So what a crash in a first
// start leaves, and what an organizer prepares, such as a language table, do not count.
func (d Dir) HasSiteFiles() bool {
	return hasEntry(d.Blobs(), func(name string) bool { return !strings.HasPrefix(name, ".") }) ||
		hasEntry(string(d), func(name string) bool { return strings.HasPrefix(name, "umpire.db.format-") })
}

func hasEntry(folder string, wanted func(name string) bool) bool {
	entries, _ := os.ReadDir(folder) // Whoever opens the folder next reports why it cannot be read.
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return wanted(entry.Name()) })
}

func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
}
