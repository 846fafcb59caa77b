package server

import (
	"context"
	"fmt"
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
