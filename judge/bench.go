package judge

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"testing/fstest"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

// ErrNoReference means that nothing can write a problem's answers.
var ErrNoReference error = message.New("task.no_reference", "the problem has no reference, and no accepted solution that runs here")

// Bench generates, validates and answers tests that are not yet part of a problem. It compiles each of the problem's
// programs when it is first needed. It is not for concurrent use.
//
// Deprecated: It is exported only for Umpire's own use.
type Bench struct {
	judge      *Judge
	problem    *problems.Problem
	tools      tools.Set
	validators []tools.Tool
	// These are opened when first needed. The runners are keyed by role and path.
	runners     map[[2]string]*ownRunner
	reference   toolRunner
	checker     *checker
	interaction *interaction
	// validatorFailed is set if the last input was not so much refused as the end of a validator, as by a crash.
	validatorFailed bool
}

// OpenBench prepares to make and check tests for a problem, which must not change until Close.
func (j *Judge) OpenBench(ctx context.Context, problem *problems.Problem) (*Bench, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return j.newBench(problem), nil
}

func (j *Judge) newBench(problem *problems.Problem) *Bench {
	own := *problem
	if own.Files == nil {
		own.Files = fstest.MapFS{}
	}
	set := tools.Of(&own)
	return &Bench{judge: j, problem: &own, tools: set, validators: set.Validators(), runners: map[[2]string]*ownRunner{}}
}

// Close ends the bench's boxes.
func (b *Bench) Close() (err error) {
	for _, runner := range b.runners {
		err = errors.Join(err, runner.close())
	}
	if b.checker != nil {
		err = errors.Join(err, b.checker.close())
	}
	if b.interaction != nil {
		err = errors.Join(err, b.interaction.close())
		b.interaction.release()
	}
	clear(b.runners)
	b.reference, b.checker, b.interaction = nil, nil, nil
	return err
}

// CheckPrograms compiles the checker, the validators, the generators and the reference. The error holds the
// compiler's output for each that fails.
func (b *Bench) CheckPrograms(ctx context.Context) error {
	var faults error
	check := func(role string, programs ...problems.Program) {
		faults = errors.Join(faults, b.judge.checkCompiles(ctx, b.problem, role, programs))
	}
	if b.problem.Checker != nil {
		check("checker", b.problem.Checker.Programs...)
	}
	check("validator", tools.Programs(b.validators)...)
	check("generator", b.problem.Generators...)
	if b.problem.Reference != nil {
		check("reference", *b.problem.Reference)
	}
	return cmp.Or(ctx.Err(), faults)
}

// CheckProgram compiles one program. The error names it by its role, such as "generator".
func (b *Bench) CheckProgram(ctx context.Context, role string, program problems.Program) error {
	return b.judge.checkCompiles(ctx, b.problem, role, []problems.Program{program})
}

// runner opens each uploaded tool once.
func (b *Bench) runner(ctx context.Context, role string, tool tools.Tool) (toolRunner, error) {
	if !tool.Uploaded() {
		return builtinRunner{tool.Builtin, b.judge.machine}, nil
	}
	runner, err := b.ownRunner(ctx, role, tool)
	if err != nil {
		return nil, err
	}
	return runner, nil
}

func (b *Bench) ownRunner(ctx context.Context, role string, tool tools.Tool) (*ownRunner, error) {
	key := [2]string{role, tool.Program.Path}
	if b.runners[key] == nil {
		runner, err := b.judge.openOwn(ctx, b.problem, role, tool)
		if err != nil {
			return nil, err
		}
		b.runners[key] = runner
	}
	return b.runners[key], nil
}

// Generate writes one input of a row. The same row and index always give the same bytes. An uploaded generator gets
// the row's Args, and then a seed below 2^31. After an error, what was written is of no use.
func (b *Bench) Generate(ctx context.Context, row problems.PlanRow, index int, input io.Writer) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	generator, found := b.tools.Generator(row.Generator)
	if !found {
		return message.New("task.no_generator", "the problem has no generator %q", row.Generator)
	}
	runner, err := b.runner(ctx, "generator", generator)
	if err != nil {
		return err
	}
	return runner.generate(ctx, row, index, input)
}

// Validate returns why an input is not valid, or "". Of the test, only ValidatorArgs count.
func (b *Bench) Validate(ctx context.Context, test problems.Test, open func() (io.ReadCloser, error)) (reason string, err error) {
	invalid, err := b.ValidateMessage(ctx, test, open)
	return invalid.Text, err
}

// ValidateMessage is Validate for Umpire's pages, which translate the reason.
func (b *Bench) ValidateMessage(ctx context.Context, test problems.Test, open func() (io.ReadCloser, error)) (reason message.Message, err error) {
	if err := ctx.Err(); err != nil {
		return reason, err
	}
	b.validatorFailed = false
	for _, validator := range b.validators {
		runner, err := b.runner(ctx, "validator", validator)
		if err != nil {
			return reason, err
		}
		if reason, err := runner.validate(ctx, newCase(b.problem, test, open, nil)); reason.Text != "" || err != nil {
			own, uploaded := runner.(*ownRunner)
			b.validatorFailed = uploaded && own.crashed
			return reason, err
		}
	}
	return reason, nil
}

// CanAnswer reports whether Answer has a source of answers.
func (b *Bench) CanAnswer() bool {
	return tools.CheckerTalks(b.problem) || slices.ContainsFunc(b.tools.References(), func(reference tools.Tool) bool {
		if reference.Solution == nil {
			return true
		}
		_, err := b.judge.readSolution(b.problem, *reference.Solution)
		return err == nil
	})
}

// Answer writes the answer to a valid input. It comes from the problem's Reference, else from a built-in problem's
// solver, else from the first accepted solution that runs here. An interactive or multi-pass problem with neither of
// the first two has empty answers, unless a checker follows its interactor: then they are what the interactor writes.
func (b *Bench) Answer(ctx context.Context, test problems.Test, open func() (io.ReadCloser, error), answer io.Writer) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	if answersByInteraction(b.problem) {
		return b.answerByInteraction(ctx, test, open, answer)
	}
	if b.reference == nil {
		if b.reference, err = b.openReference(ctx); b.reference == nil {
			return err
		}
	}
	return b.reference.answer(ctx, newCase(b.problem, test, open, nil), answer)
}

// openReference returns neither a runner nor an error if the problem needs no answers.
func (b *Bench) openReference(ctx context.Context) (toolRunner, error) {
	var firstFault error
	for _, reference := range b.tools.References() {
		runner, err := b.runner(ctx, "reference", reference)
		if err == nil || reference.Solution == nil || ctx.Err() != nil {
			return runner, err
		}
		firstFault = cmp.Or(firstFault, err)
	}
	if tools.CheckerTalks(b.problem) {
		return nil, nil
	}
	return nil, errors.Join(ErrNoReference, firstFault)
}

// Contradicts returns how a supplied answer differs from the reference's, or "" if a submission that printed it would
// pass. An interactive problem's answers are no outputs, so they are never contradicted.
func (b *Bench) Contradicts(
	ctx context.Context, test problems.Test, input, supplied, reference func() (io.ReadCloser, error),
) (difference string, err error) {
	found, err := b.ContradictsMessage(ctx, test, input, supplied, reference)
	return found.Text, err
}

// ContradictsMessage is Contradicts for Umpire's pages, which translate the difference.
func (b *Bench) ContradictsMessage(
	ctx context.Context, test problems.Test, input, supplied, reference func() (io.ReadCloser, error),
) (difference message.Message, err error) {
	if err := ctx.Err(); err != nil || tools.CheckerTalks(b.problem) {
		return difference, err
	}
	if b.checker == nil {
		if b.checker, err = b.judge.openChecker(ctx, b.problem); err != nil {
			return difference, err
		}
	}
	said, err := b.checker.checkFile(ctx, newCase(b.problem, test, input, reference), asText(b.problem, supplied))
	if err != nil || said.accepted {
		return difference, err
	}
	return cmp.Or(said.difference, message.Message{Text: cmp.Or(said.forJudges, said.forContestant, "the checker rejects it")}), nil
}
