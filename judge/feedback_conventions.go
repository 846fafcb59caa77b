package judge

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/judge/internal/toolchain"
)

// testlib's exit statuses for a wrong answer, a wrong format, extra output and too little of it; and for points.
var testlibRejections = []int{1, 2, 4, 8}

const testlibPoints = 7

var testlibPartial = regexp.MustCompile(`partially correct \(([^)]*)`)

// crashed knows Python and Java, which crash with the status that means a wrong answer.
func crashed(stderr string) bool {
	return strings.HasPrefix(stderr, "Traceback (most recent call last)") || strings.HasPrefix(stderr, "Exception in thread")
}

// shareOf reads the first word as a score from 0 to full.
func shareOf(score string, full float64) (share float64, ok bool) {
	words := strings.Fields(score)
	if len(words) == 0 {
		return 0, false
	}
	value, err := strconv.ParseFloat(words[0], 64)
	return value / full, err == nil && value >= 0 && value <= full
}

// withShare accepts a part of a test's score only where the problem has scores.
func (r *ownRunner) withShare(said feedback, share float64) feedback {
	said.accepted, said.share = share == 1 || r.problem.Scoring && share > 0, &share
	return said
}

func (r *ownRunner) testlibFeedback(exit toolchain.Exit) (feedback, error) {
	said := feedback{forJudges: strings.TrimSpace(exit.Stderr)}
	partial := testlibPartial.FindStringSubmatchIndex(said.forJudges)
	switch status := exit.ExitStatus; {
	case partial != nil && partial[0] == 0: // whose status is any number, even 0
		share, ok := shareOf(said.forJudges[partial[2]:partial[3]], 100)
		if !ok && r.problem.Scoring {
			return said, r.checkerFailure(exit, ", and its _pc is not a percentage from 0 to 100")
		}
		if ok {
			said = r.withShare(said, share)
		}
	case partial != nil: // Further on, the words may be quoted from the output, so they earn nothing.
	case crashed(said.forJudges):
		return said, r.checkerFailure(exit, "")
	case status == 0:
		said.accepted = true
	case status == testlibPoints:
		_, points, _ := strings.Cut(said.forJudges, "points ")
		share, ok := shareOf(points, r.convention.Full)
		if !ok {
			expected := fmt.Sprintf(", and its points are not a share from 0 to %g", r.convention.Full)
			return said, r.checkerFailure(exit, expected)
		}
		said = r.withShare(said, share)
	case !slices.Contains(testlibRejections, status):
		return said, r.checkerFailure(exit, "")
	}
	return said, nil
}

func (r *ownRunner) statusFeedback(exit toolchain.Exit) (feedback, error) {
	said := feedback{accepted: exit.ExitStatus == 0, forJudges: strings.TrimSpace(exit.Stderr)}
	if !said.accepted && (crashed(said.forJudges) || exit.ExitStatus != cmp.Or(r.convention.Rejection, exit.ExitStatus)) {
		return said, r.checkerFailure(exit, "")
	}
	return said, nil
}

func (r *ownRunner) scoreFeedback(exit toolchain.Exit, score, message string) (feedback, error) {
	said := feedback{forJudges: cmp.Or(message, strings.TrimSpace(exit.Stderr))}
	if exit.ExitStatus != 0 {
		return said, r.checkerFailure(exit, ", not 0")
	}
	share, ok := shareOf(score, r.convention.Full)
	if !ok {
		return said, fmt.Errorf("the checker %s gave the score %.40q, which is no number from 0 to %g", r.program.Path, score, r.convention.Full)
	}
	return r.withShare(said, share), nil
}
