package work

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// offeredHacks is how many of the waiting hacks are in the queue at a time, where each holds its input in memory.
	offeredHacks = 4
	// hacksChanged is signalled when a hack is sent, or has ended.
	hacksChanged changes.Subject = "hacks"
)

// hacks wait in the database, so a restart loses none. offerHacks brings them to the queue.
var hacks = &Kind{Name: "hack", Priority: Background, AtOnce: offeredHacks, Run: runHack}

// HackSubject is signalled when a hack starts or ends.
func HackSubject(id int64) changes.Subject {
	return changes.Subject("hack/" + strconv.FormatInt(id, 10))
}

// SendHack returns once the hack is on disk.
func (s *Scheduler) SendHack(ctx context.Context, hack *store.Hack, input string) error {
	defer s.Hub.Publish(hacksChanged)
	return s.Store.AddHack(ctx, hack, input)
}

func (s *Scheduler) offerHacks() {
	changed, cancel := s.Hub.Subscribe(hacksChanged)
	defer cancel()
	for rest := time.Duration(0); clock.Pause(s.lifetime, rest, changed); {
		waiting, err := s.Store.WaitingHacks(s.lifetime)
		if rest = pollInterval; len(waiting) == 0 && err == nil {
			rest = time.Hour
		}
		for i, offered := 0, 0; i < len(waiting) && offered < offeredHacks; i++ {
			switch err := s.offerHack(s.lifetime, waiting[i]); {
			case err == nil:
				offered++
			case !errors.Is(err, ErrNoMachine):
				s.saveHack(waiting[i], Reply{}, err)
			}
		}
	}
}

// offerHack queues a hack, unless it is under way. It runs on the version of the submission's contest, since a newer one
// may allow inputs or set limits that the author was never told of.
func (s *Scheduler) offerHack(ctx context.Context, id int64) error {
	if _, underWay := s.queues[hacks].lookUp(id); underWay {
		return nil
	}
	hack, err := s.Store.Hack(ctx, id)
	if err != nil || !hack.IsWaiting() {
		return err
	}
	target, err := s.Store.Submission(ctx, store.SubmissionFilter{}, hack.SubmissionID)
	if err != nil {
		return err
	}
	e := &entry{key: id, subject: HackSubject(id), versionID: hack.VersionID, ended: func(reply Reply, err error) { s.saveHack(id, reply, err) }}
	if e.needs, err = s.needsForNewInputs(ctx, target.Language, hack.VersionID); err != nil {
		return err
	}
	if e.request.Submission, err = s.Catalog.Program(ctx, target.ID, target.Language, target.Function); err != nil {
		return err
	}
	if e.request.Input, err = s.Store.HackInput(ctx, id); err != nil {
		return err
	}
	return s.queues[hacks].add(ctx, e)
}

// saveHack leaves a hack waiting if the server stops, or no machine can run it now.
func (s *Scheduler) saveHack(id int64, reply Reply, failure error) {
	if s.lifetime.Err() != nil || errors.Is(failure, ErrNoMachine) {
		return
	}
	if failure != nil {
		s.Log.Warn("a hack could not be run", "hack", id, "error", failure)
		reply.HackState, reply.Hack = store.HackFailed, store.HackReport{Reason: message.Of(failure)}
	}
	s.persist(s.lifetime, func(ctx context.Context) error { return s.Store.FinishHack(ctx, id, reply.HackState, reply.Hack) },
		"cannot store a hack's result", "hack", id)
	s.Hub.Publish(hacksChanged)
}

func runHack(ctx context.Context, j Judge, problem *problems.Problem, request Request, _ func(Progress)) (Reply, error) {
	switch found, invalid, err := j.Hack(ctx, problem, request.Submission, string(request.Input)); {
	case err != nil:
		return Reply{}, err
	case invalid.Text != "":
		return Reply{HackState: store.HackInvalid, Hack: store.HackReport{Reason: invalid}}, nil
	case found.Found:
		if problem.IsInteractive() { // It has no output to show, and its answer is the interactor's alone.
			found.Expected, found.Got = "", ""
		}
		return Reply{HackState: store.HackSuccessful, Hack: store.HackReport{
			Verdict: found.Verdict, Group: found.Group,
			Expected: clip.Bytes(found.Expected, store.HackExcerpt), Got: clip.Bytes(found.Got, store.HackExcerpt),
		}}, nil
	}
	return Reply{HackState: store.HackUnsuccessful}, nil
}
