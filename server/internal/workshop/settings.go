package workshop

import (
	"net/http"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const subtaskPrefix = secretFolder + "/"

// Subtask is a group that gives its points if all its tests pass.
type Subtask struct {
	Name   string
	Points float64
	Limits problems.OwnLimits
	// Was is the name that it had, whose tests it keeps.
	Was string
}

// Settings are all that a draft's settings page changes.
type Settings struct {
	Titles map[string]string
	Limits problems.Limits
	// InputFile and OutputFile are empty for stdin and stdout.
	InputFile, OutputFile string
	// Flags go to the comparison or the checker. KeepFlags leaves each test its own instead.
	Flags     []string
	KeepFlags bool
	// These apply if there is a checker.
	Checker     convention.Choice
	Interactive bool
	// KeepGroups leaves the groups as they are, whatever Subtasks holds.
	Subtasks   []Subtask
	KeepGroups bool
}

func (d *Draft) Apply(settings Settings) error {
	d.Problem.Titles, d.Problem.Limits = settings.Titles, settings.Limits
	if !settings.KeepFlags {
		d.setFlags(settings.Flags)
	}
	if checker := d.Problem.Checker; checker != nil && len(checker.Programs) == 1 {
		if err := settings.Checker.Apply(d.Problem); err != nil {
			return err
		}
		checker.Interactive = settings.Interactive
	}
	if err := d.nameFiles(settings.InputFile, settings.OutputFile); err != nil {
		return err
	}
	d.listReference()
	if !settings.KeepGroups {
		d.setSubtasks(settings.Subtasks)
	}
	return nil
}

func (d *Draft) nameFiles(input, output string) error {
	for _, name := range []string{input, output} {
		switch {
		case name == "":
		case !fileio.IsPlainName(name):
			return refusal.New(http.StatusBadRequest, "files.error.name", "Name", name)
		case d.Problem.IsInteractive():
			return refusal.New(http.StatusBadRequest, "files.error.interactive")
		case input == output && (input != d.Problem.InputFile || output != d.Problem.OutputFile):
			return refusal.New(http.StatusBadRequest, "files.error.same")
		}
	}
	d.Problem.InputFile, d.Problem.OutputFile = input, output
	return nil
}

// Subtasks returns the groups as subtasks. They are simple if nothing is lost that way.
func (d *Draft) Subtasks() (subtasks []Subtask, simple bool) {
	for _, group := range d.Problem.Groups {
		if path.Dir(group.Name) == "secret" {
			subtask := Subtask{Name: path.Base(group.Name), Was: path.Base(group.Name), Limits: group.Limits}
			if group.MaxScore != nil {
				subtask.Points = *group.MaxScore
			}
			subtasks = append(subtasks, subtask)
		}
	}
	if len(subtasks) == 0 {
		return nil, len(d.Problem.Groups) == 0 && !d.Problem.Scoring
	}
	return subtasks, d.Problem.Scoring && !d.HasTestPoints() && reflect.DeepEqual(groupsOf(subtasks), d.Problem.Groups)
}

// groupsOf builds the tree that a legacy package holds as it is, so that the subtasks survive an export.
func groupsOf(subtasks []Subtask) []problems.Group {
	if len(subtasks) == 0 {
		return nil
	}
	var total float64
	var groups []problems.Group
	for _, subtask := range subtasks {
		total += subtask.Points
		groups = append(groups, problems.Group{
			Name: subtaskPrefix + subtask.Name, Aggregate: problems.Minimum, TestScore: subtask.Points, MaxScore: &subtask.Points,
			Limits: subtask.Limits,
		})
	}
	return append(scoring.PerTestGroups(total), groups...)
}

// setSubtasks lets tests and the plan follow a renamed subtask. Those of a removed one are left in none.
// The tests lose their own points.
func (d *Draft) setSubtasks(subtasks []Subtask) {
	problem, groups := d.Problem, groupsOf(subtasks)
	for i := range problem.Tests {
		problem.Tests[i].Points = nil
	}
	// A subtask that does not say what it was keeps the tests under its name, unless another has taken them along.
	for i, subtask := range subtasks {
		if subtask.Was == "" && !slices.ContainsFunc(subtasks, func(s Subtask) bool { return s.Was == subtask.Name }) {
			subtasks[i].Was = subtask.Name
		}
	}
	if reflect.DeepEqual(groups, problem.Groups) && problem.Scoring == (groups != nil) &&
		!slices.ContainsFunc(subtasks, func(s Subtask) bool { return s.Was != s.Name }) {
		return
	}
	renamed, changed := map[string]string{}, map[string]string{}
	for _, subtask := range subtasks {
		if subtask.Was != "" {
			renamed[subtask.Was] = subtaskPrefix + subtask.Name
		}
		if subtask.Was != "" && subtask.Was != subtask.Name {
			changed[subtaskPrefix+subtask.Was] = subtaskPrefix + subtask.Name
		}
	}
	if len(changed) > 0 {
		d.Renames = append(d.Renames, changed)
	}
	follow := func(name string) string {
		top, _, _ := strings.Cut(strings.TrimPrefix(name, subtaskPrefix), "/")
		return renamed[top]
	}
	for i, test := range problem.Tests {
		if !test.IsSample() {
			group := follow(path.Dir(test.Name))
			if group == "" || path.Dir(test.Name) == "secret" {
				group = "secret"
			}
			problem.Tests[i].Name = path.Join(group, path.Base(test.Name))
		}
	}
	for i, row := range problem.Plan {
		problem.Plan[i].Group = follow(row.Group)
		if slices.Contains(d.Regrouped, rowIdentity(row)) {
			d.Regrouped = append(d.Regrouped, rowIdentity(problem.Plan[i]))
		}
	}
	problem.Groups, problem.Scoring = groups, groups != nil
	d.Renumber()
}

// LooseEnds names the subtasks that have no test, and counts the secret tests that are in no subtask.
func (d *Draft) LooseEnds() (empty []string, outside int) {
	subtasks, simple := d.Subtasks()
	if !simple || len(subtasks) == 0 {
		return nil, 0
	}
	counts := map[string]int{}
	for _, test := range d.Problem.Tests {
		counts[path.Dir(test.Name)]++
	}
	for _, subtask := range subtasks {
		if counts[subtaskPrefix+subtask.Name] == 0 {
			empty = append(empty, subtask.Name)
		}
	}
	return empty, counts["secret"]
}

// SharedFlags returns the CheckerArgs that a new test should get, and whether all tests have them.
func (d *Draft) SharedFlags() (flags []string, shared bool) {
	tests := d.Problem.Tests
	if len(tests) == 0 {
		return d.Flags, true
	}
	flags = tests[len(tests)-1].CheckerArgs
	return flags, !slices.ContainsFunc(tests, func(test problems.Test) bool { return !slices.Equal(test.CheckerArgs, flags) })
}

func (d *Draft) setFlags(flags []string) {
	d.Flags = flags
	for i := range d.Problem.Tests {
		d.Problem.Tests[i].CheckerArgs = flags
	}
}
