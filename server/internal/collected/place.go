package collected

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// names finds people or problems by what a folder or a file is called, in any case, and with any spaces or punctuation.
type names[T comparable] map[string][]T

func keyOf(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) {
			return -1
		}
		return r
	}, store.UsernameKey(name))
}

func (n names[T]) add(value T, called ...string) {
	for _, name := range called {
		if key := keyOf(name); key != "" && !slices.Contains(n[key], value) {
			n[key] = append(n[key], value)
		}
	}
}

// directory knows a contest's students and problems by all their names.
type directory struct {
	usernames map[string]*store.Participant
	students  names[*store.Participant]
	problems  names[*problem]
}

func newDirectory(accounts []store.Participant, problems []*problem) directory {
	d := directory{map[string]*store.Participant{}, names[*store.Participant]{}, names[*problem]{}}
	for i := range accounts {
		a := &accounts[i]
		d.usernames[store.UsernameKey(a.Username)] = a
		d.students.add(a, a.Username, a.Name, a.Username+a.Name, a.Name+a.Username)
	}
	for _, p := range problems {
		d.problems.add(p, p.Label, p.ID, p.BaseName, stemOf(p.content.InputFile), stemOf(p.content.OutputFile))
	}
	return d
}

func (d directory) studentsCalled(folder string) []*store.Participant {
	if account := d.usernames[store.UsernameKey(folder)]; account != nil {
		return []*store.Participant{account}
	}
	return d.students[keyOf(folder)]
}

// stemOf is a file's name without its extensions, of which "a.cpp.txt" and "a.cpp.cpp" have two.
func stemOf(file string) string {
	stem, _, _ := strings.Cut(path.Base(file), ".")
	return stem
}

// place reads "student/problem/file" or "student/problem.cpp" from the end of a file's path. It looks no further up,
// or a stranger's files would go to the student after whom a wrapping folder is named.
func (d directory) place(file *File) *refusal.Error {
	folder := path.Dir(file.Path)
	parent, grandparent := path.Base(folder), path.Base(path.Dir(folder))
	// An editor's project doubles the problem's folder.
	if above := path.Base(path.Dir(path.Dir(folder))); parent == grandparent && len(d.problems[keyOf(parent)]) > 0 && len(d.studentsCalled(above)) > 0 {
		if len(d.studentsCalled(parent)) > 0 {
			return reason("student_or_problem", "Name", parent)
		}
		grandparent = above
	}
	byFolder, byName := d.problems[keyOf(parent)], d.problems[keyOf(stemOf(file.Path))]
	students, problems := d.studentsCalled(parent), byName
	if outer := d.studentsCalled(grandparent); len(byFolder) > 0 && (len(outer) > 0 || len(students) == 0) {
		students, problems = outer, byFolder
	} else if len(students) == 0 && len(outer) > 0 {
		return reason("folder", "Name", parent)
	} else if len(byFolder) > 0 && slices.Equal(byFolder, byName) {
		// "x/1/1.cpp" is student 1's source, or else that of a student x who has not been entered.
		return reason("student_or_problem", "Name", parent)
	}
	switch {
	case len(students) == 0:
		return reason("no_student")
	case len(students) > 1:
		return reason("many_students")
	case len(problems) == 0:
		return reason("no_problem")
	case len(problems) > 1, len(byName) > 0 && !slices.Contains(byName, problems[0]):
		return reason("many_problems")
	}
	file.Student, file.Problem, file.isNamedRight = students[0], problems[0], len(byName) > 0
	return nil
}

// choose leaves each entrant at most one source for each problem. A file that is named after the problem comes before
// one that is not. Where that leaves different sources, it takes none, since a guess could cost the student the problem.
func choose(files []*File) {
	type place struct {
		entrantID int64
		problem   *problem
	}
	rivals := map[place][]*File{}
	for _, file := range files {
		if file.Problem != nil {
			at := place{file.Student.EntrantID, file.Problem}
			rivals[at] = append(rivals[at], file)
		}
	}
	for _, all := range rivals {
		best := all
		if named := slices.DeleteFunc(slices.Clone(all), func(file *File) bool { return !file.isNamedRight }); len(named) > 0 {
			best = named
		}
		if usable := slices.DeleteFunc(slices.Clone(best), func(file *File) bool { return file.Reason != nil }); len(usable) > 0 {
			best = usable
		}
		differ := slices.ContainsFunc(best, func(file *File) bool { return file.record.Token != best[0].record.Token })
		for _, file := range all {
			switch {
			case file.Reason != nil:
			case differ:
				file.Reason = reason("many_sources")
			case file != best[0]:
				file.Reason, file.isSpare = reason("other_source", "Name", best[0].Path), true
			}
		}
	}
}
