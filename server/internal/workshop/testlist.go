package workshop

import (
	"cmp"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// The folders of tests that are in no group.
const (
	sampleFolder = "sample"
	secretFolder = "secret"
)

// Errors of a change that was asked for on a page that is out of date.
var (
	ErrNoSuchTest  = refusal.New(http.StatusNotFound, "tests.error.gone").Saying("the test is no longer in the draft")
	ErrNoSuchGroup = refusal.New(http.StatusConflict, "tests.error.group").
			Saying("%w", message.New("task.no_group", "the group is no longer in the draft"))
)

// Origin is how a test came to be. It is part of the input's path, so that it outlasts publishing.
type Origin string

// The origins. FromVersion is that of a test from a package or a built-in problem.
const (
	Typed       Origin = "typed"
	Uploaded    Origin = "uploaded"
	Planned     Origin = "planned"
	Found       Origin = "found"
	FromVersion Origin = "version"
)

const originsFolder = "workshop/"

func OriginOf(test problems.Test) Origin {
	rest, made := strings.CutPrefix(test.Input, originsFolder)
	folder, _, _ := strings.Cut(rest, "/")
	if origin := Origin(folder); made && slices.Contains([]Origin{Typed, Uploaded, Planned, Found}, origin) {
		return origin
	}
	return FromVersion
}

// TestIndex finds a test by the path of its input.
func (d *Draft) TestIndex(input string) (int, error) {
	index := slices.IndexFunc(d.Problem.Tests, func(test problems.Test) bool { return test.Input == input })
	if index < 0 {
		return 0, ErrNoSuchTest
	}
	return index, nil
}

// TestGroups returns the names of the groups that a secret test can be put in.
func (d *Draft) TestGroups() (names []string) {
	for _, group := range d.Problem.Groups {
		if strings.HasPrefix(group.Name, subtaskPrefix) {
			names = append(names, group.Name)
		}
	}
	return names
}

// testFolder is where a test belongs. A sample is in no group.
func (d *Draft) testFolder(sample bool, group string) (string, error) {
	switch {
	case sample:
		return sampleFolder, nil
	case group == "" || group == secretFolder:
		return secretFolder, nil
	case slices.Contains(d.TestGroups(), group):
		return group, nil
	}
	return "", fmt.Errorf("%s: %w", group, ErrNoSuchGroup)
}

// folderOf returns the innermost group of a test, and its rank in the order of judging.
func (d *Draft) folderOf(test problems.Test) (folder string, rank int) {
	folder = secretFolder
	if test.IsSample() {
		folder, rank = sampleFolder, -len(d.Problem.Groups)-1
	}
	first := rank
	for i, group := range d.Problem.Groups {
		if len(group.Name) > len(folder) && group.Contains(test.Name) {
			folder, rank = group.Name, first+i+1
		}
	}
	return folder, rank
}

// Renumber puts the samples first and the other tests in the order of their groups, and numbers each group's tests.
// A test whose group is gone becomes a plain secret test.
func (d *Draft) Renumber() {
	tests := d.Problem.Tests
	slices.SortStableFunc(tests, func(a, b problems.Test) int {
		_, rankA := d.folderOf(a)
		_, rankB := d.folderOf(b)
		return cmp.Compare(rankA, rankB)
	})
	sizes, numbers := map[string]int{}, map[string]int{}
	for _, test := range tests {
		folder, _ := d.folderOf(test)
		sizes[folder]++
	}
	for i, test := range tests {
		folder, _ := d.folderOf(test)
		digits := len(strconv.Itoa(sizes[folder]))
		if !test.IsSample() {
			digits = max(digits, 2)
		}
		// A name that a package gave often says what the test is for.
		if name := path.Base(test.Name); test.Description == "" && strings.Trim(name, "0123456789") != "" {
			tests[i].Description = name
		}
		numbers[folder]++
		tests[i].Name = fmt.Sprintf("%s/%0*d", folder, digits, numbers[folder])
	}
	d.retotal()
}

// take removes the tests with the given inputs from the list, and returns them in their order.
func (d *Draft) take(inputs []string) (taken []problems.Test, err error) {
	wanted := map[string]bool{}
	for _, input := range inputs {
		wanted[input] = true
	}
	d.Problem.Tests = slices.DeleteFunc(d.Problem.Tests, func(test problems.Test) bool {
		if wanted[test.Input] {
			taken = append(taken, test)
		}
		return wanted[test.Input]
	})
	if len(taken) < len(wanted) {
		return nil, ErrNoSuchTest
	}
	return taken, nil
}

func (d *Draft) DeleteTests(inputs []string) error {
	d.Flags, _ = d.SharedFlags()
	_, err := d.take(inputs)
	for _, input := range inputs {
		delete(d.Checks, input)
	}
	d.Renumber()
	return err
}

// MoveTests puts tests at a position of the whole list, counted from 1, or as near to it as their groups allow.
func (d *Draft) MoveTests(inputs []string, position int) error {
	moved, err := d.take(inputs)
	d.Problem.Tests = slices.Insert(d.Problem.Tests, min(max(position, 1)-1, len(d.Problem.Tests)), moved...)
	d.Renumber()
	return err
}

// PlaceTests makes tests samples, or else secret tests of a group, which may be "".
func (d *Draft) PlaceTests(inputs []string, sample bool, group string) error {
	folder, err := d.testFolder(sample, group)
	if err != nil {
		return err
	}
	model, modelled := d.firstIn(folder)
	for _, input := range inputs {
		index, err := d.TestIndex(input)
		if err != nil {
			return err
		}
		test := &d.Problem.Tests[index]
		if now, _ := d.folderOf(*test); now != folder && modelled {
			// Validators learn a group's constraints from these.
			test.ValidatorArgs = model.ValidatorArgs
			if !sample && !d.addsUp(model) {
				test.Points = model.Points
			}
		}
		test.Name = folder + "/" + path.Base(test.Name)
	}
	d.Renumber()
	return nil
}

func (d *Draft) firstIn(folder string) (problems.Test, bool) {
	for _, test := range d.Problem.Tests {
		if own, _ := d.folderOf(test); own == folder {
			return test, true
		}
	}
	return problems.Test{}, false
}

// blankTest is a test of a folder, without files, that is validated and compared as its neighbours are.
func (d *Draft) blankTest(folder string) problems.Test {
	model, found := d.firstIn(folder)
	if !found {
		model.CheckerArgs, _ = d.SharedFlags()
	}
	blank := problems.Test{Name: folder + "/0", CheckerArgs: model.CheckerArgs, ValidatorArgs: model.ValidatorArgs}
	// In a subtask that gives the least of its tests' points, a test with none would take them all away.
	if !d.addsUp(blank) {
		blank.Points = model.Points
	}
	return blank
}
