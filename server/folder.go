package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// existingSite is for commands that must not make a site.
func existingSite(dataDir string) (datadir.Dir, error) {
	if !hasSite(dataDir) {
		return "", fmt.Errorf("there is no site in %s: name its data folder with --data", dataDir)
	}
	absolute, err := filepath.Abs(dataDir)
	return datadir.Dir(absolute), err
}

// openDatabase refuses a database that has no tables beside a site's files, as it refuses one that has no bytes.
func openDatabase(ctx context.Context, dir datadir.Dir) (*store.Store, error) {
	if dir.HasSiteFiles() {
		if found, _, err := store.Format(ctx, dir.Database()); err != nil {
			return nil, fmt.Errorf("%s: %w", dir.Database(), err)
		} else if found == 0 {
			return nil, dir.LostDatabase()
		}
	}
	return store.Open(ctx, dir.Database())
}

// openBeside opens the database for a command. It upgrades it only while no server, which would be an older one, runs.
func openBeside(ctx context.Context, dir datadir.Dir) (*store.Store, error) {
	if err := dir.RefuseOtherUserOfDatabase(); err != nil {
		return nil, err
	}
	found, known, err := store.Format(ctx, dir.Database())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir.Database(), err)
	}
	if 0 < found && found < known {
		unlock, err := dir.Lock()
		if err != nil {
			return nil, fmt.Errorf("the database must be upgraded, but not under an older server: %w", err)
		}
		defer func() { _ = unlock() }()
	}
	return openDatabase(ctx, dir)
}

// hasSite lets a command look at a site without making one.
func hasSite(dataDir string) bool {
	dir := datadir.Dir(filepath.Clean(dataDir))
	_, err := os.Stat(dir.Database())
	return !errors.Is(err, fs.ErrNotExist) || dir.HasSiteFiles()
}

func withStore(ctx context.Context, dataDir string, work func(datadir.Dir, *store.Store) error) error {
	dir, err := datadir.Open(dataDir)
	if err != nil {
		return err
	}
	records, err := openBeside(ctx, dir)
	if err != nil {
		return err
	}
	defer records.Close()
	return work(dir, records)
}

// readStore is withStore for work that writes nothing. It leaves an older database as it is, and upgrades a copy.
func readStore(ctx context.Context, dataDir string, work func(datadir.Dir, *store.Store) error) error {
	dir, err := datadir.Open(dataDir)
	if err != nil {
		return err
	}
	if err := dir.RefuseOtherUserOfDatabase(); err != nil {
		return err
	}
	if found, known, err := store.Format(ctx, dir.Database()); err != nil || found == 0 || found >= known {
		return withStore(ctx, dataDir, work)
	}
	scratch, err := os.MkdirTemp("", "umpire-database-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	copied := datadir.Dir(scratch).Database()
	if err := store.Snapshot(ctx, dir.Database(), copied); err != nil {
		return fmt.Errorf("the database has an older format, and cannot be copied to %s to be read: %w", os.TempDir(), err)
	}
	records, err := store.Open(ctx, copied)
	if err != nil {
		return err
	}
	defer records.Close()
	return work(dir, records)
}

func lockFolder(path string) (_ datadir.Dir, unlock func(), err error) {
	dir, err := datadir.Open(path)
	if err != nil {
		return "", nil, err
	}
	release, err := dir.Lock()
	return dir, func() { _ = release() }, err
}
