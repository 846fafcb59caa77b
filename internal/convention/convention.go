// Package convention is the table of the ways in which judges call a checker and read its reply.
package convention

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

// Value is something that a checker is given.
type Value int

// The test's files, and the places for the checker's reply.
const (
	Nothing Value = iota
	Input
	Answer
	Output
	// Code is the submission's source.
	Code
	FeedbackFolder
	ScoreFile
	MessageFile
	// FullScore is the number Convention.Full.
	FullScore
)

// Reply is how a checker gives its verdict.
type Reply int

// The replies.
const (
	// PackageStatus is 42 or 43, with messages and scores in the feedback folder.
	PackageStatus Reply = iota
	// TestlibStatus is one of testlib's exit statuses, with any partial score on stderr.
	TestlibStatus
	// ZeroAccepts is the exit status 0 for a right output.
	ZeroAccepts
	// PrintedScore and WrittenScore are a number from 0 to Convention.Full, on stdout or in the ScoreFile.
	PrintedScore
	WrittenScore
)

// File is a file in the checker's working folder.
type File struct {
	Name  string
	Holds Value
}

// Convention is one judge's way with checkers.
type Convention struct {
	// ID is stored with problems, so it never changes.
	ID    string
	Args  []Value
	Stdin Value
	Files []File
	Reply Reply
	// Full is the score of a right output.
	Full float64
	// AlsoShares takes points from 0 to 1 as a share, whatever Full is.
	AlsoShares bool
	// Rejection, if set, is the only status with which ZeroAccepts rejects. Any other is then the checker's failure.
	Rejection int
	// UsualName is what the judge calls a checker's source, if that sets it apart from testlib's.
	UsualName string
}

// The ids that other packages name. Detect is no convention: it leaves the choice to the probe.
const (
	Package = "package"
	Testlib = "testlib"
	Detect  = "detect"
)

// All holds every convention. Of several that a checker fits equally well, the first is taken.
var All = []Convention{
	{ID: Package, Args: []Value{Input, Answer, FeedbackFolder}, Stdin: Output, Reply: PackageStatus},
	{ID: Testlib, Args: []Value{Input, Output, Answer}, Reply: TestlibStatus, Full: 1},
	{ID: "testlib-percent", Args: []Value{Input, Output, Answer}, Reply: TestlibStatus, Full: 100},
	{ID: "testlib-hydro", Args: []Value{Input, Output, Answer}, Reply: TestlibStatus, Full: 100, AlsoShares: true},
	{ID: "hustoj", Args: []Value{Input, Answer, Output}, Reply: ZeroAccepts, UsualName: "spj"},
	{ID: "syzoj", Files: []File{{"input", Input}, {"user_out", Output}, {"answer", Answer}, {"code", Code}}, Reply: PrintedScore, Full: 100},
	{ID: "lemon", Args: []Value{Input, Output, Answer, FullScore, ScoreFile, MessageFile}, Reply: WrittenScore, Full: 100},
	{ID: "qingdao", Args: []Value{Input, Output}, Stdin: Input, Reply: ZeroAccepts, Rejection: 1},
	{ID: "cms", Args: []Value{Input, Answer, Output}, Reply: PrintedScore, Full: 1},
}

// IDs lists the conventions in the table's order.
func IDs() (ids []string) {
	for _, c := range All {
		ids = append(ids, c.ID)
	}
	return ids
}

// ErrUnknown marks an id that the table lacks.
var ErrUnknown = errors.New("no checker convention has the name")

func find(id string) (Convention, error) {
	if at := slices.Index(IDs(), id); at >= 0 {
		return All[at], nil
	}
	return Convention{}, fmt.Errorf("%w %.40q: the conventions are %s", ErrUnknown, id, strings.Join(IDs(), ", "))
}

// IDOf names the convention that a program follows.
func IDOf(program problems.Program) string {
	switch {
	case program.Convention != "":
		return program.Convention
	case program.Testlib:
		return Testlib
	}
	return Package
}

// Of returns the convention that a program follows.
func Of(program problems.Program) (Convention, error) { return find(IDOf(program)) }

// Apply returns the program as one that follows the convention.
func (c Convention) Apply(program problems.Program) problems.Program {
	if IDOf(program) != c.ID {
		program.Convention, program.Testlib = c.ID, c.ID == Testlib
	}
	return program
}

// Arguments fills in Args, given the path of each file.
func (c Convention) Arguments(paths map[Value]string) (args []string) {
	for _, value := range c.Args {
		if value == FullScore {
			args = append(args, strconv.FormatFloat(c.Full, 'f', -1, 64))
		} else {
			args = append(args, paths[value])
		}
	}
	return args
}

// Talks reports whether the convention has interactors.
func (c Convention) Talks() bool { return c.Reply == PackageStatus || c.Reply == TestlibStatus }

// Choice is an organizer's say about a problem's checker.
type Choice struct {
	// ID is a convention or Detect. If it is empty, the checker keeps what it has.
	ID string
	// Trust lets the checker in even if it fails the probe.
	Trust bool
}

// Apply changes the last of a problem's checking programs, which is the one that reads the output. A problem
// without a checker stays as it is.
func (c Choice) Apply(problem *problems.Problem) error {
	if problem.Checker == nil || len(problem.Checker.Programs) == 0 {
		return c.ApplyTo(&problems.Problem{Checker: &problems.Checker{}}, "")
	}
	return c.ApplyTo(problem, problem.Checker.Programs[len(problem.Checker.Programs)-1].Path)
}

// ApplyTo changes the checking program that has a path.
func (c Choice) ApplyTo(problem *problems.Problem, path string) error {
	chosen, err := find(c.ID)
	if err != nil && c.ID != "" && c.ID != Detect {
		return err
	}
	checker := problem.Checker
	if checker.Trusted = c.Trust; c.ID != "" {
		checker.Detect = c.ID == Detect
	}
	for i, program := range checker.Programs {
		if program.Path == path && chosen.ID != "" {
			checker.Programs[i] = chosen.Apply(program)
		}
	}
	return nil
}

// ChoiceOf is the choice that would change nothing about one of a checker's programs.
func ChoiceOf(checker *problems.Checker, program problems.Program) Choice {
	if checker.Detect {
		return Choice{Detect, checker.Trusted}
	}
	return Choice{IDOf(program), checker.Trusted}
}
