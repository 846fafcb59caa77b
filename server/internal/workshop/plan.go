package workshop

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

// RunPlan replaces the tests that the plan made before by those that it makes now. If one is refused, or a generator
// fails, the draft stays as it was.
func (w *Workshop) RunPlan(ctx context.Context, job Job) (AddReport, error) {
	change := addition{replaces: func(test problems.Test) bool { return OriginOf(test) == Planned }}
	change.adjust = func(d *Draft, made []admitted) {
		d.keepUnchanged(made, job.Draft.Regrouped)
		d.Regrouped = d.Regrouped[len(job.Draft.Regrouped):]
	}
	total := PlanSize(job.Draft.Problem.Plan)
	if total+len(change.staying(job.Draft)) > MaxTests {
		return AddReport{}, ErrTooManyTests
	}
	err := examine(ctx, job, func(e *examiner) (err error) {
		change.tests, err = e.generate(ctx, 2*total)
		return err
	})
	if err != nil {
		return AddReport{}, err
	}
	checking := job
	checking.Report = func(done, _ int) { job.Report(total+done, 2*total) }
	return w.add(ctx, checking, change)
}

func (e *examiner) generate(ctx context.Context, steps int) (tests []NewTest, err error) {
	var size int64
	for number, row := range e.Draft.Problem.Plan {
		if _, err := e.Draft.testFolder(false, row.Group); err != nil {
			return nil, message.Errorf("task.row", "row %d: %w", number+1, err)
		}
		for index := range row.Count {
			e.Report(len(tests), steps)
			name := fmt.Sprintf("row %d, test %d", number+1, index+1)
			input, err := e.Batch.Write(func(input io.Writer) error { return e.bench.Generate(ctx, row, index, input) })
			if size += input.Size; err == nil && size > pack.MaxUnpackedBytes {
				err = message.New("task.too_large", "the plan makes more than %d GiB", pack.MaxUnpackedBytes>>30)
			}
			if err != nil {
				return nil, message.Errorf("task.row_test", "row %d, test %d: %w", number+1, index+1, err)
			}
			description := cmp.Or(row.Purpose, strings.TrimSpace(row.Generator+" "+RowSettings(row)))
			tests = append(tests, NewTest{
				Input: input, Group: row.Group, Description: description, Message: row.Message, Name: name, Origin: Planned, row: rowIdentity(row),
			})
		}
	}
	return tests, nil
}

// SaveRow replaces the plan's row at an index, or adds one if the index is the plan's length.
func (d *Draft) SaveRow(index int, row problems.PlanRow) {
	if index == len(d.Problem.Plan) {
		d.Problem.Plan = append(d.Problem.Plan, problems.PlanRow{})
	}
	old := d.Problem.Plan[index]
	if old.Group != row.Group || slices.Contains(d.Regrouped, rowIdentity(old)) {
		d.Regrouped = append(d.Regrouped, rowIdentity(row))
	}
	if old.Purpose == row.Purpose {
		row.Message = old.Message
	}
	d.Problem.Plan[index] = row
}

// rowIdentity stands for what decides a row's inputs and their group.
func rowIdentity(row problems.PlanRow) string {
	return shortDigest(row.Generator, RowSettings(row), row.Seed, row.Group)
}

// keepUnchanged gives each test that the plan has made before its place and its answer again. The tests of the
// regrouped rows go where those rows say.
func (d *Draft) keepUnchanged(made []admitted, regrouped []string) {
	earlier := map[string][]problems.Test{}
	for _, test := range d.Problem.Tests {
		if hash := d.Files[test.Input].Hash; OriginOf(test) == Planned {
			earlier[hash] = append(earlier[hash], test)
		}
	}
	// Rows of different subtasks may make the same input, so tests that are where their row says are paired first.
	paired := make([]bool, len(made))
	for _, anywhere := range []bool{false, true} {
		for i := range made {
			one := &made[i]
			same := earlier[one.input.Hash]
			at := slices.IndexFunc(same, func(old problems.Test) bool { return anywhere || path.Dir(old.Name) == path.Dir(one.test.Name) })
			if !paired[i] && at >= 0 {
				d.inherit(one, same[at], slices.Contains(regrouped, one.row))
				earlier[one.input.Hash], paired[i] = slices.Delete(same, at, at+1), true
			}
		}
	}
}

func (d *Draft) inherit(made *admitted, old problems.Test, regrouped bool) {
	if old.IsSample() || !regrouped && path.Dir(old.Name) != secretFolder {
		made.test.Name, made.test.ValidatorArgs, made.test.CheckerArgs = old.Name, old.ValidatorArgs, old.CheckerArgs
	}
	if path.Dir(made.test.Name) == path.Dir(old.Name) {
		made.test.Points, made.test.Limits = old.Points, old.Limits
	}
	// The same reference may print another of several right answers this time.
	known := d.recorded(old)
	if d.SuppliedAnswer(old) != nil || known.Reference == made.Reference && d.Files[old.Answer].Hash != made.answer.Hash {
		made.examined = known
	}
}

// PlannedTests counts the tests that the plan has made.
func (d *Draft) PlannedTests() (count int) {
	for _, test := range d.Problem.Tests {
		if OriginOf(test) == Planned {
			count++
		}
	}
	return count
}

// PlanSize is how many tests a plan makes.
func PlanSize(plan []problems.PlanRow) (tests int) {
	for _, row := range plan {
		tests += row.Count
	}
	return tests
}

// RowSettings spells a row's parameters or arguments on one line.
func RowSettings(row problems.PlanRow) string {
	words := slices.Clone(row.Args)
	for _, name := range slices.Sorted(maps.Keys(row.Params)) {
		words = append(words, name+"="+row.Params[name])
	}
	return strings.Join(words, " ")
}

// RowKey names a row by its place and its content, so that an old page cannot mean another row by it.
func RowKey(index int, row problems.PlanRow) string { return shortDigest(index, row) }
