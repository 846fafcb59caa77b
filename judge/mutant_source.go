package judge

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"testing/fstest"

	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

// mutable is the text that is mutated, and the way to make a program with other text in its place.
type mutable struct {
	code     string
	function bool
	with     func(code string) (buildable, error)
}

func (j *Judge) readMutable(problem *problems.Problem, right Candidate) (mutable, error) {
	submission := right.Submission
	if (submission == nil) == (right.Solution == nil) {
		return mutable{}, errors.New("a candidate is either a submission or a solution")
	}
	if submission != nil {
		whole, err := j.readSubmission(problem, *submission)
		if err != nil {
			return mutable{}, err
		}
		code, _, err := submission.Code()
		return mutable{code, submission.Function, func(code string) (buildable, error) {
			source, err := sourceOf(problem, whole.toolchain.Spec, code, submission.Function)
			return buildable{toolchain: whole.toolchain, source: source}, err
		}}, err
	}
	whole, err := j.readProgram(problem, right.Solution.Program)
	if err != nil {
		return mutable{}, err
	}
	// Of a folder, the longest source is the likeliest to hold the algorithm.
	files, longest := whole.source.Files, ""
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if whole.toolchain.Spec.Owns(name) && name != moduleLauncher && len(files[name]) > len(files[longest]) {
			longest = name
		}
	}
	return mutable{string(files[longest]), right.Solution.Function, func(code string) (changed buildable, err error) {
		if changed = whole; right.Solution.Function {
			changed.source, err = withDriver(problem, whole.toolchain.Spec, code)
		} else if changed.source.Files = maps.Clone(files); longest != "" {
			changed.source.Files[longest] = []byte(code)
		}
		return changed, err
	}}, nil
}

// withReference lets a submission that passes the tests answer new inputs, if the problem has nothing else to do so.
func withReference(problem *problems.Problem, right Candidate, fileName string) *problems.Problem {
	submission := right.Submission
	if submission == nil || len(tools.Of(problem).References()) > 0 || tools.CheckerTalks(problem) {
		return problem
	}
	code, _, _ := submission.Code() // It has been read before.
	own, name := *problem, "mutated/"+fileName
	own.Files = withFile{problem.Files, fstest.MapFS{name: {Data: []byte(code)}}, name}
	own.Solutions = append(slices.Clone(own.Solutions), problems.Solution{
		Program: problems.Program{Path: name, Language: submission.Language}, Expected: problems.Accepted, Function: submission.Function,
	})
	return &own
}

// withFile is a tree with one more file.
type withFile struct {
	tree, added fs.FS
	name        string
}

func (w withFile) Open(name string) (fs.File, error) {
	if name == w.name {
		return w.added.Open(name)
	}
	return w.tree.Open(name)
}
