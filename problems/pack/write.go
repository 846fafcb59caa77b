package pack

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
)

// WriteDir writes a problem as a package, so that dir/problem.yaml exists. The folder must be new or empty, and is
// left as it was after a failure.
//
// A problem that came from a package is written as it came, with its time limit. Any other becomes a legacy package.
func WriteDir(problem *problems.Problem, dir string) error {
	files, err := exportOf(problem)
	if err != nil {
		return err
	}
	undo, err := claimFolder(dir)
	if err != nil {
		return err
	}
	if err := files.writeBelow(dir); err != nil {
		return errors.Join(err, undo())
	}
	return nil
}

// WriteZip streams what WriteDir writes as a zip, with problem.yaml at its root. If the problem cannot be a package,
// nothing is written.
func WriteZip(problem *problems.Problem, w io.Writer) error {
	files, err := exportOf(problem)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	err = files.each(func(name string, mode fs.FileMode, content io.Reader) error {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(mode)
		target, err := archive.CreateHeader(header)
		if err == nil {
			_, err = io.Copy(target, content)
		}
		return err
	})
	if err != nil {
		return err
	}
	return archive.Close()
}

// exportedFiles is a package that is yet to be written, by path.
type exportedFiles map[string]exportedFile

type exportedFile struct {
	open       func() (io.ReadCloser, error)
	executable bool
}

func (files exportedFiles) each(write func(name string, mode fs.FileMode, content io.Reader) error) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		mode := fs.FileMode(0o644)
		if files[name].executable {
			mode = 0o755
		}
		if err := fileio.Read(files[name].open, func(content io.Reader) error { return write(name, mode, content) }); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (files exportedFiles) writeBelow(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return files.each(func(name string, mode fs.FileMode, content io.Reader) error {
		if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
			return err
		}
		// Exclusive, so that names which differ only in case fail where the file system takes them for one.
		target, err := root.OpenFile(name, os.O_CREATE|os.O_EXCL|os.O_WRONLY, mode)
		if err != nil {
			return err
		}
		_, err = io.Copy(target, content)
		return errors.Join(err, target.Close())
	})
}

// claimFolder checks that a folder is new or empty, and returns a function that makes it so again.
func claimFolder(dir string) (undo func() error, err error) {
	dir = filepath.Clean(dir)
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot write a package into %s: %w", dir, err)
	}
	if len(entries) > 0 {
		return nil, fmt.Errorf("the folder %s is not empty: name a new one, or an empty one", dir)
	}
	var missing []string
	for folder := dir; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, folder)
	}
	return func() (err error) {
		written, _ := os.ReadDir(dir)
		for _, entry := range written {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
		for _, folder := range missing {
			_ = os.Remove(folder) // It was never made, or others have begun to use it.
		}
		return err
	}, nil
}
