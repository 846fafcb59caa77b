package store_test

import (
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

func TestAContestKeepsItsVersions(t *testing.T) {
	c, ctx := storetest.NewCup(t), t.Context()
	publish := func() *store.Version {
		version := &store.Version{ProblemID: "sum"}
		content := store.VersionContent{Definition: []byte("{}"), Files: []blobs.File{{Path: "1.in", Hash: "same"}}}
		c.Must(c.AddVersion(ctx, version, content, store.Published))
		return version
	}
	// uses checks the statement's version, and that of a new submission. Here a version's id is its number.
	uses := func(when string, want int64) {
		t.Helper()
		entry, err := c.ContestProblem(ctx, "cup", "sum", c.Now())
		c.Must(err)
		c.Submit(c.Ada)
		demands, err := c.Demands(ctx)
		c.Must(err)
		job := c.Claim()
		c.Must(c.FinishJob(ctx, job, *store.NewJudgement(judge.Result{Verdict: judge.Accepted})))
		if entry.VersionID != want || int64(entry.VersionNumber) != want || job.VersionID != want || demands[0].VersionID != want {
			t.Fatalf("%s, the statement is version %d, the job's %d and the demand's %d, want %d", when, entry.VersionID, job.VersionID, demands[0].VersionID, want)
		}
	}
	offersRejudge := func(want bool) {
		t.Helper()
		if outdated, err := c.ContestsToRejudge(ctx, "sum"); err != nil || len(outdated) > 0 != want {
			t.Fatalf("%d contests are to be rejudged (%v), want any: %t", len(outdated), err, want)
		}
	}

	c.Change(func(contest *store.Contest) { contest.KeepsVersions = true })
	c.SetClock(-time.Minute)
	second := publish()
	uses("before the start", 2)
	c.SetClock(-time.Second)
	publish()
	uses("after a publication that could straddle the start", 2)
	c.SetClock(time.Hour)
	publish()
	c.Must(c.ChangeSlots(ctx, "cup", func(slots []store.Slot) ([]store.Slot, error) { return slots, nil }))
	c.Change(func(contest *store.Contest) { contest.Name = "Renamed" })
	uses("after other changes", 2)
	offersRejudge(false)
	if practice, err := c.ContestProblem(ctx, store.PracticeID, "sum", c.Now()); err != nil || practice.VersionNumber != 4 || practice.IsKept() {
		t.Errorf("practice has %+v (%v), want version 4", practice, err)
	}
	files, err := c.FileUses(ctx, []string{"same"})
	if c.Must(err); !files[1].InUse || files[1].Number != 2 || files[2].InUse {
		t.Errorf("the kept version and the published one should be those in use: %+v", files)
	}
	rejudge := &store.Rejudge{ContestID: "cup", SubmissionID: 1}
	_, err = c.StartRejudge(ctx, rejudge)
	c.Must(err)
	c.JudgeNext(judge.Accepted)
	outdated := func(want int) {
		t.Helper()
		if counts, err := c.RejudgeCounts(ctx, rejudge.ID); err != nil || counts.Outdated != want {
			t.Errorf("the rejudge has %+v (%v), want %d outdated", counts, err, want)
		}
	}
	outdated(0)

	c.WantError(c.MoveToPublished(ctx, "cup", "sum", 3), store.ErrOtherVersion)
	c.WantError(c.MoveToPublished(ctx, "cup", "other", 4), store.ErrNotFound)
	c.Must(c.MoveToPublished(ctx, "cup", "sum", 4))
	outdated(1)
	offersRejudge(true)
	c.Must(c.Release(ctx, second, store.Published))
	uses("after a rollback", 4)

	c.Must(c.SetInContest(ctx, "cup", "sum", false))
	c.Must(c.SetInContest(ctx, "cup", "sum", true))
	publish()
	uses("for a problem that was added after the start", 2)
	c.Must(c.Release(ctx, second, store.Published))
	if keeping, err := c.ContestsKeeping(ctx, "sum"); err != nil || len(keeping) > 0 {
		t.Errorf("%d contests keep another version (%v), though theirs is published again", len(keeping), err)
	}

	publish()
	c.Change(func(contest *store.Contest) { contest.StartsAt = new(storetest.Start.Add(2 * time.Hour)) })
	uses("after the start is put off", 6)

	c.Change(func(contest *store.Contest) { contest.StartsAt, contest.KeepsVersions = new(storetest.Start), false })
	publish()
	uses("in a contest from an earlier release", 7)
}
