package tree

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
)

const (
	// maxEntries and maxIndexBytes bound the work of listing, junk included.
	maxEntries    = 4 * MaxFiles
	maxIndexBytes = 24 << 20
	encryptedFlag = 1
)

var errTooManyEntries = message.Errorf("import.limit.files", "the package has more than %d files", MaxFiles)

// FromZip lists a zip.
func FromZip(r io.ReaderAt, size int64) (*FS, error) {
	files, err := readIndex(r, size)
	if err != nil {
		return nil, err
	}
	return fromZipFiles(files, "")
}

func readIndex(r io.ReaderAt, size int64) ([]*zip.File, error) {
	source := &rationedReader{ReaderAt: r, left: maxIndexBytes}
	archive, err := zip.NewReader(source, size)
	switch {
	case errors.Is(err, errTooManyEntries):
		return nil, message.Errorf("import.limit.index", "its index is larger than %d MiB; a package has at most %d files", maxIndexBytes>>20, MaxFiles)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, message.Errorf("import.not_zip", "it is not a zip, or it is damaged: %w", err)
	case len(archive.File) > maxEntries:
		return nil, errTooManyEntries
	}
	source.unlimited = true
	decodeNames(archive.File)
	return archive.File, nil
}

// decodeNames reads a zip's unmarked names in one encoding. Taken alone, the GBK of 谢伟 would pass for UTF-8.
func decodeNames(files []*zip.File) {
	if !slices.ContainsFunc(files, func(file *zip.File) bool { return !utf8.ValidString(file.Name) }) {
		return
	}
	for _, file := range files {
		if file.NonUTF8 {
			file.Name = decodeLegacy(file.Name)
		}
	}
}

// WholeZip lists a zip that is no package, and so keeps the folders that lie around its files.
func WholeZip(r io.ReaderAt, size int64) (*FS, error) {
	files, err := readIndex(r, size)
	if err != nil {
		return nil, err
	}
	l, err := listZipFiles(files, "")
	if err != nil {
		return nil, err
	}
	return resolveFrom(l.top)
}

// fromZipFiles lists files whose paths all have a prefix, which it leaves out.
func fromZipFiles(files []*zip.File, prefix string) (*FS, error) {
	l, err := listZipFiles(files, prefix)
	if err != nil {
		return nil, err
	}
	return l.resolve()
}

func listZipFiles(files []*zip.File, prefix string) (*listing, error) {
	l := newListing()
	for _, file := range files {
		path := repair(file.Name)[len(prefix):]
		if isJunk(path) || path == "" && prefix != "" {
			continue
		}
		entry, err := zipEntry(file, path)
		if err == nil {
			err = l.add(path, entry)
		}
		if err != nil {
			return nil, about(path, err)
		}
	}
	return l, nil
}

func zipEntry(file *zip.File, path string) (*node, error) {
	switch mode := file.Mode(); {
	case mode.IsDir() || strings.HasSuffix(path, "/"):
		return newFolder(""), nil
	case file.Flags&encryptedFlag != 0:
		return nil, message.Errorf("import.encrypted", "it is encrypted; zip it again without a password")
	case file.Method != zip.Store && file.Method != zip.Deflate:
		return nil, message.Errorf("import.method", "it is compressed by method %d; zip it again with Deflate", file.Method)
	case mode&fs.ModeSymlink != 0:
		return zipLink(file)
	case !mode.IsRegular():
		return nil, errSpecial
	default:
		return &node{size: int64(min(file.UncompressedSize64, MaxBytes+1)), executable: mode&0o111 != 0, open: file.Open}, nil
	}
}

func zipLink(file *zip.File) (*node, error) {
	if file.UncompressedSize64 == 0 || file.UncompressedSize64 > maxPathBytes {
		return nil, fmt.Errorf("a link's target must have 1 to %d bytes", maxPathBytes)
	}
	target, err := fileio.Head(file.Open, maxPathBytes+1)
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	return &node{target: repair(string(target))}, nil
}

// rationedReader stops archive/zip, which holds the whole index in memory, from reading a huge one.
type rationedReader struct {
	io.ReaderAt
	left      int
	unlimited bool
}

func (r *rationedReader) ReadAt(into []byte, offset int64) (int, error) {
	if !r.unlimited {
		if r.left -= len(into); r.left < 0 {
			return 0, errTooManyEntries
		}
	}
	return r.ReaderAt.ReadAt(into, offset)
}
