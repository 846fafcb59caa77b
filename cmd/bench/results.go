package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strings"
)

// absorbed is spread over loadUsers, within their rate limit.
const absorbed = 8000

// measureResults queues submissions in the large contest, and then lets a stand-in for many workers loose on them.
func measureResults(s *session) error {
	standin, err := s.build("./server/internal/remote/standin", "standin")
	if err != nil {
		return err
	}
	return s.withBroker(func(running *site, address string) (err error) {
		c, cookies, err := running.seedAndLogIn(manyEntrants, manyEntrants*submissionsEach, loadUsers)
		if err != nil {
			return err
		}
		// An open leaderboard has the server rank as verdicts arrive.
		viewer, err := c.ask(c.ctx, c.page("/scoreboard/events"), nil, nil)
		if err != nil {
			return err
		}
		defer viewer.Body.Close()
		go drain(viewer.Body)
		var taking, judging, committing times
		source := wrongInC + strings.Repeat("/* A typical source has about 2 KiB. */\n", 50)
		if err := taking.add(func() error { return c.flood(absorbed, source, cookies) }); err != nil {
			return err
		}
		workers, err := start(exec.CommandContext(s.ctx, standin, address, filepath.Join(s.folder, "cache")))
		if err != nil {
			return err
		}
		if err := errors.Join(judging.add(c.awaitAccepted), workers.stop(), committing.add(c.commitBare)); err != nil {
			return err
		}
		rate := func(t times) float64 { return absorbed / t[0].Seconds() }
		printRow("Submissions taken", rate(taking), "bare SQLite commits", rate(committing), "/s")
		printRow("Jobs sent and results stored", rate(judging), "bare SQLite commits", rate(committing), "/s")
		return nil
	})
}

// commitBare makes the smallest durable commits, on the same disk.
func (c *contest) commitBare() error {
	_, err := c.db.ExecContext(c.ctx, "PRAGMA synchronous = FULL; CREATE TABLE bare (n INTEGER)")
	for i := 0; i < absorbed && err == nil; i++ {
		_, err = c.db.ExecContext(c.ctx, "INSERT INTO bare VALUES (?)", i)
	}
	return err
}
