package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	racedTeams, virtualEntrants = 1000, 200
	// Every team submits submissionsEach times in the three hours that seed fills, so this is the contest's own pace.
	racedMinutes, verdictsAMinute = 180, racedTeams * submissionsEach / racedMinutes
)

// measureVirtual compares the server's CPU time for a minute of 200 entrants who watch a running contest, and of
// 200 virtual entrants of the same contest, who are spread over all its minutes.
func measureVirtual(s *session) error {
	return s.withSite(0, func(running *site) error {
		c, err := running.seed(racedTeams, racedTeams*submissionsEach)
		if err != nil {
			return err
		}
		viewers, cookies := *c, make([][]*http.Cookie, virtualEntrants)
		viewers.entrants = c.entrants[:virtualEntrants]
		if err := errors.Join(viewers.logIn(c.ctx, make(times, virtualEntrants), cookies), c.visit()); err != nil {
			return err
		}
		live, err := c.costOfAMinute(cookies, verdictsAMinute)
		if err != nil {
			return err
		}
		replay, cookies, err := c.startRuns()
		if err != nil {
			return err
		}
		// The virtual entrants submit as often as the real ones did.
		virtual, err := replay.costOfAMinute(cookies, verdictsAMinute*virtualEntrants/racedTeams)
		if err != nil {
			return err
		}
		printRow("A minute of 200 virtual entrants, CPU time", virtual, "200 live entrants", live, "s")
		peak, err := c.mebibytes("VmHWM")
		printRow("The server's peak memory", peak, "the target", 400, "MiB")
		return err
	})
}

// startRuns ends the contest, and starts the runs of new accounts, each at another minute and second.
func (c *contest) startRuns() (replay *contest, cookies [][]*http.Cookie, err error) {
	replay, cookies = &contest{site: c.site, id: c.id + "~virtual", random: c.random}, make([][]*http.Cookie, virtualEntrants)
	const length = virtualEntrants*time.Minute + 10*time.Minute
	err = c.write(func(w *writer) {
		// The attempts are stretched over the longer contest, which moves into the past.
		w.insert(`UPDATE submissions SET created_at = datetime(created_at, '-1 day',
			((unixepoch(created_at) - (SELECT unixepoch(starts_at) FROM contests WHERE id = ?1)) * ?2) || ' seconds') WHERE contest_id = ?1`,
			c.id, float64(virtualEntrants-racedMinutes)/racedMinutes)
		w.insert("UPDATE contests SET starts_at = datetime(starts_at, '-1 day'), ends_at = datetime(starts_at, '-1 day', ?) WHERE id = ?",
			fmt.Sprint(length.Seconds(), " seconds"), c.id)
		for i := range virtualEntrants {
			e := entrant{name: fmt.Sprint("virtual-", i)}
			e.userID = w.insert(`INSERT INTO users (username, username_key, password_hash, role, created_at)
				SELECT ?1, ?1, password_hash, 'contestant', created_at FROM users WHERE id = 1`, e.name)
			replay.entrants = append(replay.entrants, e)
		}
	})
	err = cmp.Or(err, replay.logIn(c.ctx, make(times, virtualEntrants), cookies))
	for i := 0; i < virtualEntrants && err == nil; i++ {
		_, err = c.post(c.ctx, new(time.Duration), c.page("/virtual"), url.Values{}, cookies[i])
	}
	if err != nil {
		return nil, nil, err
	}
	ids, err := column[int64](c.site, "SELECT id FROM entrants WHERE run_ends_at NOT NULL ORDER BY id")
	return replay, cookies, cmp.Or(err, c.write(func(w *writer) {
		for i, id := range ids {
			began := time.Now().UTC().Add(-time.Duration(i) * (time.Minute + time.Minute/virtualEntrants))
			w.insert("UPDATE entrants SET started_at = ?, run_ends_at = ? WHERE id = ?", began, began.Add(length), id)
			replay.entrants[i].id = id
		}
	}))
}

// costOfAMinute has each viewer open the board and follow it for a minute, amid verdicts. It returns CPU seconds.
func (c *contest) costOfAMinute(cookies [][]*http.Cookie, verdicts int) (float64, error) {
	before, err := c.cpu()
	ctx, stop := context.WithCancel(c.ctx)
	defer stop()
	var streams errgroup.Group
	var updates atomic.Int64
	for i := 0; i < len(cookies) && err == nil; i++ {
		var reply *http.Response
		if reply, err = c.openBoard(ctx, cookies[i]); err == nil {
			streams.Go(func() error { return countUpdates(reply, &updates) })
		}
	}
	due := time.Tick(time.Minute / time.Duration(verdicts))
	for i := 0; i < verdicts && err == nil; i++ {
		<-due
		err = c.addVerdict()
	}
	after, afterErr := c.cpu()
	stop()
	if err = errors.Join(err, afterErr, streams.Wait()); err == nil && updates.Load() < int64(2*len(cookies)) {
		err = fmt.Errorf("the boards did not move: there were %d updates", updates.Load())
	}
	return (after - before).Seconds(), err
}

// openBoard loads the page, and returns its stream, compressed as for a browser.
func (c *contest) openBoard(ctx context.Context, cookies []*http.Cookie) (*http.Response, error) {
	page, err := c.ask(ctx, c.page("/scoreboard"), nil, cookies)
	if err != nil {
		return nil, err
	}
	_, err = io.Copy(io.Discard, page.Body)
	if err = cmp.Or(err, page.Body.Close()); err != nil {
		return nil, err
	}
	return c.ask(ctx, c.page("/scoreboard/events"), nil, cookies)
}

func countUpdates(reply *http.Response, count *atomic.Int64) error {
	defer reply.Body.Close()
	lines := bufio.NewScanner(reply.Body)
	lines.Buffer(make([]byte, 128<<10), 1<<20)
	for lines.Scan() {
		if bytes.HasPrefix(lines.Bytes(), []byte("data:")) {
			count.Add(1)
		}
	}
	if !errors.Is(lines.Err(), context.Canceled) {
		return errors.Join(errors.New("a stream ended early"), lines.Err())
	}
	return nil
}
