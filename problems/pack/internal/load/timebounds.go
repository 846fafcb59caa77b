package load

import (
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

// timeUse is the value of use_for_time_limit. It is "" where the rule's verdicts decide.
type timeUse string

const (
	unused     timeUse = "false"
	lowerBound timeUse = "lower"
	upperBound timeUse = "upper"
)

// timedRule is a rule of submissions.yaml with the use_for_time_limit beside it.
type timedRule struct {
	rule problems.Rule
	use  timeUse
}

func readTimeUse(settings *section) timeUse {
	switch use := settings.word("use_for_time_limit"); {
	case isNo(use):
		return unused
	case timeUse(use) == lowerBound, timeUse(use) == upperBound:
		return timeUse(use)
	case use != "" && !isYes(use):
		settings.refuse("use_for_time_limit", "must be false, lower or upper, not %.40q", use)
	}
	return ""
}

// implied is the rule that "lower" or "upper" stands for, or else an empty one.
func (t timedRule) implied() problems.Rule {
	switch t.use {
	case lowerBound:
		return problems.Rule{Scope: t.rule.Scope, Permitted: []string{"AC", "WA", "RTE"}}
	case upperBound:
		return problems.Rule{Scope: t.rule.Scope, Required: []string{"TLE"}}
	}
	return problems.Rule{}
}

// setTimeBounds takes the rule of the solution's folder, and the entries that match it. "false" takes its tests out of
// the rules of its own entry and of the folder, but not out of those of other entries.
func (l *loader) setTimeBounds(solution *problems.Solution, folder problems.Rule, entries []expectationEntry) {
	var bounds []problems.TimeBound
	var allUnused []timedRule
	chosen := false
	for _, entry := range entries {
		ownUnused := slices.DeleteFunc(slices.Clone(entry.timed), func(t timedRule) bool { return t.use != unused })
		allUnused = append(allUnused, ownUnused...)
		for i, timed := range entry.timed {
			chosen = chosen || timed.use != ""
			bounds = append(bounds, l.boundsOf(timed.implied(), nil)...)
			// An entry that names the folder has become part of the folder's rule.
			if i > 0 || entry.pattern != path.Dir(strings.TrimPrefix(solution.Path, "submissions/")) {
				bounds = append(bounds, l.boundsOf(timed.rule, ownUnused)...)
			}
		}
	}
	if !l.modern && !chosen {
		return
	}
	if l.modern || solution.Expected == problems.Accepted {
		bounds = append(bounds, l.boundsOf(folder, allUnused)...)
	}
	solution.TimeBounds, solution.Untimed = bounds, len(bounds) == 0
}

// boundsOf returns how a rule bounds the time limit, on the tests that none of the exceptions is about.
func (l *loader) boundsOf(rule problems.Rule, exceptions []timedRule) []problems.TimeBound {
	lower := len(rule.Permitted) > 0 && !slices.Contains(rule.Permitted, "TLE")
	upper := slices.Equal(rule.Required, []string{"TLE"})
	if !lower && !upper {
		return nil
	}
	bound := problems.TimeBound{Upper: upper}
	if len(exceptions) == 0 {
		bound.Scope = rule.Scope
		return []problems.TimeBound{bound}
	}
	for _, test := range l.problem.Tests {
		if rule.Covers(test) && !slices.ContainsFunc(exceptions, func(t timedRule) bool { return t.rule.Covers(test) }) {
			bound.Scope = append(bound.Scope, test.Name)
		}
	}
	if len(bound.Scope) == 0 {
		return nil
	}
	return []problems.TimeBound{bound}
}
