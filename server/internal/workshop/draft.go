package workshop

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// Draft is a problem that is being worked on. Its JSON form is stored, so fields are only ever added.
//
// A test is known by the path of its input, which stays the same when the test is moved or renamed.
type Draft struct {
	Problem *problems.Problem `json:"problem"`
	// Files is keyed by path.
	Files map[string]blobs.File `json:"files"`
	// Base is the number of the version that the draft started from, or 0.
	Base int `json:"base,omitempty"`
	// Checks is keyed by the path of a test's input.
	Checks map[string]TestCheck `json:"checks,omitempty"`
	// Flags are the CheckerArgs that were last chosen for all tests, which the first test to be added gets.
	Flags []string `json:"flags,omitempty"`
	// Compiled holds each program's fault, or "", by the key of its sources.
	Compiled map[string]string `json:"compiled,omitempty"`
	// Probe is the last probe of the checker, which may be out of date.
	Probe *Probe `json:"probe,omitempty"`
	// Renames holds each renaming of groups, from old names to new, so that a running task can follow them.
	Renames []map[string]string `json:"renames,omitempty"`
	// Regrouped holds the rowIdentity of each row that was given another group since the plan last ran.
	Regrouped []string `json:"regrouped,omitempty"`
	// FinishedTask is the id of the last task that saved its work. The server may have stopped before it noted that.
	FinishedTask int64 `json:"finished_task,omitempty"`

	// memo is set in a draft that View shares.
	memo *memo
}

// Put gives a content its path in the draft, and returns the path.
func (d *Draft) Put(name string, content blobs.File) string {
	content.Path = name
	d.Files[name] = content
	return name
}

// FileList returns the files in the order of their paths.
func (d *Draft) FileList() []blobs.File {
	return slices.SortedFunc(maps.Values(d.Files), func(a, b blobs.File) int { return strings.Compare(a.Path, b.Path) })
}

// prune drops the files that the problem does not name. So an imported package's problem.yaml, which would no longer
// tell the truth, goes too.
func (d *Draft) prune() {
	named := d.Problem.Paths()
	maps.DeleteFunc(d.Files, func(name string, _ blobs.File) bool {
		if name == TestlibHeader {
			return false // It may come before the programs that include it.
		}
		for ; name != "." && name != "/"; name = path.Dir(name) {
			if _, found := slices.BinarySearch(named, name); found {
				return false
			}
		}
		return true
	})
}
