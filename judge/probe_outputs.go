package judge

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
)

// probe tries a checker on right outputs and on junk, to find out whether it works and how it must be called.
type probe struct {
	judge   *Judge
	problem *problems.Problem
	// tests start with the smallest, and those with an empty answer come last.
	tests []problems.Test
	bench *Bench
	// solved holds an accepted solution's output by the test's name, and nil where there is none.
	solved map[string]*string
}

func (j *Judge) openProbe(problem *problems.Problem) (*probe, error) {
	sizes := map[string]int64{}
	for _, test := range problem.Tests {
		input, err := fs.Stat(problem.Files, test.Input)
		if err != nil {
			return nil, err
		}
		answer, err := fs.Stat(problem.Files, test.Answer)
		if err != nil {
			return nil, err
		}
		if sizes[test.Name] = input.Size() + answer.Size(); answer.Size() == 0 {
			sizes[test.Name] += math.MaxInt32
		}
	}
	tests := slices.SortedStableFunc(slices.Values(problem.Tests), func(a, b problems.Test) int { return cmp.Compare(sizes[a.Name], sizes[b.Name]) })
	return &probe{judge: j, problem: problem, tests: tests, bench: j.newBench(problem), solved: map[string]*string{}}, nil
}

// solve returns an accepted solution's output, which stands in for an answer file that only the checker understands.
func (p *probe) solve(ctx context.Context, test problems.Test) *string {
	if _, tried := p.solved[test.Name]; !tried {
		var output bytes.Buffer
		p.solved[test.Name] = nil
		if p.bench.Answer(ctx, test, fileio.In(p.problem.Files, test.Input), &output) == nil {
			p.solved[test.Name] = new(output.String())
		}
	}
	return p.solved[test.Name]
}

// junk is an output that is almost never right.
type junk struct {
	name string
	// of makes it from a right output.
	of func(right string) string
	// neverRight, if set, reports whether it cannot pass for a right output like this one.
	neverRight func(right string) bool
	// quiet junk may well be right, so accepting it is no fault. It only serves to tell conventions apart.
	quiet bool
}

var junks = []junk{
	{name: "an empty output", of: func(string) string { return "" }, neverRight: func(string) bool { return true }},
	{
		name: `the words "banana split"`, of: func(string) string { return "banana split\n" },
		neverRight: func(right string) bool { return !strings.ContainsFunc(right, unicode.IsLetter) },
	},
	{name: "a huge number", of: func(string) string { return strings.Repeat("9", 30) + "\n" }},
	{name: "half of the answer", of: firstHalf},
	{name: "the answer with a digit in front", of: func(right string) string { return "1" + right }, quiet: true},
}

// firstHalf cuts between words, since half of a number's digits may be within the tolerance. A single word stays whole.
func firstHalf(right string) string {
	trimmed := strings.TrimSpace(right)
	cut := strings.LastIndexFunc(trimmed[:min(len(trimmed), len(trimmed)/2+1)], unicode.IsSpace)
	if cut < 0 {
		cut = strings.IndexFunc(trimmed, unicode.IsSpace)
	}
	if cut < 0 {
		return right
	}
	return trimmed[:cut] + "\n"
}
