package contest

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	maxIDLength   = 36
	maxNameLength = 100
	// reservedID is the address of the page that creates a contest.
	reservedID = "new"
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
	// Seen, if set, is what the organizer's form showed. Only the settings that differ from it are saved.
	Seen *Settings `json:"-"`
}

// SettingsOf returns a contest's settings as they are.
func SettingsOf(contest *store.Contest) Settings {
	return Settings{
		Name: contest.Name, Rule: contest.Ranking, PenaltyMinutes: contest.PenaltyMinutes, OpenEntry: contest.OpenEntry, Schedule: ScheduleOf(contest),
	}
}

// merged returns the contest's settings with the organizer's changes.
func (s Settings) merged(contest *store.Contest) (Settings, error) {
	if s.Seen == nil {
		return s, nil
	}
	now, seen := SettingsOf(contest), s.Seen
	now.Schedule.Start = now.Schedule.Start.UTC() // Times are equal only in one zone.
	err := cmp.Or(
		stale.Merge(&now.Name, seen.Name, s.Name),
		stale.Merge(&now.Rule, seen.Rule, s.Rule),
		stale.Merge(&now.PenaltyMinutes, seen.PenaltyMinutes, s.PenaltyMinutes),
		stale.Merge(&now.OpenEntry, seen.OpenEntry, s.OpenEntry),
		stale.Merge(&now.Schedule.Start, seen.Schedule.Start.UTC(), s.Schedule.Start.UTC()),
		stale.Merge(&now.Schedule.Length, seen.Schedule.Length, s.Schedule.Length),
		stale.Merge(&now.Schedule.Freeze, seen.Schedule.Freeze, s.Schedule.Freeze),
	)
	return now, err
}

// WouldStart reports whether saving the settings would start a contest that is still to come, or a new one if it is nil.
func (s Settings) WouldStart(contest *store.Contest, now time.Time) bool {
	saved, isToCome := *cmp.Or(contest, &store.Contest{}), contest == nil || !contest.Window(nil).HasStarted(now)
	return isToCome && s.apply(&saved, store.Activity{}, now) == nil && saved.Window(nil).HasStarted(now)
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
	s, err := s.merged(contest)
	if err := cmp.Or(err, s.Check()); err != nil {
		return err
	}
	contest.Name, contest.Ranking, contest.PenaltyMinutes, contest.OpenEntry = s.Name, s.Rule, s.PenaltyMinutes, s.OpenEntry
	return s.Schedule.Apply(contest, activity, now)
}

// Create adds a contest. If the id is empty, it is made from the name. A creator who does not manage all contests
// becomes its manager.
func (s *Service) Create(ctx context.Context, creator *store.User, id string, settings Settings, privacy Privacy) (contest *store.Contest, err error) {
	contest = &store.Contest{ID: id, KeepsVersions: true}
	if err := cmp.Or(settings.apply(contest, store.Activity{}, s.store.Now()), privacy.apply(contest)); err != nil {
		return nil, err
	}
	if id == "" {
		if contest.ID, err = s.idFor(ctx, creator.Person(), settings); err != nil {
			return nil, err
		}
	}
	switch {
	case strings.EqualFold(contest.ID, reservedID):
		return nil, store.ErrContestExists
	case len(contest.ID) > maxIDLength || !validID.MatchString(contest.ID):
		return nil, refusal.New(http.StatusBadRequest, "manage.error.id", "Most", maxIDLength)
	}
	return contest, s.store.CreateContest(ctx, contest, firstManagers(creator)...)
}

// idFor takes the name's Latin letters and digits, or the date if it has none. Different names can give the same id,
// and then the later ones get a number. The name of one of the creator's own contests gives its id, so that no contest is
// made twice by mistake.
func (s *Service) idFor(ctx context.Context, creator access.Person, settings Settings) (string, error) {
	stem := strings.Trim(notInID.ReplaceAllString(strings.ToLower(settings.Name), "-"), "-")
	stem = cmp.Or(stem, settings.Schedule.Start.UTC().Format("contest-20060102"))
	for number, suffix := 2, ""; ; number, suffix = number+1, "-"+strconv.Itoa(number) {
		id := strings.TrimRight(stem[:min(len(stem), maxIDLength-len(suffix))], "-") + suffix
		holder, err := s.store.ContestLike(ctx, id)
		if id == reservedID {
			holder, err = &store.Contest{Name: reservedID}, nil
		}
		if errors.Is(err, store.ErrNotFound) {
			return id, nil
		} else if err != nil || strings.EqualFold(holder.Name, settings.Name) && creator.Can(access.ManageContest, access.Contest(holder.ID)) {
			return id, err
		}
	}
}

func (s *Service) Configure(ctx context.Context, id string, settings Settings) (*store.Contest, error) {
	return s.edit(ctx, id, func(contest *store.Contest, activity store.Activity) error {
		if contest.Homework {
			return errIsHomework
		}
		return settings.apply(contest, activity, s.store.Now())
	})
}
