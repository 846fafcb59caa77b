package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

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
