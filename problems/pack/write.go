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

// Export is a problem laid out as a package. Its standard part is for any tool, and the folder umpire/ holds what
// Umpire needs to read the very same problem back.
//
// A problem that came from a package is written as it came, with its time limit. Any other becomes a legacy package.
type Export struct {
	// Differences name what the standard part cannot express, so that other tools would judge differently.
	Differences []string

	layout *exporter
}

// NewExport reads no test. The problem's Files must stay readable until the export is written.
func NewExport(problem *problems.Problem) (*Export, error) {
	if len(problem.Recipes) > 0 {
		return nil, errors.New("the problem has tests that are still to be made: prepare it first")
	}
	layout := asItCame(problem)
	if layout == nil {
		layout = asLegacy(problem)
	}
	if layout.err != nil {
		return nil, layout.err
	}
	return &Export{Differences: layout.differences, layout: layout}, nil
}

// WriteDir is [Export.WriteDir], but refuses a problem that other tools would judge differently.
func WriteDir(problem *problems.Problem, dir string) error {
	export, err := faithfulExport(problem)
	if err != nil {
		return err
	}
	return export.WriteDir(dir)
}

// WriteZip streams what WriteDir writes as a zip. If the problem is refused, nothing is written.
func WriteZip(problem *problems.Problem, w io.Writer) error {
	export, err := faithfulExport(problem)
	if err != nil {
		return err
	}
	return export.WriteZip(w)
}

func faithfulExport(problem *problems.Problem) (*Export, error) {
	export, err := NewExport(problem)
	if err == nil && len(export.Differences) > 0 {
		return nil, errors.New("a legacy package cannot express " + export.Differences[0])
	}
	return export, err
}

// WriteDir writes the package, so that dir/problem.yaml exists. The folder must be new or empty, and is left as it
// was after a failure.
func (x *Export) WriteDir(dir string) error {
	undo, err := claimFolder(dir)
	if err != nil {
		return err
	}
	if err := x.writeBelow(dir); err != nil {
		return errors.Join(err, undo())
	}
	return nil
}

// WriteZip streams the package as a zip, with problem.yaml at its root.
func (x *Export) WriteZip(w io.Writer) error {
	archive := zip.NewWriter(w)
	// One compressor serves all files in turn, because making one takes longer than compressing a small test.
	compressor, err := flate.NewWriter(nil, flate.BestSpeed)
	if err != nil {
		return err
	}
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		compressor.Reset(w)
		return compressor, nil
	})
	err = x.each(func(name string, mode fs.FileMode, content io.Reader) error {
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
	// from is the problem's file of which this is a copy, if it is one, and size is that file's where it is known.
	from string
	size int64
}

type fileWriter func(name string, mode fs.FileMode, content io.Reader) error

// each writes the standard part first, so that a download starts at once.
func (x *Export) each(write fileWriter) error {
	if err := x.layout.files.each(write); err != nil {
		return err
	}
	extras, err := x.layout.extras()
	if err != nil {
		return err
	}
	return extras.each(write)
}

func (files exportedFiles) each(write fileWriter) error {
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

func (x *Export) writeBelow(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return x.each(func(name string, mode fs.FileMode, content io.Reader) error {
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
