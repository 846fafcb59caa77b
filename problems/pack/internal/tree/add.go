package tree

import (
	"errors"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
)

// New returns a tree without files.
func New() *FS { return &FS{root: newFolder(".")} }

// Holding returns a tree of one file.
func Holding(name string, size int64, open fileio.Opener) (*FS, error) {
	files := New()
	return files, files.put(name, &node{size: size, open: open})
}

// Add serves a file that the source lacks, and makes the folders above it. The name must be free.
func (f *FS) Add(name, content string) error {
	return f.put(name, &node{size: int64(len(content)), open: fileio.FromString(content)})
}

// Copy serves a file under a second name, which must be free.
func (f *FS) Copy(name, from string) error {
	found, err := f.find("copy", from)
	if err != nil {
		return err
	}
	if found.IsDir() {
		return about(from, errors.New("it is a folder"))
	}
	return f.put(name, &node{size: found.size, executable: found.executable, open: found.open})
}

func (f *FS) put(name string, file *node) error {
	if err := (&listing{top: f.root}).add(strings.ToValidUTF8(name, "_"), file); err != nil {
		return about(name, err)
	}
	return nil
}
