// Command standin is the benchmark's worker. It is a real one but for its judge, which runs nothing and passes every test
// within a second, so that one machine can stand in for hundreds. Usage: standin NATS-URL CACHE-FOLDER
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/work"
)

// A job takes a second, in steps that come as often as a worker reports.
const steps, step = 4, 250 * time.Millisecond

// idleJudge gets only submissions.
type idleJudge struct{ work.Judge }

func (idleJudge) Run(_ context.Context, problem *problems.Problem, _ judge.Submission, progress judge.Progress) (judge.Result, error) {
	result := judge.Result{Verdict: judge.Accepted, Score: 100}
	for i := range steps {
		time.Sleep(step)
		for _, test := range problem.Tests[len(result.Tests) : len(problem.Tests)*(i+1)/steps] {
			passed := judge.TestResult{Name: test.Name, Verdict: judge.Accepted, CPUMillis: 10, WallMillis: 11, MemoryKiB: 1500}
			result.Tests = append(result.Tests, passed)
			progress(passed)
		}
	}
	return result, nil
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "standin:", err)
		os.Exit(2)
	}
}

func run(args []string) (err error) {
	if len(args) != 2 {
		return errors.New("usage: standin NATS-URL CACHE-FOLDER")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	self := &remote.Worker{
		Judge: idleJudge{}, Log: slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Self: remote.Presence{Name: "standin", Slots: remote.MaxSlots, Languages: []work.Language{{ID: "c"}}},
	}
	if self.Link, err = remote.Connect(ctx, remote.Config{URL: args[0]}, self.Self.Name, self.Log); err != nil {
		return err
	}
	defer self.Link.Conn.Close()
	if self.Cache, err = blobs.OpenCache(args[1], 1<<30); err == nil {
		self.Run(ctx)
	}
	return err
}
