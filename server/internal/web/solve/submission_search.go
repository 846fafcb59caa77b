package solve

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
)

// whyWrong is the offer to find a small failing input, or what came of it.
type whyWrong struct {
	Submission *store.SubmissionSummary
	// Search is nil until one is asked for, and Proof unless the problem explains what was found.
	Search             *store.Search
	Proof              *problems.Proof
	CanSearch, CanPlay bool
	// HasChecker means that other answers may be right too.
	HasChecker bool
	// FailedSample names a sample that got a wrong answer, if one did.
	FailedSample string
}

func (s *Judging) hasWrongAnswer() bool {
	return s.Submission.Verdict == judge.WrongAnswer || s.Submission.Partial &&
		slices.ContainsFunc(s.Tests, func(test judge.TestResult) bool { return test.Verdict == judge.WrongAnswer })
}

func (s *Judging) failedSample() string {
	for _, test := range s.Tests {
		if test.Verdict == judge.WrongAnswer && (problems.Test{Name: test.Name}).IsSample() {
			return test.Name
		}
	}
	return ""
}

// loadWhyWrong returns nil if there is nothing that the viewer may be offered or shown.
func loadWhyWrong(r *kit.Request, state *Judging) (*whyWrong, error) {
	if !state.hasWrongAnswer() {
		return nil, nil
	}
	if allowed, err := r.Viewer.GetsHelp(r.Ctx, state.Submission.ProblemID); err != nil || !allowed {
		return nil, err
	}
	search, err := r.Work.LatestSearch(r.Ctx, state.Submission.JudgementID)
	why := &whyWrong{
		Submission: state.Submission, Search: search, CanSearch: r.Work.CanSearch(state.problem),
		CanPlay: state.problem.Game() != nil, HasChecker: state.problem.Checker != nil, FailedSample: state.failedSample(),
	}
	if err != nil || search == nil && !why.CanSearch {
		return nil, err
	}
	if search != nil && search.State == store.SearchFound {
		why.Proof = state.problem.Explain(search.Input)
	}
	return why, nil
}

// FindSearchable finds the submission that the path names, if it has a search or the offer of one.
func FindSearchable(r *kit.Request) (*Judging, error) {
	state, err := loadJudging(r, r.Number("id"))
	if err != nil {
		return nil, err
	}
	if err := r.Viewer.CheckHelp(r.Ctx, state.Submission.ProblemID); err != nil {
		return nil, err
	}
	if state.Why == nil {
		return nil, refusal.New(http.StatusConflict, "why.not_offered")
	}
	return state, nil
}

func StartSearch(r *kit.Request, state *Judging) error {
	if !state.Why.CanSearch {
		return refusal.New(http.StatusConflict, "why.not_offered")
	}
	submission := state.Submission
	// What was found stays: the same program would teach nothing new.
	if search := state.Why.Search; search == nil || search.State != store.SearchFound {
		program, err := r.Catalog.Program(r.Ctx, submission.ID, submission.Language, submission.Function)
		if err != nil {
			return err
		}
		err = r.Work.StartSearch(r.Ctx, r.Viewer.User.ID, submission.JudgementID, state.Judgement.VersionID, program)
		if err != nil {
			return err
		}
	}
	return r.Redirect(fmt.Sprintf("/submissions/%d", submission.ID))
}

func StreamSearch(r *kit.Request, state *Judging) error {
	return r.Stream(work.SearchSubject(state.Submission.JudgementID), func() (kit.Update, error) {
		state, err := FindSearchable(r)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("submission", "why", state.Why)
		return kit.Update{HTML: string(html), Final: !state.Why.Search.Active()}, err
	})
}
