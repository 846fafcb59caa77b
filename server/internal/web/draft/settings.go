package draft

import (
	"maps"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/spacing"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// numberField is a number on the settings page. Its label is the message "settings.NAME".
type numberField struct {
	Name     string
	Min, Max float64
	Whole    bool
}

var (
	limitFields = []numberField{{"time", 0.1, 60, false}, {"memory", 16, 4096, true}, {"output", 1, 256, true}}
	pointsField = numberField{"points", 0, 10000, false}
	// toleranceFields are named like the comparison's flags.
	toleranceFields = []numberField{{"float_absolute_tolerance", 0, 1e6, false}, {"float_relative_tolerance", 0, 1, false}}
)

type settingsPage struct {
	*draftFrame
	Form                      url.Values
	Languages                 []kit.Link
	Limits, Tolerances        []numberField
	Spacings                  []string
	SharedFlags, SimpleGroups bool
}

func ShowSettings(r *kit.Request) error { return settingsView.show(r, nil, nil) }

func loadSettings(r *kit.Request, frame *draftFrame) (any, error) {
	page := settingsPage{draftFrame: frame, Form: settingsForm(frame.Draft), Limits: limitFields, Tolerances: toleranceFields, Spacings: spacing.Rules}
	page.Seen = revisionOf(r, page.Form, frame.refused)
	if frame.typed != nil {
		page.Form = frame.typed
	}
	page.Languages = kit.WrittenLanguages(page.Draft.Problem)
	_, page.SharedFlags = page.Draft.SharedFlags()
	_, page.SimpleGroups = page.Draft.Subtasks()
	return page, nil
}

// settingsForm is the form that would change nothing.
func settingsForm(draft *workshop.Draft) url.Values {
	problem, values := draft.Problem, url.Values{}
	number := func(field string, value float64) { values.Add(field, strconv.FormatFloat(value, 'f', -1, 64)) }
	for language, title := range problem.Titles {
		values.Set("title."+language, title)
	}
	number("time", problem.Limits.Time.Seconds())
	number("memory", float64(problem.Limits.MemoryMiB))
	number("output", float64(problem.Limits.OutputMiB))
	flags, _ := draft.SharedFlags()
	values.Set("arguments", strings.Join(flags, " "))
	comparison, _ := problems.ParseComparison(flags) // A checker's arguments need not be flags.
	values.Set("case_sensitive", strconv.FormatBool(comparison.CaseSensitive))
	values.Set("space_change_sensitive", strconv.FormatBool(comparison.SpaceSensitive))
	values.Set("spacing", comparison.Spacing)
	if comparison.Tolerant {
		number("float_absolute_tolerance", comparison.Absolute)
		number("float_relative_tolerance", comparison.Relative)
	}
	values.Set("interactive", strconv.FormatBool(problem.IsInteractive()))
	if problem.Checker != nil {
		kit.FillCheckerChoice(values, problem.Checker, problem.Checker.Programs[0])
	}
	values.Set("input_file", problem.InputFile)
	values.Set("output_file", problem.OutputFile)
	addSubtaskRows(values, draft)
	return values
}

func SaveSettings(r *kit.Request) error {
	posted, err := changeDraft(r, kit.SmallFormBytes, func(draft *workshop.Draft, posted kit.Form) error {
		if err := workshop.EnsureRevision(r.Gin.Query("seen"), settingsForm(draft)); err != nil {
			return err
		}
		settings, err := readSettings(r, draft, posted.Values)
		if err != nil {
			return err
		}
		return draft.Apply(settings)
	})
	if err != nil {
		return settingsView.show(r, posted.Values, err)
	}
	return redirectToDraft(r, "settings?saved=1")
}

func readSettings(r *kit.Request, draft *workshop.Draft, values url.Values) (settings workshop.Settings, err error) {
	_, shared := draft.SharedFlags()
	_, simple := draft.Subtasks()
	settings.KeepFlags = !shared && values.Get("replace_flags") != "true"
	settings.KeepGroups = !simple && values.Get("replace_groups") != "true"
	settings.Checker, settings.Interactive = kit.CheckerChoice(values, convention.Package), values.Get("interactive") == "true"
	settings.InputFile, settings.OutputFile = draft.Problem.InputFile, draft.Problem.OutputFile
	for field, name := range map[string]*string{"input_file": &settings.InputFile, "output_file": &settings.OutputFile} {
		if values.Has(field) {
			*name = strings.TrimSpace(values.Get(field))
		}
	}
	if settings.Titles, err = readTitles(draft.Problem, values); err != nil {
		return settings, err
	}
	if settings.Limits, err = readLimits(r, draft, values); err != nil {
		return settings, err
	}
	if settings.Flags, err = readFlags(r, draft, values); err != nil || settings.KeepGroups {
		return settings, err
	}
	settings.Subtasks, err = readSubtasks(r, draft, values)
	return settings, err
}

func readTitles(problem *problems.Problem, values url.Values) (titles map[string]string, err error) {
	titles = map[string]string{}
	for _, language := range kit.WrittenLanguages(problem) {
		if titles[language.Target], err = workshop.CleanTitle(values.Get("title." + language.Target)); err != nil {
			return nil, err
		}
	}
	if titles["en"] == "" && problem.Titles["en"] != "" {
		return nil, workshop.ErrBadTitle
	}
	maps.DeleteFunc(titles, func(_, title string) bool { return title == "" })
	return titles, nil
}

// readLimits lets an imported limit stay, even if it is out of bounds.
func readLimits(r *kit.Request, draft *workshop.Draft, values url.Values) (limits problems.Limits, err error) {
	before, numbers := settingsForm(draft), map[string]float64{}
	for _, field := range limitFields {
		if values.Get(field.Name) == before.Get(field.Name) {
			field.Min, field.Max = 0, math.MaxFloat64
		}
		if numbers[field.Name], err = readNumber(r, field, values.Get(field.Name)); err != nil {
			return limits, err
		}
	}
	limits = draft.Problem.Limits
	limits.Time = fromSeconds(numbers["time"])
	limits.MemoryMiB, limits.OutputMiB = int(numbers["memory"]), int(numbers["output"])
	return limits, nil
}

func readNumber(r *kit.Request, field numberField, typed string) (float64, error) {
	value, err := strconv.ParseFloat(strings.TrimSpace(typed), 64)
	if err == nil && value >= field.Min && value <= field.Max && (!field.Whole || value == math.Trunc(value)) {
		return value, nil
	}
	labelKey, key := "settings."+field.Name, "settings.error.number"
	if field.Whole {
		key = "settings.error.whole"
	}
	label, _ := r.Translator.Translate(labelKey)
	return 0, refusal.New(http.StatusBadRequest, key, "Field", label, "Min", kit.Points(field.Min), "Max", kit.Points(field.Max))
}

func readFlags(r *kit.Request, draft *workshop.Draft, values url.Values) (flags []string, err error) {
	before, _ := draft.SharedFlags()
	if draft.Problem.Checker != nil {
		if values.Get("arguments") == strings.Join(before, " ") {
			return before, nil // An imported argument may hold a space.
		}
		return strings.Fields(values.Get("arguments")), nil
	}
	for _, flag := range []string{"case_sensitive", "space_change_sensitive"} {
		if values.Get(flag) == "true" {
			flags = append(flags, flag)
		}
	}
	was, _ := problems.ParseComparison(before)
	rule := was.Spacing
	if values.Has("spacing") {
		rule = values.Get("spacing")
	}
	if spacing.IsRule(rule) {
		flags = append(flags, rule)
	}
	for _, field := range toleranceFields {
		if typed := strings.TrimSpace(values.Get(field.Name)); typed != "" {
			value, err := readNumber(r, field, typed)
			if err != nil {
				return nil, err
			}
			flags = append(flags, field.Name, strconv.FormatFloat(value, 'g', -1, 64))
		}
	}
	if now, _ := problems.ParseComparison(flags); now == was {
		return before, nil
	}
	return flags, nil
}
