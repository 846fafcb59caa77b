package load

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

// polygonSubtask is a folder of secret tests.
type polygonSubtask struct {
	name string
	// tests are indexes in the testset.
	tests []int
	// byTest is set if each test brings its own points.
	byTest bool
}

// polygonGrouping turns Polygon's groups into subtasks, each after those that it depends on.
type polygonGrouping struct {
	*polygon
	// tests and stated are keyed by Polygon's name, which is "" for the tests in no group.
	tests    map[string][]int
	stated   map[string]polygonGroup
	begun    map[string]bool
	subtasks []polygonSubtask
}

// readGroups returns the secret tests in the order of judging. A sample that counts for a group is among them too.
func (p *polygon) readGroups() []polygonSubtask {
	g := polygonGrouping{polygon: p, tests: map[string][]int{}, stated: map[string]polygonGroup{}, begun: map[string]bool{}}
	var secret []int
	for i, test := range p.testset.Tests {
		if g.tests[test.Group] = append(g.tests[test.Group], i); !test.Sample {
			secret = append(secret, i)
		}
		g.checkPoints(test.Points)
	}
	for _, group := range p.testset.Groups {
		g.stated[group.Name] = group
		g.checkPoints(group.Points)
	}
	if len(g.tests) > maxSubtasks {
		p.refuse(polygonConfig, "there are more than %d groups", maxSubtasks)
	}
	var total float64
	for _, name := range slices.Sorted(maps.Keys(g.tests)) {
		total += g.pointsOf(name)
	}
	if p.problem.Scoring = total > 0; !p.problem.Scoring || p.err != nil {
		return []polygonSubtask{{name: "secret", tests: secret}}
	}
	p.problem.Groups = scoring.PerTestGroups(total)
	outer := len(p.problem.Groups)
	for _, test := range p.testset.Tests {
		if !g.begun[test.Group] {
			g.add(test.Group)
		}
	}
	if len(g.tests) == 1 && g.tests[""] != nil { // There are points, but no groups.
		p.problem.Groups, g.subtasks[0].name = p.problem.Groups[:outer], "secret"
	}
	return g.subtasks
}

func (g *polygonGrouping) checkPoints(points float64) {
	if !(points >= 0 && points <= 1e9) {
		g.refuse(polygonConfig, "points must be from 0 to a billion, not %g", points)
	}
}

func (g *polygonGrouping) isComplete(name string) bool {
	return g.stated[name].Policy == "complete-group"
}

func (g *polygonGrouping) pointsOf(name string) (points float64) {
	if stated := g.stated[name].Points; stated > 0 && g.isComplete(name) {
		return stated
	}
	for _, i := range g.tests[name] {
		points += g.testset.Tests[i].Points
	}
	return points
}

// isSamples reports whether a group is just the samples, and counts for nothing but what depends on it.
func (g *polygonGrouping) isSamples(name string) bool {
	return g.pointsOf(name) == 0 && len(g.stated[name].Dependencies) == 0 &&
		!slices.ContainsFunc(g.testset.Tests, func(test polygonTest) bool { return test.Sample != (test.Group == name) })
}

func (g *polygonGrouping) add(name string) {
	if g.begun[name] = true; g.isSamples(name) {
		g.scopes[name] = []string{"sample"}
		return
	}
	stated, points := g.stated[name], g.pointsOf(name)
	group := problems.Group{Continue: true, Aggregate: problems.Sum, Accept: problems.IfAny}
	subtask := polygonSubtask{tests: g.tests[name], byTest: !g.isComplete(name)}
	if g.isComplete(name) {
		group = problems.Group{Aggregate: problems.Minimum, TestScore: points}
	} else if stated.Policy != "" && stated.Policy != "each-test" {
		g.refuse(polygonConfig, "the group %.40q has the unknown points-policy %.40q", name, stated.Policy)
	}
	if name == "" { // Nothing can depend on these, so samples without points need not count again.
		subtask.tests = slices.DeleteFunc(slices.Clone(subtask.tests), func(i int) bool {
			return g.testset.Tests[i].Sample && g.testset.Tests[i].Points == 0
		})
	}
	if stated.Feedback == "none" || stated.Feedback == "points" {
		g.warn(polygonConfig, "the groups' feedback-policy is not kept: the contest's rule decides what entrants are told")
	}
	group.Requires = g.requirementsOf(stated)
	group.Name, group.MaxScore = g.freeName(name), &points
	subtask.name, g.scopes[name] = group.Name, []string{group.Name}
	g.problem.Groups, g.subtasks = append(g.problem.Groups, group), append(g.subtasks, subtask)
}

// requirementsOf adds the groups that one depends on, unless they are there.
func (g *polygonGrouping) requirementsOf(group polygonGroup) (names []string) {
	for _, dependency := range group.Dependencies {
		switch needed := dependency.Group; {
		case needed == "" || g.tests[needed] == nil:
			g.refuse(polygonConfig, "the group %.40q depends on %.40q, which has no tests", group.Name, needed)
		case !g.begun[needed]:
			g.add(needed)
		case g.scopes[needed] == nil:
			g.refuse(polygonConfig, "the groups %.40q and %.40q depend on each other", group.Name, needed)
		}
		names = append(names, g.scopes[dependency.Group]...)
	}
	return names
}

var notInGroupName = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

func (g *polygonGrouping) freeName(written string) string {
	name := strings.Trim(notInGroupName.ReplaceAllString(written, "-"), "-")
	name = "secret/" + cmp.Or(name[:min(len(name), 40)], "other")
	for base, number := name, 2; g.isGroup(name); number++ {
		name = base + "-" + strconv.Itoa(number)
	}
	return name
}
