package load

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

var (
	polygonPattern = regexp.MustCompile(`^[^%]*%(0\d)?d[^%]*$`)
	commandWord    = regexp.MustCompile(`(?:"[^"]*"|\S)+`)
)

// commandWords splits a line of the script, in which double quotes hold words together.
func commandWords(command string) []string {
	words := commandWord.FindAllString(command, -1)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, `"`, "")
	}
	return words
}

// fileOf fills in a pattern such as "tests/%02d".
func (p *polygon) fileOf(pattern string, number int) string {
	if pattern = strings.TrimSpace(pattern); !polygonPattern.MatchString(pattern) {
		p.refuse(polygonConfig, "%.80q is no pattern of paths like tests/%%02d", pattern)
		return ""
	}
	return fmt.Sprintf(strings.ReplaceAll(pattern, `\`, "/"), number)
}

func (p *polygon) readTests() {
	set := &p.testset
	if count := set.Count; count != nil && len(set.Tests) == 0 && *count > 0 && *count <= tree.MaxFiles {
		set.Tests = make([]polygonTest, *count)
	} else if count != nil && *count != len(set.Tests) {
		p.refuse(polygonConfig, "test-count is %d, but %d tests are listed", *count, len(set.Tests))
	}
	if len(set.Tests) == 0 || len(set.Tests) > tree.MaxFiles/4 {
		p.refuse(polygonConfig, "there must be from 1 to %d tests, not %d", tree.MaxFiles/4, len(set.Tests))
		return
	}
	subtasks := p.readGroups()
	p.files.Remove("data/sample")
	p.files.Remove("data/secret")
	samples := 0
	for i, test := range set.Tests {
		if test.Sample && p.err == nil {
			samples++
			p.addTest("sample/"+strconv.Itoa(samples), i)
		}
	}
	for _, subtask := range subtasks {
		for _, i := range subtask.tests {
			if p.err != nil {
				return
			}
			test := p.addTest(fmt.Sprintf("%s/%0*d", subtask.name, max(2, len(strconv.Itoa(len(set.Tests)))), i+1), i)
			if subtask.byTest {
				test.Points = &set.Tests[i].Points
			}
			p.addPlanRow(set.Tests[i], subtask.name)
		}
	}
	// Only the copies remain, which no statement can include.
	for _, file := range p.originals {
		p.files.Remove(file)
	}
	if made := len(slices.DeleteFunc(slices.Clone(p.problem.Recipes), func(r problems.Recipe) bool { return r.Generator == "" })); made > 0 {
		p.warnWith(polygonConfig, message.New("import.polygon.generated", "the missing inputs (%d) are generated here: a generator that depends on its compiler, "+
			"as with rand(), gives other tests than in Polygon, whose full package has them all", made))
	}
}

// addTest takes the test with an index in the testset. Its files come from the package, or else get recipes.
func (p *polygon) addTest(name string, index int) *problems.Test {
	stated, problem := p.testset.Tests[index], p.problem
	test := problems.Test{
		Name: name, Input: "data/" + name + ".in", Answer: "data/" + name + ".ans",
		Description: cmp.Or(stated.Description, stated.Command), ValidatorArgs: groupOption(stated),
	}
	input := p.fileOf(p.testset.InputPattern, index+1)
	answer := p.fileOf(cmp.Or(p.testset.AnswerPattern, strings.TrimSpace(p.testset.InputPattern)+".a"), index+1)
	p.originals = append(p.originals, input, answer)
	switch words := commandWords(stated.Command); {
	case p.isFile(input):
		p.copyTo(test.Input, input)
	case len(words) == 0:
		p.refuse(input, "test %d is missing, and no line of the script makes it", index+1)
	case p.generatorOf(stated) == "":
		p.refuse(input, "test %d is missing, and so is the source of its generator %.40q", index+1, words[0])
	default:
		problem.Recipes = append(problem.Recipes, problems.Recipe{
			Path: test.Input, Generator: p.generatorOf(stated), Args: words[1:], File: stated.FromFile,
		})
	}
	// An answer is of no use without the very input that it was made for.
	if p.isFile(answer) && p.isFile(input) {
		p.copyTo(test.Answer, answer)
	} else {
		problem.Recipes = append(problem.Recipes, problems.Recipe{Path: test.Answer})
	}
	if !problem.Scoring {
		p.scopes[stated.Group] = append(p.scopes[stated.Group], name)
	}
	problem.Tests = append(problem.Tests, test)
	return &problem.Tests[len(problem.Tests)-1]
}

// groupOption tells validators the group by Polygon's name for it, also for a sample.
func groupOption(test polygonTest) map[string][]string {
	if test.Group == "" {
		return nil
	}
	return map[string][]string{"": {"--group", test.Group}}
}

// generatorOf returns the name of the generator in a test's command, or "" if the problem lacks it.
func (p *polygon) generatorOf(test polygonTest) string {
	if words := commandWords(test.Command); len(words) > 0 {
		for _, generator := range p.problem.Generators {
			if name := generator.Name(); name == words[0] || name == stem(words[0]) {
				return name
			}
		}
	}
	return ""
}

// addPlanRow lets searches run a line of the script with seeds of their own. The row itself adds no test.
func (p *polygon) addPlanRow(test polygonTest, folder string) {
	const maxRows = 200
	row := problems.PlanRow{Generator: p.generatorOf(test)}
	if row.Generator == "" || test.FromFile != "" {
		return
	}
	if path.Dir(folder) == "secret" {
		row.Group = folder
	}
	if words := commandWords(test.Command); len(words) > 1 {
		row.Args = words[1:]
	}
	switch {
	case slices.ContainsFunc(p.problem.Plan, func(other problems.PlanRow) bool {
		return other.Generator == row.Generator && slices.Equal(other.Args, row.Args)
	}):
	case len(p.problem.Plan) < maxRows:
		p.problem.Plan = append(p.problem.Plan, row)
	default:
		p.warnWith(polygonConfig, message.New("import.polygon.script", "only the first %d lines of the script become rows of the plan", maxRows))
	}
}
