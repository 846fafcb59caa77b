package backup

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func isDamage(err error) bool {
	return errors.Is(err, errWrongContent) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.EIO)
}

// leaveOutDamage replaces each damaged blob that only versions not in use have. A version cannot be deleted, so such a
// blob would block every backup for good. Other damaged blobs stay, and fail the backup when they are packed.
func leaveOutDamage(ctx context.Context, members []member, work string, tell func(store.FileUse)) error {
	var damaged []string
	for _, member := range members {
		if member.hash != "" && isDamage(member.check(ctx)) {
			damaged = append(damaged, member.hash)
		}
	}
	uses, err := store.FileUsesIn(ctx, filepath.Join(work, databaseName), damaged)
	if err != nil {
		return err
	}
	needed, leftOut := map[string]bool{}, map[string]bool{}
	for _, use := range uses {
		needed[use.Hash] = needed[use.Hash] || use.InUse || use.VersionID == 0
	}
	for _, use := range uses {
		if !needed[use.Hash] {
			leftOut[use.Hash] = true
			tell(use)
		}
	}
	empty := filepath.Join(work, "empty")
	for i, blob := range members {
		if leftOut[blob.hash] {
			members[i] = member{name: leftOutPrefix + blob.hash, path: empty}
		}
	}
	return os.WriteFile(empty, nil, 0o600)
}

func (m member) check(ctx context.Context) error {
	file, err := os.Open(m.path)
	if err != nil {
		return err
	}
	defer file.Close()
	return copyChecked(io.Discard, stoppable{ctx, file}, m.hash)
}

// noteLeftOut lets a restored site know of the files that its backup lacked, so that Manage names them.
func noteLeftOut(site datadir.Dir, leftOut []store.FileUse, tell func(store.FileUse)) {
	if len(leftOut) == 0 {
		return
	}
	files, err := blobs.Open(site.Blobs())
	for _, use := range leftOut {
		if err == nil { // Otherwise the damage is noted when the file is first read.
			_ = files.Verify(blobs.File{Hash: use.Hash})
		}
		if tell != nil {
			tell(use)
		}
	}
}
