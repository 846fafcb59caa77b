package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// followRecipes makes the tests' files that a package leaves out. The problem gets new Files, which outlast the judge.
func (j *Judge) followRecipes(ctx context.Context, problem *problems.Problem) (err error) {
	if len(problem.Recipes) == 0 {
		return nil
	}
	ctx, end := progress.Begin(ctx, "making the tests", int64(len(problem.Recipes)))
	defer end()
	files, err := newMadeFiles(problem.Files, j.machine.Sandbox.Scratch())
	if err != nil {
		return err
	}
	m := testMaker{bench: j.newBench(problem), files: files}
	if err := errors.Join(m.makeAll(ctx), m.bench.Close()); err != nil {
		return errors.Join(err, files.Close())
	}
	problem.Files, problem.Recipes = files, nil
	problem.Limits.OutputMiB = max(problem.Limits.OutputMiB, int(2*m.longestAnswer>>20))
	return nil
}

type testMaker struct {
	bench *Bench
	files *madeFiles
	// lastCommand holds each generator's last arguments, since one run may write the files of many tests.
	lastCommand   map[string][]string
	longestAnswer int64
}

func (m *testMaker) makeAll(ctx context.Context) error {
	m.lastCommand = map[string][]string{}
	tests := map[string]problems.Test{}
	for _, test := range m.bench.problem.Tests {
		tests[test.Input], tests[test.Answer] = test, test
	}
	for _, inputs := range []bool{true, false} {
		for _, recipe := range m.bench.problem.Recipes {
			var err error
			switch test := tests[recipe.Path]; {
			case inputs != (recipe.Generator != ""):
				continue
			case inputs:
				err = m.makeInput(ctx, recipe, test)
			default:
				err = m.makeAnswer(ctx, recipe, test)
			}
			if err != nil {
				return fmt.Errorf("the package lacks %s, and making it failed: %w", recipe.Path, err)
			}
			progress.Add(ctx, 1)
		}
	}
	return nil
}

// makeInput also validates the input, since a generator may behave differently than where it was written.
func (m *testMaker) makeInput(ctx context.Context, recipe problems.Recipe, test problems.Test) error {
	size, err := m.files.add(recipe.Path, func(input io.Writer) error { return m.generate(ctx, recipe, input) })
	if err != nil {
		return err
	}
	command := strings.Join(append([]string{recipe.Generator}, recipe.Args...), " ")
	if size == 0 {
		return fmt.Errorf("%q makes an empty input", command)
	}
	reason, err := m.bench.Validate(ctx, test, fileio.In(m.files, recipe.Path))
	if reason != "" {
		return fmt.Errorf("the validator refuses what %q makes here: %s", command, reason)
	} else if isMissingLanguage(err) {
		return nil // Verify says that the validator is skipped.
	}
	return err
}

func (m *testMaker) generate(ctx context.Context, recipe problems.Recipe, input io.Writer) error {
	tool, found := m.bench.tools.Generator(recipe.Generator)
	if !found || !tool.Uploaded() {
		return fmt.Errorf("the problem has no generator %q", recipe.Generator)
	}
	generator, err := m.bench.ownRunner(ctx, "generator", tool)
	if err != nil {
		return err
	}
	if last, ran := m.lastCommand[recipe.Generator]; recipe.File == "" || !ran || !slices.Equal(last, recipe.Args) {
		stdout := input
		if recipe.File != "" {
			stdout = io.Discard
		}
		m.lastCommand[recipe.Generator] = recipe.Args
		if err := generator.produce(ctx, "generator", generator.describeGenerating(recipe.Args), stdout); err != nil || recipe.File == "" {
			return err
		}
	}
	for _, zeros := range []string{"", "0", "00"} {
		if found, err := toolchain.Take(generator.Box, zeros+recipe.File, fileio.CopyTo(input)); found || err != nil {
			return err
		}
	}
	return fmt.Errorf("the generator %s does not write the file %q", generator.program.Path, recipe.File)
}

// describeGenerating puts the generator's lists of words, and other such data, where it can open them.
func (r *ownRunner) describeGenerating(args []string) runSpec {
	spec := r.describe(args...)
	for _, file := range r.program.Headers {
		if slices.Contains([]string{".txt", ".dat", ".csv", ".json", ".in"}, path.Ext(file)) {
			spec.filesIn = append(spec.filesIn, fileIn{path.Base(file), fileio.In(r.problem.Files, file)})
		}
	}
	return spec
}

func (m *testMaker) makeAnswer(ctx context.Context, recipe problems.Recipe, test problems.Test) error {
	size, err := m.files.add(recipe.Path, func(answer io.Writer) error {
		return m.bench.Answer(ctx, test, fileio.In(m.files, test.Input), answer)
	})
	m.longestAnswer = max(m.longestAnswer, size)
	return err
}
