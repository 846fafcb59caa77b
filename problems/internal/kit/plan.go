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
func (d *Definition) Run(ctx context.Context, plan []Row, seed uint64) ([]Case, error) {
	set := testSet{problem: d, seed: seed, taken: map[string]bool{}}
	for _, sample := range d.Samples {
		set.taken[sample] = true
	}
	for number, row := range plan {
		if err := set.addRow(ctx, number, row); err != nil {
			return nil, fmt.Errorf("row %d of the plan: %w", number+1, err)
		}
	}
	return set.cases, nil
}

type testSet struct {
	problem *Definition
	seed    uint64
	taken   map[string]bool
	cases   []Case
}

func (s *testSet) addRow(ctx context.Context, number int, row Row) error {
	if row.Count < 1 || row.Count > MaxRowCount {
		return fmt.Errorf("the count is %d, not from 1 to %d", row.Count, MaxRowCount)
	}
	generator, values, err := s.problem.generator(row.Generator, row.Args)
	if err != nil {
		return err
	}
	for index := range row.Count {
		input, err := s.newInput(ctx, generator, NewRand(s.problem.ID, s.seed, number, index), values)
		if err != nil {
			return err
		}
		answer, err := s.problem.Answer(input)
		if err != nil {
			return fmt.Errorf("generator %q made an invalid test: %w", generator.Name, err)
		}
		s.cases = append(s.cases, Case{Input: input, Answer: answer, Purpose: row.Purpose})
	}
	return nil
}

func (s *testSet) newInput(ctx context.Context, generator Generator, source *Rand, values Values) (string, error) {
	for range maxRepeats {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		input, err := generator.Make(ctx, source, values)
		if err != nil {
			return "", err
		}
		if !s.taken[input] {
			s.taken[input] = true
			return input, nil
		}
	}
	return "", fmt.Errorf("generator %q only repeats earlier tests: lower the count or widen the parameters", generator.Name)
}
