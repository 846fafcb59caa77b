package judge

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
)

// maxFeedback is how much of a checker's message is kept.
const maxFeedback = 4 << 10

// feedback is what a checker says of an output.
type feedback struct {
	accepted bool
	// forJudges may quote the test.
	forJudges, forContestant string
	// difference is forJudges as a message, where the built-in comparison wrote it.
	difference   message.Message
	score, share *float64
	// wroteScore means that the checker left one of the package format's two score files.
	wroteScore bool
}

// followedBy adds what a later program or pass says. That one decides, and keeps what it does not replace.
func (f feedback) followedBy(later feedback) feedback {
	later.score, later.share = cmp.Or(later.score, f.score), cmp.Or(later.share, f.share)
	later.wroteScore = later.wroteScore || later.accepted && f.wroteScore
	later.forJudges, later.forContestant = cmp.Or(later.forJudges, f.forJudges), cmp.Or(later.forContestant, f.forContestant)
	return later
}

// readFeedback returns an error if the checker itself failed.
func (r *ownRunner) readFeedback(exit toolchain.Exit, printed string) (said feedback, err error) {
	if exit.Exceeded != sandbox.WithinLimits || exit.Signal != 0 {
		return feedback{}, r.checkerFailure(exit, "")
	}
	var faults error
	read := func(name string) (content string) {
		_, err := toolchain.Take(r.Box, feedbackFolder+"/"+name, func(file io.Reader) error {
			start, err := io.ReadAll(io.LimitReader(file, maxFeedback))
			content = strings.TrimSpace(clip.Start(strings.ReplaceAll(string(start), "\x00", ""), maxFeedback))
			return err
		})
		faults = errors.Join(faults, err)
		return content
	}
	switch r.convention.Reply {
	case convention.PackageStatus:
		said, err = r.packageFeedback(exit, read)
	case convention.TestlibStatus:
		said, err = r.testlibFeedback(exit)
	case convention.ZeroAccepts:
		said, err = r.statusFeedback(exit)
	case convention.PrintedScore:
		said, err = r.scoreFeedback(exit, printed, "")
	case convention.WrittenScore:
		said, err = r.scoreFeedback(exit, read(scoreFile), read(messageFile))
	}
	return said, errors.Join(err, faults)
}

func (r *ownRunner) packageFeedback(exit toolchain.Exit, read func(name string) string) (feedback, error) {
	said := feedback{accepted: exit.ExitStatus == statusAccept, forContestant: read("teammessage.txt")}
	said.forJudges = cmp.Or(read("judgemessage.txt"), strings.TrimSpace(exit.Stderr))
	if !said.accepted && exit.ExitStatus != statusReject {
		exit.Stderr = cmp.Or(read("judgeerror.txt"), said.forJudges)
		return said, r.checkerFailure(exit, ", not 42 or 43")
	}
	if !r.problem.Scoring {
		return said, nil
	}
	score, share := read("score.txt"), read("score_multiplier.txt")
	if said.wroteScore = score+share != ""; !said.accepted {
		return said, nil
	}
	if err := said.setScore(score, share); err != nil {
		return said, fmt.Errorf("the checker %s %w", r.program.Path, err)
	}
	return said, nil
}

func (f *feedback) setScore(score, share string) error {
	value, err := strconv.ParseFloat(score+share, 64)
	switch {
	case score == "" && share == "":
	case score != "" && share != "":
		return errors.New("wrote both score.txt and score_multiplier.txt")
	case err != nil || math.IsNaN(value) || math.IsInf(value, 0):
		return fmt.Errorf("gave the score %.40q, which is no number", score+share)
	case score != "":
		f.score = &value
	case value < 0 || value > 1:
		return fmt.Errorf("gave the multiplier %g, which is not from 0 to 1", value)
	default:
		f.share = &value
	}
	return nil
}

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
		share, ok := shareOf(points, 1)
		if !ok || !r.convention.AlsoShares {
			share, ok = shareOf(points, r.convention.Full)
		}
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
