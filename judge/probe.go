package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

// ErrCheckerRefused marks a checker that fails the probe, or whose convention an organizer must choose.
var ErrCheckerRefused = errors.New("the checker is refused")

const adviceToTrust = "Mend the checker or choose its convention (--checker-convention). If it is right as it is, trust it (--trust-checker)."

// ProbeChecker compiles a problem's checker, and makes sure that it passes right outputs and not junk. If the
// convention is only a guess, it finds it out. It gives the problem a new Checker, and leaves the old one as it was.
// It needs the tests, so it first follows the problem's Recipes. Other programs call Prepare.
//
// Deprecated: It is exported only for Umpire's own use.
func (j *Judge) ProbeChecker(ctx context.Context, problem *problems.Problem) (warnings []string, err error) {
	if err := j.followRecipes(ctx, problem); err != nil || problem.Checker == nil {
		return nil, err
	}
	ctx, end := progress.Begin(ctx, "probing the checker", 0)
	defer end()
	if err := j.checkCompiles(ctx, problem, "checker", problem.Checker.Programs); err != nil {
		return nil, err
	}
	if len(problem.Tests) == 0 {
		return nil, nil
	}
	p, err := j.openProbe(problem)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, p.bench.Close()) }()
	checker, warnings, err := p.decide(ctx)
	if err == nil {
		problem.Checker = checker
	}
	return warnings, err
}

// decide returns the checker with the convention to use.
func (p *probe) decide(ctx context.Context) (*problems.Checker, []string, error) {
	given := *p.problem.Checker
	probes, err := p.tryConventions(ctx)
	if err != nil {
		return nil, nil, err
	}
	first := probes[0]
	fits := slices.DeleteFunc(slices.Clone(probes), func(c *conventionProbe) bool { return c.fault != "" || given.Detect && len(probes) > 1 && !c.proven })
	if len(fits) == 0 || !given.Detect && first.fault != "" {
		tried := describeProbes(probes, fits, given.Detect)
		if !given.Trusted {
			return nil, nil, fmt.Errorf("%w: %s\n%s", ErrCheckerRefused, tried, adviceToTrust)
		}
		given.Detect = false
		return &given, []string{fmt.Sprintf("the checker is trusted, and called as %s, although %s", first.convention.ID, strings.ReplaceAll(tried, "\n", " "))}, nil
	}
	chosen := fits[0]
	if slices.ContainsFunc(fits[1:], chosen.couldDisagree) {
		return nil, nil, fmt.Errorf("%w: %s fits the conventions %s, which could give different verdicts. Choose one (--checker-convention)",
			ErrCheckerRefused, chosen.program().Path, idsOf(fits))
	}
	var warnings []string
	if given.Detect && len(probes) > 1 {
		found := fmt.Sprintf("%s: its convention is not stated, and it was found to be %s", chosen.program().Path, chosen.convention.ID)
		if len(fits) > 1 {
			found += fmt.Sprintf(" (it gave the same verdicts as %s)", idsOf(fits[1:]))
		}
		warnings = append(warnings, found)
	}
	checker := chosen.problem.Checker
	checker.Detect, checker.Trusted = false, false
	return checker, append(warnings, chosen.warnings...), nil
}

// tryConventions tries the checker's own convention, and then the others, unless that one settles the matter.
func (p *probe) tryConventions(ctx context.Context) ([]*conventionProbe, error) {
	checker := p.problem.Checker
	if len(checker.Programs) == 0 {
		return nil, errors.New("the problem's checker has no program")
	}
	program := checker.Programs[len(checker.Programs)-1]
	own, unknown := convention.Of(program)
	testlib, unread := testlibOptionsOf(p.problem, program)
	if err := errors.Join(unknown, unread); err != nil {
		return nil, err
	}
	first, err := p.try(ctx, own, 0)
	if err != nil {
		return nil, err
	}
	probes := []*conventionProbe{first}
	if first.fault == "" && (!checker.Detect || testlib.hasHeader || tools.CheckerTalks(p.problem)) {
		return probes, nil
	}
	for _, other := range convention.All {
		if other.ID == own.ID || tools.CheckerTalks(p.problem) && !other.Talks() {
			continue
		}
		// A checker that is called in the wrong way may wait for ever for the end of a file that it could not open.
		tried, err := p.try(ctx, other, probeBudget+2*first.slowest)
		if err != nil {
			return nil, err
		}
		probes = append(probes, tried)
	}
	return probes, nil
}

// couldDisagree compares two conventions that both fit.
func (c *conventionProbe) couldDisagree(rival *conventionProbe) bool {
	for run, mine := range c.passedJunk {
		if theirs, ran := rival.passedJunk[run]; ran && mine != theirs {
			return true
		}
	}
	if slices.Index(c.convention.Args, convention.Output) == slices.Index(rival.convention.Args, convention.Output) {
		return false
	}
	// The two swap the output and the answer, which junk may not reveal. So they count as different if there is any sign
	// that the rival is the right one.
	return rival.crashes < c.crashes || strings.EqualFold(c.program().Name(), rival.convention.UsualName)
}

func describeProbes(probes, fits []*conventionProbe, all bool) string {
	lines := []string{probes[0].program().Path + " fails the probe."}
	if !all {
		probes = probes[:1]
	}
	for _, c := range probes {
		lines = append(lines, fmt.Sprintf("As %s, %s.", c.convention.ID, cmp.Or(c.fault, "there is no right output to try it on")))
	}
	if fits = slices.DeleteFunc(slices.Clone(fits), func(c *conventionProbe) bool { return !c.proven }); len(fits) > 0 {
		lines = append(lines, "It passes as "+idsOf(fits)+".")
	}
	return strings.Join(lines, "\n")
}

func idsOf(probes []*conventionProbe) string {
	ids := make([]string, len(probes))
	for i, c := range probes {
		ids[i] = c.convention.ID
	}
	return strings.Join(ids, ", ")
}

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
