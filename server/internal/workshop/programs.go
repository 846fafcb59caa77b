package workshop

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/ctd"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Role is what a program is for.
type Role string

const (
	RoleGenerator Role = "generator"
	RoleValidator Role = "validator"
	RoleReference Role = "reference"
	RoleChecker   Role = "checker"
	RoleSolution  Role = "solution"
)

const MaxPrograms = 200

// ScriptLanguage is the Language of a new validator that is a Checktestdata script. Once added, its extension tells.
const ScriptLanguage = "ctd"

// ErrNoProgram is returned for a path that is no program's.
var ErrNoProgram error = refusal.New(http.StatusNotFound, "programs.error.none")

// Expectations are those that an organizer can give a solution.
var Expectations = []problems.Expectation{
	problems.Accepted, problems.WrongAnswer, problems.TimeLimitExceeded, problems.RunTimeError,
	problems.Rejected, problems.PartiallyAccepted, problems.BruteForce,
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_]+`)

// NewProgram is a program to add. Without a Language, the file's name tells.
type NewProgram struct {
	Role               Role
	FileName, Language string
	Source             []byte
	// Function and Expected apply to a solution.
	Function bool
	Expected problems.Expectation
	// Score is a solution's expected score as it was typed. If it is nil, a replaced solution keeps what it had.
	Score *string
	// Replaces is the path of a program of the same role, whose name and place the new one takes.
	Replaces string
	// Testlib applies to a validator, and Checker and Interactive to a checker.
	Testlib, Interactive bool
	Checker              convention.Choice
	// Seen is the Revision of the file that is replaced.
	Seen string
}

// SaveProgram adds or replaces a program. A reference takes the place of the one before, and so does a checker.
func (w *Workshop) SaveProgram(ctx context.Context, problemID string, added NewProgram) error {
	code, _, err := judge.Submission{Source: added.Source, Encoding: w.Catalog.Encoding()}.Code()
	if err != nil {
		return err
	}
	language, known := judge.LanguageOfFile(w.Languages, added.FileName)
	if at := slices.IndexFunc(w.Languages, func(l judge.Language) bool { return l.ID == added.Language }); at >= 0 {
		language = w.Languages[at]
	} else if added.Role == RoleValidator && (added.Language == ScriptLanguage || added.Language == "" && ctd.IsScript(added.FileName)) {
		language, added.Testlib = judge.Language{Extensions: []string{".ctd"}}, false
	} else if !known || added.Language != "" {
		return refusal.New(http.StatusBadRequest, "programs.error.language")
	}
	return w.changeWithFile(ctx, problemID, []byte(code), func(d *Draft, content blobs.File) error {
		if len(d.Programs()) >= MaxPrograms && added.Replaces == "" {
			return refusal.New(http.StatusConflict, "programs.error.count", "Max", MaxPrograms)
		}
		if added.Replaces != "" && d.Program(added.Replaces).Role != added.Role {
			return ErrNoProgram
		}
		if err := EnsureRevision(added.Seen, d.Files[added.Replaces]); err != nil {
			return err
		}
		folder, err := d.folderFor(added)
		if err != nil {
			return err
		}
		program := problems.Program{Path: d.Put(path.Join(folder, d.nameFor(added)+language.Extensions[0]), content), Language: language.ID}
		if includesTestlib.MatchString(code) {
			program.Headers = d.testlibHeaders()
		}
		d.place(added, program)
		if added.Role == RoleChecker {
			return added.Checker.ApplyTo(d.Problem, program.Path)
		}
		if added.Role == RoleSolution && added.Score != nil {
			return d.expectScore(program.Path, *added.Score)
		}
		return nil
	})
}

func (d *Draft) folderFor(added NewProgram) (string, error) {
	known := slices.Contains(Expectations, added.Expected) || added.Replaces != "" && added.Expected == d.Program(added.Replaces).Expected
	folder, found := map[Role]string{
		RoleGenerator: "generators", RoleValidator: "input_validators", RoleChecker: "output_validators",
		RoleReference: "submissions/accepted", RoleSolution: "submissions/" + string(added.Expected),
	}[added.Role]
	if !found || added.Role == RoleSolution && !known {
		return "", refusal.New(http.StatusBadRequest, "programs.error.kind")
	}
	return folder, nil
}

// nameFor keeps the name of a program that is replaced, since the plan and the tests' arguments use it.
func (d *Draft) nameFor(added NewProgram) string {
	if added.Replaces != "" {
		return d.Program(added.Replaces).Name()
	}
	stem, _, _ := strings.Cut(path.Base(strings.ReplaceAll(added.FileName, `\`, "/")), ".")
	stem = unsafeInName.ReplaceAllString(stem, "-")
	stem = cmp.Or(strings.Trim(stem[:min(len(stem), 60)], "-"), string(added.Role))
	taken := map[string]bool{}
	for _, program := range d.Programs() {
		givesWay := program.Role == added.Role && (added.Role == RoleReference || added.Role == RoleChecker)
		taken[strings.ToLower(program.Name())] = !givesWay
	}
	for _, generator := range d.Tools().Generators() {
		taken[generator.Name] = taken[generator.Name] || added.Role == RoleGenerator
	}
	name := stem
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}

func (d *Draft) place(added NewProgram, program problems.Program) {
	problem := d.Problem
	switch added.Role {
	case RoleGenerator:
		problem.Generators = replaceProgram(problem.Generators, added.Replaces, program)
	case RoleValidator:
		program.Testlib = added.Testlib
		problem.Validators = replaceProgram(problem.Validators, added.Replaces, program)
	case RoleChecker:
		program.Testlib = added.Checker.ID == convention.Detect && len(program.Headers) > 0 // the first guess
		d.placeChecker(added, program)
	case RoleReference:
		before := ""
		if problem.Reference != nil {
			before = problem.Reference.Path
		}
		problem.Reference = &program
		// It is also made a solution, so that it is run under the limits and exported with the package.
		d.placeSolution(before, problems.Solution{Program: program, Expected: problems.Accepted})
		d.listReference()
	case RoleSolution:
		d.placeSolution(added.Replaces, problems.Solution{Program: program, Expected: added.Expected, Function: added.Function})
	}
}

// listReference has the reference among the solutions unless the problem is interactive, since it reads a whole input
// and cannot talk to the interactor.
func (d *Draft) listReference() {
	problem := d.Problem
	isReference := func(s problems.Solution) bool { return s.Path == problem.Reference.Path }
	switch {
	case problem.Reference == nil:
	case problem.IsInteractive():
		problem.Solutions = slices.DeleteFunc(problem.Solutions, isReference)
	case !slices.ContainsFunc(problem.Solutions, isReference):
		problem.Solutions = append(problem.Solutions, problems.Solution{Program: *problem.Reference, Expected: problems.Accepted})
	}
}

func (d *Draft) placeChecker(added NewProgram, program problems.Program) {
	if d.Problem.Checker == nil {
		d.Problem.Checker = &problems.Checker{}
		d.setFlags(nil) // The comparison's flags would become the checker's arguments.
	}
	checker := d.Problem.Checker
	if added.Replaces == "" {
		checker.Programs = nil
	}
	checker.Programs, checker.Interactive = replaceProgram(checker.Programs, added.Replaces, program), added.Interactive
	d.listReference()
}

func (d *Draft) placeSolution(replaces string, solution problems.Solution) {
	at := slices.IndexFunc(d.Problem.Solutions, func(s problems.Solution) bool { return s.Path == replaces })
	if at < 0 {
		d.Problem.Solutions = append(d.Problem.Solutions, solution)
		return
	}
	if before := d.Problem.Solutions[at]; before.Expected == solution.Expected {
		solution.Rules, solution.TimeBounds, solution.Untimed = before.Rules, before.TimeBounds, before.Untimed
	}
	d.Problem.Solutions[at] = solution
}

func replaceProgram(programs []problems.Program, replaces string, program problems.Program) []problems.Program {
	at := slices.IndexFunc(programs, func(p problems.Program) bool { return p.Path == replaces })
	if at < 0 {
		return append(programs, program)
	}
	programs[at] = program
	return programs
}

// DeleteProgram removes the program with a path, or takes testlib.h from all programs.
func (d *Draft) DeleteProgram(name string) error {
	if name == TestlibHeader {
		delete(d.Files, TestlibHeader)
		d.resetTestlib(func(problems.Program) bool { return false })
		return nil
	}
	problem, deleted := d.Problem, d.Program(name)
	if deleted.Role == "" {
		return ErrNoProgram
	}
	if deleted.Role == RoleGenerator && slices.ContainsFunc(problem.Plan, func(row problems.PlanRow) bool { return row.Generator == deleted.Name() }) {
		return refusal.New(http.StatusConflict, "programs.error.planned")
	}
	matches := func(p problems.Program) bool { return p.Path == name }
	problem.Generators = slices.DeleteFunc(problem.Generators, matches)
	problem.Validators = slices.DeleteFunc(problem.Validators, matches)
	problem.Solutions = slices.DeleteFunc(problem.Solutions, func(s problems.Solution) bool { return matches(s.Program) })
	if deleted.Role == RoleReference {
		problem.Reference = nil
	}
	if deleted.Role == RoleChecker {
		if problem.Checker.Programs = slices.DeleteFunc(problem.Checker.Programs, matches); len(problem.Checker.Programs) == 0 {
			problem.Checker = nil
			d.setFlags(nil)
			d.listReference()
		}
	}
	return nil
}
