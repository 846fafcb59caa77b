package judge

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/mutant"
	"github.com/umpire-judge/umpire/internal/scoring"
)

// shrink keeps the proof in hand unless the smaller one is as sound.
func (p proving) shrink(ctx context.Context, t *trial, end time.Time) error {
	if t.Proof.Verdict == TimeLimitExceeded { // A smaller input would only be nearer to passing.
		return nil
	}
	hurried := scoring.WithTimeLimits(p.problem, func(limit time.Duration) time.Duration { return min(limit, t.proof.cutoff()) })
	var smaller Counterexample
	err := p.open(ctx, t, hurried, func(opened *tester) error {
		ctx, stop := context.WithDeadline(ctx, end)
		defer stop()
		smaller = p.inputs.shrink(ctx, t.Proof, opened)
		return nil
	})
	if err != nil || smaller.Input == t.Proof.Input {
		return err
	}
	in, err := p.admit(ctx, smaller.on)
	if err != nil || in == nil {
		return err
	}
	return p.open(ctx, t, p.problem, func(opened *tester) error { return p.confirm(ctx, t, opened, in) })
}

// cover runs each proved mutant on the others' proofs, and chooses few of those.
func (p proving) cover(ctx context.Context) (chosen []CoveringInput, err error) {
	proved := p.with(mutant.ProvedWrong)
	proofs := slices.SortedStableFunc(slices.Values(proved), func(a, b *trial) int {
		return cmp.Or(cmp.Compare(a.proof.size(), b.proof.size()), strings.Compare(a.Proof.Input, b.Proof.Input))
	})
	proofs = slices.CompactFunc(proofs, func(a, b *trial) bool { return a.Proof.Input == b.Proof.Input })
	rejects := make([][]int, len(proofs))
	var mutex sync.Mutex
	note := func(proof int, t *trial) {
		mutex.Lock()
		defer mutex.Unlock()
		rejects[proof] = append(rejects[proof], slices.Index(p.mutants, t))
	}
	for _, t := range proved {
		note(slices.IndexFunc(proofs, func(other *trial) bool { return other.Proof.Input == t.Proof.Input }), t)
	}
	err = p.step(ctx, "choosing tests", proved, func(ctx context.Context, t *trial, end time.Time) error {
		return p.open(ctx, t, p.problem, func(opened *tester) error {
			// Longer inputs reject more, so they get the time first.
			for i, other := range slices.Backward(proofs) {
				if other.Proof.Input == t.Proof.Input || time.Now().After(end) {
					continue
				}
				result, _, err := other.proof.runMutant(ctx, opened, false)
				repeats := false
				if err == nil && result == failed {
					repeats, err = other.proof.failsAgain(ctx, opened, false)
				}
				if err != nil {
					return err
				} else if repeats {
					note(i, t)
				}
			}
			return nil
		})
	})
	for _, index := range mutant.Cover(rejects) {
		chosen = append(chosen, CoveringInput{proofs[index].Proof, slices.Sorted(slices.Values(rejects[index]))})
	}
	return chosen, err
}
