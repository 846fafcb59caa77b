package server

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"github.com/umpire-judge/umpire/server/internal/backup"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Backup writes one consistent archive of a site, whose server may be running, to a new file. It fails if any stored
// file is damaged.
func Backup(ctx context.Context, dataDir, file string) error {
	return BackupReporting(ctx, dataDir, file, nil)
}

// BackupReporting is Backup, but leaves out and reports the damaged files that only versions not in use have.
func BackupReporting(ctx context.Context, dataDir, file string, report func(Finding)) error {
	dir, err := existingSite(dataDir)
	if err != nil {
		return err
	}
	if err = cmp.Or(dir.RefuseOtherUserOfDatabase(), dir.RefuseLostDatabase()); err == nil {
		err = backup.Write(ctx, dir, file, tellLeftOut(report))
	}
	if err != nil {
		return fmt.Errorf("cannot back up %s: %w", dataDir, err)
	}
	return nil
}

// Restore checks an archive, and makes a site of it in a new or empty folder. If it fails, it leaves nothing.
func Restore(ctx context.Context, dataDir, file string) error {
	return RestoreReporting(ctx, dataDir, file, nil)
}

// RestoreReporting is Restore, and reports the files that BackupReporting left out.
func RestoreReporting(ctx context.Context, dataDir, file string, report func(Finding)) error {
	absolute, err := filepath.Abs(dataDir)
	if err == nil {
		err = backup.Restore(ctx, file, datadir.Dir(absolute), tellLeftOut(report))
	}
	if err != nil {
		return fmt.Errorf("cannot restore %s: %w", file, err)
	}
	return nil
}

func tellLeftOut(report func(Finding)) func(store.FileUse) {
	if report == nil {
		return nil
	}
	return func(use store.FileUse) {
		report(Finding{
			Subject: use.String(), Fix: "umpire check names the way to mend it",
			Text: fmt.Sprintf("it is damaged, so the backup lacks it, and this version, which is not in use, cannot judge (blobs/%s)", use.Hash),
		})
	}
}
