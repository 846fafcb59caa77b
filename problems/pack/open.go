// Package pack reads and writes problem packages, in the format of ICPC and Kattis.
package pack

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/load"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
	"github.com/umpire-judge/umpire/problems/text"
)

// Limits of a package. What a link points to counts again for each link.
const (
	MaxUnpackedBytes int64 = tree.MaxBytes
	MaxFiles               = tree.MaxFiles
	MaxDepth               = tree.MaxDepth
)

// Package is a problem whose Files stream from a folder or a zip until Close.
type Package struct {
	*problems.Problem
	// Warnings say where the package bends the format, and what was left out.
	Warnings []string
	// Messages let Umpire's pages translate the Warnings.
	//
	// Deprecated: It is exported only for Umpire's own use.
	Messages message.ByText
	// Format is the one that it was read in: "package", "plain", "polygon", "hydro", "fps" or "cms".
	Format string

	source io.Closer
}

// Options say how to read a package. The zero value works.
type Options struct {
	// Encoding is that of the package's files that are neither UTF-8 nor UTF-16.
	Encoding text.Encoding
	// Testlib is the text of a testlib.h. A problem that includes the header and brings none gets it as a file of its own.
	Testlib string
}

// ErrNoTestlib is the cause where a program includes testlib.h, and neither its package nor the Options have one.
var ErrNoTestlib = load.ErrNoTestlib

// Open loads a package, or plain pairs of inputs and answers, from a folder or a zip.
func Open(path string) (*Package, error) { return Options{}.Open(path) }

// OpenZip is Open for an upload. The name gives the problem its id, and r must stay readable while Files is used.
func OpenZip(r io.ReaderAt, size int64, name string) (*Package, error) {
	return Options{}.OpenZip(r, size, name)
}

// Open is [Open] with options.
func (o Options) Open(path string) (*Package, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	switch name := filepath.Base(absolute); {
	case info.IsDir():
		return o.openFolder(absolute, name)
	case info.Mode().IsRegular():
		file, err := os.Open(absolute)
		if err != nil {
			return nil, err
		}
		return owning(file, func() (*Package, error) { return o.OpenZip(file, info.Size(), name) })
	default:
		return nil, fmt.Errorf("%s: it is neither a folder nor a zip", name)
	}
}

// OpenZip is [OpenZip] with options.
func (o Options) OpenZip(r io.ReaderAt, size int64, name string) (*Package, error) {
	files, err := filesOf(r, size)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	loaded, err := o.read(files, name)
	if err != nil {
		return nil, err
	}
	// Last, because it alone takes time in proportion to the tests' size.
	if err := files.ReadThrough(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return loaded, nil
}

// filesOf lists a zip, or takes a bare FPS file as if it were zipped.
func filesOf(r io.ReaderAt, size int64) (*tree.FS, error) {
	whole := func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(r, 0, size)), nil }
	if load.IsFPS(whole) {
		return tree.Holding("fps.xml", size, whole)
	}
	return tree.FromZip(r, size)
}

// Close releases the folder or zip that Open opened, and the tests that preparing the problem made.
func (p *Package) Close() (err error) {
	if made, ok := p.Files.(io.Closer); ok {
		err = made.Close()
	}
	if p.source == nil {
		return err
	}
	return errors.Join(err, p.source.Close())
}

func (o Options) openFolder(path, name string) (*Package, error) {
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	return owning(root, func() (*Package, error) {
		files, err := tree.FromFolder(root)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return o.read(files, name)
	})
}

// owning hands the source to the package, or closes it if there is none.
func owning(source io.Closer, open func() (*Package, error)) (*Package, error) {
	loaded, err := open()
	if err != nil {
		_ = source.Close() // it was only read
		return nil, err
	}
	loaded.source = source
	return loaded, nil
}

func (o Options) read(files *tree.FS, name string) (*Package, error) {
	loaded, err := o.load(files, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return loaded, nil
}

func (o Options) load(files *tree.FS, name string) (*Package, error) {
	format := load.FormatOf(files)
	problem, warnings, err := load.Problem(files, name, o.Encoding, o.Testlib)
	if err != nil {
		return nil, err
	}
	return newPackage(problem, warnings, format), nil
}

func newPackage(problem *problems.Problem, warnings []message.Message, format string) *Package {
	loaded := &Package{Problem: problem, Format: format}
	loaded.Warnings, loaded.Messages = textsOf(warnings)
	return loaded
}

func textsOf(said []message.Message) (texts []string, messages message.ByText) {
	for _, one := range said {
		texts = append(texts, messages.Add(one.Text, one))
	}
	return texts, messages
}

// FilesInZip lists any zip under a package's limits, with its names repaired and without junk. While the result is
// used, r must stay readable.
//
// Deprecated: It is exported only for Umpire's own use.
func FilesInZip(r io.ReaderAt, size int64) (fs.FS, error) {
	files, err := tree.WholeZip(r, size)
	if err != nil {
		return nil, err
	}
	return files, nil
}

// TestsInZip finds the inputs in a zip, in natural order, and the answers of those that have one. Of the problem, only
// Tests and Files are set, and r must stay readable while Files is used. The other files, but for junk, are listed.
func TestsInZip(r io.ReaderAt, size int64) (found *problems.Problem, others []string, err error) {
	files, err := tree.FromZip(r, size)
	if err != nil {
		return nil, nil, err
	}
	tests, others, err := load.LooseTests(files)
	return &problems.Problem{Tests: tests, Files: files}, others, err
}
