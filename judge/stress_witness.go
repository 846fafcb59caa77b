package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

const (
	// maxWitnesses is how many right solutions are run on an input before a program is said to fail on it.
	maxWitnesses = 3
	// Solutions whose times differ by less than timeStep count as equally fast.
	timeStep = 10 * time.Millisecond
)

// witness is a right solution, ready to run.
type witness struct {
	*tester
	solution problems.Solution
	release  func()
}

func (w *witness) close() error {
	defer w.release()
	return w.tester.close()
}

func (w *witness) disagrees(verdict Verdict) message.Message {
	return message.New("task.disagree", "the right solutions disagree: %s gets %s", w.solution.Path, verdict)
}

// openWitness returns nil for a solution that does not compile here.
func (f *freshInputs) openWitness(ctx context.Context, solution problems.Solution) (*witness, error) {
	program, release, err := f.judge.compileOwn(ctx, f.problem, "solution", tools.Tool{Program: solution.Program, Solution: &solution})
	if err != nil {
		return nil, ctx.Err()
	}
	t, err := f.judge.newTester(ctx, onStreams(f.problem, solution.Function), program, "")
	if err != nil {
		release()
		return nil, err
	}
	return &witness{t, solution, release}, nil
}

func (f *freshInputs) openWitnesses(ctx context.Context, l *lane) error {
	for right := f.tools.RightSolutions(); l.opened < len(right) && len(l.witnesses) < maxWitnesses; l.opened++ {
		w, err := f.openWitness(ctx, right[l.opened])
		if err != nil {
			return err
		}
		if w != nil {
			l.witnesses = append(l.witnesses, w)
		}
	}
	return nil
}

// startsAtOnce reports whether a solution needs no interpreter or virtual machine, whose start is most of a small run.
func (f *freshInputs) startsAtOnce(solution problems.Solution) bool {
	program, err := f.judge.readSolution(f.problem, solution)
	if err != nil {
		return false
	}
	_, args := program.toolchain.Spec.Run.Split()
	return len(args) > 0 && strings.HasPrefix(args[0], "./")
}

// withFirst returns the programs with the first cheap one at the front.
func withFirst[T any](programs []T, isCheap func(T) bool) []T {
	at := slices.IndexFunc(programs, isCheap)
	if at <= 0 {
		return programs
	}
	return slices.Concat(programs[at:at+1], programs[:at], programs[at+1:])
}

// chooseSolutions keeps the first right solutions that pass a stored test here, as one in Python 2 does not. The fastest
// comes first, since that one answers every input if the problem has no reference.
func (f *freshInputs) chooseSolutions(ctx context.Context, test problems.Test) error {
	var chosen []problems.Solution
	times := map[string]time.Duration{}
	for _, solution := range withFirst(f.tools.RightSolutions(), f.startsAtOnce) {
		if len(chosen) == maxWitnesses {
			break
		}
		w, err := f.openWitness(ctx, solution)
		if err != nil {
			return err
		} else if w == nil {
			continue
		}
		run, err := w.run(ctx, storedCase(f.problem, test))
		if err = errors.Join(err, w.close()); err != nil {
			return err
		}
		if verdict := run.verdict(); verdict == Accepted {
			chosen, times[solution.Path] = append(chosen, solution), run.exit.CPU/timeStep
		} else {
			f.addDoubt(&answeredInput{input: f.originals[0]}, w.disagrees(verdict))
		}
	}
	if len(chosen) > 0 {
		own := *f.problem
		own.Solutions = slices.SortedStableFunc(slices.Values(chosen), func(a, b problems.Solution) int { return cmp.Compare(times[a.Path], times[b.Path]) })
		f.problem, f.tools = &own, tools.Of(&own)
	}
	return nil
}
