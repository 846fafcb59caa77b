package backup

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Restore checks an archive, and makes a site of it in a new or empty folder. If it fails, it leaves nothing.
// The files that the backup left out are given to tell, which may be nil.
func Restore(ctx context.Context, source string, site datadir.Dir, tell func(store.FileUse)) error {
	if err := site.RefuseOtherUser(); err != nil {
		return err
	}
	if err := refuseOccupied(site); err != nil {
		return err
	}
	file, err := os.Open(source)
	if err != nil {
		return err
	}
	defer file.Close()
	// The archive is read twice: to check its seal, and to unpack it.
	ctx, end := progress.Begin(ctx, "restoring", 2*sizeOf(member{path: source}))
	defer end()
	content, err := unseal(ctx, file)
	if err != nil {
		return err
	}
	made := missingFolders(string(site))
	if err = restoreLocked(ctx, content, site, tell); err != nil {
		for _, folder := range made {
			_ = os.Remove(folder)
		}
	}
	return err
}

// refuseOccupied allows lost+found, which a freshly mounted disk has.
func refuseOccupied(site datadir.Dir, own ...string) error {
	entries, err := os.ReadDir(string(site))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		if entry.Name() == "lost+found" || slices.Contains(own, entry.Name()) {
			continue
		}
		if _, err := os.Stat(site.LockFile()); err == nil && own == nil {
			unlock, err := site.Lock()
			if err != nil {
				return err
			}
			_ = unlock()
		}
		return fmt.Errorf("the data folder %s is not empty (it holds %s): move it away, or choose another with --data", site, entry.Name())
	}
	return nil
}

// missingFolders lists a path and its parents as far as they do not exist, the deepest first.
func missingFolders(path string) (missing []string) {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, path)
	}
	return missing
}

func restoreLocked(ctx context.Context, content io.Reader, site datadir.Dir, tell func(store.FileUse)) (err error) {
	if _, err := datadir.Open(string(site)); err != nil {
		return err
	}
	unlock, err := site.Lock()
	if err != nil {
		return err
	}
	defer func() {
		// After a success the file stays, since a server may lock it at once.
		if _ = unlock(); err != nil {
			_ = os.Remove(site.LockFile())
		}
	}()
	if err := refuseOccupied(site, filepath.Base(site.LockFile())); err != nil {
		return err
	}
	work, err := os.MkdirTemp(string(site), ".restoring-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	staged := datadir.Dir(work)
	leftOut := map[string]bool{}
	if err := unpack(content, staged, leftOut); err != nil {
		return err
	}
	if err := verify(ctx, staged, leftOut); err != nil {
		return err
	}
	lacking, err := store.FileUsesIn(ctx, staged.Database(), slices.Collect(maps.Keys(leftOut)))
	if err != nil {
		return err
	}
	if err = moveIn(staged, site); err != nil {
		_ = errors.Join(os.RemoveAll(site.Database()), os.RemoveAll(site.Languages()), os.RemoveAll(site.Blobs()))
		return err
	}
	noteLeftOut(site, lacking, tell)
	return nil
}

// unpack adds the hashes of the blobs that the backup left out to leftOut.
func unpack(content io.Reader, staged datadir.Dir, leftOut map[string]bool) error {
	expanded, err := gzip.NewReader(content)
	if err != nil {
		return err
	}
	archive := tar.NewReader(expanded)
	if err := readMarker(archive); err != nil {
		return err
	}
	if err := os.Mkdir(staged.Blobs(), 0o700); err != nil {
		return err
	}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return blobs.SyncFolder(staged.Blobs())
		} else if err != nil {
			return err
		}
		if hash, marked := strings.CutPrefix(header.Name, leftOutPrefix); marked && blobs.HashPattern.MatchString(hash) {
			leftOut[hash] = true
			continue
		}
		path, hash := place(header.Name, staged)
		if path == "" || header.Typeflag != tar.TypeReg {
			return fmt.Errorf("it holds %.200q, which is no part of a backup", header.Name)
		}
		err = createFile(path, func(file io.Writer) error { return copyChecked(file, archive, hash) })
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("it holds %s twice", header.Name)
		} else if err != nil {
			return err
		}
	}
}

func readMarker(archive *tar.Reader) error {
	var found int
	if header, err := archive.Next(); err == nil && header.Name == markerName {
		_, _ = fmt.Fscanf(io.LimitReader(archive, 64), markerText, &found)
	}
	switch {
	case found < 1:
		return errors.New("it is no Umpire backup")
	case found > format:
		return fmt.Errorf("a newer version of Umpire wrote it (archive format %d; this one reads up to %d): upgrade Umpire", found, format)
	}
	return nil
}

// place knows every name that an archive may hold, so none can lead out of the folder. Any other has no path.
func place(name string, staged datadir.Dir) (path, hash string) {
	switch hash, isBlob := strings.CutPrefix(name, blobPrefix); {
	case name == databaseName:
		return staged.Database(), ""
	case name == languageName:
		return staged.Languages(), ""
	case isBlob && blobs.HashPattern.MatchString(hash):
		return filepath.Join(staged.Blobs(), hash), hash
	}
	return "", ""
}

func verify(ctx context.Context, staged datadir.Dir, leftOut map[string]bool) error {
	if _, err := os.Stat(staged.Database()); err != nil {
		return fmt.Errorf("it lacks %s", databaseName)
	}
	hashes, err := store.Inspect(ctx, staged.Database())
	if err != nil {
		return err
	}
	for hash := range hashes {
		path, _ := place(blobPrefix+hash, staged)
		if _, err := os.Stat(path); err != nil && !leftOut[hash] {
			return fmt.Errorf("it lacks %.200q, which its database names", blobPrefix+hash)
		}
	}
	return nil
}

// moveIn moves the database last: until then, the folder is no site.
func moveIn(staged, site datadir.Dir) error {
	if err := os.Rename(staged.Blobs(), site.Blobs()); err != nil {
		return err
	}
	if err := os.Rename(staged.Languages(), site.Languages()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(staged.Database(), site.Database()); err != nil {
		return err
	}
	return blobs.SyncFolder(string(site))
}

// noteLeftOut lets a restored site know of the files that its backup lacked, so that Manage names them. Opening the
// blobs also makes their lock, which a backup needs if a server starts while it runs.
func noteLeftOut(site datadir.Dir, leftOut []store.FileUse, tell func(store.FileUse)) {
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
