package scoring

import (
	"errors"
	"fmt"
	"slices"

	"github.com/umpire-judge/umpire/problems"
)

// GroupOf returns the innermost group that holds a test, or the zero Group if the problem has none. Its
// TestScore is that test's.
func GroupOf(problem *problems.Problem, test problems.Test) (innermost problems.Group) {
	for _, group := range problem.Groups {
		if group.Contains(test.Name) {
			innermost = group
		}
	}
	return withPointsOf(test, innermost)
}

func withPointsOf(test problems.Test, group problems.Group) problems.Group {
	if test.Points != nil {
		group.TestScore = *test.Points
	}
	return group
}

// PerTestGroups are the groups of a problem whose score is the sum of its secret tests' Points.
func PerTestGroups(total float64) []problems.Group {
	return []problems.Group{
		{Continue: true, Aggregate: problems.Sum, MaxScore: &total},
		{Name: "sample", Continue: true, Aggregate: problems.Sum, Ignored: true, MaxScore: new(float64)},
		{Name: "secret", Continue: true, Aggregate: problems.Sum, Accept: problems.IfAny, MaxScore: &total},
	}
}

// IsStrict reports whether a group holds its checker to the rules of the 2025-09 package format.
func IsStrict(group problems.Group) bool { return group.TestScoreIsMax || group.NeedsScore }

// CheckScore returns why a group does not take the score that a checker gave, or failed to give, to a test that passed.
func CheckScore(group problems.Group, test Test) error {
	switch {
	case !IsStrict(group):
	case group.Aggregate == problems.PassFail && (test.Score != nil || test.Share != nil):
		return fmt.Errorf("the checker gave a score or a multiplier, but the group %s is pass-fail: "+
			"set its score_aggregation to sum or min, or write neither score.txt nor score_multiplier.txt", group.Name)
	case group.NeedsScore && test.Share != nil:
		return fmt.Errorf("the checker gave a multiplier, but the group %s is unbounded: write score.txt, or set a max_score", group.Name)
	case group.NeedsScore && test.Score == nil:
		return fmt.Errorf("the checker wrote no score.txt, but the group %s is unbounded: write one, or set a max_score", group.Name)
	case test.Score == nil:
	case *test.Score < 0:
		return errors.New("the checker gave a negative score")
	case group.TestScoreIsMax && round(*test.Score) > round(group.TestScore):
		return fmt.Errorf("the checker gave the score %g, which is not from 0 to %g", *test.Score, group.TestScore)
	}
	return nil
}

// Subtasks returns the groups whose scores simply add up to the problem's, or nil if it is not made that way.
func Subtasks(problem *problems.Problem) []problems.Group {
	if !problem.Scoring {
		return nil
	}
	subtasks := summands((&walk{problem: problem, withTests: map[string]bool{}}).tree())
	if len(subtasks) < 2 {
		return nil
	}
	return subtasks
}

func summands(n *node) []problems.Group {
	if n.group.Aggregate != problems.Sum || slices.ContainsFunc(n.children, func(child *node) bool { return child.group == nil }) {
		return []problems.Group{*n.group}
	}
	var parts []problems.Group
	for _, child := range n.children {
		if worthless := child.group.MaxScore != nil && *child.group.MaxScore == 0; !worthless && !child.group.Ignored {
			parts = append(parts, summands(child)...)
		}
	}
	return parts
}
