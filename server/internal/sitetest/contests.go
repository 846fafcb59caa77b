package sitetest

import (
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Store opens the site's database beside the server. What is written there signals no open page.
func (s *Site) Store() *store.Store {
	s.t.Helper()
	if s.store == nil {
		records, err := store.Open(clock.With(s.t.Context(), s.Clock), datadir.Dir(s.Config.DataDir).Database())
		Must(s.t, err)
		s.t.Cleanup(func() { _ = records.Close() })
		s.store = records
	}
	return s.store
}

// Times are a contest's, counted from the site's present. A Freeze of 0 is none.
type Times struct{ Start, Freeze, End time.Duration }

func (t Times) apply(contest *store.Contest, now time.Time) {
	contest.StartsAt, contest.FreezesAt, contest.EndsAt = new(now.Add(t.Start)), nil, new(now.Add(t.End))
	if t.Freeze != 0 {
		contest.FreezesAt = new(now.Add(t.Freeze))
	}
}

// Contest makes an open ICPC contest with a penalty of 20 minutes, named "Contest ID".
func (s *Site) Contest(id string, times Times, problemIDs ...string) *store.Contest {
	s.t.Helper()
	contest := &store.Contest{ID: id, Name: "Contest " + id, Ranking: standings.ICPC, PenaltyMinutes: 20, OpenEntry: true}
	times.apply(contest, s.Clock.Now())
	Must(s.t, s.Store().CreateContest(s.t.Context(), contest))
	for _, problemID := range problemIDs {
		Must(s.t, s.Store().SetInContest(s.t.Context(), id, problemID, true))
	}
	return contest
}

// Reschedule gives a contest other times.
func (s *Site) Reschedule(contest *store.Contest, times Times) {
	s.t.Helper()
	Must(s.t, s.Store().ChangeContest(s.t.Context(), contest.ID, func(stored *store.Contest) error {
		times.apply(stored, s.Clock.Now())
		contest.StartsAt, contest.FreezesAt, contest.EndsAt = stored.StartsAt, stored.FreezesAt, stored.EndsAt
		return nil
	}))
}

// Judged enters an existing account, and stores a submission received some time after the start, with its verdict.
// The site must have no workers, and an empty queue. With no verdict, the submission stays in the queue.
func (s *Site) Judged(contest *store.Contest, username, problemID string, after time.Duration, verdict judge.Verdict) *store.Submission {
	s.t.Helper()
	return s.JudgedAs(contest, username, problemID, after, store.Judgement{Verdict: verdict})
}

// JudgedAs is Judged with a whole judgement, such as one with subtasks.
func (s *Site) JudgedAs(contest *store.Contest, username, problemID string, after time.Duration, judgement store.Judgement) *store.Submission {
	s.t.Helper()
	ctx, records := s.t.Context(), s.Store()
	user, err := records.UserByName(ctx, username)
	Must(s.t, err)
	entrant, err := records.Enter(ctx, contest.ID, user)
	Must(s.t, err)
	submission := &store.Submission{
		ContestID: contest.ID, ProblemID: problemID, UserID: user.ID, EntrantID: &entrant.ID,
		Language: "c", FileName: "main.c", CreatedAt: contest.StartsAt.Add(after),
	}
	Must(s.t, records.AddSubmission(ctx, submission, []byte(RightProgram), 1<<20))
	if judgement.Verdict == "" {
		return submission
	}
	job, err := records.ClaimJob(ctx, store.Claimant{})
	Must(s.t, err)
	if job.SubmissionID != submission.ID {
		s.t.Fatalf("submission %d is still in the queue: add those without a verdict last", job.SubmissionID)
	}
	judgement.Tests = append([]judge.TestResult{}, judgement.Tests...)
	Must(s.t, records.FinishJob(ctx, job, judgement))
	return submission
}
