package judge

import (
	"context"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
)

const (
	keptOutput = 64 << 10
	// keptOfDoubt is how much of its input and of its reason a Doubt has.
	keptOfDoubt = 4 << 10
)

// Doubt reports the inputs that a search passed over because one of the problem's own programs is at fault: a validator
// or the reference failed, or the right solutions disagreed. It describes the smallest. It is for organizers only.
type Doubt struct {
	Count  int    `json:"count"`
	Reason string `json:"reason"`
	// Input is the first 4 KiB.
	Input string `json:"input"`
	// Message lets Umpire's pages translate the Reason.
	Message message.Message `json:"message,omitzero"`
}

func (f *freshInputs) doubt() Doubt {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.doubted
}

func (f *freshInputs) addDoubt(in *answeredInput, reason message.Message) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.doubted.Count++; f.doubted.Count == 1 || len(in.input) < len(f.doubted.Input) {
		f.doubted.Reason, f.doubted.Message, f.doubted.Input = clip.Start(reason.Text, keptOfDoubt), reason, clip.Start(in.input, keptOfDoubt)
	}
}

// try runs a program on an input. A failure counts only if the right solutions confirm it.
func (f *freshInputs) try(ctx context.Context, t *tester, in *answeredInput) (Counterexample, error) {
	failure, err := t.fail(ctx, in)
	if err == nil && failure.Found {
		var confirmed bool
		// Nobody chose a derived input to be hard, so a run that might pass on another day proves nothing.
		if confirmed, err = f.confirm(ctx, in); confirmed && (!in.derived || failure.borderlineCPU == 0) {
			failure.Unvalidated = in.derived && !f.tools.HasValidator()
			return failure, nil
		}
	}
	if err != nil {
		if err = f.excuse(ctx, in, err); isUnusable(err) {
			err = nil
		}
	}
	return Counterexample{}, err
}

// fail says how the program fails on an input, if it does.
func (t *tester) fail(ctx context.Context, in *answeredInput) (Counterexample, error) {
	run, err := t.run(ctx, newCase(t.problem, in.test, fileio.FromString(in.input), fileio.FromString(in.answer)))
	if err != nil {
		return Counterexample{}, err
	}
	result := run.result(in.test)
	if result.Verdict == Accepted {
		return Counterexample{}, nil
	}
	got, err := fileio.Head(t.checker.output.open, keptOutput)
	failure := Counterexample{
		Found: true, Input: in.input, Expected: in.answer, Got: clip.Start(string(got), keptOutput), Group: in.group,
		Verdict: result.Verdict, Detail: result.Detail, Diagnostic: result.Diagnostic,
		Cause: result.Cause, ExitStatus: result.ExitStatus, Signal: result.Signal, File: result.File, on: in,
	}
	if run.isBorderline() {
		failure.borderlineCPU = run.exit.CPU
	}
	return failure, err
}

// confirm reports whether the right solutions pass an input, as judged by the checker, since there may be several right
// answers. One that only runs out of time or memory has no say.
func (f *freshInputs) confirm(ctx context.Context, in *answeredInput) (bool, error) {
	in.confirming.Lock()
	defer in.confirming.Unlock()
	if in.checked || f.own != nil {
		return in.confirmed || f.own != nil, nil
	}
	l := f.borrow()
	defer f.giveBack(l)
	if err := f.openWitnesses(ctx, l); err != nil {
		return false, err
	}
	passed := 0
	for _, witness := range l.witnesses {
		switch failure, err := witness.fail(ctx, in); {
		case err != nil:
			return false, err
		case !failure.Found:
			passed++
		case failure.Verdict != TimeLimitExceeded && failure.Verdict != MemoryLimitExceeded:
			in.checked = true
			f.addDoubt(in, witness.disagrees(failure.Verdict))
			return false, nil
		}
	}
	if in.checked, in.confirmed = true, !in.derived || passed >= f.tools.Agreeing(); !in.confirmed {
		f.addDoubt(in, message.New("task.too_few_agree", "%d of the right solutions must pass within the limits, and %d did", f.tools.Agreeing(), passed))
	}
	return in.confirmed, nil
}
