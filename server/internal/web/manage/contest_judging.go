package manage

import (
	"cmp"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// keptAmong lists the problems of which a contest keeps another version than the published one.
func keptAmong(listed []store.ContestProblem) []store.ContestProblem {
	return slices.DeleteFunc(slices.Clone(listed), func(problem store.ContestProblem) bool { return !problem.IsKept() })
}

// MoveToPublished goes on to the rejudge, if the contest has verdicts from another version.
func MoveToPublished(r *kit.Request, c *store.Contest, posted kit.Form) error {
	problemID, number := posted.Get("problem"), posted.WholeNumber("version", math.MaxInt32)
	r.Audit("contest.move_version", "problem", problemID, "version", number)
	if err := r.Viewer.CheckMove(r.Ctx, c, problemID); err != nil {
		return err
	}
	if err := r.Store.MoveToPublished(r.Ctx, c.ID, problemID, number); err != nil {
		return err
	}
	outdated, err := r.Store.ContestsToRejudge(r.Ctx, problemID)
	if err != nil || !slices.ContainsFunc(outdated, func(other store.Contest) bool { return other.ID == c.ID }) {
		return err
	}
	return offerRejudge(r, c, url.Values{"offer": {"version"}, "problem": {problemID}})
}

func offerRejudge(r *kit.Request, c *store.Contest, query url.Values) error {
	return r.Redirect("/admin/contests/" + c.ID + "/rejudge?" + query.Encode())
}

// timeFactorField is one language's. Seen is what is saved.
type timeFactorField struct{ ID, Name, Typed, Seen string }

func timeFactorFields(r *kit.Request, frame manageFrame) (fields []timeFactorField) {
	offered := r.Intake.Languages()
	for _, language := range r.Languages {
		field := timeFactorField{ID: language.ID, Name: language.Name}
		if factor, given := frame.Contest.TimeFactors[language.ID]; given {
			field.Seen = strconv.FormatFloat(factor, 'f', -1, 64)
		} else if !hasLanguage(offered, language.ID) || !frame.Contest.Takes(language.ID) {
			continue
		}
		if field.Typed = field.Seen; frame.Form.Has("factor." + language.ID) {
			field.Typed = frame.Form.Get("factor." + language.ID)
		}
		fields = append(fields, field)
	}
	return fields
}

// SaveTimeFactors saves only the fields that were edited, and goes on to the rejudge if anything was submitted.
func SaveTimeFactors(r *kit.Request, c *store.Contest, posted kit.Form) error {
	changed, offer := map[string]float64{}, url.Values{"offer": {"factor"}}
	for _, language := range r.Languages {
		typed := strings.TrimSpace(posted.Get("factor." + language.ID))
		if !posted.Has("factor."+language.ID) || posted.Has("seen."+language.ID) && typed == posted.Get("seen."+language.ID) {
			continue
		}
		factor, err := contest.ParseTimeFactor(typed, language.Name)
		if err != nil {
			return err
		}
		changed[language.ID] = factor
		offer.Set("language", language.ID)
	}
	r.Audit("contest.time_factors", "factors", changed)
	activity, err := r.Store.ContestActivity(r.Ctx, c)
	if err = cmp.Or(err, r.Contests.SetTimeFactors(r.Ctx, c.ID, changed)); err != nil || len(changed) == 0 || activity.Submissions == 0 {
		return err
	}
	if len(changed) > 1 {
		offer.Del("language")
	}
	return offerRejudge(r, c, offer)
}
