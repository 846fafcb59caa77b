package contest

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

var (
	ErrArchived     = refusal.New(http.StatusForbidden, "contests.archived").Saying("the contest was imported, and takes no submissions")
	ErrNotStarted   = refusal.New(http.StatusForbidden, "submit.error.not_started").Saying("the contest has not started")
	ErrNotBegun     = refusal.New(http.StatusForbidden, "window.error.not_begun").Saying("the entrant has not pressed Start on the contest's page")
	ErrNotEntered   = refusal.New(http.StatusForbidden, "contest.error.not_invited").Saying("the account is not among the contest's entrants")
	ErrDisqualified = refusal.New(http.StatusForbidden, "submit.error.disqualified").Saying("the entrant is disqualified")
)

// Footing is how someone's submissions stand in a contest.
type Footing int

const (
	// OffBoard submissions are judged, but count for nobody: the jury's, and an outsider's after the end.
	OffBoard Footing = iota
	// Entered submissions are those of the person's entrant.
	Entered
	// Entering means that the first submission enters the person.
	Entering
)

// FootingOf decides whether an account may submit at some time. Its entrant is nil if it has not entered.
func FootingOf(contest *store.Contest, who access.Person, entrant *store.Entrant, at time.Time) (Footing, error) {
	scope, window := access.Contest(contest.ID), contest.Window(entrant)
	switch {
	case contest.Archived:
		return OffBoard, ErrArchived
	case contest.IsReplay() && entrant != nil: // Staff can have a run too.
		return Entered, nil
	case who.Can(access.Preview, scope) && !who.Can(access.Compete, scope):
		return OffBoard, nil
	case !window.HasStarted(at):
		return OffBoard, ErrNotStarted
	case entrant == nil && window.HasEnded(at):
		return OffBoard, nil
	case entrant == nil && !mayEnter(contest, who, at):
		return OffBoard, ErrNotEntered
	case window.AwaitsStart(at):
		return OffBoard, ErrNotBegun
	case entrant == nil:
		return Entering, nil
	case entrant.Disqualified && !window.HasEnded(at):
		return OffBoard, ErrDisqualified
	}
	return Entered, nil
}

// mayEnter reports whether an account can become an entrant by itself.
func mayEnter(contest *store.Contest, who access.Person, at time.Time) bool {
	return contest.OpenEntry && !contest.CommonWindow().HasEnded(at) && who.Can(access.Compete, access.Contest(contest.ID))
}

// Admit returns the id of the entrant whose submission is received now, or nil for one that is off the board.
func (s *Service) Admit(ctx context.Context, contest *store.Contest, user *store.User, received time.Time) (entrantID *int64, err error) {
	entrant, err := s.store.EntrantOf(ctx, contest.ID, user.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	footing, err := FootingOf(contest, user.Person(), entrant, received)
	if footing == Entering {
		if entrant, err = s.store.Enter(ctx, contest.ID, user); err == nil {
			// The account may have joined a team that is disqualified.
			footing, err = FootingOf(contest, user.Person(), entrant, received)
		}
	}
	if err != nil || footing == OffBoard {
		return nil, err
	}
	return &entrant.ID, nil
}

// Join enters an account that asks for it, with its team. It works before the start too.
func (s *Service) Join(ctx context.Context, contest *store.Contest, user *store.User) error {
	switch now := s.store.Now(); {
	case !user.Person().Can(access.Compete, access.Contest(contest.ID)):
		return refusal.New(http.StatusForbidden, "entry.organizer")
	case contest.CommonWindow().HasEnded(now):
		return refusal.New(http.StatusConflict, "entry.error.ended")
	case !mayEnter(contest, user.Person(), now):
		return ErrNotEntered
	}
	return s.store.EnterAll(ctx, contest.ID, []store.User{*user})
}

// Standing returns "counts" for a submission that does, and otherwise why it does not: late, organizer, outsider,
// ignored, disqualified, replaced or removed. It also returns the window in which the submission was received.
func (s *Service) Standing(ctx context.Context, contest *store.Contest, submission *store.Submission) (string, store.Window, error) {
	var entrant *store.Entrant
	var err error
	if submission.EntrantID != nil {
		entrant, err = s.store.ContestEntrant(ctx, contest.ID, *submission.EntrantID)
	}
	window := contest.Window(entrant)
	switch {
	case err != nil || window.HasEnded(submission.CreatedAt):
		return "late", window, err
	case entrant == nil:
		author, err := s.store.UserByID(ctx, submission.UserID)
		if err == nil && !author.Person().IsStaffOf(contest.ID) && window.HasStarted(submission.CreatedAt) {
			return "outsider", window, nil
		}
		return "organizer", window, err
	case submission.Ignored:
		return "ignored", window, nil
	case entrant.Disqualified:
		return "disqualified", window, nil
	}
	if replaced, err := s.isReplaced(ctx, contest, entrant, submission); err != nil || replaced {
		return "replaced", window, err
	}
	if _, err = s.store.ContestProblem(ctx, contest.ID, submission.ProblemID, s.store.Now()); errors.Is(err, store.ErrNotFound) {
		return "removed", window, nil
	}
	return "counts", window, err
}
