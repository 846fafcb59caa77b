package judge

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing/fstest"

	"github.com/umpire-judge/umpire/internal/fileio"
)

// maxMadeBytes is as much as a package may hold.
const maxMadeBytes = 4 << 30

// madeFiles adds files to a package's. They lie one after another in a file without a name, which needs no cleaning up
// after a crash.
type madeFiles struct {
	base  fs.FS
	store *os.File
	size  int64
	// outline has the added files without their contents, and so knows their folders.
	outline  fstest.MapFS
	contents map[string]*io.SectionReader
}

func newMadeFiles(base fs.FS, scratch string) (*madeFiles, error) {
	store, err := os.CreateTemp(scratch, "tests")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(store.Name()); err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return &madeFiles{base: base, store: store, outline: fstest.MapFS{}, contents: map[string]*io.SectionReader{}}, nil
}

func (m *madeFiles) Close() error { return m.store.Close() }

func (m *madeFiles) add(name string, write func(io.Writer) error) (size int64, err error) {
	if err := write(m.store); err != nil {
		return 0, err
	}
	start := m.size
	if m.size, err = m.store.Seek(0, io.SeekCurrent); err == nil && m.size > maxMadeBytes {
		err = fmt.Errorf("the tests to make are larger than %d GiB", maxMadeBytes>>30)
	}
	m.outline[name], m.contents[name] = &fstest.MapFile{Mode: 0o644}, io.NewSectionReader(m.store, start, m.size-start)
	return m.size - start, err
}

func (m *madeFiles) Open(name string) (fs.File, error) {
	if content := m.contents[name]; content != nil {
		info, err := m.outline.Stat(name)
		return madeFile{info, io.NewSectionReader(content, 0, content.Size())}, err
	}
	if info, err := fs.Stat(m.base, name); err == nil && !info.IsDir() {
		return m.base.Open(name)
	}
	folder, err := m.outline.Stat(name)
	if err != nil {
		return m.base.Open(name)
	}
	children := map[string]fs.FileInfo{}
	for _, files := range []fs.FS{m.base, m.outline} {
		entries, _ := fs.ReadDir(files, name) // The package may lack the folder.
		for _, entry := range entries {
			if children[entry.Name()], err = entry.Info(); err != nil {
				return nil, err
			}
			if content := m.contents[name+"/"+entry.Name()]; content != nil {
				children[entry.Name()] = madeFile{children[entry.Name()], content}
			}
		}
	}
	return fileio.OpenFolder(folder, slices.Collect(maps.Values(children))), nil
}

// madeFile is both an open file and its description.
type madeFile struct {
	fs.FileInfo
	content *io.SectionReader
}

func (f madeFile) Read(data []byte) (int, error) { return f.content.Read(data) }
func (f madeFile) Size() int64                   { return f.content.Size() }
func (f madeFile) Stat() (fs.FileInfo, error)    { return f, nil }
func (f madeFile) Close() error                  { return nil }
