package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	loadUsers, loadSubmissions, loadViewers = 200, 500, 1000
	loadDuration                            = time.Minute
)

// A wrong answer always adds a try, so the board's count of tries is the number of verdicts that it shows.
const wrongInC = "#include <stdio.h>\nint main(void) { puts(\"UNSEEN\"); }\n"

var triesInTotals = regexp.MustCompile(`<small>of (\d+)</small>`)

func measureLoad(s *session) error { return s.load(false) }

// measureLoadOfEntrants has every viewer logged in as one of the users. A board with a row of one's own costs more.
func measureLoadOfEntrants(s *session) error { return s.load(true) }

// load fails at the first request that does.
func (s *session) load(loggedIn bool) error {
	return s.withSite(2, func(running *site) error {
		c, err := running.seed(loadUsers, 0)
		if err != nil {
			return err
		}
		// The other problems have results, so that the page has its real size.
		all := c.problems
		c.problems = all[1:]
		for i := 0; i < loadUsers*submissionsEach && err == nil; i++ {
			err = c.addVerdict()
		}
		if c.problems = all; err != nil {
			return err
		}
		return c.underLoad(loggedIn)
	})
}

func (c *contest) underLoad(loggedIn bool) error {
	group, ctx := errgroup.WithContext(c.ctx)
	seen, logins, submits := make([][]time.Time, loadViewers), make(times, loadUsers), make(times, loadSubmissions)
	cookies := make([][]*http.Cookie, loadUsers)
	open := func() error {
		for i := range loadViewers {
			reply, err := c.ask(ctx, c.page("/scoreboard/events"), nil, cookies[i%loadUsers])
			if err != nil {
				return err
			}
			group.Go(func() (err error) {
				seen[i], err = watch(reply)
				return err
			})
		}
		return nil
	}
	logIn := func() error { return c.logIn(ctx, logins, cookies) }
	// Viewers who come before the logins have no cookies.
	viewers, first, second := "visitors", open, logIn
	if loggedIn {
		viewers, first, second = "entrants", logIn, open
	}
	group.Go(func() error {
		if err := errors.Join(first(), second()); err != nil {
			return err
		}
		return c.submitSteadily(ctx, submits, cookies)
	})
	if err := group.Wait(); err != nil {
		return err
	}
	judged, err := column[time.Time](c.site, `SELECT judgements.created_at FROM judgements
		JOIN submissions ON submissions.id = submission_id WHERE problem_id = 'word-game' ORDER BY judgements.id`)
	if err != nil || len(judged) != loadSubmissions {
		return errors.Join(err, fmt.Errorf("there are %d verdicts", len(judged)))
	}
	var delays times
	for _, moments := range seen {
		for i, at := range judged {
			delays = append(delays, moments[i].Sub(at))
		}
	}
	printSpread("Load: 200 logins at once", logins)
	printSpread("Load: 500 submissions in a minute", submits)
	printSpread("Load: verdict to "+viewers+"' boards", delays)
	peak, err := c.mebibytes("VmHWM")
	fmt.Printf("Load: no request failed, and the server's memory peaked at %.0f MiB\n", peak)
	return err
}

func (c *contest) post(ctx context.Context, took *time.Duration, address string, form url.Values, cookies []*http.Cookie) ([]*http.Cookie, error) {
	began := time.Now()
	reply, err := c.ask(ctx, address, form, cookies)
	if *took = time.Since(began); err != nil {
		return nil, err
	}
	return reply.Cookies(), reply.Body.Close()
}

func (c *contest) logIn(ctx context.Context, took times, cookies [][]*http.Cookie) error {
	var group errgroup.Group
	for i, e := range c.entrants {
		group.Go(func() (err error) {
			cookies[i], err = c.post(ctx, &took[i], c.url+"/login", url.Values{"username": {e.name}, "password": {password}}, nil)
			return err
		})
	}
	return group.Wait()
}

func (c *contest) submit(ctx context.Context, took *time.Duration, source string, cookies []*http.Cookie) error {
	_, err := c.post(ctx, took, c.page("/problems/word-game/submit"), url.Values{"language": {"c"}, "source": {unseen(source)}}, cookies)
	return err
}

func (c *contest) submitSteadily(ctx context.Context, took times, cookies [][]*http.Cookie) error {
	var group errgroup.Group
	due := time.Tick(loadDuration / loadSubmissions)
	for i := 0; i < loadSubmissions && ctx.Err() == nil; i++ {
		<-due
		group.Go(func() error { return c.submit(ctx, &took[i], wrongInC, cookies[i%loadUsers]) })
	}
	return group.Wait()
}

// watch returns when each verdict came into sight.
func watch(reply *http.Response) (seen []time.Time, err error) {
	defer reply.Body.Close()
	lines := bufio.NewScanner(reply.Body)
	lines.Buffer(make([]byte, 128<<10), 1<<20)
	for len(seen) < loadSubmissions && lines.Scan() {
		_, totals, _ := bytes.Cut(lines.Bytes(), []byte(`\"totals\"`))
		if found := triesInTotals.FindSubmatch(totals); found != nil {
			for tries, _ := strconv.Atoi(string(found[1])); len(seen) < tries; {
				seen = append(seen, time.Now())
			}
		}
	}
	if len(seen) < loadSubmissions {
		return nil, errors.Join(fmt.Errorf("a stream ended after %d verdicts", len(seen)), lines.Err())
	}
	return seen, nil
}
