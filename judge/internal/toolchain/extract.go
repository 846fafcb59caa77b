package toolchain

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

// extract copies a folder of the box to the host. Only folders and plain files leave the box: a link counts as the
// file that it leads to, if that lies in the same folder, and everything else is dropped.
func (j *job) extract(folder, destination string) error {
	box, err := j.box.Files()
	if err != nil {
		return err
	}
	defer func() { _ = box.Close() }()
	root, err := box.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	return fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		target := filepath.Join(destination, name)
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return errors.Join(os.MkdirAll(target, 0o755), os.Chmod(target, 0o755))
		}
		if info, statErr := root.Stat(name); statErr == nil && info.Mode().IsRegular() {
			// Holes and links take no room in the box.
			if j.extracted += info.Size(); j.extracted > int64(j.limits.disk) {
				return &CompileError{Log: fmt.Sprintf("The compiled files are larger than %d MiB.\n", j.limits.disk/sandbox.MiB)}
			}
			return fileio.Read(fileio.In(root.FS(), name), func(file io.Reader) error { return WriteShared(target, file) })
		}
		return nil
	})
}

// WriteShared writes a host file that a box's user can read and execute, whatever the umask.
// The folders above the one that is mounted keep it private.
func WriteShared(name string, content io.Reader) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o755)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Chmod(0o755), file.Close())
}
