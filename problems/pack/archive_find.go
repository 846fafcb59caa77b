package pack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/pack/internal/load"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

// Limits of an archive. Entries and bytes count those of all its zips together.
const (
	maxArchiveProblems = 20_000
	maxArchiveEntries  = 2_000_000
	maxArchiveBytes    = 64 << 30
	maxNestedZips      = 3
	maxContestBytes    = 1 << 20
	maxNamedStrays     = 20
)

var errTooManyProblems = message.Errorf("import.limit.problems", "it holds more than %d problems", maxArchiveProblems)

// place is where a problem was found: a folder, an FPS file with its items, or a zip with the places inside it.
type place struct {
	tree.Entry
	shown  string
	items  int
	inside []place
	err    error
	// bare is set for a folder that has tests, and nothing to show that they are a whole problem.
	bare bool
	// marked is set for a folder with a file such as problem.yaml.
	marked bool
}

func isFolder(found place) bool { return found.Type.IsDir() }
func isMarked(found place) bool { return found.marked }

func countOf(places []place) (count int) {
	for _, found := range places {
		count += max(1, found.items+countOf(found.inside))
	}
	return count
}

func countCertain(places []place) int {
	return countOf(slices.DeleteFunc(slices.Clone(places), func(found place) bool { return found.bare }))
}

// areMany is false of all that is read as one package, which may have bare tests or one zip lying about.
func areMany(places []place) bool {
	return countCertain(places) > 1 || len(places) == 1 && places[0].inside != nil
}

// finder searches an archive for problems, and holds it to the limits.
type finder struct {
	ctx     context.Context
	tempDir string
	// quick ends the search at the second problem.
	quick bool

	entries int
	bytes   int64
	// strays are the paths that belong to no problem.
	strays []string
	notes  []message.Message
	// err refuses the whole archive.
	err error
}

func (f *finder) warnings() []message.Message {
	if len(f.strays) == 0 {
		return f.notes
	}
	named := message.Message{Text: strings.Join(f.strays[:min(len(f.strays), maxNamedStrays)], ", ")}
	if more := len(f.strays) - maxNamedStrays; more > 0 {
		named = message.New("import.more_strays", "%s, and %d more", named, more)
	}
	return append(f.notes, message.New("import.strays", "left out, as part of no problem: %s", named))
}

func (s spot) place() place { return place{Entry: s.Entry, shown: s.shown} }

func (s spot) refused(cause error) []place {
	return []place{{Entry: s.Entry, shown: s.shown, err: cause}}
}

func (s spot) child(entry tree.Entry) spot {
	s.Entry, s.shown, s.depth = entry, path.Join(s.shown, entry.Name), s.depth+1
	return s
}

// inFolder returns the folder if it is one problem, and otherwise the problems below it. With split, it is never one.
func (f *finder) inFolder(at spot, split bool) (inside []place) {
	if at.depth > tree.MaxDepth {
		return at.refused(message.Errorf("import.limit.archive_depth", "folders are nested more than %d deep", tree.MaxDepth))
	}
	entries, err := at.source.List(at.Path)
	if err != nil {
		return at.refused(err)
	}
	own := at.place()
	if own.marked = slices.ContainsFunc(entries, func(entry tree.Entry) bool { return marks(at.child(entry)) }); own.marked {
		return []place{own}
	}
	slices.SortFunc(entries, func(a, b tree.Entry) int { return load.CompareNames(a.Name, b.Name) })
	strays, certain, hasInputs, hinted := len(f.strays), 0, false, false
	for _, entry := range entries {
		if f.err = cmp.Or(f.err, f.ctx.Err()); f.err != nil || f.quick && certain > 1 {
			return inside
		}
		child, before := at.child(entry), len(f.strays)
		found := f.inEntry(child, split && len(entries) == 1)
		if len(found) == 0 && !slices.Contains(load.ContestFiles, entry.Name) {
			f.strays = append(f.strays[:before], child.shown)
		}
		hasInputs = hasInputs || !entry.Type.IsDir() && load.IsInput(path.Join(at.Name, entry.Name))
		hinted = hinted || load.IsRootHint(entry.Name)
		if inside, certain = append(inside, found...), certain+countCertain(found); certain > maxArchiveProblems {
			f.err = errTooManyProblems
		}
	}
	hasTests := hasInputs || slices.ContainsFunc(inside, isFolder)
	// One problem below, unless it is marked as such, may be this one's folder of tests or a spare copy of it.
	holdsOthers := certain > 1 || slices.ContainsFunc(inside, isMarked) || certain == 1 && !hinted && !hasInputs
	if !hasTests || holdsOthers || split && len(inside) > 0 {
		return f.inContestOrder(at, entries, inside)
	}
	f.strays, own.bare = f.strays[:strays], !hinted
	return []place{own}
}

// marks reports whether a file makes its folder a problem's. Polygon's problem.xml is also a likely name for an FPS file.
func marks(file spot) bool {
	return !file.Type.IsDir() && load.IsRootMark(file.Name) && !isFPS(file)
}

func isFPS(file spot) bool {
	return file.Type.IsRegular() && strings.EqualFold(path.Ext(file.Name), ".xml") && load.IsFPS(file.opener())
}

// inEntry follows no link, so that the search stays inside the archive, and ends.
func (f *finder) inEntry(at spot, split bool) []place {
	switch {
	case at.Type.IsDir():
		return f.inFolder(at, split)
	case at.Type.IsRegular() && load.IsZip(at.Name):
		return f.inZip(at)
	case isFPS(at):
		return []place{f.inFPS(at)}
	}
	return nil
}

func (f *finder) inFPS(at spot) place {
	found := at.place()
	for _, err := range load.FPSItems(at.opener(), "") {
		if found.items++; found.items > maxArchiveProblems {
			f.err = errTooManyProblems
		}
		if f.err = cmp.Or(f.err, f.ctx.Err()); err != nil || f.err != nil || f.quick && found.items > 1 {
			break
		}
	}
	if found.items == 0 {
		found.err = errors.New("it has no item")
	}
	return found
}

func (f *finder) inZip(at spot) []place {
	top, release, err := f.openZip(at)
	if err != nil {
		return at.refused(err)
	}
	defer release()
	found, strays := at.place(), len(f.strays)
	switch found.inside = f.inFolder(top, false); {
	case len(found.inside) == 0:
		return nil
	case !areMany(found.inside) && slices.ContainsFunc(found.inside, isFolder):
		// It is read as if it had been given alone, so its id is the zip's name.
		found.inside, f.strays = []place{top.place()}, f.strays[:strays]
	}
	return []place{found}
}

// openZip returns the top of a zip that lies in the archive.
func (f *finder) openZip(at spot) (top spot, release func(), err error) {
	if at.zips >= maxNestedZips {
		return at, nil, message.Errorf("import.limit.zips", "zips are nested more than %d deep", maxNestedZips)
	}
	content, err := at.source.InPlace(at.Path)
	if err == nil && content == nil {
		content, err = f.unpack(at)
	}
	if err != nil {
		return at, nil, err
	}
	release = func() { _ = content.Close() } // It was only read.
	if at.source, err = f.readZip(content, content.Size()); err != nil {
		release()
		return at, nil, err
	}
	at.Path, at.Type, at.zips = ".", fs.ModeDir, at.zips+1
	return at, release, nil
}

func (f *finder) unpack(at spot) (tree.Section, error) {
	file, err := os.CreateTemp(f.tempDir, "umpire-zip-*")
	if err != nil {
		return nil, err
	}
	remove := func() error { return errors.Join(file.Close(), os.Remove(file.Name())) }
	if err := fileio.Read(at.opener(), fileio.CopyTo(file)); err != nil {
		return nil, errors.Join(fmt.Errorf("it cannot be unpacked: %w", err), remove())
	}
	return tree.WholeFile(file, remove)
}

// readZip counts what a zip declares before any of it is unpacked. A zip's reader yields no more than that.
func (f *finder) readZip(r io.ReaderAt, size int64) (tree.Source, error) {
	source, entries, bytes, err := tree.ZipSource(r, size)
	switch f.entries, f.bytes = f.entries+entries, f.bytes+bytes; {
	case f.entries > maxArchiveEntries:
		f.err = message.Errorf("import.limit.archive_files", "its zips hold more than %d files in all", maxArchiveEntries)
	case f.bytes > maxArchiveBytes:
		f.err = message.Errorf("import.limit.archive_size", "it is larger than %d GiB unpacked", maxArchiveBytes>>30)
	}
	return source, cmp.Or(f.err, err)
}

// inContestOrder sorts the problems as the folder's contest file lists them, if it has one. The others come last.
func (f *finder) inContestOrder(at spot, entries []tree.Entry, places []place) []place {
	i := slices.IndexFunc(entries, func(entry tree.Entry) bool { return slices.Contains(load.ContestFiles, entry.Name) })
	if i < 0 || len(places) == 0 {
		return places
	}
	file := at.child(entries[i])
	content, err := fileio.Head(file.opener(), maxContestBytes)
	var names []string
	if err == nil {
		names, err = load.ContestOrder(file.Name, string(content))
	}
	if err != nil {
		f.notes = append(f.notes, message.New("import.order", "%s: the contest's order is lost: %v", file.shown, err))
	}
	rank := map[string]int{}
	for i, name := range names {
		rank[name] = i - len(names)
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(rank[a.Name], rank[b.Name]) })
	for _, found := range places {
		delete(rank, found.Name)
	}
	if missing := slices.DeleteFunc(names, func(name string) bool { return rank[name] == 0 }); len(missing) > 0 {
		f.notes = append(f.notes, message.New("import.not_there", "%s lists problems that are not there: %.500s", file.shown, strings.Join(missing, ", ")))
	}
	return places
}
