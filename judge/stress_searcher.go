package judge

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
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

// inputSource is a row of a generator, or else the problem's own search.
type inputSource struct {
	row  *problems.PlanRow
	own  tools.Search
	test problems.Test
}

func inputSources(problem *problems.Problem, own tools.Search, rows []problems.PlanRow, seed uint64) (sources []inputSource) {
	if own != nil {
		sources = append(sources, inputSource{own: own, test: testLike(problem, "")})
	}
	for number, row := range rows {
		// Hashed, so that a search with a plan's own seed does not make the stored tests again.
		sum := sha256.Sum256(fmt.Appendf(nil, "umpire search %d %d", seed, number))
		row.Seed = binary.BigEndian.Uint64(sum[:])
		sources = append(sources, inputSource{row: &row, test: testLike(problem, row.Group)})
	}
	return sources
}

// testLike has the arguments of a group's last test, or else of the very last, whose limits are usually the widest.
func testLike(problem *problems.Problem, group string) problems.Test {
	var model problems.Test
	inGroup := false
	for _, test := range problem.Tests {
		belongs := group != "" && (problems.Group{Name: group}.Contains(test.Name) || problems.Group{Name: "secret/" + group}.Contains(test.Name))
		if belongs || !inGroup {
			model, inGroup = test, belongs
		}
	}
	like := problems.Test{Name: "generated", CheckerArgs: model.CheckerArgs, ValidatorArgs: model.ValidatorArgs}
	// Arguments that differ from test to test are part of the secret.
	if !slices.ContainsFunc(problem.Tests, func(test problems.Test) bool { return !slices.Equal(test.Args, model.Args) }) {
		like.Args = model.Args
	}
	return like
}

func (s inputSource) draw(ctx context.Context, bench *Bench, number int, options StressOptions) (next drawnInput, err error) {
	next.test = s.test
	if s.own != nil {
		err = bench.judge.machine.OnCore(ctx, func(context.Context) (err error) {
			next.input, err = s.own.Draw(ctx, options.Seed, number, options.WrongAnswersOnly)
			return err
		})
		return next, err
	}
	generate := func(row problems.PlanRow) (string, error) {
		return collect(func(file io.Writer) error { return bench.Generate(ctx, row, number, file) })
	}
	raw, err := generate(*s.row)
	if err == nil && options.SeededOnly {
		reseeded := *s.row
		reseeded.Seed++
		var other string
		other, err = generate(reseeded)
		next.unseeded = other == raw
	}
	if err != nil {
		return next, err
	}
	clean, err := io.ReadAll(text.NewReader(strings.NewReader(raw)))
	next.input = string(clean)
	return next, err
}

// seenInputs is a set of inputs.
type seenInputs map[[sha256.Size]byte]bool

func (s seenInputs) add(input string) { s[sha256.Sum256([]byte(input))] = true }

func (s seenInputs) has(input string) bool { return s[sha256.Sum256([]byte(input))] }
