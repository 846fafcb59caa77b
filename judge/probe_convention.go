package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

const (
	// A probe takes the probedTests smallest tests. Junk that passes them all is tried on further ones, up to maxProbedTests.
	probedTests    = 3
	maxProbedTests = 50
	// Once the checker has run for probeBudget, a probe takes no further test. On junk, one run gets junkTime more than
	// twice what the right output took.
	probeBudget = 5 * time.Second
	junkTime    = 2 * time.Second
)

// conventionProbe is the probe of a checker in one convention.
type conventionProbe struct {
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
	// passedJunk is keyed by the names of a junk and a test.
	passedJunk map[[2]string]bool
	crashes    int
	// slowest is the longest that it took to pass a right output.
	slowest time.Duration
}

// rightOutput is an output that the checker passes, with its reply.
type rightOutput struct {
	text string
	said feedback
}

// junkRecord is how the checker has treated one kind of junk. stopped means that it failed to pass on some test.
type junkRecord struct {
	passes                int
	stopped, couldBeRight bool
}

func (c *conventionProbe) program() problems.Program {
	return c.problem.Checker.Programs[len(c.problem.Checker.Programs)-1]
}

func (p *probe) try(ctx context.Context, follows convention.Convention, patience time.Duration) (c *conventionProbe, err error) {
	problem, checker := *p.problem, *p.problem.Checker
	checker.Programs = slices.Clone(checker.Programs)
	problem.Checker, problem.Limits.Time = &checker, cmp.Or(problem.Limits.Time, fallbackTimeLimit)
	c = &conventionProbe{probe: p, convention: follows, problem: &problem, patience: patience, passedJunk: map[[2]string]bool{}}
	checker.Programs[len(checker.Programs)-1] = follows.Apply(c.program())
	if c.checker, err = p.judge.openChecker(ctx, &problem); err != nil {
		return nil, err
	}
	err = c.run(ctx)
	return c, errors.Join(cmp.Or(ctx.Err(), err), c.checker.close())
}

func (c *conventionProbe) run(ctx context.Context) error {
	records, began := make([]junkRecord, len(junks)), time.Now()
	for i, test := range c.tests[:min(len(c.tests), maxProbedTests)] {
		suspect := slices.ContainsFunc(records, func(r junkRecord) bool { return r.passes > 0 && !r.stopped })
		if i > 0 && time.Since(began) > probeBudget || i >= probedTests && !suspect || ctx.Err() != nil {
			break
		}
		start := time.Now()
		right, err := c.passRight(ctx, test, i == 0)
		if err != nil || c.fault != "" {
			return err
		}
		if share := right.said.share; i == 0 && right.said.accepted && share != nil && *share < 1 && !right.said.wroteScore {
			// The conventions differ in their full scores, and some checkers have their own built in.
			c.warn(fmt.Sprintf("as %s, it gives a right output only %.4g%% of the points of test %s", c.convention.ID, *share*100, test.Name))
		}
		took := time.Since(start)
		c.slowest = max(c.slowest, took)
		limit := junkTime + 2*took
		for k, kind := range junks {
			if i < probedTests || !records[k].stopped {
				c.tryJunk(ctx, test, kind, right, limit, &records[k])
			}
		}
	}
	for k, kind := range junks {
		if record := records[k]; record.passes > 0 && !record.stopped && !kind.quiet {
			finding := fmt.Sprintf("it accepts %s on every test that was tried (%d)", kind.name, record.passes)
			if !record.couldBeRight {
				c.fault = finding
				return nil
			}
			c.warn(finding)
		}
	}
	if !c.proven && !tools.CheckerTalks(c.problem) {
		c.warn("it was not tried on a right output, since the answers are empty and no accepted solution runs here")
	}
	return nil
}

func (c *conventionProbe) warn(finding string) {
	if warning := c.program().Path + ": " + finding; !slices.Contains(c.warnings, warning) {
		c.warnings = append(c.warnings, warning)
	}
}

// passRight tries the jury's answer, and if that fails, an accepted solution's output.
func (c *conventionProbe) passRight(ctx context.Context, test problems.Test, first bool) (right rightOutput, err error) {
	if tools.CheckerTalks(c.problem) {
		if first {
			c.passSolution(ctx, test)
		}
		return rightOutput{text: "a dialogue"}, nil
	}
	answer, err := fileio.Head(storedCase(c.problem, test).answer, math.MaxInt64)
	if right.text = string(answer); err != nil {
		return right, err
	}
	var failure error
	if right.said, failure = c.ask(ctx, test, right.text, c.patience); failure == nil && right.said.accepted {
		c.proven = true
		return right, nil
	}
	fault := complaint("the jury's answer", test, right.said, failure)
	solved := c.solve(ctx, test)
	if solved == nil {
		if failure != nil || strings.TrimSpace(right.text) != "" {
			c.fault = fault
		}
		return right, nil
	}
	said, failure := c.ask(ctx, test, *solved, c.patience)
	if failure != nil || !said.accepted {
		c.fault = fault + ", and " + complaint("an accepted solution's output", test, said, failure)
		return right, nil
	}
	c.warn("it does not accept the answer files as outputs, so an accepted solution's output was tried instead")
	c.proven = true
	return rightOutput{*solved, said}, nil
}

// passSolution lets accepted solutions talk to the checker, until one passes.
func (c *conventionProbe) passSolution(ctx context.Context, test problems.Test) {
	for _, solution := range c.problem.Solutions {
		source, err := c.judge.readSolution(c.problem, solution)
		if solution.Expected != problems.Accepted || err != nil {
			continue
		}
		switch run, ran, err := c.runAgainstChecker(ctx, c.problem, source, test); {
		case !ran || err == nil && !run.ranWell(): // That says nothing about the checker.
		case err == nil && run.said.accepted:
			c.fault, c.proven = "", true
			return
		default:
			c.fault = complaint(solution.Path, test, run.said, err)
		}
	}
}

func (c *conventionProbe) runAgainstChecker(ctx context.Context, problem *problems.Problem, source buildable, test problems.Test) (run testRun, ran bool, err error) {
	_, err = c.judge.judge(ctx, problem, source, startOnDemand, func(judged *judging) (err error) {
		ran = true
		run, err = judged.tester.run(ctx, storedCase(problem, test))
		return err
	})
	return run, ran, err
}

func (c *conventionProbe) tryJunk(ctx context.Context, test problems.Test, kind junk, right rightOutput, limit time.Duration, record *junkRecord) {
	output := kind.of(right.text)
	if strings.TrimSpace(output) == strings.TrimSpace(right.text) || kind.neverRight == nil && tools.CheckerTalks(c.problem) {
		return
	}
	passed := false
	switch said, err := c.ask(ctx, test, output, limit); {
	case err != nil:
		if c.crashes == 0 {
			c.warn(complaint(kind.name, test, said, err) + ", so a submission that prints that gets a judge error")
		}
		c.crashes++
	case said.accepted && !said.earnsLessThan(right.said):
		passed = true
		record.passes++
	}
	record.stopped = record.stopped || !passed
	record.couldBeRight = record.couldBeRight || kind.neverRight == nil || !kind.neverRight(right.text)
	c.passedJunk[[2]string{kind.name, test.Name}] = passed
}

// earnsLessThan reports whether junk got fewer points than a right output. Some scoring checkers accept anything, and
// reject only by giving few points or none.
func (f feedback) earnsLessThan(right feedback) bool {
	if f.score != nil {
		return *f.score <= 0 || right.score == nil || *f.score < *right.score
	}
	return f.share != nil && (*f.share == 0 || *f.share < *cmp.Or(right.share, new(1.0)))
}

// ask has the checker judge an output. A limit, if set, shortens its time.
func (c *conventionProbe) ask(ctx context.Context, test problems.Test, text string, limit time.Duration) (said feedback, err error) {
	usual := cmp.Or(c.problem.Limits.ValidationTime, time.Minute)
	limit = min(usual, cmp.Or(limit, usual))
	if tools.CheckerTalks(c.problem) {
		problem := *onStreams(c.problem, true) // The printer knows no files.
		problem.Include, problem.Limits.ValidationTime = nil, limit
		printer := toolchain.Source{Files: map[string][]byte{"run": []byte("#!/bin/sh\ncat printed\n"), "printed": []byte(text)}}
		run, _, err := c.runAgainstChecker(ctx, &problem, buildable{toolchain: c.judge.scripts, source: printer}, test)
		return run.said, err
	}
	for _, runner := range c.checker.runners {
		runner.time = limit
	}
	return c.checker.checkFile(ctx, storedCase(c.problem, test), fileio.FromString(text))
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
