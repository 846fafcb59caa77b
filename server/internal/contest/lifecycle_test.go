package contest_test

import (
	"slices"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

func TestStartingEarlyKeepsTheLengthAndTheFreeze(t *testing.T) {
	cup, service := newService(t)
	cup.SetClock(-24 * time.Hour)
	cup.Must(service.Start(t.Context(), "cup"))
	if got := contest.ScheduleOf(cup.Stored()); got.Start.After(cup.Now()) || got.Length != storetest.End || got.Freeze != time.Hour {
		t.Errorf("the schedule is %+v", got)
	}
	cup.WantRefusal(service.Start(t.Context(), "cup"), "manage.error.started")
}

func TestExtending(t *testing.T) {
	cup, service := newService(t)
	extend := func(countLate bool, wantErr error, wantFreeze, wantEnd time.Duration) {
		t.Helper()
		_, err := service.Extend(t.Context(), "cup", time.Hour, countLate)
		cup.WantError(err, wantErr)
		window := cup.Stored().Window(nil)
		if freeze, end := window.Freeze.Sub(window.Start), window.End.Sub(window.Start); freeze != wantFreeze || end != wantEnd {
			t.Errorf("the freeze is at %v and the end at %v, want %v and %v", freeze, end, wantFreeze, wantEnd)
		}
	}
	extend(false, nil, 5*time.Hour, 6*time.Hour)
	cup.SetClock(5 * time.Hour)
	extend(false, nil, 5*time.Hour, 7*time.Hour)
	cup.SetClock(7 * time.Hour)
	cup.Judged(cup.Ada, "AC")
	extend(false, contest.ErrLateWork, 5*time.Hour, 7*time.Hour)
	extend(true, nil, 5*time.Hour, 8*time.Hour)
	cup.SetClock(8 * time.Hour)
	cup.Must(service.Thaw(t.Context(), "cup"))
	extend(true, contest.ErrThawed, 5*time.Hour, 8*time.Hour)
}

func TestTheThawWaitsForTheEndAndHappensOnce(t *testing.T) {
	cup, service := newService(t)
	cup.SetClock(storetest.Freeze)
	cup.WantRefusal(service.Thaw(t.Context(), "cup"), "manage.error.thaw_early")
	cup.SetClock(storetest.End)
	if !cup.Stored().Window(nil).IsFrozen(cup.Now()) {
		t.Fatal("the freeze ended by itself")
	}
	for range 2 {
		cup.Must(service.Thaw(t.Context(), "cup"))
		if stored := cup.Stored(); stored.Window(nil).IsFrozen(cup.Now()) || stored.ThawedAt.Sub(*stored.EndsAt) >= time.Hour {
			t.Errorf("the thaw is at %v", stored.ThawedAt)
		}
		cup.SetClock(storetest.End + time.Hour)
	}
}

func TestFinalizingWaitsForAllThatCouldChangeTheResult(t *testing.T) {
	cup, service := newService(t)
	ctx := t.Context()
	finalize := func(want ...string) {
		t.Helper()
		pending, err := service.Finalize(ctx, "cup")
		cup.Must(err)
		var got []string
		for _, each := range pending {
			got = append(got, each.MessageID)
		}
		if final := cup.Stored().FinalizedAt != nil; !slices.Equal(got, want) || final != (want == nil) {
			t.Fatalf("%q is pending, want %q; final: %t", got, want, final)
		}
	}
	cup.Submit(cup.Ada)
	question := &store.Clarification{ContestID: "cup", UserID: cup.Ada.ID, FromEntrantID: &cup.Entrant(cup.Ada).ID, Text: "Why?"}
	cup.Must(cup.Ask(ctx, question))
	finalize("manage.pending.running", "manage.pending.queue", "manage.pending.questions")
	cup.SetClock(storetest.End)
	cup.Must(cup.CloseQuestion(ctx, "cup", question.ID))
	cup.JudgeNext("JE")
	finalize("manage.pending.judge_errors")
	rejudge := &store.Rejudge{ContestID: "cup"}
	_, err := cup.StartRejudge(ctx, rejudge)
	cup.Must(err)
	cup.JudgeNext("AC")
	finalize("manage.pending.judge_errors", "manage.pending.rejudge")
	cup.Must(cup.ApplyRejudge(ctx, "cup", rejudge.ID))
	cup.Submit(cup.Ada) // It is late, so its verdict can change nothing.
	finalize()

	_, err = service.Extend(ctx, "cup", time.Hour, true)
	cup.WantError(err, store.ErrResultFinal)
	_, err = service.Configure(ctx, "cup", settingsNamed("Other"))
	cup.WantError(err, store.ErrResultFinal)
	cup.Must(service.Thaw(ctx, "cup"))
	if cup.Stored().ThawedAt == nil {
		t.Error("a final result was not thawed")
	}
}
