package load

import (
	"math"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

const (
	legacyGroupKeys = "on_reject accept_score reject_score range grading grader_flags"
	modernGroupKeys = "max_score score_aggregation require_pass scoring"
)

// readGroups goes by the keys in use and not by the version, because drafts still carry legacy settings.
func (l *loader) readGroups() {
	legacy, modern := l.data.using(legacyGroupKeys), l.data.using(modernGroupKeys)
	switch {
	case legacy != nil && modern != nil:
		l.refuse(modern.file, "it has group settings of 2025-09, but %s has legacy ones", legacy.file)
	case modern != nil && !l.problem.Scoring:
		l.warn(modern.file, "its scores are ignored, because the problem's type is not scoring")
	case legacy == nil && (l.modern || modern != nil):
		if l.problem.Scoring {
			l.readModernGroups()
		}
	default:
		l.addLegacyGroup(l.data, false)
		bendsVerdict := func(g problems.Group) bool { return g.Ignored || g.Accept != problems.IfAll }
		if !l.problem.Scoring && !slices.ContainsFunc(l.problem.Groups, bendsVerdict) {
			l.problem.Groups = nil
		}
	}
}

// using returns the first settings, at any depth, that have one of the keys.
func (f *dataFolder) using(keys string) *section {
	if f.settings.has(strings.Fields(keys)...) {
		return f.settings
	}
	for _, child := range f.folders {
		if found := child.using(keys); found != nil {
			return found
		}
	}
	return nil
}

// addLegacyGroup returns the best score of the group, which may be infinite.
func (l *loader) addLegacyGroup(folder *dataFolder, ignored bool) float64 {
	group, ignoreSample := legacyGroup(folder)
	group.Ignored = ignored
	index := len(l.problem.Groups)
	l.problem.Groups = append(l.problem.Groups, group)

	testBest := max(group.TestScore, group.RejectScore)
	if l.kind.checkerScores || l.modern && l.problem.Checker != nil {
		testBest = math.Inf(1)
	}
	bests := slices.Repeat([]float64{testBest}, folder.tests)
	for _, child := range folder.folders {
		ignored := ignoreSample && child.name == "sample"
		if best := l.addLegacyGroup(child, ignored); !ignored {
			bests = append(bests, best)
		}
	}
	best, ceiling, ranged := combine(group.Aggregate, bests), math.Inf(1), folder.setting("range")
	if ranged.has("range") {
		ceiling = ranged.interval("range")[1]
	}
	switch {
	case math.IsInf(testBest, 1):
		best = min(best, ceiling)
	case best > ceiling+1e-6 && l.problem.Scoring:
		ranged.warn("range", "ends at %g, but data/%s can score %g", ceiling, folder.name, best)
	}
	l.problem.Groups[index].MaxScore = bound(best)
	return best
}

func legacyGroup(folder *dataFolder) (group problems.Group, ignoreSample bool) {
	group = problems.Group{
		Name: folder.name, Aggregate: problems.Sum,
		TestScore:   folder.setting("accept_score").number("accept_score", 1),
		RejectScore: folder.setting("reject_score").number("reject_score", 0),
	}
	onReject := folder.setting("on_reject").word("on_reject")
	if group.Continue = onReject == "continue"; !group.Continue && onReject != "" && onReject != "break" {
		folder.setting("on_reject").refuse("on_reject", "must be break or continue, not %.40q", onReject)
	}
	settings, ifAny := folder.setting("grader_flags"), false
	for _, flag := range settings.names("grader_flags") {
		switch flag = strings.ToLower(flag); flag {
		case "sum", "avg", "min", "max":
			group.Aggregate = problems.Aggregate(flag)
		case "worst_error", "first_error":
			group.Accept = problems.IfAll
		case "always_accept":
			group.Accept = problems.Always
		case "accept_if_any_accepted":
			ifAny = true
		case "ignore_sample":
			ignoreSample = true
		default:
			settings.refuse("grader_flags", "has %.40q, which the default grader does not know", flag)
		}
	}
	if ifAny && group.Accept == problems.IfAll {
		group.Accept = problems.IfAny
	}
	return group, ignoreSample
}

// interval reads two numbers, or one that stands for both.
func (s *section) interval(key string) (ends [2]float64) {
	words := s.words(key)
	if len(words) == 1 || len(words) == 2 {
		low, lowOK := parseNumber(strings.TrimSuffix(words[0], ","))
		high, highOK := parseNumber(words[len(words)-1])
		if lowOK && highOK && low <= high {
			return [2]float64{low, high}
		}
	}
	s.refuse(key, "must be the lowest and the highest score, not %.40q", strings.Join(words, " "))
	return ends
}

func combine(aggregate problems.Aggregate, scores []float64) (total float64) {
	switch {
	case len(scores) == 0:
		return 0
	case aggregate == problems.Minimum:
		return slices.Min(scores)
	case aggregate == problems.Maximum:
		return slices.Max(scores)
	}
	for _, score := range scores {
		total += score
	}
	if aggregate == problems.Average {
		return total / float64(len(scores))
	}
	return total
}

func bound(score float64) *float64 {
	if math.IsInf(score, 0) || math.IsNaN(score) {
		return nil
	}
	return &score
}
