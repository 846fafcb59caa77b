package draft

import (
	"cmp"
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
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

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
