package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	manyEntrants, fewEntrants = 10_000, 100
	submissionsEach           = 10
	verdictPace               = 100 * time.Millisecond
	visitorsAtOnce            = 8
	staticStep, staticFile    = "static", "BENCH_STATIC_FILE"
)

func (s *session) withLargeContest(work func(*contest) error) error {
	return s.withSite(0, func(running *site) error {
		large, err := running.seed(manyEntrants, manyEntrants*submissionsEach)
		if err != nil {
			return err
		}
		return work(large)
	})
}

func (c *contest) visit() error { return c.get(c.page("/scoreboard"), io.Discard) }

// measureBoard times the page as most visitors get it, and for the one who comes first after a verdict.
func measureBoard(s *session) error {
	return s.withLargeContest(func(large *contest) error {
		small, err := large.seed(fewEntrants, fewEntrants*submissionsEach)
		var first, changed, same [2]times
		for i, c := range []*contest{large, small} {
			err = errors.Join(err, first[i].add(c.visit))
		}
		for round := 0; round < 100 && err == nil; round++ {
			for i, c := range []*contest{large, small} {
				err = errors.Join(err, c.addVerdict(), changed[i].add(c.visit), same[i].add(c.visit), same[i].add(c.visit), same[i].add(c.visit))
			}
		}
		if err == nil {
			printTimes("Leaderboard page, 10,000 entrants", same[0], "100 entrants", same[1])
			printTimes("The same, first after a verdict", changed[0], "100 entrants", changed[1])
			printTimes("The same, first after a start", first[0], "100 entrants", first[1])
			err = large.printUpdateSize()
		}
		return err
	})
}

func measureRate(s *session) error {
	return s.withLargeContest(func(c *contest) (err error) {
		var page bytes.Buffer
		if err := errors.Join(c.get(c.page("/scoreboard"), &page), s.write("page.html", page.String())); err != nil {
			return err
		}
		command, err := onCores(s.ctx, 2, staticStep)
		if err != nil {
			return err
		}
		command.Env = append(os.Environ(), staticFile+"="+filepath.Join(s.folder, "page.html"))
		static, err := listening(command)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, static.stop()) }()
		var rates [2][]float64
		for range 5 {
			for i, address := range []string{c.page("/scoreboard"), static.url} {
				rate, err := c.rateAmidVerdicts(time.Second, address)
				if err != nil {
					return err
				}
				rates[i] = append(rates[i], rate/1000)
				slices.Sort(rates[i])
			}
		}
		printRow("Leaderboard requests, 10 verdicts a second", rates[0][2], fmt.Sprintf("a static file of %d KiB", page.Len()>>10), rates[1][2], "k/s")
		return nil
	})
}

// serveStatic is the baseline: the standard library's file server, in a process of its own.
func serveStatic(s *session) error {
	listener, err := new(net.ListenConfig).Listen(s.ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	file := os.Getenv(staticFile)
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, file) })}
	context.AfterFunc(s.ctx, func() { _ = server.Close() })
	fmt.Println("http://" + listener.Addr().String())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// rateAmidVerdicts returns the requests answered in a second.
func (c *contest) rateAmidVerdicts(duration time.Duration, addresses ...string) (float64, error) {
	var group errgroup.Group
	var answered atomic.Int64
	began := time.Now()
	due := time.Tick(verdictPace)
	group.Go(func() (err error) {
		for i := time.Duration(0); i < duration/verdictPace && err == nil; i++ {
			if i > 0 {
				<-due
			}
			err = c.addVerdict()
		}
		return err
	})
	for range visitorsAtOnce {
		group.Go(func() (err error) {
			for err == nil && time.Since(began) < duration {
				err = c.get(addresses[int(answered.Add(1))%len(addresses)], io.Discard)
			}
			return err
		})
	}
	err := group.Wait()
	return float64(answered.Load()) / time.Since(began).Seconds(), err
}

// measureMemory leaves out the boxes, which are processes of their own. The records are added between two starts,
// since that one long transaction would lock the workers out.
func measureMemory(s *session) error {
	var c *contest
	err := errors.Join(s.withSite(2, measureIdle), s.withLargeContest(func(large *contest) error {
		c = large
		return nil
	}))
	if err != nil {
		return err
	}
	return s.withSite(2, func(running *site) error {
		c.site = running
		return c.measurePeak()
	})
}

func measureIdle(running *site) error {
	time.Sleep(3 * time.Second)
	idle, err := running.mebibytes("VmRSS")
	printRow("The server's memory, idle", idle, "the target", 100, "MiB")
	return err
}

func (c *contest) measurePeak() error {
	_, err := c.rateAmidVerdicts(8*time.Second, c.page(""), c.page("/problems/word-game"), c.page("/scoreboard"),
		c.page("/scoreboard?page=100"), c.page("/scoreboard?q=77"), c.page("/scoreboard/projector"))
	if err != nil {
		return err
	}
	peak, err := c.mebibytes("VmHWM")
	printRow("Its peak with 10,000 entrants", peak, "the target", 400, "MiB")
	return err
}

// printUpdateSize weighs one live update of the leaderboard.
func (c *contest) printUpdateSize() error {
	request, err := http.NewRequestWithContext(c.ctx, http.MethodGet, c.page("/scoreboard/events"), nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept-Encoding", "gzip")
	reply, err := c.client.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	var wire bytes.Buffer
	plain, err := gzip.NewReader(io.TeeReader(reply.Body, &wire))
	if err != nil {
		return err
	}
	lines := bufio.NewReader(plain)
	for {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return err
		}
		if bytes.HasPrefix(line, []byte("data:")) {
			printRow("A live update, as sent", float64(wire.Len())/1024, "uncompressed", float64(len(line))/1024, "KiB")
			return nil
		}
	}
}
