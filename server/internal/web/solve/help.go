package solve

import (
	"net/http"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/web/statement"
	"github.com/umpire-judge/umpire/server/internal/work"
)

func FindProblemWithHelp(r *kit.Request) (*ProblemPage, error) {
	page, err := FindProblem(r)
	if err != nil {
		return nil, err
	}
	return page, r.Viewer.CheckHelp(r.Ctx, page.Entry.ID)
}

// editorialOf returns a problem that has nothing but the editorials, in the place of statements.
func editorialOf(problem *problems.Problem) *problems.Problem {
	return &problems.Problem{Statements: problem.Editorials, Attachments: problem.Attachments, Files: problem.Files}
}

func ShowEditorial(r *kit.Request, page *ProblemPage) (err error) {
	if len(page.problem.Editorials) == 0 {
		return store.ErrNotFound
	}
	if page.Statement, err = statement.Of(r, editorialOf(page.problem), page.Path()+"/editorial/files"); err != nil {
		return err
	}
	page.Statement.Problem.Attachments = nil // An editorial may link to them, but does not list them.
	return r.Render(http.StatusOK, "problem_editorial", page)
}

func SendEditorialFile(r *kit.Request, page *ProblemPage) error {
	return statement.SendFile(r, editorialOf(page.problem))
}

type languagesPage struct {
	MemoryMiB int
	Languages []kit.LanguageHelp
}

func ShowLanguages(r *kit.Request) error {
	return r.Render(http.StatusOK, "languages", languagesPage{work.ExampleMemoryMiB, r.DescribeLanguages()})
}
