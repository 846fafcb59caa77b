package web

import (
	"errors"
	"net/http"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

func init() {
	post("/admin/submissions/:id/solution", organizers, addSubmissionToDraft)

}

// Expectations are what an organizer can expect of the submission as a solution.
func (submissionPage) Expectations() []problems.Expectation { return workshop.Expectations }

// LikelyExpectation follows from the verdict.
func (p submissionPage) LikelyExpectation() problems.Expectation {
	if p.Submission.Partial {
		return problems.PartiallyAccepted
	}
	return expectationOf(p.Submission.Verdict)
}

func expectationOf(verdict judge.Verdict) problems.Expectation {
	switch verdict {
	case judge.Accepted:
		return problems.Accepted
	case judge.WrongAnswer, judge.OutputLimitExceeded:
		return problems.WrongAnswer
	case judge.TimeLimitExceeded:
		return problems.TimeLimitExceeded
	case judge.RunTimeError, judge.MemoryLimitExceeded:
		return problems.RunTimeError
	}
	return problems.Rejected
}

func addSubmissionToDraft(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	submission, source, err := r.submissionWithSource()
	if err != nil {
		return err
	}
	err = r.Workshop.AddSubmission(r.ctx, submission.Submission, source, problems.Expectation(posted.Get("expected")))
	if errors.Is(err, workshop.ErrProgramKind) {
		return refusal.New(http.StatusBadRequest, "strength.error.expected")
	}
	if err != nil {
		return err
	}
	if posted.Get("tab") == "harden" {
		return r.redirect(draftPath(submission.ProblemID) + "/harden")
	}
	return r.redirect(draftPath(submission.ProblemID) + "/strength")
}
