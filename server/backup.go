package server

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"github.com/umpire-judge/umpire/server/internal/backup"
	"github.com/umpire-judge/umpire/server/internal/datadir"
)

// Backup writes one consistent archive of a site, whose server may be running, to a new file.
func Backup(ctx context.Context, dataDir, file string) error {
	dir, err := existingSite(dataDir)
	if err != nil {
		return err
	}
	if err = cmp.Or(dir.RefuseOtherUserOfDatabase(), dir.RefuseLostDatabase()); err == nil {
		err = backup.Write(ctx, dir, file)
	}
	if err != nil {
		return fmt.Errorf("cannot back up %s: %w", dataDir, err)
	}
	return nil
}

// Restore checks an archive, and makes a site of it in a new or empty folder. If it fails, it leaves nothing.
func Restore(ctx context.Context, dataDir, file string) error {
	absolute, err := filepath.Abs(dataDir)
	if err == nil {
		err = backup.Restore(ctx, file, datadir.Dir(absolute))
	}
	if err != nil {
		return fmt.Errorf("cannot restore %s: %w", file, err)
	}
	return nil
}
