package contest

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	maxIDLength   = 36
	maxNameLength = 100
	// MaxPenaltyMinutes bounds what a wrong try can cost.
	MaxPenaltyMinutes = 1000
)

var (
	validID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)
	notInID = regexp.MustCompile(`[^a-z0-9]+`)
)

// Settings are what an organizer chooses for a contest.
type Settings struct {
	Name           string
	Rule           standings.Rule
	PenaltyMinutes int
	OpenEntry      bool
	Schedule       Schedule
}

// Check refuses what is wrong whatever the contest's state. It does not look at the schedule.
func (s Settings) Check() error {
	switch {
	case s.Name == "" || utf8.RuneCountInString(s.Name) > maxNameLength:
		return refusal.New(http.StatusBadRequest, "manage.error.name", "Most", maxNameLength)
	case !slices.Contains(standings.Offered(), s.Rule):
		return refusal.New(http.StatusBadRequest, "manage.error.rule")
	case s.PenaltyMinutes < 0 || s.PenaltyMinutes > MaxPenaltyMinutes:
		return refusal.New(http.StatusBadRequest, "manage.error.penalty", "Most", MaxPenaltyMinutes)
	}
	return nil
}

func (s Settings) apply(contest *store.Contest, activity store.Activity, now time.Time) error {
	if err := s.Check(); err != nil {
		return err
	}
	contest.Name, contest.Ranking, contest.PenaltyMinutes, contest.OpenEntry = s.Name, s.Rule, s.PenaltyMinutes, s.OpenEntry
	return s.Schedule.Apply(contest, activity, now)
}

// Create adds a contest. If the id is empty, it is made from the name, or from the date if that has no Latin letters.
func (s *Service) Create(ctx context.Context, id string, settings Settings) (*store.Contest, error) {
	contest := &store.Contest{}
	if err := settings.apply(contest, store.Activity{}, s.store.Now()); err != nil {
		return nil, err
	}
	fromName := notInID.ReplaceAllString(strings.ToLower(contest.Name), "-")
	contest.ID = cmp.Or(id, strings.Trim(fromName[:min(len(fromName), maxIDLength)], "-"), settings.Schedule.Start.UTC().Format("contest-20060102"))
	switch {
	case contest.ID == "new": // The page that creates a contest has that address.
		return nil, store.ErrContestExists
	case len(contest.ID) > maxIDLength || !validID.MatchString(contest.ID):
		return nil, refusal.New(http.StatusBadRequest, "manage.error.id", "Most", maxIDLength)
	}
	return contest, s.store.CreateContest(ctx, contest)
}

func (s *Service) Configure(ctx context.Context, id string, settings Settings) (*store.Contest, error) {
	return s.edit(ctx, id, func(contest *store.Contest, activity store.Activity) error {
		return settings.apply(contest, activity, s.store.Now())
	})
}
