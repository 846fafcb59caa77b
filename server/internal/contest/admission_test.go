package contest_test

import (
	"errors"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

func newService(t *testing.T) (*storetest.Cup, *contest.Service) {
	t.Helper()
	cup := storetest.NewCup(t)
	return cup, contest.New(cup.Store)
}

func TestFootingOf(t *testing.T) {
	invited := store.Contest{ID: "cup", StartsAt: new(storetest.Start), EndsAt: new(storetest.Start.Add(storetest.End))}
	open, archive, practice := invited, invited, store.Contest{ID: store.PracticeID, OpenEntry: true}
	open.OpenEntry, archive.Archived = true, true
	entered, disqualified := &store.Entrant{}, &store.Entrant{Disqualified: true}
	const before, first, last, after = -time.Nanosecond, 0, storetest.End - time.Nanosecond, storetest.End
	for name, c := range map[string]struct {
		contest store.Contest
		role    access.Role
		entrant *store.Entrant
		at      time.Duration
		want    contest.Footing
		err     error
	}{
		"an entrant before the start":      {invited, access.Contestant, entered, before, contest.OffBoard, contest.ErrNotStarted},
		"an entrant at the start":          {invited, access.Contestant, entered, first, contest.Entered, nil},
		"an entrant after the end":         {invited, access.Contestant, entered, after, contest.Entered, nil},
		"a newcomer before the start":      {open, access.Contestant, nil, before, contest.OffBoard, contest.ErrNotStarted},
		"a newcomer at the last moment":    {open, access.Contestant, nil, last, contest.Entering, nil},
		"a newcomer after the end":         {open, access.Contestant, nil, after, contest.OffBoard, nil},
		"the uninvited at the last moment": {invited, access.Contestant, nil, last, contest.OffBoard, contest.ErrNotEntered},
		"the uninvited after the end":      {invited, access.Contestant, nil, after, contest.OffBoard, nil},
		"the disqualified before the end":  {open, access.Contestant, disqualified, last, contest.OffBoard, contest.ErrDisqualified},
		"the disqualified after the end":   {open, access.Contestant, disqualified, after, contest.Entered, nil},
		"an organizer before the start":    {invited, access.Organizer, nil, before, contest.OffBoard, nil},
		"an organizer who had entered":     {open, access.Organizer, entered, first, contest.OffBoard, nil},
		"an unknown role":                  {open, "unknown", nil, first, contest.OffBoard, contest.ErrNotEntered},
		"an organizer in practice":         {practice, access.Organizer, nil, after, contest.Entering, nil},
		"a contestant in practice":         {practice, access.Contestant, entered, before, contest.Entered, nil},
		"an entrant of an archive":         {archive, access.Contestant, entered, first, contest.OffBoard, contest.ErrArchived},
		"an organizer in an archive":       {archive, access.Organizer, nil, after, contest.OffBoard, contest.ErrArchived},
	} {
		if got, err := contest.FootingOf(&c.contest, access.Person{Role: c.role}, c.entrant, storetest.Start.Add(c.at)); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %v, %v; want %v, %v", name, got, err, c.want, c.err)
		}
	}
}

func hasEntered(t *testing.T, cup *storetest.Cup, user *store.User) bool {
	t.Helper()
	_, err := cup.EntrantOf(t.Context(), "cup", user.ID)
	if !errors.Is(err, store.ErrNotFound) {
		cup.Must(err)
	}
	return err == nil
}

func TestAdmitAndJoin(t *testing.T) {
	cup, service := newService(t)
	for name, c := range map[string]struct {
		role      access.Role
		invited   bool
		at        time.Duration
		admitErr  error
		admitted  bool
		joinError string
	}{
		"early":     {role: access.Contestant, at: -time.Hour, admitErr: contest.ErrNotStarted},
		"in-time":   {role: access.Contestant, at: time.Hour, admitted: true},
		"late":      {role: access.Contestant, at: storetest.End, joinError: "entry.error.ended"},
		"uninvited": {role: access.Contestant, invited: true, admitErr: contest.ErrNotEntered, joinError: "contest.error.not_invited"},
		"organizer": {role: access.Organizer, joinError: "entry.organizer"},
	} {
		cup.SetClock(c.at)
		cup.Change(func(stored *store.Contest) { stored.OpenEntry = !c.invited })
		sender := cup.Account(store.User{Username: name + "-sends", Role: c.role})
		id, err := service.Admit(t.Context(), cup.Stored(), sender, cup.Now())
		if !errors.Is(err, c.admitErr) || (id != nil) != c.admitted || hasEntered(t, cup, sender) != c.admitted {
			t.Errorf("%s: Admit gave %v, %v", name, id, err)
		}
		joiner := cup.Account(store.User{Username: name + "-joins", Role: c.role})
		if err = service.Join(t.Context(), cup.Stored(), joiner); c.joinError != "" {
			cup.WantRefusal(err, c.joinError)
		}
		if hasEntered(t, cup, joiner) != (c.joinError == "") {
			t.Errorf("%s: Join gave %v", name, err)
		}
	}
}

func TestATeamEntersAsOneAndANewMemberSharesItsDisqualification(t *testing.T) {
	cup, service := newService(t)
	owl := func(name string) *store.User {
		return cup.Account(store.User{Username: name, Role: access.Contestant, Team: "Owls"})
	}
	first, second := owl("cyd"), owl("dee")
	id, err := service.Admit(t.Context(), cup.Stored(), first, cup.Now())
	cup.Must(err)
	team, err := cup.EntrantOf(t.Context(), "cup", second.ID)
	if err != nil || team.ID != *id || team.Name != "Owls" {
		t.Fatalf("the teammate's entrant is %+v, %v", team, err)
	}
	cup.Must(cup.SetDisqualified(t.Context(), team, true))
	_, err = service.Admit(t.Context(), cup.Stored(), owl("eve"), cup.Now())
	cup.WantError(err, contest.ErrDisqualified)
}
