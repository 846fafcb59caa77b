package work

import (
	"context"
	"errors"
	"runtime"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/panics"
	"github.com/umpire-judge/umpire/internal/slots"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Kinds lists every kind of job. To add one, define it beside the method that asks for it, and name it here.
var Kinds = []*Kind{Judging, tryouts, searches, hacks, tasks, checkerProbes}

// Priority decides who gets a machine's cores. Each kind has slots of its own, so no kind waits for another's slot.
type Priority int

// A Background job gets only the cores that Foreground jobs leave free.
const (
	Background Priority = iota
	Foreground
)

// Kind is one kind of job. A limit that is zero does not apply. Judging has its limits in the database.
type Kind struct {
	Name     string
	Priority Priority
	// AtOnce bounds the jobs that run, on all machines together.
	AtOnce int
	// Limit bounds the jobs that run or wait. One more is refused with ErrFull.
	Limit   int
	ErrFull error
	// ErrBusy, if set, refuses a user who has a job of this kind already.
	ErrBusy error
	// A user may ask for Burst jobs in a row, and then for one each Interval.
	Burst    int
	Interval time.Duration
	// Run does a job with a judge, on the server or on a remote worker. A kind that has none runs only on the server,
	// and each of its jobs brings its own function.
	Run func(ctx context.Context, j Judge, problem *problems.Problem, request Request, report func(Progress)) (Reply, error)
}

// Judge is the part of a judge.Judge that jobs use.
type Judge interface {
	Run(context.Context, *problems.Problem, judge.Submission, judge.Progress) (judge.Result, error)
	Try(context.Context, *problems.Problem, judge.Submission, judge.TryOptions) (judge.Tryout, error)
	Stress(context.Context, *problems.Problem, judge.Candidate, judge.StressOptions) (judge.Counterexample, error)
	Hack(context.Context, *problems.Problem, judge.Submission, string) (judge.Counterexample, message.Message, error)
}

// Request is what a job needs beside its problem. It travels to remote workers as JSON, as Progress and Reply do.
type Request struct {
	// Account is whose time a submission uses: a user's id, or slots.Rejudge.
	Account    int64
	Submission judge.Submission
	// Input and Blind are a tryout's, as in judge.TryOptions. A hack has an Input too. JSON would alter a string that is not UTF-8.
	Input []byte
	Blind bool
}

// Progress is how far a job has come: in the tests that have ended, or in steps.
type Progress struct {
	// Tests follow the first After ones, which were reported before.
	After       int
	Tests       []judge.TestResult
	Done, Total int
	// Compiled tells that an exam's submission has, before any of its tests can delay the news.
	Compiled bool `json:",omitempty"`
}

// Reply is what a job has found. Each kind fills its own field.
type Reply struct {
	Result *judge.Result `json:",omitempty"`
	// Compiled repeats that of Progress, which may be lost.
	Compiled bool         `json:",omitempty"`
	Tryout   judge.Tryout `json:",omitzero"`
	// NeedsChecker stands for judge.ErrNeedsChecker, which is no failure of the machine.
	NeedsChecker bool         `json:",omitempty"`
	Search       store.Search `json:",omitzero"`
	// Doubt is a search's, and goes to the log only.
	Doubt     judge.Doubt      `json:",omitzero"`
	HackState store.HackState  `json:",omitempty"`
	Hack      store.HackReport `json:",omitzero"`
	// Used is how long a submission had a slot.
	Used time.Duration
}

// NewPool makes a machine's slots. More than it has cores could not run at once.
func NewPool(size int) *slots.Pool {
	return slots.NewPool(min(size, runtime.NumCPU(), runtime.GOMAXPROCS(0)))
}

// Guests is how many submissions a machine takes beyond its slots, each from an account that has none under way. They
// share the slots with the rest, so that nobody waits for the whole of another's submission.
func Guests(slots int) int { return max(slots, 2) }

// Execute is Run at the kind's priority, and for a submission in the pool's slots. It turns a panic into an error,
// and so a damaged file that the judge passed over.
func (k *Kind) Execute(ctx context.Context, j Judge, pool *slots.Pool, problem *problems.Problem, request Request, report func(Progress)) (reply Reply, err error) {
	defer panics.Recover(&err, "the judge")
	if k.Priority == Foreground {
		seat := pool.Join(request.Account)
		defer func() { reply.Used = seat.Leave() }()
		ctx = slots.With(ctx, seat)
	}
	watched := *problem
	files, damage := blobs.Watch(problem.Files)
	watched.Files = files
	reply, err = k.Run(k.prioritize(ctx), j, &watched, request, report)
	if met := damage(); met != nil && !errors.Is(err, met) {
		return Reply{}, met
	}
	return reply, err
}

func (k *Kind) prioritize(ctx context.Context) context.Context {
	if k.Priority == Background {
		return judge.InBackground(ctx)
	}
	return ctx
}
