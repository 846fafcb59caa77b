package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

const (
	// A fitting takes the probedTests smallest tests. Junk that passes them all is tried on further ones, up to maxProbedTests.
	probedTests    = 3
	maxProbedTests = 50
	// Once the checker has run for probeBudget, a fitting takes no further test. On junk, one run gets junkTime more than
	// twice what the right output took.
	probeBudget = 5 * time.Second
	junkTime    = 2 * time.Second
)

type probeResult int

const (
	passed probeResult = iota
	rejected
	failed
)

// fitting is the probe of a checker in one convention.
type fitting struct {
	*probe
	convention convention.Convention
	// problem is a copy whose checker follows the convention.
	problem *problems.Problem
	checker *checker
	// patience, if set, is the time for one run on a right output.
	patience time.Duration

	// fault is why the checker does not fit, and proven is set once it has passed a right output.
	fault    string
	proven   bool
	warnings []string
	// results are keyed by the names of a junk and a test.
	results map[[2]string]probeResult
	crashes int
	// slowest is the longest that it took to pass a right output.
	slowest time.Duration
}

// rightOutput is an output that the checker passes, with its reply.
type rightOutput struct {
	text string
	said feedback
}

// junkRecord is how one junk has fared.
type junkRecord struct {
	passes                int
	stopped, couldBeRight bool
}

func (t *fitting) program() problems.Program {
	return t.problem.Checker.Programs[len(t.problem.Checker.Programs)-1]
}

func (p *probe) try(ctx context.Context, follows convention.Convention, patience time.Duration) (t *fitting, err error) {
	problem, checker := *p.problem, *p.problem.Checker
	checker.Programs = slices.Clone(checker.Programs)
	problem.Checker, problem.Limits.Time = &checker, cmp.Or(problem.Limits.Time, fallbackTimeLimit)
	t = &fitting{probe: p, convention: follows, problem: &problem, patience: patience, results: map[[2]string]probeResult{}}
	checker.Programs[len(checker.Programs)-1] = follows.Apply(t.program())
	if t.checker, err = p.judge.openChecker(ctx, &problem); err != nil {
		return nil, err
	}
	err = t.run(ctx)
	return t, errors.Join(cmp.Or(ctx.Err(), err), t.checker.close())
}

func (t *fitting) run(ctx context.Context) error {
	records, began := make([]junkRecord, len(junks)), time.Now()
	for i, test := range t.tests[:min(len(t.tests), maxProbedTests)] {
		suspect := slices.ContainsFunc(records, func(r junkRecord) bool { return r.passes > 0 && !r.stopped })
		if i > 0 && time.Since(began) > probeBudget || i >= probedTests && !suspect || ctx.Err() != nil {
			break
		}
		start := time.Now()
		right, err := t.passRight(ctx, test, i == 0)
		if err != nil || t.fault != "" {
			return err
		}
		if share := right.said.share; i == 0 && right.said.accepted && share != nil && *share < 1 && !right.said.wroteScore {
			// The conventions differ in their full scores, and some checkers have their own built in.
			t.warn(fmt.Sprintf("as %s, it gives a right output only %.4g%% of the points of test %s", t.convention.ID, *share*100, test.Name))
		}
		took := time.Since(start)
		t.slowest = max(t.slowest, took)
		limit := junkTime + 2*took
		for k, kind := range junks {
			if i < probedTests || !records[k].stopped {
				t.tryJunk(ctx, test, kind, right, limit, &records[k])
			}
		}
	}
	for k, kind := range junks {
		if record := records[k]; record.passes > 0 && !record.stopped && !kind.quiet {
			finding := fmt.Sprintf("it accepts %s on every test that was tried (%d)", kind.name, record.passes)
			if !record.couldBeRight {
				t.fault = finding
				return nil
			}
			t.warn(finding)
		}
	}
	if !t.proven && !talks(t.problem) {
		t.warn("it was not tried on a right output, since the answers are empty and no accepted solution runs here")
	}
	return nil
}

func (t *fitting) warn(finding string) {
	if warning := t.program().Path + ": " + finding; !slices.Contains(t.warnings, warning) {
		t.warnings = append(t.warnings, warning)
	}
}

// passRight tries the jury's answer, and if that fails, an accepted solution's output.
func (t *fitting) passRight(ctx context.Context, test problems.Test, first bool) (right rightOutput, err error) {
	if talks(t.problem) {
		if first {
			t.passSolution(ctx, test)
		}
		return rightOutput{text: "a dialogue"}, nil
	}
	if right.text, err = t.answer(test); err != nil {
		return right, err
	}
	var failure error
	if right.said, failure = t.ask(ctx, test, right.text, t.patience); failure == nil && right.said.accepted {
		t.proven = true
		return right, nil
	}
	fault := complaint("the jury's answer", test, right.said, failure)
	solved := t.solve(ctx, test)
	if solved == nil {
		if failure != nil || strings.TrimSpace(right.text) != "" {
			t.fault = fault
		}
		return right, nil
	}
	said, failure := t.ask(ctx, test, *solved, t.patience)
	if failure != nil || !said.accepted {
		t.fault = fault + ", and " + complaint("an accepted solution's output", test, said, failure)
		return right, nil
	}
	t.warn("it does not accept the answer files as outputs, so an accepted solution's output was tried instead")
	t.proven = true
	return rightOutput{*solved, said}, nil
}

// passSolution lets accepted solutions talk to the checker, until one passes.
func (t *fitting) passSolution(ctx context.Context, test problems.Test) {
	for _, solution := range t.problem.Solutions {
		source, err := t.judge.readSolution(t.problem, solution)
		if !isAccepted(solution) || err != nil {
			continue
		}
		switch tried, ran, err := t.converse(ctx, t.problem, source, test); {
		case !ran || err == nil && !tried.ranWell(t.problem.Limits): // That says nothing about the checker.
		case err == nil && tried.said.accepted:
			t.fault, t.proven = "", true
			return
		default:
			t.fault = complaint(solution.Path, test, tried.said, err)
		}
	}
}

func (t *fitting) converse(ctx context.Context, problem *problems.Problem, source buildable, test problems.Test) (tried attempt, ran bool, err error) {
	_, err = t.judge.judge(ctx, problem, source, func(ctx context.Context, run *judging) (err error) {
		ran = true
		tried, err = run.tester.run(ctx, test)
		return err
	})
	return tried, ran, err
}

func (t *fitting) tryJunk(ctx context.Context, test problems.Test, kind junk, right rightOutput, limit time.Duration, record *junkRecord) {
	output := kind.of(right.text)
	if strings.TrimSpace(output) == strings.TrimSpace(right.text) || kind.neverRight == nil && talks(t.problem) {
		return
	}
	result := rejected
	switch said, err := t.ask(ctx, test, output, limit); {
	case err != nil:
		if result = failed; t.crashes == 0 {
			t.warn(complaint(kind.name, test, said, err) + ", so a submission that prints that gets a judge error")
		}
		t.crashes++
	case said.accepted && !said.earnsLessThan(right.said):
		result = passed
		record.passes++
	}
	record.stopped = record.stopped || result != passed
	record.couldBeRight = record.couldBeRight || kind.neverRight == nil || !kind.neverRight(right.text)
	t.results[[2]string{kind.name, test.Name}] = result
}

// earnsLessThan knows the scoring checkers that accept anything, and give it few points or none.
func (f feedback) earnsLessThan(right feedback) bool {
	if f.score != nil {
		return *f.score <= 0 || right.score == nil || *f.score < *right.score
	}
	return f.share != nil && (*f.share == 0 || *f.share < *cmp.Or(right.share, new(1.0)))
}

// ask has the checker judge an output. A limit, if set, shortens its time.
func (t *fitting) ask(ctx context.Context, test problems.Test, text string, limit time.Duration) (said feedback, err error) {
	usual := cmp.Or(t.problem.Limits.ValidationTime, time.Minute)
	limit = min(usual, cmp.Or(limit, usual))
	if talks(t.problem) {
		problem := *t.problem
		problem.Include, problem.Limits.ValidationTime = nil, limit
		printer := toolchain.Source{Files: map[string][]byte{"run": []byte("#!/bin/sh\ncat printed\n"), "printed": []byte(text)}}
		tried, _, err := t.converse(ctx, &problem, buildable{t.judge.scripts, printer}, test)
		return tried.said, err
	}
	for _, runner := range t.checker.runners {
		runner.time = limit
	}
	output := &spool{folder: t.judge.machine.Sandbox.Scratch()}
	defer func() { err = errors.Join(err, output.reset()) }()
	if _, err := io.WriteString(output, text); err != nil {
		return said, err
	}
	if err := t.checker.begin(test); err != nil {
		return said, err
	}
	return t.checker.check(ctx, t.checker.runners, test, output)
}

// complaint says in one line how the checker did not pass an output.
func complaint(output string, test problems.Test, said feedback, failure error) string {
	verb, detail := "rejects", cmp.Or(said.forJudges, said.forContestant)
	if failure != nil {
		verb, detail = "fails on", failure.Error()
	}
	if detail = strings.Join(strings.Fields(detail), " "); detail != "" {
		detail = fmt.Sprintf(" (%.300s)", detail)
	}
	return fmt.Sprintf("it %s %s in test %s%s", verb, output, test.Name, detail)
}
