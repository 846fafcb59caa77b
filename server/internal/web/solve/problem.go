package solve

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/web/statement"
)

const fastestShown = 10

type ProblemPage struct {
	kit.ContestFrame
	Entry       *store.ContestProblem
	Statement   statement.Page
	Description *store.Description
	// Help says which of the two the page links to.
	Help                struct{ Game, Editorial bool }
	Form                submitForm
	CanRun, CanRegister bool
	// OpenToHacks has the form tell that an accepted source will be shown.
	OpenToHacks bool
	// Tryout is nil unless the page answers a run.
	Tryout    *tryout
	Languages []judge.Language
	Recent    []store.SubmissionSummary
	Fastest   []standings.Solution
	Frozen    bool
	// EntrantID is the viewer's, or 0.
	EntrantID int64
	problem   *problems.Problem
}

// Path is the page's address.
func (p *ProblemPage) Path() string { return "/contests/" + p.Contest.ID + "/problems/" + p.Entry.ID }

// Function is nil unless the problem takes function-style submissions.
func (p *ProblemPage) Function() *problems.Function { return p.problem.Function }

// MaxSourceKiB is the size limit of a submission.
func (p *ProblemPage) MaxSourceKiB() int { return intake.MaxSourceKiB(p.problem) }

// MaxInputKiB is the size limit of a run's own input.
func (p *ProblemPage) MaxInputKiB() int { return maxOwnInputKiB }

// InputHelp explains a run's own input where the statement does not. It is empty for most problems.
func (p *ProblemPage) InputHelp() message.Message { return tools.Of(p.problem).InputHelp() }

// HasSamples reports whether there are any to run on.
func (p *ProblemPage) HasSamples() bool {
	return slices.ContainsFunc(p.problem.Tests, problems.Test.IsSample)
}

// FunctionStarter is empty unless the problem has a driver in the language.
func (p *ProblemPage) FunctionStarter(language judge.Language) string {
	driver, _ := language.Driver(p.problem)
	return driver.Starter
}

// Families groups the languages for the menu. Each group starts with the language that its others are variants of.
func (p *ProblemPage) Families() (families [][]judge.Language) {
	for i, language := range p.Languages {
		if i == 0 || language.Family != p.Languages[i-1].Family {
			families = append(families, nil)
		}
		families[len(families)-1] = append(families[len(families)-1], language)
	}
	return families
}

func ShowProblem(r *kit.Request, page *ProblemPage) (err error) {
	if from := r.Gin.Query("from"); from != "" && r.Viewer.User != nil {
		if page.Form, err = formFromSubmission(r, page, from); err != nil {
			return err
		}
	}
	return renderProblem(r, http.StatusOK, page)
}

// FindProblem starts the page of the problem that the path names. One of practice opens in the viewer's homework, if
// that has it and can be opened from here, since a submission then counts for both.
func FindProblem(r *kit.Request) (*ProblemPage, error) {
	page, err := findProblemIn(r, r.Gin.Param("contest"))
	if err != nil || !page.Contest.IsPractice() {
		return page, err
	}
	homework, err := r.Viewer.HomeworkWith(r.Ctx, page.Entry.ID)
	if err != nil || homework == nil {
		return page, err
	}
	inHomework, err := findProblemIn(r, homework.ID)
	if refusal.Of(err) != nil {
		return page, nil
	}
	return inHomework, err
}

func findProblemIn(r *kit.Request, contestID string) (*ProblemPage, error) {
	frame, err := r.OpenContestByID(contestID, "problems")
	if err != nil {
		return nil, err
	}
	entry, err := r.Viewer.Problem(r.Ctx, frame.Contest, r.Gin.Param("problem"))
	if err != nil {
		return nil, err
	}
	problem, err := r.Catalog.Load(r.Ctx, entry.VersionID)
	return &ProblemPage{ContestFrame: frame, Entry: entry, problem: problem}, err
}

func renderProblem(r *kit.Request, status int, page *ProblemPage) (err error) {
	if page.Statement, err = statement.InContest(r, page.Contest, page.Entry, page.problem); err != nil {
		return err
	}
	if page.Description, err = r.Viewer.Description(r.Ctx, page.Contest, page.Entry); err != nil {
		return err
	}
	helped, err := r.Viewer.GetsHelp(r.Ctx, page.Entry.ID)
	if err != nil {
		return err
	}
	page.Help.Game, page.Help.Editorial = helped && page.problem.Game() != nil, helped && len(page.problem.Editorials) > 0
	if page.OpenToHacks, err = r.Store.IsOpenToHacks(r.Ctx, store.OpeningOf(page.Contest.ID, page.Entry.ID)); err != nil {
		return err
	}
	if page.Fastest, err = r.Viewer.Fastest(r.Ctx, page.Contest, page.Entry.ID, fastestShown); err != nil {
		return err
	}
	page.Frozen = r.Viewer.IsFrozen(page.Contest)
	entrant, err := r.Viewer.Entrant(r.Ctx, page.Contest)
	if err != nil {
		return err
	}
	if entrant != nil {
		page.EntrantID = entrant.ID
	}
	if user := r.Viewer.User; user != nil {
		page.Form.Owner = fmt.Sprintf("%d:%s", user.ID, user.Username)
		own := store.SubmissionFilter{ContestID: page.Contest.ID, ProblemID: page.Entry.ID, EntrantID: page.EntrantID}
		if page.EntrantID == 0 {
			own.UserID = user.ID
		}
		if page.Recent, err = r.Viewer.Submissions(r.Ctx, own, store.Page{Limit: kit.RecentShown}); err != nil {
			return err
		}
	}
	if page.Form.Origin == "" {
		page.Form.Language, page.Form.Function = r.Cookie(languageCookie), r.Cookie(styleCookie) == "true"
	}
	page.Form.Token, page.Form.Encoding = rand.Text(), r.Catalog.Encoding()
	page.CanRun, page.CanRegister = r.Work.RunsPrograms(), r.CanRegister()
	page.Languages = r.Intake.LanguagesFor(page.Contest, page.problem)
	return r.Render(status, "problem", page)
}

func SendProblemFile(r *kit.Request, page *ProblemPage) error {
	return statement.SendFile(r, page.problem)
}
