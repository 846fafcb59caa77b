package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/problems"
)

// plainCause is the size up to which a known input is taken as it is. A longer one is shrunk for each program, since
// it may well break programs that have different mistakes.
const plainCause = 64

// diagnosis is one call of Diagnose.
type diagnosis struct {
	inputs  *freshInputs
	options StressOptions
	// causes are the shrunk inputs that have broken a program, in the order found. drawn are all that the sources gave.
	causes, drawn []*answeredInput
}

// Diagnose searches for a small failing input for each program. It first tries those that broke the others, so that
// programs with one mistake get one input. Duration and MaxRuns hold for each program, and Progress counts programs.
// A program that cannot be run has no Runs.
//
// Deprecated: It is exported only for Umpire's own use.
func (j *Judge) Diagnose(ctx context.Context, problem *problems.Problem, programs []Submission, options StressOptions) (found []Counterexample, _ Doubt, err error) {
	d := &diagnosis{options: options}
	if d.inputs, err = j.openInputs(ctx, problem, options); err != nil {
		return nil, Doubt{}, err
	}
	defer func() { err = errors.Join(err, d.inputs.close()) }()
	found = make([]Counterexample, len(programs))
	// tried counts the causes that each program has met. The second round gives it those that were found after its turn.
	tried := make([]int, len(programs))
	for round := range 2 {
		for i := range programs {
			if round > 0 && (found[i].Found || found[i].Runs == 0 || tried[i] == len(d.causes)) {
				continue
			}
			err := j.withCandidate(ctx, problem, Candidate{Submission: &programs[i]}, func(t *tester) error {
				return d.search(ctx, t, &found[i], d.causes[tried[i]:], round == 0)
			})
			if _, notCompiled := errors.AsType[*NotCompiledError](err); err != nil && !notCompiled && !isMissingLanguage(err) {
				return nil, Doubt{}, err
			}
			if tried[i] = len(d.causes); round == 0 && options.Progress != nil {
				options.Progress(i + 1)
			}
		}
	}
	return found, d.inputs.doubt(), cmp.Or(ctx.Err(), d.inputs.whyNone(ctx))
}

// search tries the given causes, the smallest first, and then the drawn inputs if it is asked to.
func (d *diagnosis) search(ctx context.Context, t *tester, result *Counterexample, causes []*answeredInput, draws bool) error {
	for _, in := range slices.SortedStableFunc(slices.Values(causes), func(a, b *answeredInput) int { return cmp.Compare(len(a.input), len(b.input)) }) {
		if err := d.try(ctx, t, result, in); err != nil || result.Found {
			return err
		}
	}
	end := time.Now().Add(d.options.Duration)
	for i := 0; draws && i < d.options.MaxRuns && time.Now().Before(end); i++ {
		if i == len(d.drawn) {
			in, err := d.inputs.next(ctx)
			if in == nil || err != nil {
				return err
			}
			d.drawn = append(d.drawn, in)
		}
		if err := d.try(ctx, t, result, d.drawn[i]); err != nil || result.Found {
			return err
		}
	}
	return nil
}

func (d *diagnosis) try(ctx context.Context, t *tester, result *Counterexample, in *answeredInput) error {
	failure, err := repeatingTimeouts(func() (Counterexample, error) { return d.inputs.try(ctx, t, in) })
	if failure.Found && (len(in.input) > plainCause || !slices.Contains(d.causes, in)) {
		failure = d.inputs.shrink(ctx, failure, t)
		if !slices.ContainsFunc(d.causes, func(known *answeredInput) bool { return known.input == failure.Input }) {
			d.causes = append(d.causes, failure.on)
		}
	}
	failure.Runs, failure.on = result.Runs+1, nil
	*result = failure
	return err
}
