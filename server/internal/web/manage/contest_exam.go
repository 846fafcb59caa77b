package manage

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// Exam is the page of a contest's personal window, languages and files.
var Exam = Tab{"exam", "/exam", loadContestExam}

type contestExamPage struct {
	manageFrame
	Languages []judge.Language
	Problems  []examProblem
}

type examProblem struct {
	store.ContestProblem
	// Own is the problem if the contest cannot name its files.
	Own *problems.Problem
}

// Takes reports whether the form has a language ticked.
func (p contestExamPage) Takes(id string) bool { return slices.Contains(p.Form["language"], id) }

// examFields returns the form as it is saved, with a digest of it in "seen".
func examFields(c *store.Contest, listed []store.ContestProblem) url.Values {
	fields := url.Values{"hours": {strconv.Itoa(c.PersonalMinutes / 60)}, "minutes": {strconv.Itoa(c.PersonalMinutes % 60)}, "language": c.Languages}
	if c.NamedFiles {
		fields.Set("named_files", "true")
	}
	for _, problem := range listed {
		fields.Set("base."+problem.ID, problem.BaseName)
	}
	fields.Set("seen", stale.Digest(fields.Encode()))
	return fields
}

func loadContestExam(r *kit.Request, frame manageFrame) (any, error) {
	if frame.Contest.Homework || frame.Contest.Archived {
		return nil, store.ErrNotFound
	}
	listed, err := r.Viewer.Problems(r.Ctx, frame.Contest)
	if err != nil {
		return nil, err
	}
	if frame.Form == nil {
		frame.Form = examFields(frame.Contest, listed)
	}
	offered := r.Intake.Languages()
	page := contestExamPage{manageFrame: frame, Languages: slices.DeleteFunc(slices.Clone(r.Languages), func(language judge.Language) bool {
		return !hasLanguage(offered, language.ID) && !slices.Contains(frame.Contest.Languages, language.ID)
	})}
	for _, entry := range listed {
		if entry.VersionID == 0 { // Another contest withholds it from the viewer.
			continue
		}
		problem, err := r.Catalog.Load(r.Ctx, entry.VersionID)
		if err != nil {
			return nil, err
		}
		shown := examProblem{ContestProblem: entry}
		if (judge.Terms{BaseName: entry.BaseName}).WithFiles(problem) == problem {
			shown.Own = problem
		}
		page.Problems = append(page.Problems, shown)
	}
	return page, nil
}

func hasLanguage(languages []judge.Language, id string) bool {
	return slices.ContainsFunc(languages, func(language judge.Language) bool { return language.ID == id })
}

func SaveConditions(r *kit.Request, c *store.Contest, posted kit.Form) error {
	listed, err := r.Viewer.Problems(r.Ctx, c)
	if err != nil {
		return err
	}
	if seen := posted.Get("seen"); seen != "" && seen != examFields(c, listed).Get("seen") {
		return stale.ErrChanged
	}
	hours, minutes := posted.WholeNumber("hours", contest.MaxMinutes/60), posted.WholeNumber("minutes", contest.MaxMinutes)
	conditions := contest.Conditions{
		PersonalMinutes: hours*60 + minutes, NamedFiles: posted.Get("named_files") != "", BaseNames: map[string]string{},
		Languages: slices.Compact(slices.Sorted(slices.Values(posted.Values["language"]))),
	}
	if hours < 0 || minutes < 0 {
		conditions.PersonalMinutes = -1
	}
	if slices.ContainsFunc(conditions.Languages, func(id string) bool { return !hasLanguage(r.Languages, id) }) {
		return refusal.New(http.StatusBadRequest, "submit.error.language")
	}
	for _, problem := range listed {
		if posted.Has("base." + problem.ID) {
			conditions.BaseNames[problem.ID] = strings.TrimSpace(posted.Get("base." + problem.ID))
		}
	}
	r.Audit("contest.exam", "minutes", conditions.PersonalMinutes, "languages", conditions.Languages, "files", conditions.NamedFiles, "names", conditions.BaseNames)
	return r.Contests.SetConditions(r.Ctx, c, conditions)
}

func GiveExtraTime(r *kit.Request, c *store.Contest, posted kit.Form) error {
	minutes := posted.WholeNumber("minutes", contest.MaxMinutes)
	entrant, err := r.Contests.GiveExtraTime(r.Ctx, c, r.Number("entrant"), minutes)
	if err == nil {
		r.Audit("entrant.extra_time", "minutes", minutes, "entrant", entrant.Name)
	}
	return err
}
