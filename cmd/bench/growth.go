package main

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"time"
)

const (
	practiceBoard = "/contests/practice/scoreboard"
	usualBaseline = "the usual size"
)

// byteCounter discards what it is given.
type byteCounter int64

func (c *byteCounter) Write(part []byte) (int, error) {
	*c += byteCounter(len(part))
	return len(part), nil
}

// reading counts the server's CPU time for a page.
func (s *site) reading(path string) contender {
	return s.spending(func() error { return s.get(s.url+path, io.Discard) })
}

// compareOnce is for what can be measured only once on each site.
func compareOnce(what string, large, usual *site, measure func(*site) contender) error {
	var own, theirs times
	err := errors.Join(measure(large)(&own), measure(usual)(&theirs))
	printTimes(what, own, usualBaseline, theirs)
	return err
}

func compareMemory(what, field string, large, usual *site) error {
	own, ownErr := large.mebibytes(field)
	theirs, theirErr := usual.mebibytes(field)
	printRow(what, own, usualBaseline, theirs, "MiB")
	return errors.Join(ownErr, theirErr)
}

// measureGrowth starts the sites three times, since each first page has the ranking made for those that follow.
func measureGrowth(s *session) error {
	first := func(what, path string, large, usual *site) error {
		return compareOnce("First "+what+" after a start", large, usual, func(s *site) contender {
			return timed(func() error { return s.get(s.url+path, io.Discard) })
		})
	}
	return errors.Join(
		s.withBothSizes(0, func(large, usual *site) error {
			return first("statement", "/contests/practice/problems/p1", large, usual)
		}),
		s.withBothSizes(0, func(large, usual *site) error { return first("problem list", "/", large, usual) }),
		s.withBothSizes(0, func(large, usual *site) error {
			return errors.Join(first("leaderboard", practiceBoard, large, usual), measureRanked(large, usual))
		}))
}

func measureRanked(large, usual *site) error {
	const problems = "/api/contests/practice/problems"
	var own, theirs byteCounter
	err := errors.Join(large.get(large.url+practiceBoard, &own), usual.get(usual.url+practiceBoard, &theirs))
	printRow("A page of practice's leaderboard", float64(own)/1000, usualBaseline, float64(theirs)/1000, "KB")
	return errors.Join(err,
		compareOnce("The API's problems, first, CPU", large, usual, func(s *site) contender { return s.reading(problems) }),
		compare("The same, later", usualBaseline, 9, large.reading(problems), usual.reading(problems)),
		compare("A verdict, then four pages, CPU", usualBaseline, 50, large.spending(large.judgeAndBrowse), usual.spending(usual.judgeAndBrowse)),
		compareMemory("Resident memory after all that", "VmRSS", large, usual), compareMemory("Its peak", "VmHWM", large, usual))
}

// judgeAndBrowse adds a verdict to practice, and reads the pages that need its ranking.
func (s *site) judgeAndBrowse() error {
	practice := &contest{site: s, id: "practice", entrants: []entrant{{id: 100, userID: 101}}, random: rand.New(rand.NewPCG(rand.Uint64(), 0))}
	err := practice.addVerdict()
	for _, path := range []string{"/", "/contests/practice/problems/p1", practiceBoard, "/users/user100"} {
		err = errors.Join(err, s.get(s.url+path, io.Discard))
	}
	return err
}

func measureExports(s *session) error {
	return s.withBothSizes(0, func(large, usual *site) error {
		const api = "/api/contests/practice/scoreboard"
		err := errors.Join(large.get(large.url+practiceBoard, io.Discard), usual.get(usual.url+practiceBoard, io.Discard),
			compareMemory("Peak memory before any export", "VmHWM", large, usual))
		for _, path := range []string{practiceBoard + ".html?sparse=true", api + "?sparse=true", practiceBoard + ".html", practiceBoard + ".csv", api} {
			what := strings.Replace(path, "/contests/practice", "", 1)
			err = errors.Join(err, compareOnce(what+", CPU", large, usual, func(s *site) contender { return s.reading(path) }))
		}
		return errors.Join(err,
			compareOnce("Six abandoned HTML exports, CPU", large, usual, func(s *site) contender {
				return s.spending(func() error { return s.abandon(practiceBoard + ".html") })
			}),
			compareMemory("Peak memory after the exports", "VmHWM", large, usual))
	})
}

// abandon asks for a reply six times, and leaves each at its first byte. Then it allows a second for work that goes on.
func (s *site) abandon(path string) error {
	for range 6 {
		reply, err := s.ask(s.ctx, s.url+path, nil, nil)
		if err != nil {
			return err
		}
		_ = reply.Body.Close() // Nothing of it is wanted.
	}
	time.Sleep(time.Second)
	return nil
}
