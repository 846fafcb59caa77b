package load

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

func (l *loader) readModernGroups() {
	l.problem.Groups = []problems.Group{{Continue: true, Aggregate: problems.Sum, Accept: problems.Always}}
	for _, folder := range l.data.folders {
		if folder.name == "sample" {
			sample := problems.Group{Name: "sample", Continue: true, Aggregate: problems.Sum, Ignored: true, MaxScore: bound(0)}
			l.problem.Groups = append(l.problem.Groups, sample)
			continue
		}
		best := l.addModernGroup(folder, problems.Sum, 100)
		l.problem.Groups[0].MaxScore = bound(best)
	}
}

// members looks through the folders that have no settings, because those are not groups.
func (f *dataFolder) members() (tests int, groups []*dataFolder) {
	tests = f.tests
	for _, child := range f.folders {
		if child.settings.file != "" {
			groups = append(groups, child)
			continue
		}
		moreTests, moreGroups := child.members()
		tests, groups = tests+moreTests, append(groups, moreGroups...)
	}
	return tests, groups
}

// addModernGroup takes the group's defaults, and returns its best score, which may be infinite.
func (l *loader) addModernGroup(folder *dataFolder, aggregate problems.Aggregate, best float64) float64 {
	group := problems.Group{Name: folder.name}
	settings := folder.settings
	if settings.has("scoring") { // where the draft has these keys
		settings = settings.child("scoring")
		settings.expect("score max_score aggregation require_pass")
	}
	group.Aggregate, best = modernScoring(settings, aggregate, best)
	group.Requires = l.requirements(settings)
	tests, subgroups := folder.members()
	group.Continue = group.Aggregate == problems.Sum || len(subgroups) > 0
	file := cmp.Or(settings.file, "data/"+folder.name)
	switch unbounded := math.IsInf(best, 1); {
	case tests > 0 && len(subgroups) > 0:
		l.refuse("data/"+folder.name, "it has both groups and tests outside them, so the tests' scores are undefined")
	case unbounded && (group.Aggregate == problems.PassFail || l.problem.Checker == nil):
		l.refuse(file, "the group needs a max_score, because no output validator scores its tests")
	case unbounded:
		group.NeedsScore = tests > 0
	case tests > 0:
		if group.TestScore, group.TestScoreIsMax = best, true; group.Aggregate == problems.Sum {
			group.TestScore /= float64(tests)
		}
	}
	index := len(l.problem.Groups)
	l.problem.Groups = append(l.problem.Groups, group)
	var bests []float64
	for _, subgroup := range subgroups {
		at := len(l.problem.Groups)
		most := l.addModernGroup(subgroup, problems.PassFail, math.Inf(1))
		if group.Aggregate == problems.PassFail && l.problem.Groups[at].Aggregate != problems.PassFail {
			l.refuse(subgroup.settings.file, "its scores would not count, because data/%s is pass-fail: make this group pass-fail too", folder.name)
		}
		if math.IsInf(most, 1) && !math.IsInf(best, 1) {
			l.warn(subgroup.settings.file, "it has no max_score, so a total above the %g of data/%s will be a judge error", best, folder.name)
		}
		bests = append(bests, most)
	}
	if total := combine(group.Aggregate, bests); len(bests) > 0 && group.Aggregate != problems.PassFail && !math.IsInf(total, 1) {
		if math.Abs(total-best) > 1e-6 && !math.IsInf(best, 1) {
			l.warn(file, "max_score is %g, but the groups can score %g, which is used", best, total)
		}
		best = total
	}
	l.problem.Groups[index].MaxScore = bound(best)
	return best
}

func modernScoring(settings *section, aggregate problems.Aggregate, best float64) (problems.Aggregate, float64) {
	if key := settings.firstKey("score_aggregation", "aggregation"); key != "" {
		aggregate = problems.Aggregate(strings.ReplaceAll(settings.word(key), "_", "-"))
		if !slices.Contains([]problems.Aggregate{problems.PassFail, problems.Sum, problems.Minimum}, aggregate) {
			settings.refuse(key, "must be pass-fail, sum or min, not %.40q", aggregate)
		}
	}
	key := settings.firstKey("max_score", "score")
	if settings.word(key) == "unbounded" {
		return aggregate, math.Inf(1)
	}
	if best = settings.number(key, best); best < 0 {
		settings.refuse(key, "must not be negative")
	}
	return aggregate, best
}

func (l *loader) requirements(settings *section) (names []string) {
	for _, name := range settings.names("require_pass") {
		earlier := first([]string{strings.Trim(name, "/"), "secret/" + name}, l.isGroup)
		if earlier != "" {
			names = append(names, earlier)
		} else if name != "sample" { // without samples, all of them pass
			settings.refuse("require_pass", "names %.80q, which is no earlier group", name)
		}
	}
	if slices.Contains(names, "secret") {
		settings.refuse("require_pass", "names secret, which the group is part of")
	}
	return names
}

func (l *loader) isGroup(name string) bool {
	return slices.ContainsFunc(l.problem.Groups, func(group problems.Group) bool { return group.Name == name })
}
