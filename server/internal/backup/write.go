package backup

import (
	"archive/tar"
	"bufio"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// member is a file to archive. Only a blob has a hash.
type member struct{ name, path, hash string }

// Write archives a site, whose server may be running. A blob is stored before the database names it, and none is removed
// during a backup, so the blobs of a snapshot can be read after it. Damaged files that no draft and no version in use has
// are left out and given to tell. If tell is nil, they fail the backup as other damage does.
func Write(ctx context.Context, site datadir.Dir, target string, tell func(store.FileUse)) error {
	if err := refuseExisting(target); err != nil {
		return err
	}
	folder := filepath.Dir(target)
	work, err := os.MkdirTemp(folder, ".umpire-backup-*")
	if err != nil {
		return fmt.Errorf("cannot write to the folder %s: %w", folder, err)
	}
	defer os.RemoveAll(work)
	release, err := blobs.HoldFolder(site.Blobs())
	if err != nil {
		return err
	}
	defer release()
	members, err := gather(ctx, site, work, tell)
	if err != nil {
		return err
	}
	partial := filepath.Join(work, "archive")
	if err := createFile(partial, func(file io.Writer) error { return pack(ctx, file, members) }); err != nil {
		return err
	}
	if err := refuseExisting(target); err != nil {
		return err
	}
	if err := os.Rename(partial, target); err != nil {
		return err
	}
	return blobs.SyncFolder(folder)
}

// sizeOf serves only to show progress, so a missing file is left for whoever reads it to report.
func sizeOf(members ...member) (size int64) {
	for _, member := range members {
		if info, err := os.Stat(member.path); err == nil {
			size += info.Size()
		}
	}
	return size
}

func refuseExisting(target string) error {
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s exists already: choose another name", target)
	}
	return nil
}

// gather puts the marker and a snapshot into the work folder, and lists all that belongs in the archive.
func gather(ctx context.Context, site datadir.Dir, work string, tell func(store.FileUse)) ([]member, error) {
	work, err := filepath.Abs(work) // SQLite gives some relative names a meaning.
	if err != nil {
		return nil, err
	}
	marker, snapshot := filepath.Join(work, markerName), filepath.Join(work, databaseName)
	if err := os.WriteFile(marker, fmt.Appendf(nil, markerText, format), 0o600); err != nil {
		return nil, err
	}
	if err := store.Snapshot(ctx, site.Database(), snapshot); err != nil {
		return nil, err
	}
	hashes, err := store.Inspect(ctx, snapshot)
	if err != nil {
		return nil, err
	}
	members := []member{{name: markerName, path: marker}, {name: databaseName, path: snapshot}}
	if _, err := os.Stat(site.Languages()); !errors.Is(err, fs.ErrNotExist) {
		members = append(members, member{name: languageName, path: site.Languages()})
	}
	for _, hash := range slices.Sorted(maps.Keys(hashes)) {
		members = append(members, member{blobPrefix + hash, filepath.Join(site.Blobs(), hash), hash})
	}
	if tell == nil {
		return members, nil
	}
	return members, leaveOutDamage(ctx, members, work, tell)
}

func pack(ctx context.Context, file io.Writer, members []member) error {
	ctx, end := progress.Begin(ctx, "writing the archive", sizeOf(members...))
	defer end()
	digest := sha256.New()
	buffer := bufio.NewWriterSize(io.MultiWriter(file, digest), 1<<16)
	// The fastest level, because a contest may be running on the same cores.
	compressor, err := gzip.NewWriterLevel(buffer, gzip.BestSpeed)
	if err != nil {
		return err
	}
	archive := tar.NewWriter(compressor)
	for _, member := range members {
		if err := member.addTo(ctx, archive); err != nil {
			if member.hash != "" && isDamage(err) {
				return fmt.Errorf("%w (umpire check names its problem, and the way to mend it)", err)
			}
			return err
		}
	}
	if err := errors.Join(archive.Close(), compressor.Close(), buffer.Flush()); err != nil {
		return err
	}
	_, err = file.Write(seal(digest.Sum(nil)))
	return err
}

func (m member) addTo(ctx context.Context, archive *tar.Writer) error {
	file, err := os.Open(m.path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if err := archive.WriteHeader(&tar.Header{Name: m.name, Mode: 0o600, Size: info.Size(), ModTime: info.ModTime()}); err != nil {
		return err
	}
	return copyChecked(archive, stoppable{ctx, file}, m.hash)
}

func isDamage(err error) bool {
	return errors.Is(err, errWrongContent) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.EIO)
}

// leaveOutDamage replaces each damaged blob that only versions not in use have. A version cannot be deleted, so such a
// blob would block every backup for good. Other damaged blobs stay, and fail the backup when they are packed.
func leaveOutDamage(ctx context.Context, members []member, work string, tell func(store.FileUse)) error {
	ctx, end := progress.Begin(ctx, "checking the files", sizeOf(members...))
	defer end()
	var damaged []string
	for _, member := range members {
		if member.hash != "" && isDamage(member.addTo(ctx, tar.NewWriter(io.Discard))) {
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
