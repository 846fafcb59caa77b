package tree

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
)

// Source is a folder or a zip of many packages. Unlike an FS it is listed a folder at a time, so the limits of a
// package, and whatever is wrong with one, concern that package alone.
type Source interface {
	// List returns what a folder holds, without junk. The top is ".".
	List(folder string) ([]Entry, error)
	Open(file string) (io.ReadCloser, error)
	// InPlace gives random access to a file, or returns nil if it would have to be unpacked first.
	InPlace(file string) (Section, error)
	// Tree lists a folder as a package, whose files can be read until release.
	Tree(folder string) (files *FS, release func(), err error)
}

// Entry is something in a folder of a Source. A link is neither a folder nor a file.
type Entry struct {
	// Path is for the Source's methods, and Name is for people.
	Path, Name string
	Type       fs.FileMode
}

// Section is a file that can be read at any place until it is closed.
type Section interface {
	io.ReaderAt
	io.Closer
	Size() int64
}

type section struct {
	*io.SectionReader
	close func() error
}

func (s section) Close() error { return s.close() }

type folderSource struct{ root *os.Root }

// FolderSource reads a folder. The root must stay open while the result is in use.
func FolderSource(root *os.Root) Source { return folderSource{root} }

func (s folderSource) List(folder string) (entries []Entry, err error) {
	names, err := readNames(s.root, folder)
	for _, name := range names {
		if isJunk(repair(name)) {
			continue
		}
		onDisk := filepath.Join(folder, name)
		info, err := s.root.Lstat(onDisk)
		if err != nil {
			return nil, err
		}
		entries = append(entries, Entry{onDisk, repair(name), info.Mode().Type()})
	}
	return entries, err
}

func (s folderSource) Open(file string) (io.ReadCloser, error) { return openRegular(s.root, file) }

func (s folderSource) InPlace(name string) (Section, error) {
	file, err := openRegular(s.root, name)
	if err != nil {
		return nil, err
	}
	return WholeFile(file.(*os.File), file.Close)
}

// WholeFile makes a Section of a file. Closing the section calls done, and so does a failure.
func WholeFile(file *os.File, done func() error) (Section, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, done())
	}
	return section{io.NewSectionReader(file, 0, info.Size()), done}, nil
}

func (s folderSource) Tree(folder string) (*FS, func(), error) {
	root, err := s.root.OpenRoot(folder)
	if err != nil {
		return nil, nil, err
	}
	release := func() { _ = root.Close() } // It was only read.
	files, err := FromFolder(root)
	if err != nil {
		release()
		return nil, nil, err
	}
	return files, release, nil
}

// zipSource keeps its files sorted by path, so those of one folder stand together.
type zipSource struct {
	content io.ReaderAt
	files   []*zip.File
}

// ZipSource reads a zip's index. It also returns how many entries that has, and the size of their contents.
func ZipSource(r io.ReaderAt, size int64) (_ Source, entries int, unpacked int64, err error) {
	all, err := readIndex(r, size)
	if errors.Is(err, errTooManyEntries) {
		err = message.Errorf("import.limit.entries", "it has more than %d files: zip each problem by itself, and then zip those", maxEntries)
	}
	if err != nil {
		return nil, 0, 0, err
	}
	s := zipSource{content: r}
	for _, file := range all {
		name := repair(file.Name)
		if isJunk(name) {
			continue
		}
		// Such a path is in no package's folder, so it is the whole zip's fault.
		if _, err := split(name); errors.Is(err, errLeaves) {
			return nil, 0, 0, about(name, err)
		}
		if file.Mode().IsDir() || strings.HasSuffix(name, "/") {
			name = path.Clean(name) + "/"
		} else {
			name = path.Clean(name)
		}
		if name != "./" && name != "//" {
			file.Name, s.files = name, append(s.files, file)
			unpacked += int64(min(file.UncompressedSize64, MaxBytes+1))
		}
	}
	slices.SortStableFunc(s.files, func(a, b *zip.File) int { return cmp.Compare(a.Name, b.Name) })
	return s, len(all), unpacked, nil
}

// startingWith returns the files whose paths have a prefix.
func (s zipSource) startingWith(prefix string) []*zip.File {
	from := func(name string) int {
		at, _ := slices.BinarySearchFunc(s.files, name, func(file *zip.File, name string) int { return cmp.Compare(file.Name, name) })
		return at
	}
	return s.files[from(prefix):from(prefix+"\xff")] // No UTF-8 has that byte.
}

func prefixOf(folder string) string {
	if folder == "." {
		return ""
	}
	return folder + "/"
}

func (s zipSource) List(folder string) (entries []Entry, err error) {
	prefix := prefixOf(folder)
	for rest := s.startingWith(prefix); len(rest) > 0; {
		name, _, isFolder := strings.Cut(rest[0].Name[len(prefix):], "/")
		entry, count := Entry{prefix + name, name, rest[0].Mode().Type()}, 1
		if isFolder {
			entry.Type, count = fs.ModeDir, len(s.startingWith(entry.Path+"/"))
		}
		if rest = rest[count:]; name != "" {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

func (s zipSource) find(name string) (*zip.File, error) {
	found := s.startingWith(name)
	switch {
	case len(found) == 0 || found[0].Name != name:
		return nil, fs.ErrNotExist
	case len(found) > 1 && found[1].Name == name:
		return nil, errTwice
	case found[0].UncompressedSize64 > MaxBytes:
		return nil, message.Errorf("import.limit.zip_size", "it is larger than %d GiB", MaxBytes>>30)
	}
	_, err := zipEntry(found[0], name)
	return found[0], err
}

func (s zipSource) Open(name string) (io.ReadCloser, error) {
	file, err := s.find(name)
	if err != nil {
		return nil, err
	}
	return file.Open()
}

func (s zipSource) InPlace(name string) (Section, error) {
	file, err := s.find(name)
	if err != nil || file.Method != zip.Store {
		return nil, err
	}
	offset, err := file.DataOffset()
	if err != nil || offset < 0 {
		return nil, cmp.Or(err, zip.ErrFormat)
	}
	return section{io.NewSectionReader(s.content, offset, int64(file.UncompressedSize64)), func() error { return nil }}, nil
}

func (s zipSource) Tree(folder string) (*FS, func(), error) {
	prefix := prefixOf(folder)
	files, err := fromZipFiles(s.startingWith(prefix), prefix)
	return files, func() {}, err
}
