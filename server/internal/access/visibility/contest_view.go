package visibility

import (
	"cmp"
	"context"
	"fmt"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// ContestView gives the API one contest's entrants and submissions. A viewer gets those that count on the leaderboard,
// and also the submissions that the viewer can open.
type ContestView struct {
	Viewer   Viewer
	Contest  *store.Contest
	Problems []store.ContestProblem
	// Own is the viewer's entrant, or nil.
	Own *store.Entrant
	// OffBoard tells that the viewer can read a submission that has no entrant, or is ignored.
	OffBoard bool
	// Revisions were read before all else. They are for following changes: no reply may show them.
	Revisions store.Revisions

	seesBoard   bool
	boardFilter boardFilter
	entrants    store.EntrantList
}

func (v Viewer) ContestView(ctx context.Context, contest *store.Contest) (s *ContestView, err error) {
	s = &ContestView{Viewer: v, Contest: contest}
	if s.Revisions, err = v.store.Revisions(ctx, contest.ID); err != nil {
		return nil, err
	}
	if s.boardFilter, err = v.boardFilter(ctx, contest); err != nil {
		return nil, err
	}
	if s.seesBoard, err = v.SeesBoard(ctx, contest); err != nil {
		return nil, err
	}
	s.Problems = s.boardFilter.problems
	if s.entrants, err = v.store.EntrantList(ctx, contest.ID, s.Revisions.Entrants); err != nil || v.User == nil {
		return s, err
	}
	if s.Own, err = v.Entrant(ctx, contest); err != nil {
		return nil, err
	}
	s.OffBoard, err = v.store.HasOffBoard(ctx, contest.ID, v.restrict(store.SubmissionFilter{ContestID: contest.ID}))
	return s, err
}

// Can reports whether the viewer may do an action in this contest.
func (s *ContestView) Can(action access.Action) bool {
	return s.Viewer.Can(action, access.Contest(s.Contest.ID))
}

// SeesAll reports whether nothing is hidden from the viewer. All such viewers see the same.
func (s *ContestView) SeesAll() bool {
	return s.Viewer.Person().Role.SeesAll(access.Contest(s.Contest.ID))
}

// seesEveryone is true of those whose work can concern a disqualified entrant.
func (s *ContestView) seesEveryone() bool {
	return s.Can(access.ManageContest) || s.Can(access.ReadSubmissions) || s.Can(access.AnswerQuestions)
}

// Window returns the times that hold for the viewer.
func (s *ContestView) Window() store.Window { return s.Contest.Window(s.Own) }

// Signature changes when the viewer's way of seeing the contest does, as at a thaw. Every submission may then look different.
func (s *ContestView) Signature() string {
	signature := fmt.Sprint(s.seesBoard, s.Viewer.Person().DutyIn(s.Contest.ID), s.boardFilter.signature())
	if s.Own != nil && !s.SeesAll() {
		signature += fmt.Sprint(" own ", s.Own.ID)
	}
	if s.Contest.Archived { // Its attempts change only with its entrants.
		signature += fmt.Sprint(" entrants ", s.Revisions.Entrants)
	}
	return signature
}

// Entrant returns nil for one that is unknown or hidden. One that is not on the viewer's board is for its members and staff.
func (s *ContestView) Entrant(id int64) *store.Entrant {
	entrant := s.entrants.Find(id)
	if entrant != nil && (entrant.Disqualified || !s.seesBoard) && !s.seesEveryone() && (s.Own == nil || s.Own.ID != id) {
		return nil
	}
	return entrant
}

// Entrants lists them in order of entry.
func (s *ContestView) Entrants() (entrants []*store.Entrant) {
	for i := range s.entrants {
		if entrant := s.Entrant(s.entrants[i].ID); entrant != nil {
			entrants = append(entrants, entrant)
		}
	}
	return entrants
}

// Accounts lists those that the viewer knows of even before they enter: all for an organizer, otherwise its own.
func (v Viewer) Accounts(ctx context.Context) ([]store.User, error) {
	switch {
	case v.Can(access.ManageAccounts, access.Site()):
		return v.store.Usernames(ctx)
	case v.User != nil:
		return []store.User{*v.User}, nil
	}
	return nil, nil
}

// History is a submission with the judgements that the viewer may have.
type History struct {
	store.History
	// Readable is set if the viewer may open the submission's page, and so have its source and its tests' results.
	Readable bool
}

// Histories returns what is visible of one page of the contest's submissions, and the filter's After for the next page,
// or 0.
func (s *ContestView) Histories(ctx context.Context, filter store.HistoryFilter) (results []History, next int64, err error) {
	stored, err := s.Viewer.store.Histories(ctx, s.Contest, filter)
	if err != nil {
		return nil, 0, err
	}
	if len(stored) == store.HistoryPage {
		next = stored[len(stored)-1].ID
	}
	readable, err := s.readable(ctx, stored)
	listed, readsAll := make(map[string]bool, len(s.Problems)), s.Can(access.ReadSubmissions)
	for _, problem := range s.Problems {
		listed[problem.ID] = true
	}
	for _, result := range stored {
		result.ProblemID = cmp.Or(s.boardFilter.aliases[result.ProblemID], result.ProblemID)
		entrant := s.Entrant(result.EntrantID)
		window := s.Contest.Window(entrant)
		onBoard := entrant != nil && !entrant.Disqualified && !result.Ignored && window.Counts(result.CreatedAt)
		if !listed[result.ProblemID] || !onBoard && !readable[result.ID] && !readsAll {
			continue
		}
		if !readable[result.ID] && s.boardFilter.hides && window.Freezes(result.CreatedAt) {
			result.Judgements = nil
		} else if s.boardFilter.hides && !readsAll {
			result.Judgements = told(window, result.CreatedAt, result.Judgements)
		}
		results = append(results, History{result, readable[result.ID]})
	}
	return results, next, err
}

func (s *ContestView) readable(ctx context.Context, results []store.History) (readable map[int64]bool, err error) {
	if s.Viewer.User == nil || s.Contest.Archived {
		return nil, nil
	}
	ids := make([]int64, len(results))
	for i, result := range results {
		ids[i] = result.ID
	}
	if filter := s.Viewer.restrict(store.SubmissionFilter{ContestID: s.Contest.ID}); filter.Reader != nil {
		ids, err = s.Viewer.store.SubmissionsAmong(ctx, filter, ids)
	}
	readable = make(map[int64]bool, len(ids))
	for _, id := range ids {
		readable[id] = true
	}
	return readable, err
}

// Tests returns a judgement's verdicts and times by test, and nothing that could quote one.
func (s *ContestView) Tests(ctx context.Context, result History, summary store.JudgementSummary) (tests []judge.TestResult, err error) {
	if !result.Readable {
		return nil, nil
	}
	judgement, err := s.Viewer.store.Judgement(ctx, summary.JudgementID)
	if err != nil {
		return nil, err
	}
	for _, test := range judgement.Tests {
		tests = append(tests, judge.TestResult{Verdict: test.Verdict, CPUMillis: test.CPUMillis})
	}
	return tests, nil
}
