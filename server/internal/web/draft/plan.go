package draft

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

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

func ShowPlan(r *kit.Request) error { return planView.show(r, nil, nil) }

func loadPlan(r *kit.Request, frame *draftFrame) (any, error) {
	plan, typed := frame.Draft.Problem.Plan, frame.typed
	page := planPage{
		draftFrame: frame, Generators: frame.Draft.Tools().Generators(), Report: reportOf(frame, planTask),
		Size: workshop.PlanSize(plan), Made: frame.Draft.PlannedTests(),
	}
	for i, row := range plan {
		page.Rows = append(page.Rows, shownPlanRow{row, i + 1, workshop.RowKey(i, row), workshop.RowSettings(row)})
	}
	if typed == nil {
		row, key := problems.PlanRow{Generator: r.Gin.Query("generator"), Count: 10, Seed: freshSeed()}, ""
		if index, err := rowIndex(plan, r.Gin.Query("row")); err == nil {
			row, key = plan[index], r.Gin.Query("row")
		}
		typed = fieldsOfRow(row, key)
	}
	if len(page.Generators) > 0 {
		generator, _ := findGenerator(page.Generators, typed.Get("generator"))
		page.Form = &planForm{typed, generator}
	}
	return page, nil
}

// changePlan applies a posted form, and then runs the plan if the form asks for that.
func changePlan(r *kit.Request, keepTyped bool, change func(*workshop.Draft, kit.Form) error) error {
	whole := func(draft *workshop.Draft, posted kit.Form) error {
		// A refused form may be sent again, so it must not have saved its row.
		if posted.Has("run") {
			if err := r.Workshop.EnsureIdle(r.Ctx, draft.Problem.ID); err != nil {
				return err
			}
		}
		return change(draft, posted)
	}
	switch posted, err := changeDraft(r, kit.SmallFormBytes, whole); {
	case err == nil && posted.Has("run"):
		return RunPlan(r)
	case keepTyped:
		return planView.reply(r, posted.Values, err)
	default:
		return planView.reply(r, nil, err)
	}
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
	return planView.start(r, planTask, func(ctx context.Context, job workshop.Job) (any, error) {
		report, err := r.Workshop.RunPlan(ctx, job)
		return testsReport{AddReport: report}, err
	})
}

const (
	paramPrefix   = "param."
	maxArgsLength = 1000
)

// planForm is the form for one row, as typed.
type planForm struct {
	url.Values
	Generator tools.Generator
}

// Param returns what a parameter's field holds.
func (f planForm) Param(param problems.Param) string {
	return cmp.Or(strings.TrimSpace(f.Get(paramPrefix+param.Name)), param.Default)
}

// findGenerator falls back on the first.
func findGenerator(all []tools.Generator, name string) (generator tools.Generator, found bool) {
	index := slices.IndexFunc(all, func(generator tools.Generator) bool { return generator.Name == name })
	if len(all) > 0 {
		generator = all[max(index, 0)]
	}
	return generator, index >= 0
}

func fieldsOfRow(row problems.PlanRow, key string) url.Values {
	fields := url.Values{
		"row": {key}, "generator": {row.Generator}, "args": {strings.Join(row.Args, " ")}, "group": {row.Group},
		"count": {strconv.Itoa(row.Count)}, "seed": {strconv.FormatUint(row.Seed, 10)}, "purpose": {row.Purpose},
	}
	for name, value := range row.Params {
		fields.Set(paramPrefix+name, value)
	}
	return fields
}

func parsePlanRow(draft *workshop.Draft, fields url.Values) (row problems.PlanRow, err error) {
	row = problems.PlanRow{Generator: fields.Get("generator"), Group: fields.Get("group"), Purpose: strings.TrimSpace(fields.Get("purpose"))}
	generator, found := findGenerator(draft.Tools().Generators(), row.Generator)
	switch {
	case !found:
		return row, refusal.New(http.StatusBadRequest, "plan.error.generator", "Name", row.Generator)
	case row.Group != "" && !slices.Contains(draft.TestGroups(), row.Group):
		return row, workshop.ErrNoSuchGroup
	case utf8.RuneCountInString(row.Purpose) > maxDescriptionLength:
		return row, refusal.New(http.StatusBadRequest, "tests.error.description", "Max", maxDescriptionLength)
	}
	if row.Count, err = strconv.Atoi(strings.TrimSpace(fields.Get("count"))); err != nil || row.Count < 1 || row.Count > workshop.MaxTests {
		return row, refusal.New(http.StatusBadRequest, "plan.error.count", "Max", workshop.MaxTests)
	}
	if row.Seed, err = strconv.ParseUint(strings.TrimSpace(fields.Get("seed")), 10, 64); err != nil {
		return row, refusal.New(http.StatusBadRequest, "plan.error.seed")
	}
	if !generator.Uploaded() {
		row.Params, err = planForm{fields, generator}.params()
		return row, err
	}
	row.Args = strings.Fields(fields.Get("args"))
	if line := strings.Join(row.Args, " "); len(line) > maxArgsLength || strings.ContainsFunc(line, unicode.IsControl) {
		return row, refusal.New(http.StatusBadRequest, "plan.error.args", "Max", maxArgsLength)
	}
	return row, nil
}

func (f planForm) params() (map[string]string, error) {
	params := map[string]string{}
	for _, param := range f.Generator.Params {
		value := f.Param(param)
		if len(param.Choices) == 0 {
			number, err := strconv.Atoi(value)
			if err != nil || number < param.Min || number > param.Max {
				return nil, refusal.New(http.StatusBadRequest, "plan.error.number", "Name", param.Name, "Min", param.Min, "Max", param.Max)
			}
		} else if !slices.Contains(param.Choices, value) {
			return nil, refusal.New(http.StatusBadRequest, "plan.error.choice", "Name", param.Name, "Choices", strings.Join(param.Choices, ", "))
		}
		params[param.Name] = value
	}
	return params, nil
}
