package web

import (
	"net/http"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// helpOffer is what a problem's page links to.
type helpOffer struct{ Game, Editorial bool }

func (r *request) helpOffered(page *problemPage) (helpOffer, error) {
	allowed, err := r.viewer.GetsHelp(r.ctx, page.Entry.ID)
	return helpOffer{Game: allowed && page.problem.Game() != nil, Editorial: allowed && len(page.problem.Editorials) > 0}, err
}

// requireHelp refuses a viewer who gets no help with a problem.
func (r *request) requireHelp(problemID string) error {
	if allowed, err := r.viewer.GetsHelp(r.ctx, problemID); err != nil || allowed {
		return err
	}
	return refusal.New(http.StatusForbidden, "why.off")
}

func (r *request) findProblemWithHelp() (*problemPage, error) {
	page, err := r.findProblem()
	if err != nil {
		return nil, err
	}
	return page, r.requireHelp(page.Entry.ID)
}

// editorialOf returns a problem that has nothing but the editorials, in the place of statements.
func editorialOf(problem *problems.Problem) *problems.Problem {
	return &problems.Problem{Statements: problem.Editorials, Attachments: problem.Attachments, Files: problem.Files}
}

func showEditorial(r *request) error {
	page, err := r.findProblemWithHelp()
	if err != nil {
		return err
	}
	if len(page.problem.Editorials) == 0 {
		return store.ErrNotFound
	}
	if page.Statement, err = r.statementOf(editorialOf(page.problem), page.Path()+"/editorial/files"); err != nil {
		return err
	}
	page.Statement.Problem.Attachments = nil // An editorial may link to them, but does not list them.
	return r.render(http.StatusOK, "problem_editorial", page)
}

func sendEditorialFile(r *request) error {
	page, err := r.findProblemWithHelp()
	if err != nil {
		return err
	}
	return r.sendStatementFile(editorialOf(page.problem))
}
