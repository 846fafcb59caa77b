package load

import (
	"fmt"
	"path"
	"strconv"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

const maxSubtasks = 1000

// subtask is a part of a problem from a judge whose score is the sum of such parts.
type subtask struct {
	// name is its folder below secret/, as requires names it too.
	name      string
	aggregate problems.Aggregate
	requires  []string
	limits    problems.OwnLimits
	// tests have their Points. One without a name is numbered.
	tests []problems.Test
}

// numbered pads a test's number, so that names sort in the tests' order.
func numbered(index, count int) string {
	return fmt.Sprintf("%0*d", len(strconv.Itoa(count)), index+1)
}

// addSubtasks makes a scoring problem. The samples, which must be there already, are run but do not count.
func (l *loader) addSubtasks(file string, subtasks []subtask) {
	p := l.problem
	p.Scoring, p.Groups = true, []problems.Group{{Continue: true, Aggregate: problems.Sum, Accept: problems.Always}}
	if len(p.Tests) > 0 {
		p.Groups = append(p.Groups, problems.Group{Name: "sample", Continue: true, Aggregate: problems.Sum, Ignored: true, MaxScore: bound(0)})
	}
	var total float64
	if len(subtasks) > 1 {
		p.Groups = append(p.Groups, problems.Group{Name: "secret", Continue: true, Aggregate: problems.Sum, Accept: problems.IfAny, MaxScore: &total})
	}
	for _, part := range subtasks {
		name := "secret"
		if len(subtasks) > 1 {
			name = path.Join(name, part.name)
		}
		if len(part.tests) == 0 {
			l.refuse(file, "%s has no tests", part.name)
			return
		}
		total += l.addSubtask(name, part)
	}
	p.Groups[0].MaxScore = bound(total)
	switch {
	case len(subtasks) > maxSubtasks || len(p.Tests) > tree.MaxFiles:
		l.refuse(file, "there are more than %d subtasks or %d tests", maxSubtasks, tree.MaxFiles)
	case total <= 0:
		l.refuse(file, "no test is worth any points")
	}
}

// addSubtask returns the subtask's best score.
func (l *loader) addSubtask(name string, part subtask) float64 {
	group := problems.Group{Name: name, Aggregate: part.aggregate, Limits: part.limits, TestScore: *part.tests[0].Points}
	if part.aggregate != problems.Minimum {
		group.Continue, group.Accept = true, problems.IfAny
	}
	for _, required := range part.requires {
		// Only Hydro has these, and it counts a test with part of its points as failed.
		group.Requires, group.RequiresFullPoints = append(group.Requires, "secret/"+required), true
	}
	var points []float64
	for i, test := range part.tests {
		if points = append(points, *test.Points); *test.Points == group.TestScore {
			test.Points = nil
		}
		if test.Name == "" {
			test.Name = numbered(i, len(part.tests))
		}
		test.Name = name + "/" + test.Name
		l.problem.Tests = append(l.problem.Tests, test)
	}
	best := combine(part.aggregate, points)
	group.MaxScore = bound(best)
	l.problem.Groups = append(l.problem.Groups, group)
	return best
}
