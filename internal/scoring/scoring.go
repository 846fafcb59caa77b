// Package scoring walks a problem's groups: it decides which tests run, and what their results add up to.
package scoring

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"

	"github.com/umpire-judge/umpire/problems"
)

// Test is what scoring needs of one test's result.
type Test struct {
	Passed bool
	// The checker may give a Score, or a Share of the group's score for a test.
	Score, Share *float64
}

// Total is what the results of the tests add up to.
type Total struct {
	// Accepted is the root group's verdict. With partial scores, it does not mean that every test passed.
	Accepted bool
	Score    float64
	// Failure is the index of the test that gives its verdict to the submission, or -1 if that is accepted.
	Failure int
	// GroupScores lacks the groups that were skipped.
	GroupScores map[string]float64
}

// node is a group with its children, or a test.
type node struct {
	group    *problems.Group
	children []*node
	test     int
}

// tally is the result of a node.
type tally struct {
	accepted, flawless bool
	// partial means that a test passed with only a share of its points.
	partial bool
	score   float64
}

type walk struct {
	problem   *problems.Problem
	run       func(test int) (Test, error)
	tallies   map[string]tally
	withTests map[string]bool
	// firstFailure leaves out ignored groups, unless one of them kept another from running.
	firstFailure, firstIgnoredFailure int
	// checkerScored means that a score came from the checker, which alone can overshoot a group's range.
	checkerScored bool
}

// Evaluate calls run for each test that counts, in order.
func Evaluate(problem *problems.Problem, run func(test int) (Test, error)) (Total, error) {
	if len(problem.Tests) == 0 {
		return Total{}, errors.New("the problem has no tests")
	}
	w := &walk{problem: problem, run: run, tallies: map[string]tally{}, withTests: map[string]bool{}, firstFailure: -1, firstIgnoredFailure: -1}
	root, err := w.group(w.tree(), false)
	if err != nil {
		return Total{}, err
	}
	total := Total{Accepted: root.accepted, Failure: w.firstFailure, GroupScores: map[string]float64{}}
	for name, group := range w.tallies {
		total.GroupScores[name] = round(group.score)
	}
	best, bounded := problem.MaxScore()
	switch {
	case !root.accepted:
	case problem.Scoring:
		total.Score = round(root.score)
	default:
		total.Score = best
	}
	if root.accepted && bounded && total.Score >= round(best) {
		total.Failure = -1
	}
	return total, nil
}

// round keeps three thirds from being less than a whole.
func round(score float64) float64 { return math.Round(score*1e6) / 1e6 }

// tree leaves out the groups that hold no test.
func (w *walk) tree() *node {
	groups := w.problem.Groups
	if len(groups) == 0 {
		groups = []problems.Group{{Aggregate: problems.Sum}}
	}
	nodes := make([]*node, len(groups))
	nodes[0] = &node{group: &groups[0]}
	for index, test := range w.problem.Tests {
		parent := nodes[0]
		for i := 1; i < len(groups); i++ {
			if !groups[i].Contains(test.Name) {
				continue
			}
			if nodes[i] == nil {
				nodes[i], w.withTests[groups[i].Name] = &node{group: &groups[i]}, true
				parent.children = append(parent.children, nodes[i])
			}
			parent = nodes[i]
		}
		parent.children = append(parent.children, &node{test: index})
	}
	return nodes[0]
}

func (w *walk) group(n *node, ignored bool) (tally, error) {
	unmet := func(name string) bool {
		required := w.tallies[name]
		return w.withTests[name] && (!required.flawless || required.partial && n.group.RequiresFullPoints)
	}
	if slices.ContainsFunc(n.group.Requires, unmet) {
		if w.firstFailure < 0 {
			w.firstFailure = w.firstIgnoredFailure
		}
		return tally{}, nil
	}
	var counted []tally
	for _, child := range n.children {
		result, err := w.child(n.group, child, ignored)
		if err != nil {
			return tally{}, err
		}
		if child.group != nil && child.group.Ignored {
			continue
		}
		if counted = append(counted, result); !result.accepted && !n.group.Continue {
			break
		}
	}
	result := combine(n.group, counted)
	if best := n.group.MaxScore; w.checkerScored && !ignored && result.accepted && best != nil && round(result.score) > round(*best) {
		return tally{}, fmt.Errorf("the checker's scores give %s %g, but its most is %g", path.Join("data", n.group.Name), result.score, *best)
	}
	w.tallies[n.group.Name] = result
	return result, nil
}

func (w *walk) child(parent *problems.Group, n *node, ignored bool) (tally, error) {
	if n.group != nil {
		return w.group(n, ignored || n.group.Ignored)
	}
	test, err := w.run(n.test)
	if err != nil {
		return tally{}, err
	}
	if !test.Passed {
		first := &w.firstFailure
		if ignored {
			first = &w.firstIgnoredFailure
		}
		if *first < 0 {
			*first = n.test
		}
		return tally{score: parent.RejectScore}, nil
	}
	group := withPointsOf(w.problem.Tests[n.test], *parent)
	score, partial := group.TestScore, test.Share != nil && *test.Share < 1
	if test.Score != nil {
		score, w.checkerScored = *test.Score, true
	} else if test.Share != nil {
		if score *= *test.Share; partial && group.RoundsDown {
			score = math.Floor(round(score))
		}
	}
	if !ignored {
		if err := CheckScore(group, test); err != nil {
			return tally{}, fmt.Errorf("%s: %w", w.problem.Tests[n.test].Name, err)
		}
	}
	return tally{accepted: true, flawless: true, partial: partial, score: score}, nil
}

func combine(group *problems.Group, children []tally) tally {
	all, some := tally{accepted: true, flawless: true}, false
	scores := make([]float64, len(children))
	for i, child := range children {
		all.accepted, all.flawless, some = all.accepted && child.accepted, all.flawless && child.flawless, some || child.accepted
		scores[i], all.partial = child.score, all.partial || child.partial
		all.score += child.score
	}
	switch {
	case len(children) == 0:
	case group.Aggregate == problems.Average:
		all.score /= float64(len(children))
	case group.Aggregate == problems.Minimum:
		all.score = slices.Min(scores)
	case group.Aggregate == problems.Maximum:
		all.score = slices.Max(scores)
	case group.Aggregate == problems.PassFail:
		if all.score = 0; all.flawless && group.MaxScore != nil {
			all.score = *group.MaxScore
		}
	}
	all.accepted = all.accepted || group.Accept == problems.Always || group.Accept == problems.IfAny && some
	return all
}
