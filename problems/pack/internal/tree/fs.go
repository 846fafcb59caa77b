// Package tree shows a folder or a zip as a file system of nothing but folders and regular files.
//
// It lists the source once, into a tree that may hold links. That tree is then copied from the package's own folder
// down, with each link replaced by what it points to. Contents stay in the source until they are read.
package tree

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/fileio"
)

// Limits of a tree. MaxFiles also bounds the number of folders.
const (
	MaxBytes = 4 << 30
	MaxFiles = 50_000
	MaxDepth = 32
)

// FS is safe for concurrent reading.
type FS struct {
	root     *node
	wrapping string
	// stored holds each file once, however many links point to it.
	stored map[*node]string
}

// node is a folder if it has children, a link if it has a target, and otherwise a file.
type node struct {
	name       string
	parent     *node
	children   map[string]*node
	target     string
	size       int64
	executable bool
	open       func() (io.ReadCloser, error)
}

func (n *node) Name() string       { return n.name }
func (n *node) Size() int64        { return n.size }
func (n *node) ModTime() time.Time { return time.Time{} }
func (n *node) IsDir() bool        { return n.children != nil }
func (n *node) Sys() any           { return nil }

func (n *node) Mode() fs.FileMode {
	switch {
	case n.IsDir():
		return fs.ModeDir | 0o755
	case n.executable:
		return 0o755
	}
	return 0o644
}

func (n *node) sorted() []*node {
	return slices.SortedFunc(maps.Values(n.children), func(a, b *node) int { return strings.Compare(a.name, b.name) })
}

// path is from the top of the source, as its owner sees it.
func (n *node) path() string {
	if n.parent == nil || n.parent.parent == nil {
		return n.name
	}
	return n.parent.path() + "/" + n.name
}

func (f *FS) find(operation, name string) (*node, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: operation, Path: name, Err: fs.ErrInvalid}
	}
	at := f.root
	if name == "." {
		return at, nil
	}
	for part := range strings.SplitSeq(name, "/") {
		if at = at.children[part]; at == nil {
			return nil, &fs.PathError{Op: operation, Path: name, Err: fs.ErrNotExist}
		}
	}
	return at, nil
}

func (f *FS) Stat(name string) (fs.FileInfo, error) {
	found, err := f.find("stat", name)
	if err != nil {
		return nil, err
	}
	return found, nil
}

func (f *FS) Open(name string) (fs.File, error) {
	found, err := f.find("open", name)
	if err != nil {
		return nil, err
	}
	if found.IsDir() {
		return fileio.OpenFolder(found, found.sorted()), nil
	}
	content, err := found.open()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return openFile{content, found}, nil
}

// Replace serves other content for one file, but not for the links to it.
func (f *FS) Replace(name, content string) error {
	found, err := f.find("replace", name)
	if err != nil {
		return err
	}
	found.size = int64(len(content))
	found.open = fileio.FromString(content)
	return nil
}

// AddText serves one more file at the top, and reports whether its name was free.
func (f *FS) AddText(name, content string) bool {
	if f.root.children[name] != nil {
		return false
	}
	f.root.children[name] = &node{name: name, parent: f.root, size: int64(len(content)), open: fileio.FromString(content)}
	return true
}

// Remove leaves out a file or a folder, but not the links to it.
func (f *FS) Remove(name string) {
	if parent, err := f.find("remove", path.Dir(name)); err == nil {
		delete(parent.children, path.Base(name))
	}
}

// ReadThrough streams every file once, which makes a zip check its sizes and checksums.
func (f *FS) ReadThrough() error {
	for file, name := range f.stored {
		if err := fileio.Read(file.open, fileio.CopyTo(io.Discard)); err != nil {
			return fmt.Errorf("%s: it is damaged: %w", name, err)
		}
	}
	return nil
}

type openFile struct {
	io.ReadCloser
	info *node
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
