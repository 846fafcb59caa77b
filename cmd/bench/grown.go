package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// size is that of a site that has grown. Its accounts are user1, user2 and so on, and its problems p1, p2 and so on.
// The first ones are the most active and the most popular. Its ended contests are round1 to round5.
type size struct {
	name                            string
	problems, accounts, submissions int
}

var (
	usualSize = size{"usual", 200, 2_000, 100_000}
	largeSize = size{"large", 2_000, 20_000, 1_000_000}
)

// keptFolders names a variable of the environment: a folder in which the seeded data folders are kept between runs.
const keptFolders = "BENCH_SEEDED"

//go:embed grown.sql
var growing string

// withGrownSite starts a server on a data folder of the size. A second call finds the folder as the first left it.
func (s *session) withGrownSite(of size, workers int, work func(*site) error) error {
	data := filepath.Join(s.folder, of.name)
	if _, err := os.Stat(data); err != nil {
		if err := s.seedFolder(of, data); err != nil {
			return err
		}
	}
	return s.withSiteIn(data, workers, work)
}

// withBothSizes has two fresh servers run side by side, so that they can be measured in turns.
func (s *session) withBothSizes(workers int, work func(large, usual *site) error) error {
	return s.withGrownSite(largeSize, workers, func(large *site) error {
		return s.withGrownSite(usualSize, workers, func(usual *site) error { return work(large, usual) })
	})
}

func (s *session) seedFolder(of size, data string) error {
	seed := func(data string) error { return s.withSiteIn(data, 0, of.seed) }
	if os.Getenv(keptFolders) == "" {
		return seed(data)
	}
	kept := filepath.Join(os.Getenv(keptFolders), of.name)
	if _, err := os.Stat(kept); err != nil {
		if err := seed(kept); err != nil {
			return errors.Join(err, os.RemoveAll(kept))
		}
	}
	return s.command("cp", "-a", kept, data)
}

// seed fills the table of changes in bulk, since its trigger would take most of the time.
func (of size) seed(s *site) error {
	var marking string
	if err := s.db.QueryRowContext(s.ctx, "SELECT sql FROM sqlite_master WHERE name = 'change_marked'").Scan(&marking); err != nil {
		return err
	}
	script := strings.NewReplacer("$problems", fmt.Sprint(of.problems), "$accounts", fmt.Sprint(of.accounts),
		"$submissions", fmt.Sprint(of.submissions), "$marking", marking).Replace(growing)
	_, err := s.db.ExecContext(s.ctx, script)
	return err
}

// cpu is the time that the process's threads have run so far.
func (p *process) cpu() (total time.Duration, err error) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.Process.Pid))
	for _, thread := range threads {
		var ran time.Duration
		line, _ := os.ReadFile(thread) // It may have just ended.
		_, _ = fmt.Sscan(string(line), &ran)
		total += ran
	}
	if err == nil && total == 0 {
		err = errors.New("the kernel does not tell the server's CPU time")
	}
	return total, err
}

// spending counts the server's CPU time during an action.
func (p *process) spending(action func() error) contender {
	return func(t *times) error {
		before, beforeErr := p.cpu()
		err := action()
		after, afterErr := p.cpu()
		*t = append(*t, after-before)
		return errors.Join(beforeErr, err, afterErr)
	}
}
