// Package sitetest runs real sites for tests, and visits them over HTTP or in Chromium.
package sitetest

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/internal/testpath"
	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Password is that of every account that this package makes.
const Password = "correct horse"

func init() {
	auth.HashCheaplyForTests() // Hashing at its real cost would take more than a third of a simple test's time.
	testpath.PreferSystemPython()
}

// FewLanguages is a language table that leaves only C, C++ and Python. A site with workers tests each toolchain as it
// starts, which for the others would take more time than most tests do. Few tests use C++ or Python, so those wait.
// C is linked dynamically, which saves a third of each compile.
const FewLanguages = `
c: {flag_choices: [-fuse-ld=gold, ""]}
cpp: {test_on_use: true}
python3: {test_on_use: true}
cpp14: {disabled: true}
cpp17: {disabled: true}
cpp23: {disabled: true}
csharp: {disabled: true}
go: {disabled: true}
java: {disabled: true}
javascript: {disabled: true}
kotlin: {disabled: true}
pascal: {disabled: true}
pypy3: {disabled: true}
rust: {disabled: true}
`

// FewLanguagesAnd is FewLanguages with more entries, one on each line. Each replaces the entry of its id.
func FewLanguagesAnd(entries string) (table string) {
	for line := range strings.Lines(FewLanguages) {
		if id, _, _ := strings.Cut(line, ":"); !strings.Contains("\n"+entries, "\n"+id+":") {
			table += line
		}
	}
	return table + entries
}

// Site is a running server on loopback.
type Site struct {
	URL string
	// Greeting is what the server printed at start.
	Greeting string
	Config   server.Config
	// Stop shuts the server down gracefully. The end of the test does too.
	Stop func()
	// Clock is the time by which the site's contests start and end. Setting it wakes nobody: an open page notices
	// when it next asks.
	Clock *clock.Clock
	t     testing.TB

	store   *store.Store
	queries *queryLog
}

// Need skips a test that lacks something, but fails it when CI=true.
func Need(t testing.TB, have bool, what string) {
	t.Helper()
	if !have && os.Getenv("CI") == "true" {
		t.Fatalf("this test needs %s", what)
	} else if !have {
		t.Skipf("this test needs %s", what)
	}
}

// Slow skips a test under -short.
func Slow(t testing.TB, why string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("this test %s", why)
	}
}

// Config describes a new site with the organizer "admin". One with no workers starts faster. Its data folder is a copy
// of a prepared one, so all such sites have the same secret seed. One with workers has FewLanguages.
func Config(t testing.TB, workers int) server.Config {
	t.Helper()
	config := EmptyConfig(t, workers)
	copyPrepared(t, config.DataDir)
	if workers > 0 {
		SetLanguages(t, config.DataDir, FewLanguages)
	}
	return config
}

// SetLanguages writes a data folder's language table. An empty one leaves every language.
func SetLanguages(t testing.TB, dataDir, table string) {
	t.Helper()
	Must(t, os.WriteFile(datadir.Dir(dataDir).Languages(), []byte(table), 0o600))
}

// EmptyConfig is Config with an empty data folder, for tests of a first start.
func EmptyConfig(t testing.TB, workers int) server.Config {
	return server.Config{Addr: "127.0.0.1:0", DataDir: t.TempDir(), Workers: workers, AdminPassword: Password}
}

// Start runs a site, and returns when it is ready. Under -short, a site with workers is left out; the few tests that
// get theirs at a Restart still take a submission to its verdict.
func Start(t testing.TB, config server.Config) *Site {
	t.Helper()
	if config.Workers > 0 {
		Slow(t, "compiles and judges programs")
	}
	return startWithClock(t, config, &clock.Clock{})
}

func startWithClock(t testing.TB, config server.Config, siteClock *clock.Clock) (site *Site) {
	t.Helper()
	if config.Workers > 0 {
		needJudge(t)
	}
	// At a restart, a parallel test's socket may have been given the port, or a process that it forks may hold the old listener.
	var err error
	Await(t, "the site's port is free", func() bool {
		site, err = run(t, config, siteClock)
		return !errors.Is(err, syscall.EADDRINUSE)
	})
	if err != nil {
		t.Fatalf("the site did not start: %v", err)
	}
	return site
}

// TryStart is Start for a site that may be refused.
func TryStart(t testing.TB, config server.Config) (*Site, error) {
	return run(t, config, &clock.Clock{})
}

func run(t testing.TB, config server.Config, siteClock *clock.Clock) (*Site, error) {
	printed, ended := make(messages, 1), make(chan error, 1)
	config.Output = printed
	if config.Log == nil {
		config.Log = slog.New(slog.NewTextHandler(t.Output(), nil))
	}
	ctx, cancel := context.WithCancel(clock.With(context.Background(), siteClock))
	queries := &queryLog{}
	ctx = store.WithObserver(ctx, queries.add)
	go func() { ended <- server.Run(ctx, config) }()
	site := &Site{Config: config, Clock: siteClock, t: t, queries: queries}
	select {
	case err := <-ended:
		cancel()
		return nil, err
	case site.Greeting = <-printed:
	}
	site.URL = regexp.MustCompile(`https?://\S+`).FindString(site.Greeting)
	site.Stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Errorf("the site did not stop cleanly: %v", err)
		}
	})
	t.Cleanup(site.Stop)
	return site, nil
}

// Restart stops the site, and starts it again at the same address, so that clients stay logged in. With workers
// and no language table, it gets FewLanguages.
func (s *Site) Restart(workers int) {
	s.t.Helper()
	s.Stop()
	if _, err := os.Stat(datadir.Dir(s.Config.DataDir).Languages()); err != nil && workers > 0 {
		SetLanguages(s.t, s.Config.DataDir, FewLanguages)
	}
	s.Config.Addr, s.Config.Workers = s.URL[len("http://"):], workers
	*s = *startWithClock(s.t, s.Config, s.Clock)
}

type messages chan string

func (m messages) Write(text []byte) (int, error) {
	m <- string(text)
	return len(text), nil
}
