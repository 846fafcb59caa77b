package blobs

import (
	"io"
	"io/fs"
	"path"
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
	return &openFile{ReadSeekCloser: blob, node: found, watch: t.watch}, nil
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

func (n *node) Mode() fs.FileMode {
	switch {
	case n.IsDir():
		return fs.ModeDir | 0o555
	case n.Executable:
		return 0o555
	}
	return 0o444
}

type openFile struct {
	io.ReadSeekCloser
	node  *node
	watch *damageWatch
}

func (f *openFile) Read(buffer []byte) (int, error) {
	count, err := f.ReadSeekCloser.Read(buffer)
	return count, f.watch.see(err)
}

func (f *openFile) Stat() (fs.FileInfo, error) { return f.node, nil }
