package pack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/pack/internal/load"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

// Archive is a folder, a zip or an FPS file that holds many problems, in any mix of formats.
type Archive struct {
	Path string
	// Name stands for the Path's last part in messages and ids, as an upload's name does.
	Name string
	// EachFolder takes each folder at the top for a problem. Folders of bare tests are otherwise parts of one.
	EachFolder bool
	// TempDir is where a zip inside a zip is unpacked while it is read. It defaults to the system's.
	TempDir string
}

// Contents is the list of an archive's problems.
type Contents struct {
	// Count includes the problems that will be refused.
	Count int
	// Warnings name what belongs to no problem.
	Warnings []string
	// Messages let Umpire's pages translate the Warnings.
	//
	// Deprecated: It is exported only for Umpire's own use.
	Messages message.ByText

	archive Archive
	places  []place
}

// Entry is one problem of an archive.
type Entry struct {
	// Path is its place in the archive, through any zips.
	Path string
	// Open reads it. Unlike OpenZip it leaves some checksums to be checked when Files are read.
	Open func() (*Package, error)
}

// HoldsMany reports whether the archive is more than the one package that Open would read. It looks no further than it must.
func (a Archive) HoldsMany(ctx context.Context) bool {
	places, _, err := a.find(ctx, true)
	// An error beside places is a limit that a zip inside has passed, and List will name it.
	return a.EachFolder || areMany(places) || err != nil && len(places) > 0
}

// List finds the problems, and reads none of them yet. It fails only if the archive as a whole cannot be read.
func (a Archive) List(ctx context.Context) (*Contents, error) {
	places, warnings, err := a.find(ctx, false)
	if err == nil && len(places) == 0 {
		err = message.Errorf("import.no_problem", "it holds no problem")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", a.name(), err)
	}
	contents := &Contents{Count: countOf(places), archive: a, places: places}
	contents.Warnings, contents.Messages = textsOf(warnings)
	return contents, nil
}

func (a Archive) name() string {
	absolute, _ := filepath.Abs(a.Path) // Opening it reports the fault.
	return cmp.Or(a.Name, filepath.Base(absolute))
}

func (a Archive) find(ctx context.Context, quick bool) (places []place, warnings []message.Message, err error) {
	f := &finder{ctx: ctx, tempDir: a.TempDir, quick: quick}
	err = a.open(f, func(top spot) error {
		if top.Type.IsRegular() {
			places = []place{f.inFPS(top)}
		} else {
			places = f.inFolder(top, a.EachFolder)
		}
		return f.err
	})
	return places, f.warnings(), err
}

// open lends the top of the archive: a folder, or else an FPS file.
func (a Archive) open(f *finder, use func(top spot) error) error {
	info, err := os.Stat(a.Path)
	if err != nil {
		return err
	}
	top := spot{Entry: tree.Entry{Path: ".", Name: a.name(), Type: os.ModeDir}}
	if info.IsDir() {
		root, err := os.OpenRoot(a.Path)
		if err != nil {
			return err
		}
		defer root.Close()
		top.source = tree.FolderSource(root)
		return use(top)
	}
	if !info.Mode().IsRegular() {
		return errors.New("it is neither a folder nor a zip")
	}
	file, err := os.Open(a.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	top.whole = func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(file, 0, info.Size())), nil }
	if load.IsFPS(top.whole) {
		top.Type, top.shown = 0, top.Name
	} else if top.source, err = f.readZip(file, info.Size()); err != nil {
		return err
	}
	return use(top)
}

// Each visits the problems in order, until visit fails. An entry and its package can be used only during its visit, so
// one problem is in memory at a time.
func (c *Contents) Each(ctx context.Context, options Options, visit func(Entry) error) error {
	w := walker{&finder{ctx: ctx, tempDir: c.archive.TempDir}, options, visit}
	return c.archive.open(w.finder, func(top spot) error { return w.walk(top, c.places) })
}

type walker struct {
	*finder
	options Options
	visit   func(Entry) error
}

func (w walker) walk(top spot, places []place) error {
	for _, found := range places {
		at := top
		at.Entry, at.shown = found.Entry, found.shown
		if err := cmp.Or(w.ctx.Err(), w.err); err != nil {
			return err
		}
		if err := w.enter(at, found); err != nil {
			return err
		}
	}
	return nil
}

func (w walker) enter(at spot, found place) error {
	switch {
	case found.err != nil:
		return w.refuse(at, found.err)
	case found.items > 0:
		return w.walkFPS(at)
	case found.inside != nil:
		top, release, err := w.openZip(at)
		if err != nil { // It could be read when it was listed.
			return fmt.Errorf("%s: %w", at.shown, err)
		}
		defer release()
		return w.walk(top, found.inside)
	}
	release := func() {}
	defer func() { release() }()
	return w.visit(Entry{Path: cmp.Or(at.shown, at.Name), Open: func() (*Package, error) {
		release()
		files, done, err := at.source.Tree(at.Path)
		if err != nil {
			return nil, err
		}
		release = done
		return w.options.load(files, at.Name)
	}})
}

func (w walker) refuse(at spot, cause error) error {
	return w.visit(Entry{Path: at.shown, Open: func() (*Package, error) { return nil, cause }})
}

func (w walker) walkFPS(at spot) error {
	number := 0
	for item, failure := range load.FPSItems(at.opener(), w.options.Encoding) {
		number++
		entry := Entry{Path: fmt.Sprintf("%s#%d", at.shown, number), Open: func() (*Package, error) {
			if failure != nil {
				return nil, message.Errorf("import.unreadable", "the file cannot be read from here on: %w", failure)
			}
			problem, warnings, err := item.Problem(w.options.Testlib)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", item.Title, err)
			}
			return newPackage(problem, warnings, "fps"), nil
		}}
		if err := w.ctx.Err(); err != nil {
			return err
		}
		if err := w.visit(entry); err != nil || failure != nil {
			return err
		}
	}
	return nil
}

// spot is a folder or a file of an open source.
type spot struct {
	tree.Entry
	source tree.Source
	// whole reads the archive itself, where that is an FPS file and so has no source.
	whole fileio.Opener
	// shown is the path from the top of the archive. depth counts its folders, and zips the zips among them.
	shown       string
	depth, zips int
}

func (s spot) opener() fileio.Opener {
	if s.source == nil {
		return s.whole
	}
	return func() (io.ReadCloser, error) { return s.source.Open(s.Path) }
}
