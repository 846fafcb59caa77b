package tree

import (
	"io/fs"
	"maps"
	"slices"

	"github.com/umpire-judge/umpire/internal/fileio"
)

// File is a content that is read when it is needed.
type File struct {
	Open       fileio.Opener
	Size       int64
	Executable bool
}

// Of makes a tree of files, by their paths. The limits of any tree apply.
func Of(files map[string]File) (*FS, error) {
	l := newListing()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !fs.ValidPath(name) {
			return nil, about(name, errLeaves)
		}
		file := files[name]
		if err := l.add(name, &node{size: file.Size, executable: file.Executable, open: file.Open}); err != nil {
			return nil, about(name, err)
		}
	}
	return &FS{root: l.top}, nil
}

// Files returns every file by its path, hidden ones included.
func (f *FS) Files() map[string]File {
	files := map[string]File{}
	var visit func(prefix string, folder *node)
	visit = func(prefix string, folder *node) {
		for name, child := range folder.children {
			if child.IsDir() {
				visit(prefix+name+"/", child)
			} else {
				files[prefix+name] = File{child.open, child.size, child.executable}
			}
		}
	}
	visit("", f.root)
	return files
}
