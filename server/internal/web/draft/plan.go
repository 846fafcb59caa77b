package draft

import (
	"context"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const (
	maxPlanRows = 200
	planTask    = "run_plan"
)

var errRowGone = refusal.New(http.StatusNotFound, "plan.error.gone")

type planPage struct {
	*draftFrame
	testLimits
	Rows       []shownPlanRow
	Generators []tools.Generator
	// Size is how many tests the plan makes, and Made how many of the draft's it has made.
	Size, Made int
	Report     *testsReport
	// Form is nil if there is no generator.
	Form *planForm
}

type shownPlanRow struct {
	problems.PlanRow
	Number        int
	Key, Settings string
}

// freshSeed is not left at a default, since the built-in generators are public.
func freshSeed() uint64 { return rand.Uint64N(math.MaxInt32) } //nolint:gosec // The source is ChaCha8, seeded by the system.

func rowIndex(plan []problems.PlanRow, key string) (int, error) {
	for i, row := range plan {
		if workshop.RowKey(i, row) == key {
			return i, nil
		}
	}
	return 0, errRowGone
}

func ShowPlan(r *kit.Request) error { return renderPlan(r, nil, nil) }

// renderPlan shows the tab, with why a form was refused and what was typed in it, if anything.
func renderPlan(r *kit.Request, refused error, typed *kit.Form) error {
	frame, err := frameOf(r, "plan", r.Workshop.View)
	if err != nil {
		return err
	}
	problem := frame.Draft.Problem
	page := planPage{
		draftFrame: frame, Generators: tools.Of(problem).Generators(), Size: workshop.PlanSize(problem.Plan), Report: reportOf(frame, planTask),
	}
	for i, row := range problem.Plan {
		page.Rows = append(page.Rows, shownPlanRow{row, i + 1, workshop.RowKey(i, row), workshop.RowSettings(row)})
	}
	for _, test := range problem.Tests {
		if workshop.OriginOf(test) == workshop.Planned {
			page.Made++
		}
	}
	if typed == nil {
		row, key := problems.PlanRow{Generator: r.Gin.Query("generator"), Count: 10, Seed: freshSeed()}, ""
		if index, err := rowIndex(problem.Plan, r.Gin.Query("row")); err == nil {
			row, key = problem.Plan[index], r.Gin.Query("row")
		}
		typed = &kit.Form{Values: fieldsOfRow(row, key)}
	}
	if len(page.Generators) > 0 {
		generator, _ := findGenerator(page.Generators, typed.Get("generator"))
		page.Form = &planForm{typed.Values, generator}
	}
	return r.Render(statusFor(r, frame, refused), "draft_plan", page)
}

// changePlan applies a posted form, and then runs the plan if the form asks for that.
func changePlan(r *kit.Request, keepTyped bool, change func(*workshop.Draft, kit.Form) error) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err == nil {
		err = r.Workshop.Change(r.Ctx, r.Gin.Param("problem"), nil, func(draft *workshop.Draft) error { return change(draft, posted) })
	}
	switch {
	case err != nil && keepTyped:
		return renderPlan(r, err, &posted)
	case err != nil:
		return renderPlan(r, err, nil)
	case posted.Has("run"):
		return RunPlan(r)
	}
	return redirectToDraft(r, "plan")
}

func SavePlanRow(r *kit.Request) error {
	return changePlan(r, true, func(draft *workshop.Draft, posted kit.Form) error {
		row, err := parsePlanRow(draft, posted.Values)
		if err != nil {
			return err
		}
		index := len(draft.Problem.Plan)
		if key := posted.Get("row"); key != "" {
			if index, err = rowIndex(draft.Problem.Plan, key); err != nil {
				return err
			}
		}
		draft.SaveRow(index, row)
		return checkPlanSize(draft.Problem.Plan)
	})
}

func checkPlanSize(plan []problems.PlanRow) error {
	if len(plan) > maxPlanRows || workshop.PlanSize(plan) > workshop.MaxTests {
		return refusal.New(http.StatusBadRequest, "plan.error.size", "Rows", maxPlanRows, "Tests", strconv.Itoa(workshop.MaxTests))
	}
	return nil
}

func RemovePlanRow(r *kit.Request) error {
	return changePlan(r, false, func(draft *workshop.Draft, posted kit.Form) error {
		index, err := rowIndex(draft.Problem.Plan, posted.Get("row"))
		if err == nil {
			draft.Problem.Plan = slices.Delete(draft.Problem.Plan, index, index+1)
		}
		return err
	})
}

// LoadDefaultPlan adds to the rows that are there, so that none is lost.
func LoadDefaultPlan(r *kit.Request) error {
	return changePlan(r, false, func(draft *workshop.Draft, _ kit.Form) error {
		rows := draft.Tools().DefaultPlan(freshSeed())
		if len(rows) == 0 {
			return refusal.New(http.StatusBadRequest, "plan.error.no_default")
		}
		draft.Problem.Plan = append(draft.Problem.Plan, rows...)
		return checkPlanSize(draft.Problem.Plan)
	})
}

func RunPlan(r *kit.Request) error {
	shop := r.Workshop
	err := shop.Start(r.Ctx, r.Gin.Param("problem"), planTask, func(ctx context.Context, job workshop.Job) (any, error) {
		report, err := shop.RunPlan(ctx, job)
		return testsReport{AddReport: report}, err
	})
	if err != nil {
		return renderPlan(r, err, nil)
	}
	return redirectToDraft(r, "plan")
}
