package toolchain

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

// Put writes a file into a box's working folder, as the program's own. With no content, it makes a folder.
func Put(box *sandbox.Box, name string, content io.Reader) error {
	root, err := box.Files()
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	if content == nil {
		err = root.MkdirAll(name, 0o755)
	} else if err = root.MkdirAll(path.Dir(name), 0o755); err == nil {
		err = replaceFile(root, name, content)
	}
	for made := name; err == nil && box.UID() != 0 && made != "."; made = path.Dir(made) {
		err = root.Lchown(made, box.UID(), box.UID())
	}
	if err != nil {
		return errors.New("copy " + name + " into the box: " + err.Error()) // not wrapped: a full box is no full disk
	}
	return nil
}

func replaceFile(root *os.Root, name string, content io.Reader) error {
	if err := root.RemoveAll(name); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o755)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// Take passes a plain file that a program left in its working folder to use, and reports whether there is one.
func Take(box *sandbox.Box, name string, use func(io.Reader) error) (found bool, err error) {
	root, err := box.Files()
	if err != nil {
		return false, err
	}
	defer func() { _ = root.Close() }()
	if info, statErr := root.Lstat(name); statErr != nil || !info.Mode().IsRegular() {
		return false, nil
	}
	// A program that creates a file without a mode may leave it unreadable. If this fails, reading says why.
	_ = root.Chmod(name, 0o644)
	return true, fileio.Read(fileio.In(root.FS(), name), use)
}

// SizeOf measures a plain file that a program left in its working folder, and reports whether there is one.
func SizeOf(box *sandbox.Box, name string) (size sandbox.Size, found bool, err error) {
	root, err := box.Files()
	if errors.Is(err, fs.ErrPermission) {
		return 0, false, nil // The program has locked its own folder.
	} else if err != nil {
		return 0, false, err
	}
	defer func() { _ = root.Close() }()
	if info, statErr := root.Lstat(name); statErr == nil && info.Mode().IsRegular() {
		return sandbox.Size(info.Size()), true, nil
	}
	return 0, false, nil
}

// PlainFiles names those at the top of the working folder, as far as it can be read.
func PlainFiles(box *sandbox.Box) (names []string) {
	root, err := box.Files()
	if err != nil {
		return nil
	}
	defer func() { _ = root.Close() }()
	entries, _ := fs.ReadDir(root.FS(), ".")
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			names = append(names, entry.Name())
		}
	}
	return names
}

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

func putAll[Content string | []byte](box *sandbox.Box, files map[string]Content) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := Put(box, name, bytes.NewReader([]byte(files[name]))); err != nil {
			return err
		}
	}
	return nil
}
