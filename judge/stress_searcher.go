package judge

import (
	"context"
	"fmt"
	"io"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
)

const (
	// maxStressFile bounds an input or an answer of a search, which holds them in memory.
	maxStressFile = 32 << 20
	keptOutput    = 64 << 10
)

// searcher tries a candidate on one input after another. A search has one for each core.
type searcher struct {
	bench  *Bench
	tester *tester
}

// drawnInput is an input with the arguments that go with it.
type drawnInput struct {
	test  problems.Test
	input string
	// unseeded marks an input that its generator makes whatever the seed.
	unseeded bool
}

// unusableError says why an input cannot be run.
type unusableError struct{ reason string }

func (e *unusableError) Error() string { return e.reason }

// try validates, answers and runs an input. The error is an *unusableError if the input is at fault.
func (s searcher) try(ctx context.Context, next drawnInput) (Counterexample, error) {
	input, problem := fileio.FromString(next.input), s.tester.problem
	reason, err := s.bench.Validate(ctx, next.test, input)
	if err != nil {
		return Counterexample{}, err
	}
	if reason != "" {
		return Counterexample{}, &unusableError{reason}
	}
	answer, err := collect(func(file io.Writer) error { return s.bench.Answer(ctx, next.test, input, file) })
	if err != nil {
		return Counterexample{}, fmt.Errorf("answering the input %.200q: %w", next.input, err)
	}
	run, err := s.tester.run(ctx, newCase(problem, next.test, input, fileio.FromString(answer)))
	if err != nil {
		return Counterexample{}, err
	}
	result := run.result(next.test, problem.Limits)
	if result.Verdict == Accepted {
		return Counterexample{}, nil
	}
	got, err := fileio.Head(s.tester.checker.output.open, keptOutput)
	failure := Counterexample{
		Found: true, Input: next.input, Expected: answer, Got: clip.Start(string(got), keptOutput),
		Verdict: result.Verdict, Detail: result.Detail, Diagnostic: result.Diagnostic,
		Cause: result.Cause, ExitStatus: result.ExitStatus, Signal: result.Signal,
	}
	if run.isBorderline(problem.Limits) {
		failure.borderlineCPU = run.exit.CPU
	}
	return failure, err
}

// collect holds in memory what write writes.
func collect(write func(io.Writer) error) (string, error) {
	file := &head{size: maxStressFile + 1}
	if err := write(file); err != nil {
		return "", err
	}
	if len(file.kept) > maxStressFile {
		return "", &unusableError{fmt.Sprintf("a search takes files of up to %d MiB", maxStressFile>>20)}
	}
	return string(file.kept), nil
}
