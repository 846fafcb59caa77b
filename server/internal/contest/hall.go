package contest

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/printout"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Limits of the hall. Lengths are in characters.
const (
	MaxColourNameLength = 30
	MaxPageQuota        = 1000
	MaxPrintoutPages    = 50
	MaxPrintoutKiB      = 256

	maxPrintoutNameLength = 60
)

var (
	validRGB = regexp.MustCompile(`^#[0-9a-f]{6}$`)

	ErrPrintoutTooLarge = refusal.New(http.StatusRequestEntityTooLarge, "print.error.size", "KiB", MaxPrintoutKiB, "Pages", MaxPrintoutPages)
)

// ChangeColours lets change edit the colours of a contest's problems, as they are now.
func (s *Service) ChangeColours(ctx context.Context, contest *store.Contest, change func([]store.Slot) error) error {
	return s.store.ChangeSlots(ctx, contest.ID, func(slots []store.Slot) ([]store.Slot, error) {
		if err := change(slots); err != nil {
			return nil, err
		}
		for _, slot := range slots {
			length := utf8.RuneCountInString(slot.ColourName)
			if slot.Colour != (store.Colour{}) && (!validRGB.MatchString(slot.RGB) || length == 0 || length > MaxColourNameLength) {
				return nil, refusal.New(http.StatusBadRequest, "hall.error.colour", "Label", slot.Label, "Max", MaxColourNameLength)
			}
		}
		return slots, nil
	})
}

// ChangePageQuota lets change edit how many pages each entrant may print.
func (s *Service) ChangePageQuota(ctx context.Context, id string, change func(*int) error) error {
	return s.store.ChangeContest(ctx, id, func(contest *store.Contest) error {
		if err := change(&contest.PageQuota); err != nil {
			return err
		}
		if contest.PageQuota < 0 || contest.PageQuota > MaxPageQuota {
			return refusal.New(http.StatusBadRequest, "hall.error.quota", "Max", MaxPageQuota)
		}
		return nil
	})
}

// MoveBalloon takes a step with the balloon of an entrant and a label. seenRunnerID is whose claim the viewer saw.
// A solve that is hidden gets the same refusal as one that does not exist.
func (s *Service) MoveBalloon(
	ctx context.Context, viewer visibility.Viewer, contest *store.Contest, entrantID int64, label string, seenRunnerID int64, step store.BalloonStep,
) (*visibility.Balloon, error) {
	balloons, err := viewer.Balloons(ctx, contest)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(balloons, func(balloon visibility.Balloon) bool {
		return balloon.Entrant.ID == entrantID && balloon.Label == label
	})
	if at < 0 || step == store.TakeBackBalloon && balloons[at].Owed {
		return nil, store.ErrBalloonMoved
	}
	seen := store.BalloonClaim{ContestID: contest.ID, EntrantID: entrantID, ProblemID: balloons[at].ProblemID, RunnerID: seenRunnerID}
	return &balloons[at], s.store.MoveBalloon(ctx, seen, step, viewer.User.ID)
}

// CheckPrints fails unless an entrant, which may be nil, can send a printout now.
func (s *Service) CheckPrints(contest *store.Contest, entrant *store.Entrant) error {
	switch now, window := s.store.Now(), contest.Window(entrant); {
	case contest.PageQuota == 0:
		return refusal.New(http.StatusForbidden, "print.error.off")
	case entrant == nil:
		return refusal.New(http.StatusForbidden, "print.error.entrant")
	case entrant.Disqualified:
		return ErrDisqualified
	case !window.ShowsProblems(now) || window.HasEnded(now) || contest.Window(nil).HasEnded(now):
		return refusal.New(http.StatusForbidden, "print.error.time")
	}
	return nil
}

// Print queues the Text that a member of the entrant has sent, and sets its Pages. Its lines must end in LF.
func (s *Service) Print(ctx context.Context, contest *store.Contest, entrant *store.Entrant, sent *store.Printout) error {
	if err := s.CheckPrints(contest, entrant); err != nil {
		return err
	} else if len(sent.Text) > MaxPrintoutKiB<<10 {
		return ErrPrintoutTooLarge
	}
	sent.ContestID, sent.EntrantID, sent.FileName = contest.ID, entrant.ID, clip.Runes(sent.FileName, maxPrintoutNameLength)
	sent.Text = printout.Clean(sent.Text)
	switch sent.Pages = printout.Count(sent.Text); {
	case sent.Pages == 0:
		return refusal.New(http.StatusBadRequest, "print.error.empty")
	case sent.Pages > MaxPrintoutPages:
		return ErrPrintoutTooLarge
	}
	return s.store.AddPrintout(ctx, sent, contest.PageQuota)
}
