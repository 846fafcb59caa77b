package judge

import (
	"strings"

	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// testRun is how a program did on one test.
type testRun struct {
	exit toolchain.Exit
	said feedback
	// rejectedFirst means that the interactor rejected the program before it ended, so its ending does not count.
	rejectedFirst bool
	// kept is set for a result from an earlier judgement. Of the rest, only the checker's score is then filled in.
	kept *TestResult
}

var limitCauses = map[sandbox.Limit]Cause{
	sandbox.CPULimit:    OutOfCPUTime,
	sandbox.WallLimit:   OutOfWallTime,
	sandbox.MemoryLimit: OutOfMemory,
	sandbox.StdoutLimit: TooMuchOutput,
	sandbox.StderrLimit: TooMuchStderr,
}

// followedBy adds a pass. Each has the whole limits, so the figures are the highest.
func (r testRun) followedBy(pass testRun) testRun {
	pass.exit.CPU, pass.exit.Wall = max(r.exit.CPU, pass.exit.CPU), max(r.exit.Wall, pass.exit.Wall)
	pass.exit.Memory = max(r.exit.Memory, pass.exit.Memory)
	return pass
}

// isBorderline reports whether the program ended by itself, but after the time limit.
func (r testRun) isBorderline(limits problems.Limits) bool {
	return !r.rejectedFirst && r.exit.Exceeded == sandbox.WithinLimits && r.exit.CPU > limits.Time
}

// ranWell reports whether the verdict is the checker's to give.
func (r testRun) ranWell(limits problems.Limits) bool {
	return r.rejectedFirst || r.exit.Succeeded() && !r.isBorderline(limits)
}

// cause says how the run failed, if it did. A dead thread counts only where it explains a wrong output.
func (r testRun) cause(limits problems.Limits) Cause {
	switch ranWell := r.ranWell(limits); {
	case ranWell && (r.said.accepted || !r.exit.ThreadFailed):
		return ""
	case ranWell && r.exit.ThreadLackedMemory:
		return OutOfMemory
	case ranWell:
		return ThreadFailed
	case r.isBorderline(limits):
		return OutOfCPUTime
	case r.exit.Exceeded != sandbox.WithinLimits:
		return limitCauses[r.exit.Exceeded]
	case r.exit.Signal != 0:
		return Signalled
	}
	return Exited
}

func (r testRun) verdict(limits problems.Limits) Verdict {
	if r.kept != nil {
		return r.kept.Verdict
	}
	switch r.cause(limits) {
	case "":
		if r.said.accepted {
			return Accepted
		}
		return WrongAnswer
	case OutOfCPUTime, OutOfWallTime:
		return TimeLimitExceeded
	case OutOfMemory:
		return MemoryLimitExceeded
	case TooMuchOutput, TooMuchStderr:
		return OutputLimitExceeded
	}
	return RunTimeError
}

func (r testRun) result(test problems.Test, limits problems.Limits) TestResult {
	if r.kept != nil {
		result := *r.kept
		result.Name = test.Name
		return result
	}
	exit := r.exit
	result := TestResult{
		Name: test.Name, Verdict: r.verdict(limits), Cause: r.cause(limits),
		CPUMillis: exit.CPU.Milliseconds(), WallMillis: exit.Wall.Milliseconds(), MemoryKiB: int64(exit.Memory / sandbox.KiB),
	}
	switch result.Cause {
	case "":
		if result.Detail = r.said.forContestant; result.Verdict == WrongAnswer {
			result.Diagnostic, result.Message = strings.TrimSpace(r.said.forJudges+"\n"+exit.Stderr), r.said.difference
		} else {
			result.Score, result.Share = r.said.score, r.said.share
		}
		return result
	case Exited:
		result.ExitStatus = exit.ExitStatus
	case Signalled:
		result.Signal = sandbox.SignalName(exit.Signal)
	case OutOfCPUTime:
		exit.Exceeded = sandbox.CPULimit
	case OutOfMemory:
		exit.Exceeded = sandbox.MemoryLimit
	}
	result.Detail, result.Diagnostic = exit.Ending("The program").Text+".", exit.Stderr
	return result
}
