package main

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

const rowFormat = "%-44s %11s   %-28s %11s %8s\n"

func printHeading() { fmt.Printf(rowFormat, "WHAT", "UMPIRE", "BASELINE", "", "RATIO") }

// times are the measurements of one contender.
type times []time.Duration

func (t times) median() time.Duration {
	return slices.Sorted(slices.Values(t))[len(t)/2]
}

// add times an action.
func (t *times) add(action func() error) error {
	began := time.Now()
	err := action()
	*t = append(*t, time.Since(began))
	return err
}

func printTimes(what string, own times, baseline string, theirs times) {
	milliseconds := func(t times) float64 { return float64(t.median()) / float64(time.Millisecond) }
	printRow(what, milliseconds(own), baseline, milliseconds(theirs), "ms")
}

func printRow(what string, own float64, baseline string, theirs float64, unit string) {
	figure := func(value float64) string {
		if value >= 1000 {
			return fmt.Sprintf("%.0f %s", value, unit)
		}
		return fmt.Sprintf("%.4g %s", value, unit)
	}
	fmt.Printf(rowFormat, what, figure(own), baseline, figure(theirs), fmt.Sprintf("%.3g", own/theirs))
}

// A contender takes one turn, and adds what that measured.
type contender = func(*times) error

// timed counts the whole of an action.
func timed(action func() error) contender { return func(t *times) error { return t.add(action) } }

// inTurns runs two contenders in turns. The first round fills their caches, and does not count.
func inTurns(rounds int, own, theirs contender) (ownTimes, theirTimes times, err error) {
	for range rounds + 1 {
		if err := errors.Join(own(&ownTimes), theirs(&theirTimes)); err != nil {
			return nil, nil, err
		}
	}
	return ownTimes[1:], theirTimes[1:], nil
}

// compare prints the medians of two contenders, which run in turns.
func compare(what, baseline string, rounds int, own, theirs contender) error {
	ownTimes, theirTimes, err := inTurns(rounds, own, theirs)
	if err == nil {
		printTimes(what, ownTimes, baseline, theirTimes)
	}
	return err
}

func printSpread(what string, t times) {
	slices.Sort(t)
	at := func(percent int) time.Duration { return t[(len(t)-1)*percent/100].Round(time.Millisecond) }
	fmt.Printf("%-44s median %v, 99%% within %v, longest %v\n", what, at(50), at(99), at(100))
}
