package toolchain

import (
	"errors"
	"io"
	"os"
	"path"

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
	return true, fileio.Read(fileio.In(root.FS(), name), use)
}
