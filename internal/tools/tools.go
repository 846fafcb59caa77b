// Package tools says what validates, generates and answers a problem's tests. It is the one place that chooses between
// the programs that a problem brings and the Go code of a built-in problem.
package tools

import (
	"context"
	"iter"
	"slices"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
)

// Tool is a validator, a generator or a reference.
type Tool struct {
	// Program is empty if Builtin does the work.
	Program problems.Program
	Builtin *problems.Tools
	// Solution is set for an accepted solution that stands in for a reference.
	Solution *problems.Solution
}

// Uploaded reports whether the tool is a program that must be compiled.
func (t Tool) Uploaded() bool { return t.Builtin == nil }

// Programs returns the programs of the uploaded tools.
func Programs(all []Tool) (programs []problems.Program) {
	for _, tool := range all {
		if tool.Uploaded() {
			programs = append(programs, tool.Program)
		}
	}
	return programs
}

// Set holds the tools of one problem.
type Set struct {
	problem *problems.Problem
	builtin *problems.Tools
}

// Of returns a problem's tools.
func Of(problem *problems.Problem) Set { return Set{problem, problems.BuiltinTools(problem.Builtin)} }

// CheckerTalks reports whether the checker feeds the solution, as in an interactive or multi-pass problem. What a
// solution prints for the bare input is then no answer.
func CheckerTalks(problem *problems.Problem) bool {
	return problem.IsInteractive() || problem.Checker != nil && problem.Checker.Passes > 1
}

// HasValidator is quicker than Validators, which may read files.
func (s Set) HasValidator() bool { return s.builtin != nil || len(s.problem.Validators) > 0 }

// Validators must all accept an input.
func (s Set) Validators() (all []Tool) {
	if s.builtin != nil {
		all = append(all, Tool{Builtin: s.builtin})
	}
	for _, program := range s.problem.Validators {
		if !s.repeatsBuiltinValidator(program) {
			all = append(all, Tool{Program: program})
		}
	}
	return all
}

// repeatsBuiltinValidator recognizes the C validator that a built-in problem carries for export.
func (s Set) repeatsBuiltinValidator(program problems.Program) bool {
	if s.builtin == nil || s.problem.Files == nil {
		return false
	}
	source, err := fileio.Head(fileio.In(s.problem.Files, program.Path), 1<<20) // That validator is far smaller.
	return err == nil && s.builtin.IsValidator(source)
}

// References can write answers, and the first that runs is used: the problem's Reference, else a built-in problem's
// solver, else the accepted solutions.
func (s Set) References() (all []Tool) {
	switch {
	case s.problem.Reference != nil:
		return []Tool{{Program: *s.problem.Reference}}
	case s.builtin != nil:
		return []Tool{{Builtin: s.builtin}}
	case CheckerTalks(s.problem):
		return nil
	}
	for _, solution := range s.problem.Solutions {
		if solution.Expected == problems.Accepted {
			all = append(all, Tool{Program: solution.Program, Solution: &solution})
		}
	}
	return all
}

// Generator is a tool with its description. An uploaded one has only a name.
type Generator struct {
	Tool
	problems.Generator
}

// Generators lists the uploaded ones first. They hide a built-in one of the same name.
func (s Set) Generators() (all []Generator) {
	for _, program := range s.problem.Generators {
		all = append(all, Generator{Tool{Program: program}, problems.Generator{Name: program.Name()}})
	}
	for _, described := range problems.BuiltinGenerators(s.problem.Builtin) {
		if !slices.ContainsFunc(all, func(other Generator) bool { return other.Name == described.Name }) {
			all = append(all, Generator{Tool{Builtin: s.builtin}, described})
		}
	}
	return all
}

// Generator finds the tool for a plan's row. A built-in problem takes every other name, and refuses it in its own words.
func (s Set) Generator(name string) (tool Tool, found bool) {
	for _, program := range s.problem.Generators {
		if program.Name() == name {
			return Tool{Program: program}, true
		}
	}
	return Tool{Builtin: s.builtin}, s.builtin != nil
}

// DefaultPlan is empty if the problem suggests no tests.
func (s Set) DefaultPlan(seed uint64) []problems.PlanRow {
	return problems.DefaultPlan(s.problem.Builtin, seed)
}

// Search makes and simplifies the inputs of a search for a counterexample. See [problems.Tools].
type Search interface {
	Draw(ctx context.Context, seed uint64, number int, readable bool) (string, error)
	Simpler(input string) iter.Seq[string]
}

// Search returns a search's sources of inputs: the problem's own Search, which may be nil, and the plan's rows for the
// uploaded generators. If the plan has none, each of those runs without arguments.
func (s Set) Search() (own Search, rows []problems.PlanRow) {
	for _, row := range s.problem.Plan {
		if tool, found := s.Generator(row.Generator); found && tool.Uploaded() {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		for _, program := range s.problem.Generators {
			rows = append(rows, problems.PlanRow{Generator: program.Name()})
		}
	}
	if s.builtin == nil {
		return nil, rows
	}
	return s.builtin, rows
}

// TimedWithPyPy reports whether the Python solutions were probably timed with PyPy, as a package's usually are.
func (s Set) TimedWithPyPy() bool { return s.builtin == nil }
