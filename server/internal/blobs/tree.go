package blobs

import (
	"errors"
	"io/fs"
	"path"
	"sync/atomic"
	"time"

	"github.com/umpire-judge/umpire/internal/fileio"
)

// Tree presents stored files as a read-only file system. A file that is damaged gives a *DamageError.
func (s *Store) Tree(files []File) fs.FS {
	t := &tree{store: s, nodes: map[string]*node{".": {File: File{Path: "."}}}}
	for _, file := range files {
		t.add(file)
	}
	return t
}

type tree struct {
	store *Store
	nodes map[string]*node
	watch *damageWatch
}

func (t *tree) add(file File) *node {
	if known, ok := t.nodes[file.Path]; ok {
		return known
	}
	added := &node{File: file}
	t.nodes[file.Path] = added
	parent := t.add(File{Path: path.Dir(file.Path)})
	parent.children = append(parent.children, added)
	return added
}

func (t *tree) Open(name string) (fs.File, error) {
	found, ok := t.nodes[name]
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	if found.IsDir() {
		return fileio.OpenFolder(found, found.children), nil
	}
	blob, err := t.store.open(found.File)
	if err != nil {
		return nil, t.watch.see(err)
	}
	blob.watch = t.watch
	return blob, nil
}

// Stat spares the hashing that Open would do.
func (t *tree) Stat(name string) (fs.FileInfo, error) {
	if found, ok := t.nodes[name]; ok {
		return found, nil
	}
	return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrNotExist}
}

// node is a file, or a folder if it has no hash.
type node struct {
	File
	children []*node
}

func (n *node) Name() string       { return path.Base(n.Path) }
func (n *node) Size() int64        { return n.File.Size }
func (n *node) ModTime() time.Time { return time.Time{} }
func (n *node) IsDir() bool        { return n.Hash == "" }
func (n *node) Sys() any           { return nil }

// SHA256 lets the judge tell equal tests without reading them.
func (n *node) SHA256() string { return n.Hash }

func (n *node) Mode() fs.FileMode {
	switch {
	case n.IsDir():
		return fs.ModeDir | 0o555
	case n.Executable:
		return 0o555
	}
	return 0o444
}

// Watch returns a view of a tree, and a function that gives the first damage met through that view. So damage is known
// even if a reader passed over the error. Any other file system is returned as it is.
func Watch(files fs.FS) (view fs.FS, damage func() error) {
	watch := &damageWatch{}
	if t, ok := files.(*tree); ok {
		files = &tree{store: t.store, nodes: t.nodes, watch: watch}
	}
	return files, func() error {
		if first := watch.first.Load(); first != nil {
			return first
		}
		return nil
	}
}

type damageWatch struct{ first atomic.Pointer[DamageError] }

// see passes an error on. The watch may be nil.
func (w *damageWatch) see(err error) error {
	if damage, ok := errors.AsType[*DamageError](err); ok && w != nil {
		w.first.CompareAndSwap(nil, damage)
	}
	return err
}
