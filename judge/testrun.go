package judge

import (
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// testRun is how a program did on one test.
type testRun struct {
	exit toolchain.Exit
	said feedback
	// limit is the test's time limit.
	limit time.Duration
	// outputFile is the problem's, if it names one. If the program did not create it, madeInstead may name another.
	outputFile  string
	madeInstead message.Message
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
func (r testRun) isBorderline() bool {
	return !r.rejectedFirst && r.exit.Exceeded == sandbox.WithinLimits && r.exit.CPU > r.limit
}

// ranWell reports whether the verdict is the checker's to give.
func (r testRun) ranWell() bool {
	return r.rejectedFirst || r.exit.Succeeded() && !r.isBorderline() && !r.exit.LacksOutput
}

// cause says how the run failed, if it did. A dead thread counts only where it explains a wrong output.
func (r testRun) cause() Cause {
	switch {
	case r.ranWell() && (r.said.accepted || !r.exit.ThreadFailed):
		return ""
	case r.isBorderline():
		return OutOfCPUTime
	case r.exit.ThreadLackedMemory:
		return OutOfMemory
	case r.exit.ThreadFailed:
		return ThreadFailed
	case r.exit.Succeeded():
		return NoOutputFile
	case r.exit.Exceeded != sandbox.WithinLimits:
		return limitCauses[r.exit.Exceeded]
	case r.exit.Signal != 0:
		return Signalled
	}
	return Exited
}

func (r testRun) verdict() Verdict {
	if r.kept != nil {
		return r.kept.Verdict
	}
	switch r.cause() {
	case "":
		if r.said.accepted {
			return Accepted
		}
		return WrongAnswer
	case NoOutputFile:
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

func (r testRun) result(test problems.Test) TestResult {
	if r.kept != nil {
		result := *r.kept
		result.Name = test.Name
		return result
	}
	exit := r.exit
	result := TestResult{
		Name: test.Name, Verdict: r.verdict(), Cause: r.cause(),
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
	case NoOutputFile:
		result.File, result.Detail = r.outputFile, "The program did not create the file "+r.outputFile+"."
		result.Diagnostic, result.Message = strings.TrimSpace(r.madeInstead.Text+"\n"+exit.Stderr), r.madeInstead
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
