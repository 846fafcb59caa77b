// Package contest holds the rules of a contest's life: its settings, who may enter, submit and ask, its problems, and
// how its result is thawed and made final. Pages and the API only read a request, and call this package.
//
// When a contest is open to an entrant is told by store.Contest.Window, and how attempts count by standings.Rule.
package contest

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Service changes contests.
type Service struct{ store *store.Store }

func New(records *store.Store) *Service { return &Service{records} }

// IsEditable is false once the result is final, and for an archive.
func IsEditable(contest *store.Contest) bool { return contest.FinalizedAt == nil && !contest.Archived }

// edit changes a contest as it is now, and returns it as it then is. No submission can arrive meanwhile.
func (s *Service) edit(ctx context.Context, id string, change func(*store.Contest, store.Activity) error) (edited *store.Contest, err error) {
	err = s.store.ChangeContest(ctx, id, func(contest *store.Contest) error {
		if edited = contest; !IsEditable(contest) {
			return store.ErrResultFinal
		}
		activity, err := s.store.ContestActivity(ctx, contest)
		if err != nil {
			return err
		}
		return change(contest, activity)
	})
	return edited, err
}

// Start begins a contest now, and keeps its length.
func (s *Service) Start(ctx context.Context, id string) error {
	_, err := s.edit(ctx, id, func(contest *store.Contest, activity store.Activity) error {
		now, schedule := s.store.Now(), ScheduleOf(contest)
		if contest.Window(nil).HasStarted(now) {
			return refusal.New(http.StatusConflict, "manage.error.started")
		}
		schedule.Start = now.Truncate(time.Second)
		return schedule.Apply(contest, activity, now)
	})
	return err
}

// Extend moves a contest's end. With countLate, submissions that came after the old end may come to count.
func (s *Service) Extend(ctx context.Context, id string, by time.Duration, countLate bool) (*store.Contest, error) {
	return s.edit(ctx, id, func(contest *store.Contest, activity store.Activity) error {
		schedule := ScheduleOf(contest)
		schedule.Length, schedule.CountLate = schedule.Length+by, countLate
		return schedule.Apply(contest, activity, s.store.Now())
	})
}

// Delete removes a contest to which nothing was submitted.
func (s *Service) Delete(ctx context.Context, id string) error {
	return s.store.DeleteContest(ctx, id)
}

// Thaw makes an ended contest's verdicts public. It also works on a final result, which it shows and does not change.
func (s *Service) Thaw(ctx context.Context, id string) error {
	return s.store.ChangeContest(ctx, id, func(contest *store.Contest) error {
		now, window := s.store.Now(), contest.Window(nil)
		if !window.HasEnded(now) {
			return refusal.New(http.StatusConflict, "manage.error.thaw_early")
		}
		if window.IsFrozen(now) {
			contest.ThawedAt = &now
		}
		return nil
	})
}

// Pending is something that could yet change a result. Its message takes the Count.
type Pending struct {
	MessageID string
	Count     int64
}

// StillPending lists what keeps a contest from being finalized.
func (s *Service) StillPending(ctx context.Context, contest *store.Contest) ([]Pending, error) {
	activity, activityErr := s.store.ContestActivity(ctx, contest)
	questions, questionsErr := s.store.CountOpenQuestions(ctx, contest.ID)
	rejudging, rejudgingErr := s.store.HasOpenRejudge(ctx, contest.ID)
	lacking, lackingErr := s.lackingVerdicts(ctx, contest)
	oneIf := map[bool]int64{true: 1}
	return slices.DeleteFunc([]Pending{
		{"manage.pending.running", oneIf[!contest.Window(nil).HasEnded(s.store.Now())]},
		{"manage.pending.queue", activity.Unjudged},
		{"manage.pending.judge_errors", activity.JudgeErrors},
		{"manage.pending.feed", lacking},
		{"manage.pending.questions", questions},
		{"manage.pending.rejudge", oneIf[rejudging]},
	}, func(p Pending) bool { return p.Count == 0 }), errors.Join(activityErr, questionsErr, rejudgingErr, lackingErr)
}

// lackingVerdicts counts the tries that are pending on an archive's full board.
func (s *Service) lackingVerdicts(ctx context.Context, contest *store.Contest) (count int64, err error) {
	if !contest.Archived {
		return 0, nil
	}
	record, recordErr := s.store.Record(ctx, contest)
	listed, err := s.store.ContestProblems(ctx, contest, s.store.Now())
	for _, problem := range listed {
		record.ProblemIDs = append(record.ProblemIDs, problem.ID)
	}
	for _, total := range record.Ranking().Totals {
		count += int64(total.Pending)
	}
	return count, errors.Join(recordErr, err)
}

// Finalize makes a result final, unless something is pending, which it then returns. It looks inside the transaction,
// so nothing can become pending meanwhile.
func (s *Service) Finalize(ctx context.Context, id string) (pending []Pending, err error) {
	err = s.store.ChangeContest(ctx, id, func(contest *store.Contest) (err error) {
		if contest.FinalizedAt != nil {
			return nil
		}
		if pending, err = s.StillPending(ctx, contest); len(pending) == 0 {
			contest.FinalizedAt = new(s.store.Now())
		}
		return err
	})
	return pending, err
}
