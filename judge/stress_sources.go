package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/derive"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
)

// These bound the tests that inputs are derived from.
const (
	maxOriginals     = 100
	maxOriginalBytes = 2 << 20
)

// inputSource makes, validates and answers its input with a number. It returns nil for one that is not worth trying.
type inputSource func(ctx context.Context, l *lane, number int) (*answeredInput, error)

// addSources lists the problem's own search, the rows of its generators, and deriving from its tests.
func (f *freshInputs) addSources(ctx context.Context) (err error) {
	var rows []problems.PlanRow
	if f.own, rows = f.tools.Search(); f.own != nil {
		f.sources = append(f.sources, f.ownSource(testLike(f.problem, "")))
	}
	for number, row := range rows {
		// Hashed, so that a search with a plan's own seed does not make the stored tests again.
		sum := sha256.Sum256(fmt.Appendf(nil, "umpire search %d %d", f.options.Seed, number))
		row.Seed = binary.BigEndian.Uint64(sum[:])
		f.rows, f.sources = append(f.rows, row), append(f.sources, f.generatedSource(row, testLike(f.problem, row.Group)))
	}
	tests := f.tools.Originals(f.options.AllTests)
	var smallest problems.Test
	if f.originals, smallest, err = readOriginals(f.problem, tests); len(f.originals) > 0 {
		f.models, f.sources = modelsOf(f.problem, tests), append(f.sources, f.derivedSource)
		err = f.chooseSolutions(ctx, smallest)
	}
	if err == nil && len(f.sources) == 0 {
		err = message.New("task.large_tests", "the problem has no generators, and no test of up to %d MiB to derive inputs from", maxOriginalBytes>>20)
	}
	return err
}

// readOriginals reads the smallest of the tests' inputs, in rising size.
func readOriginals(problem *problems.Problem, tests []problems.Test) (inputs []string, smallest problems.Test, err error) {
	sizes := map[string]int64{}
	for _, test := range tests {
		info, err := fs.Stat(problem.Files, test.Input)
		if err != nil {
			return nil, smallest, err
		}
		sizes[test.Input] = info.Size()
	}
	tests = slices.SortedStableFunc(slices.Values(tests), func(a, b problems.Test) int { return cmp.Compare(sizes[a.Input], sizes[b.Input]) })
	room := int64(maxOriginalBytes)
	for _, test := range tests {
		if room -= sizes[test.Input]; room < 0 || len(inputs) == maxOriginals {
			break
		}
		input, err := fileio.Head(storedCase(problem, test).input, maxStressFile)
		if err != nil {
			return nil, smallest, inTest(test, err)
		}
		inputs, smallest = append(inputs, string(input)), tests[0]
	}
	return inputs, smallest, nil
}

// unlessSeen completes a generated input.
func (f *freshInputs) unlessSeen(ctx context.Context, l *lane, in *answeredInput) (*answeredInput, error) {
	if !f.isNew(in.input) {
		return nil, nil
	}
	return in, f.complete(ctx, l, in)
}

func (f *freshInputs) ownSource(test problems.Test) inputSource {
	return func(ctx context.Context, l *lane, number int) (*answeredInput, error) {
		in := &answeredInput{test: test}
		if err := f.judge.machine.OnCore(ctx, func(context.Context) (err error) {
			in.input, err = f.own.Draw(ctx, f.options.Seed, number, f.options.WrongAnswersOnly)
			return err
		}); err != nil {
			return nil, err
		}
		return f.unlessSeen(ctx, l, in)
	}
}

func (f *freshInputs) generatedSource(row problems.PlanRow, test problems.Test) inputSource {
	return func(ctx context.Context, l *lane, number int) (*answeredInput, error) {
		input, usable, err := f.generate(ctx, l, row, number)
		if !usable {
			return nil, err
		}
		return f.unlessSeen(ctx, l, &answeredInput{test: test, input: input})
	}
}

// generate runs an uploaded generator. The input is not usable after an error, or if SeededOnly rules it out.
func (f *freshInputs) generate(ctx context.Context, l *lane, row problems.PlanRow, number int) (input string, usable bool, err error) {
	run := func() (string, error) {
		return collect(func(file io.Writer) error { return l.bench.Generate(ctx, row, number, file) })
	}
	raw, err := run()
	if err != nil {
		return "", false, err
	}
	if f.options.SeededOnly {
		row.Seed++
		if other, err := run(); err != nil || other == raw {
			return "", false, err
		}
	}
	clean, err := io.ReadAll(text.NewReader(strings.NewReader(raw)))
	return string(clean), err == nil, err
}

func (f *freshInputs) derivedSource(ctx context.Context, l *lane, _ int) (*answeredInput, error) {
	input, ok := f.deriverOf(l).Next()
	if !ok {
		return nil, nil
	}
	return f.completeDerived(ctx, l, input)
}

// completeDerived validates the deriver's last input for the first model, whose limits are usually the widest, and else
// for one other.
func (f *freshInputs) completeDerived(ctx context.Context, l *lane, input string) (in *answeredInput, err error) {
	in = &answeredInput{test: f.models[0], input: input, derived: true}
	if err = f.complete(ctx, l, in); isUnusable(err) && len(f.models) > 1 {
		l.refusals++
		in.test = f.models[1+l.refusals%(len(f.models)-1)]
		in.group, err = path.Dir(in.test.Name), f.complete(ctx, l, in)
	}
	if err != nil {
		l.deriver.Refused()
		return nil, err
	}
	if in.dull = l.deriver.Accepted(in.answer); !f.isNew(input) {
		return nil, nil
	}
	return in, nil
}

// deriverOf gives each lane its own, so that a seed's inputs do not depend on which core is faster.
func (f *freshInputs) deriverOf(l *lane) *derive.Deriver {
	if l.deriver == nil {
		l.deriver = derive.New(f.originals, derive.Options{
			Seed: f.options.Seed + uint64(l.number)<<32, MaxBytes: f.options.MaxInput, Unvalidated: !f.tools.HasValidator(), Source: f.source,
		})
	}
	return l.deriver
}

// modelsOf returns a test for each way in which these are validated and checked, the last first. Samples count only if
// there is no secret test, since they may be validated more loosely.
func modelsOf(problem *problems.Problem, tests []problems.Test) (models []problems.Test) {
	hasSecret := slices.ContainsFunc(tests, func(test problems.Test) bool { return !test.IsSample() })
	toldGroup := slices.ContainsFunc(problem.Validators, func(validator problems.Program) bool { return validator.Testlib })
	known := map[string]bool{}
	for _, test := range slices.Backward(tests) {
		key := fmt.Sprintf("%q %q", test.ValidatorArgs, test.CheckerArgs)
		if toldGroup {
			key += fmt.Sprint(groupArgs(test))
		}
		if !known[key] && test.IsSample() != hasSecret {
			known[key], models = true, append(models, problems.Test{
				Name: path.Join(path.Dir(test.Name), "derived"), CheckerArgs: test.CheckerArgs, ValidatorArgs: test.ValidatorArgs,
				Limits: scoring.WidestLimits(problem, ""),
			})
		}
	}
	return models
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
	// A timeout counts only if no test that this input could stand for would allow the time.
	folder := ""
	if inGroup {
		folder = path.Dir(model.Name)
	}
	like.Limits = scoring.WidestLimits(problem, folder)
	// Arguments that differ from test to test are part of the secret.
	if !slices.ContainsFunc(problem.Tests, func(test problems.Test) bool { return !slices.Equal(test.Args, model.Args) }) {
		like.Args = model.Args
	}
	return like
}
