package judge

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

// ruleVerdict is a verdict as the package format knows it.
func ruleVerdict(verdict Verdict) string {
	switch verdict {
	case MemoryLimitExceeded:
		return string(RunTimeError)
	case OutputLimitExceeded:
		return string(WrongAnswer)
	}
	return string(verdict)
}

// unmet says how a scored solution differs from what is expected of it, or "" if it does not.
// It runs further tests only to look for a verdict that is required.
func (r *judging) unmet(ctx context.Context, solution problems.Solution) (string, error) {
	rules := solution.Rules
	// No rule can say "partial".
	if len(rules) == 0 || solution.Expected == problems.PartiallyAccepted {
		if reason := r.unmetOverall(solution.Expected); reason != "" {
			return reason, nil
		}
	}
	if len(rules) == 0 {
		rules = []problems.Rule{scoring.UsualRule(solution.Expected)}
	}
	for _, rule := range rules {
		if reason, err := r.unmetRule(ctx, rule); reason != "" || err != nil {
			return reason, err
		}
	}
	return "", nil
}

func (r *judging) unmetOverall(expected problems.Expectation) string {
	best, bounded := r.tester.problem.MaxScore()
	switch expected {
	case problems.Accepted:
		if r.Verdict != Accepted && (bounded || !r.total.Accepted) {
			return fmt.Sprintf("%s on %s", r.Verdict, r.tester.problem.Tests[r.total.Failure].Name)
		}
	case problems.PartiallyAccepted:
		if !r.total.Accepted || bounded && (r.Score <= 0 || r.Score >= best) {
			return fmt.Sprintf("the score %g is not partial", r.Score)
		}
	default:
		if r.Verdict == Accepted {
			return "it passes"
		}
	}
	return ""
}

func (r *judging) unmetRule(ctx context.Context, rule problems.Rule) (string, error) {
	problem := r.tester.problem
	required, message := len(rule.Required) > 0, rule.Message != ""
	// The tests that have run come first, since they may settle it.
	for _, fresh := range []bool{false, true} {
		for index, test := range problem.Tests {
			if _, done := r.runs[index]; done == fresh || !rule.Covers(test) || fresh && !required && !message {
				continue
			}
			run, err := r.runOf(ctx, index)
			if err != nil {
				return "", err
			}
			verdict := run.verdict()
			if len(rule.Permitted) > 0 && !slices.Contains(rule.Permitted, ruleVerdict(verdict)) {
				return fmt.Sprintf("%s on %s", verdict, test.Name), nil
			}
			required = required && !slices.Contains(rule.Required, ruleVerdict(verdict))
			message = message && !strings.Contains(run.said.forJudges, rule.Message)
		}
	}
	switch {
	case required:
		return "no test gives " + strings.Join(rule.Required, " or "), nil
	case message:
		return fmt.Sprintf("the checker never says %q", rule.Message), nil
	}
	return r.unmetScore(rule), nil
}

func (r *judging) unmetScore(rule problems.Rule) string {
	if rule.Score == nil {
		return ""
	}
	outside := func(score float64) bool { return score < rule.Score[0] || score > rule.Score[1] }
	if len(rule.Scope) == 0 && outside(r.Score) {
		return fmt.Sprintf("the score %g is not from %g to %g", r.Score, rule.Score[0], rule.Score[1])
	}
	for _, group := range r.tester.problem.Groups {
		if score := r.total.GroupScores[group.Name]; slices.Contains(rule.Scope, group.Name) && outside(score) {
			return fmt.Sprintf("the score %g of %s is not from %g to %g", score, group.Name, rule.Score[0], rule.Score[1])
		}
	}
	return ""
}

// unmetByCompileError is unmet for a solution that does not compile.
func unmetByCompileError(solution problems.Solution, log string) error {
	if slices.ContainsFunc(solution.Rules, func(rule problems.Rule) bool { return slices.Contains(rule.Required, string(CompileError)) }) {
		return nil
	}
	return message.New("task.solution", "it does not compile:\n%s", log)
}
