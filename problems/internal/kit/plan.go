package kit

import (
	"context"
	"fmt"

	"github.com/umpire-judge/umpire/internal/message"
)

const (
	// MaxRowCount is the most tests that one row of a plan may ask for.
	MaxRowCount = 10_000
	// maxRepeats is how often in a row a generator may give an input that the set already has.
	maxRepeats = 200
)

// Row asks one generator for Count tests.
type Row struct {
	Generator string
	Args      Args
	Count     int
	// Purpose tells organizers what the tests are for.
	Purpose message.Message
}

// TrickyRows has one test of the generator "known-tricky" for each mistake.
func TrickyRows(mistakes []string) (rows []Row) {
	for _, mistake := range mistakes {
		purpose := message.New("purpose.mistake", "Exposes the mistake %s", mistake)
		rows = append(rows, Row{Generator: "known-tricky", Args: Args{"mistake": mistake}, Count: 1, Purpose: purpose})
	}
	return rows
}

// Case is a valid input with the reference's answer.
type Case struct {
	Input, Answer string
	Purpose       message.Message
}

// Run makes the tests of a plan. They differ from each other and from the samples, and the same plan and seed
// always give the same bytes.
func (d *Definition) Run(ctx context.Context, plan []Row, seed uint64) (cases []Case, err error) {
	taken := map[string]bool{}
	for _, sample := range d.Samples {
		taken[sample] = true
	}
	for number, row := range plan {
		if row.Count < 1 || row.Count > MaxRowCount {
			return nil, fmt.Errorf("row %d of the plan: the count is %d, not from 1 to %d", number+1, row.Count, MaxRowCount)
		}
		for index := range row.Count {
			test, err := d.newCase(ctx, row, NewRand(d.ID, seed, number, index), taken)
			if err != nil {
				return nil, fmt.Errorf("row %d of the plan: %w", number+1, err)
			}
			cases, taken[test.Input] = append(cases, test), true
		}
	}
	return cases, nil
}

// newCase draws until it has an input that is not taken.
func (d *Definition) newCase(ctx context.Context, row Row, source *Rand, taken map[string]bool) (Case, error) {
	for range maxRepeats {
		if err := ctx.Err(); err != nil {
			return Case{}, err
		}
		input, err := d.Make(ctx, row.Generator, row.Args, source)
		if err != nil {
			return Case{}, err
		}
		if taken[input] {
			continue
		}
		answer, err := d.Answer(input)
		if err != nil {
			return Case{}, fmt.Errorf("generator %q made an invalid test: %w", row.Generator, err)
		}
		return Case{Input: input, Answer: answer, Purpose: row.Purpose}, nil
	}
	return Case{}, fmt.Errorf("generator %q only repeats earlier tests: lower the count or widen the parameters", row.Generator)
}
