package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/migrations"
)

// ErrNewerFormat says that a database is beyond this version.
var ErrNewerFormat = errors.New("a newer version of Umpire wrote it")

// existingOptions never create a database.
const existingOptions = "mode=rw&_busy_timeout=10000&_synchronous=FULL"

// copySuffix and the old format's number end the name of the copy that an upgrade keeps.
const copySuffix = ".format-"

// Snapshot copies a database, which may be in use, to a new file. It upgrades neither.
func Snapshot(ctx context.Context, path, target string) error {
	opened := false
	vacuum := func(_ *gorm.DB, pool *sql.DB) error {
		opened = true
		return vacuumInto(ctx, pool, target)
	}
	if err := asItIs(ctx, path, vacuum); opened || isDamage(errors.Unwrap(err)) {
		return err
	}
	// Even to read a database that nobody has open, SQLite creates files beside it. On a full or read-only disk it cannot.
	spare := target + ".spare"
	defer os.Remove(spare)
	if err := copyAtRest(path, spare); err != nil {
		return err
	}
	return asItIs(ctx, spare, vacuum)
}

// copyAtRest copies a database's file and its log, which may hold commits. It fails if either changes meanwhile.
func copyAtRest(path, target string) error {
	stamp := func() (text string) {
		for _, name := range []string{path, path + "-wal"} {
			if info, err := os.Stat(name); err == nil {
				text += fmt.Sprintln(name, info.Size(), info.ModTime())
			}
		}
		return text
	}
	before := stamp()
	if err := copyFile(path, target); err != nil {
		return err
	}
	if err := copyFile(path+"-wal", target+"-wal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if stamp() != before {
		return errors.New("the database changed while it was copied: try again")
	}
	return nil
}

func copyFile(path, target string) error {
	source, err := os.Open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	file, err := os.OpenFile(target, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, source)
	return errors.Join(err, file.Close())
}

// Inspect checks that a database is whole and that this version can open it, and returns the hashes of its blobs.
func Inspect(ctx context.Context, path string) (hashes map[string]bool, err error) {
	hashes = map[string]bool{}
	return hashes, asItIs(ctx, path, func(db *gorm.DB, pool *sql.DB) error {
		if err := checkIntegrity(db, "1"); err != nil {
			return err
		}
		switch found, known, err := formats(ctx, db, pool); {
		case err != nil:
			return err
		case found == 0:
			return errors.New("the database is not an Umpire site's")
		case found > known:
			return newerFormatError(found, known)
		}
		return addNamedBlobs(db, hashes)
	})
}

// checkIntegrity examines the table with a name or, given a number, the whole database up to so many faults.
func checkIntegrity(db *gorm.DB, scope string) error {
	if finding, err := scan[string](db.Raw("PRAGMA integrity_check(" + scope + ")")); err != nil {
		return fmt.Errorf("the database is damaged: %w", err)
	} else if finding != "ok" {
		return fmt.Errorf("the database is damaged: %s", finding)
	}
	return nil
}

// Format returns the format of a database, which is 0 if it is blank or missing, and the newest that this version knows.
func Format(ctx context.Context, path string) (found, known int64, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, 0, nil
	}
	err = asItIs(ctx, path, func(db *gorm.DB, pool *sql.DB) error {
		found, known, err = formats(ctx, db, pool)
		return err
	})
	return found, known, err
}

// asItIs opens a database of any format.
func asItIs(ctx context.Context, path string, work func(*gorm.DB, *sql.DB) error) error {
	s := &Store{}
	defer s.Close()
	db, err := s.connect(path, existingOptions, 1)
	if err != nil {
		return fmt.Errorf("cannot open the database: %w", err)
	}
	return work(db.WithContext(ctx), s.pools[0])
}

func formats(ctx context.Context, db *gorm.DB, pool *sql.DB) (found, known int64, err error) {
	// goose would create its table.
	if present, err := hasTable(db, goose.DefaultTablename); !present {
		return 0, 0, err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, pool, migrations.Files)
	if err != nil {
		return 0, 0, err
	}
	return provider.GetVersions(ctx)
}

func hasTable(db *gorm.DB, name string) (bool, error) {
	return scan[bool](db.Raw("SELECT COUNT(*) > 0 FROM sqlite_schema WHERE type = 'table' AND name = ?", name))
}

func newerFormatError(found, known int64) error {
	return fmt.Errorf("%w (format %d; this one reads up to %d): upgrade Umpire", ErrNewerFormat, found, known)
}

// keepCopy saves a database that is about to be upgraded, beside it.
func keepCopy(ctx context.Context, pool *sql.DB, path string, format int64) error {
	kept, partial := fmt.Sprint(path, copySuffix, format), path+".partial"
	_ = os.Remove(partial) // A crash may have left one.
	err := vacuumInto(ctx, pool, partial)
	if err == nil {
		err = os.Rename(partial, kept)
	}
	if err != nil {
		_ = os.Remove(partial)
		return fmt.Errorf("it was not upgraded, because it cannot be copied to %s first: %w", kept, err)
	}
	return nil
}

func vacuumInto(ctx context.Context, pool *sql.DB, target string) error {
	// SQLite would make the file readable by all.
	file, err := os.OpenFile(target, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err := pool.ExecContext(ctx, "VACUUM INTO ?", target); err != nil {
		return err
	}
	return file.Sync()
}
