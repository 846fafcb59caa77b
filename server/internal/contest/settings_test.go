package contest_test

import (
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

func settingsNamed(name string) contest.Settings {
	return contest.Settings{Name: name, Rule: standings.IOI, Schedule: contest.Schedule{Start: storetest.Start, Length: 3 * time.Hour}}
}

func TestANewContestsID(t *testing.T) {
	cup, service := newService(t)
	for _, c := range []struct{ id, name, want, refusal string }{
		{name: "Autumn Open, 2130!", want: "autumn-open-2130"},
		{name: "秋季赛", want: "contest-21300101"},
		{name: strings.Repeat("a", 50), want: strings.Repeat("a", 36)},
		{name: "春季赛", want: "contest-21300101-2"},
		{name: "冬季赛", want: "contest-21300101-3"},
		{name: "春季赛", refusal: "manage.error.id_taken"},
		{name: "2130 秋季赛", want: "2130"},
		{name: "2130 春季赛", want: "2130-2"},
		{name: "Practice 赛", want: "practice-2"},
		{name: "New 赛", want: "new-2"},
		{name: strings.Repeat("a", 51), want: strings.Repeat("a", 34) + "-2"},
		{id: "Practice", name: "Other", refusal: "manage.error.id_taken"},
		{id: "CUP", name: "Other", refusal: "manage.error.id_taken"},
		{id: "NEW", name: "Other", refusal: "manage.error.id_taken"},
		{id: "My_Cup", name: "Cup", want: "My_Cup"},
		{name: "Cup", refusal: "manage.error.id_taken"},
		{name: "New", refusal: "manage.error.id_taken"},
		{id: "a/b", name: "Cup", refusal: "manage.error.id"},
		{id: strings.Repeat("a", 37), name: "Cup", refusal: "manage.error.id"},
	} {
		if _, err := service.Create(t.Context(), cup.Admin, c.id, settingsNamed(c.name), contest.Privacy{}); c.refusal != "" {
			cup.WantRefusal(err, c.refusal)
		} else if stored, readErr := cup.Contest(t.Context(), c.want); err != nil || readErr != nil || stored.Name != c.name {
			t.Errorf("%q is not stored as %q: %v, %v", c.name, c.want, err, readErr)
		}
	}
}

func TestSettingsAreStoredWholeOrNotAtAll(t *testing.T) {
	cup, service := newService(t)
	cup.Submit(cup.Ada)
	for messageID, spoil := range map[string]func(*contest.Settings){
		"manage.error.name":        func(s *contest.Settings) { s.Name = strings.Repeat("杯", 101) },
		"manage.error.rule":        func(s *contest.Settings) { s.Rule = standings.Practice },
		"manage.error.penalty":     func(s *contest.Settings) { s.PenaltyMinutes = contest.MaxPenaltyMinutes + 1 },
		"manage.error.length":      func(s *contest.Settings) { s.Schedule.Length = contest.MaxLength + time.Second },
		"manage.error.freeze":      func(s *contest.Settings) { s.Schedule.Freeze = 4 * time.Hour },
		"manage.error.over":        func(s *contest.Settings) { s.Schedule.Length = time.Minute },
		"manage.error.start_fixed": func(s *contest.Settings) { s.Schedule.Start = storetest.Start.Add(time.Minute) },
	} {
		settings := settingsNamed("Other")
		spoil(&settings)
		_, err := service.Configure(t.Context(), "cup", settings)
		cup.WantRefusal(err, messageID)
	}
	if stored := cup.Stored(); stored.Name != "Cup" || stored.Ranking != standings.ICPC {
		t.Errorf("refused settings left %+v", stored)
	}
	name := strings.Repeat("杯", 100)
	_, err := service.Configure(t.Context(), "cup", settingsNamed(name))
	cup.Must(err)
	stored := cup.Stored()
	if stored.Name != name || stored.Ranking != standings.IOI || stored.PenaltyMinutes != 0 || stored.OpenEntry ||
		stored.FreezesAt != nil || stored.EndsAt.Sub(storetest.Start) != 3*time.Hour {
		t.Errorf("the settings are stored as %+v", stored)
	}
}
