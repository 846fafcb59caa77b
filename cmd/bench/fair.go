package main

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
)

const (
	// fairWall is a run's wall limit under a time limit of 1 s.
	fairWall = 3 * time.Second
	hogTime  = 20 * time.Second

	copyInC = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); return !\"UNSEEN\"; }\n"
	// sleepInC stops sleeping at a given time, so that the benchmark need not wait for 100 wall limits.
	sleepInC = "#include <time.h>\n#include <unistd.h>\nint main(void) { if (time(0) < %d) sleep(1000); return !\"UNSEEN\"; }\n"
	// slowToCompile includes itself a million times, which takes gcc about 10 s.
	slowToCompile = "#if __INCLUDE_LEVEL__ < 19\n#include __FILE__\n#include __FILE__\n#endif\n"
)

// measureFairness has one account fill the judge, while another submits a trivial program.
func measureFairness(s *session) error {
	err := s.withSite(2, func(running *site) error { return s.hog(running, "two slots") })
	if err = errors.Join(err, os.RemoveAll(filepath.Join(s.folder, "data"))); err != nil {
		return err
	}
	return s.withBroker(func(running *site, address string) error {
		return s.withWorkers(address, 1, func() error { return s.hog(running, "a one-core worker") })
	})
}

// importSum adds a problem that sums 100 tests, so that a wrong program runs on them all.
func (s *session) importSum() error {
	files := fstest.MapFS{"problem.yaml": {Data: []byte("problem_format_version: 2025-09\ntype: scoring\nname: Sum\nuuid: s\nlimits: {time_limit: 1}\n")}}
	for i := range 100 {
		file := &fstest.MapFile{Data: fmt.Appendln(nil, i)}
		files[fmt.Sprintf("data/secret/%d.in", i)], files[fmt.Sprintf("data/secret/%d.ans", i)] = file, file
	}
	folder := filepath.Join(s.folder, "sum")
	if err := errors.Join(os.RemoveAll(folder), os.CopyFS(folder, files)); err != nil {
		return err
	}
	return s.command("./umpire", "import", "problem", "--data", "data", folder)
}

func (s *session) hog(running *site, machine string) error {
	c, cookies, err := running.seedAndLogIn(3, 0, 3)
	if err = errors.Join(err, s.importSum()); err != nil {
		return err
	}
	submit := func(account int, source string) error {
		form := url.Values{"language": {"c"}, "source": {unseen(source)}}
		_, err := c.post(c.ctx, new(time.Duration), c.url+"/contests/practice/problems/sum/submit", form, cookies[account])
		return err
	}
	// Each is sent as soon as the last is judged. That is the worst moment: the other account has just started a run.
	judgeThree := func() (took times, err error) {
		for len(took) < 3 && err == nil {
			err = took.add(func() error { return errors.Join(submit(0, copyInC), c.awaitJobsOf(0)) })
		}
		return took, err
	}
	idle, err := judgeThree()
	if err != nil {
		return err
	}
	for i, load := range []struct{ name, source string }{
		{"sleepers", fmt.Sprintf(sleepInC, time.Now().Add(hogTime).Unix())}, {"slow compiles", slowToCompile},
	} {
		for range 60 {
			if err := submit(i+1, load.source); err != nil {
				return err
			}
		}
		took, err := judgeThree()
		_, dropErr := c.db.ExecContext(c.ctx, "DELETE FROM jobs WHERE claim = ''")
		if err := errors.Join(err, dropErr, c.awaitJobsOf(i+1)); err != nil {
			return err
		}
		printTimes("Behind 60 "+load.name+", "+machine, times{slices.Max(took)}, "idle, plus one wall limit", times{idle.median() + fairWall})
	}
	return nil
}

func (c *contest) awaitJobsOf(account int) error {
	for {
		left, err := column[int](c.site, fmt.Sprint("SELECT 1 FROM jobs WHERE user_id = ", c.entrants[account].userID))
		if len(left) == 0 || !clock.Pause(c.ctx, 10*time.Millisecond, nil) {
			return errors.Join(err, c.ctx.Err())
		}
	}
}
