package judge

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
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
