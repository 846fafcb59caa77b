package tools

import (
	"slices"

	"github.com/umpire-judge/umpire/problems"
)

// CanSearch reports whether a problem has a source of fresh inputs, and something to answer them. allTests is set for
// an organizer's search.
func (s Set) CanSearch(allTests bool) bool {
	return s.CanAnswer() && (len(s.Generators()) > 0 || len(s.Originals(allTests)) > 0)
}

// CanAnswer reports whether a problem has a reference, or needs none.
func (s Set) CanAnswer() bool { return len(s.References()) > 0 || CheckerTalks(s.problem) }

// RightSolutions returns the reference, where that is a solution too, and the accepted solutions.
func (s Set) RightSolutions() (right []problems.Solution) {
	reference := s.problem.Reference
	if reference != nil && !CheckerTalks(s.problem) {
		right = append(right, problems.Solution{Program: *reference, Expected: problems.Accepted})
	}
	for _, solution := range s.problem.Solutions {
		if solution.Expected == problems.Accepted && (reference == nil || solution.Path != reference.Path) {
			right = append(right, solution)
		}
	}
	return right
}

// Agreeing is how many right solutions must pass a derived input before it counts against another program.
func (s Set) Agreeing() int {
	if s.HasValidator() {
		return 1
	}
	return 2
}

// Originals returns the tests from which a search may derive inputs. Without allTests, which only an organizer's search
// has, those are the samples that contestants can read, and there must be a validator.
func (s Set) Originals(allTests bool) []problems.Test {
	switch {
	case s.builtin != nil, len(s.RightSolutions()) < s.Agreeing():
		return nil
	case !s.HasValidator() && (!allTests || len(s.problem.Generators) > 0): // A generator's inputs are better than unvalidated ones.
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.problem.Tests), func(test problems.Test) bool {
		public := test.IsSample() && test.ShownInput == "" && !CheckerTalks(s.problem)
		// An input is only a part of a test that has arguments or files of its own.
		return !allTests && !public || len(test.Args) > 0 || test.Extras != ""
	})
}
