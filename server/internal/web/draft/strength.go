package draft

import (
	"context"
	"path"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const (
	strengthTask = "strength"
	gridColumns  = 20
)

type strengthPage struct {
	*draftFrame
	*workshop.Strength
	Grid kit.Paged[gridColumn]
	Plot timePlot
	// Answers is empty for an interactive problem, which has none.
	Answers     workshop.AnswerSpread
	MutantsCard mutantsCard
}

// gridColumn is a test, with its place in each row's cells.
type gridColumn struct {
	problems.Test
	Index int
	Group string
}

func (p *strengthPage) TestName(index int) string { return p.Draft.Problem.Tests[index].Name }

// GridLink leads to the page of the grid that has a test.
func (p *strengthPage) GridLink(index int) string {
	return "?page=" + strconv.Itoa(index/gridColumns+1) + "#grid"
}

// rejection is a verdict on a test, with a link to its cell.
type rejection struct {
	Verdict    judge.Verdict
	Test, Link string
}

// FirstRejection is nil for a solution that passes every test.
func (p *strengthPage) FirstRejection(row *workshop.Row) *rejection {
	if len(row.Rejections) == 0 {
		return nil
	}
	index := row.Rejections[0]
	return &rejection{row.Cells[index].Verdict, p.TestName(index), p.GridLink(index)}
}

// IsLopsided reports whether one answer is so common that a guess does well. A checker may not use the answers at all.
func (p *strengthPage) IsLopsided() bool {
	problem := p.Draft.Problem
	return problem.Checker == nil && len(problem.Tests) >= 4 && 4*p.Answers.Commonest[0].Tests >= 3*len(problem.Tests)
}

// HasResults reports whether anything has been run that still holds.
func (p *strengthPage) HasResults() bool {
	return slices.ContainsFunc(p.Rows, func(row *workshop.Row) bool {
		return row.Status != workshop.NotRun || slices.ContainsFunc(row.Cells, func(cell workshop.Cell) bool { return cell.Verdict != "" })
	})
}

// Summary is the last part of the key of the page's first sentence.
func (p *strengthPage) Summary() string {
	switch {
	case len(p.Draft.Problem.Tests) == 0:
		return "no_tests"
	case len(p.Rows) == 0:
		return "no_solutions"
	case p.Busy() && p.Task.Kind == strengthTask:
		return "running"
	case !p.HasResults():
		return "never"
	case len(p.FailingRight) > 0:
		return "failing"
	case len(p.SurvivingWrong) > 0:
		return "weak"
	case len(p.With(workshop.Misscored)) > 0:
		return "misscored"
	case p.Stale:
		return "stale"
	case len(p.With(workshop.Caught))+len(p.With(workshop.Mislabelled)) == 0:
		return "no_wrong"
	case len(p.With(workshop.Passes)) == 0:
		return "no_right"
	case len(p.With(workshop.Skipped))+len(p.With(workshop.Broken)) > 0:
		return "partly"
	}
	return "strong"
}

func ShowStrength(r *kit.Request) error { return strengthView.show(r, nil, nil) }

func loadStrength(r *kit.Request, frame *draftFrame) (_ any, err error) {
	page := &strengthPage{draftFrame: frame, Grid: gridPage(r, frame.Draft)}
	if page.Strength, err = r.Workshop.Strength(r.Ctx, page.Draft); err != nil {
		return nil, err
	}
	if page.MutantsCard, err = loadMutants(r, frame, page.Mutants); err != nil {
		return nil, err
	}
	page.Plot = newTimePlot(page.Rows, page.Draft.Problem)
	if !page.Draft.Problem.IsInteractive() {
		page.Answers, err = page.Draft.AnswerSpread()
	}
	return page, err
}

func gridPage(r *kit.Request, draft *workshop.Draft) kit.Paged[gridColumn] {
	tests := draft.Problem.Tests
	last := max(1, (len(tests)+gridColumns-1)/gridColumns)
	number, _ := strconv.Atoi(r.Gin.Query("page"))
	page := kit.Paged[gridColumn]{Number: min(max(number, 1), last)}
	for i := (page.Number - 1) * gridColumns; i < min(page.Number*gridColumns, len(tests)); i++ {
		page.Items = append(page.Items, gridColumn{tests[i], i, path.Base(path.Dir(tests[i].Name))})
	}
	if page.Number > 1 {
		page.Previous = r.PageLink(page.Number-1) + "#grid"
	}
	if page.Number < last {
		page.Next = r.PageLink(page.Number+1) + "#grid"
	}
	return page
}

func RunSolutions(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err != nil {
		return err
	}
	problemID, shop := r.Gin.Param("problem"), r.Workshop
	err = shop.Start(r.Ctx, problemID, strengthTask, func(ctx context.Context, job workshop.Job) (any, error) {
		if posted.Has("afresh") {
			if err := shop.Store.KeepSolutionRuns(ctx, problemID, nil); err != nil {
				return nil, err
			}
		}
		return nil, shop.RunSolutions(ctx, job)
	})
	if err != nil {
		return err
	}
	return redirectToDraft(r, "strength")
}

func AddSubmissionToDraft(r *kit.Request, submission *store.SubmissionSummary, posted kit.Form) error {
	source, err := r.Store.Source(r.Ctx, submission.ID)
	if err != nil {
		return err
	}
	err = r.Workshop.AddSubmission(r.Ctx, submission.Submission, source, problems.Expectation(posted.Get("expected")))
	if err != nil {
		return err
	}
	if posted.Get("tab") == "harden" {
		return r.Redirect(kit.DraftPath(submission.ProblemID) + "/harden")
	}
	return r.Redirect(kit.DraftPath(submission.ProblemID) + "/strength")
}
