package web

import (
	"cmp"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/schedule"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	maxContestID      = 36
	maxContestName    = 100
	maxPenaltyMinutes = 1000
	maxContestMinutes = int(schedule.MaxLength / time.Minute)
)

var contestIDPattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)

func init() {
	get("/admin/contests/new", organizers, func(r *request) error {
		start := r.viewer.Now.Truncate(time.Hour).Add(24 * time.Hour)
		return r.render(http.StatusOK, "admin_contest_new", contestSettingsOf(&store.Contest{
			Ranking: standings.ICPC, PenaltyMinutes: 20, OpenEntry: true, StartsAt: &start, EndsAt: new(start.Add(3 * time.Hour)),
		}))
	})
	post("/admin/contests/new", organizers, createContest)
	manageTab{"settings", "/settings", loadContestSettings}.register(map[string]contestAction{"/settings": saveContestSettings})

}

type contestSettingsPage struct {
	manageFrame
	// Instant is the start, for the script to show in the browser's zone. It is 0 in a form that was typed in.
	Instant int64
}

func contestSettingsOf(contest *store.Contest) contestSettingsPage {
	plan := schedule.Of(contest)
	fields := url.Values{
		"name": {contest.Name}, "start": {plan.Start.UTC().Format(schedule.WallLayout)}, "zone": {"UTC"},
		"hours": {strconv.Itoa(int(plan.Length.Hours()))}, "minutes": {strconv.Itoa(int(plan.Length.Minutes()) % 60)},
		"freeze": {strconv.Itoa(int(plan.Freeze.Minutes()))}, "rule": {string(contest.Ranking)},
		"penalty": {strconv.Itoa(contest.PenaltyMinutes)}, "entry": {"invited"},
	}
	if contest.OpenEntry {
		fields.Set("entry", "open")
	}
	return contestSettingsPage{manageFrame{Form: fields}, plan.Start.UnixMilli()}
}

func loadContestSettings(_ *request, frame manageFrame) (any, error) {
	if frame.Error != "" {
		return contestSettingsPage{manageFrame: frame}, nil
	}
	page := contestSettingsOf(frame.Contest)
	page.contestFrame = frame.contestFrame
	return page, nil
}

func createContest(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	contest := &store.Contest{}
	if err == nil {
		err = r.readContestSettings(posted, contest, store.Activity{})
	}
	if err == nil {
		contest.ID, err = newContestID(strings.TrimSpace(posted.Get("id")), contest)
	}
	if err == nil {
		err = r.Store.CreateContest(r.ctx, contest)
	}
	if err != nil {
		status, message := r.explain(err)
		return r.render(status, "admin_contest_new", contestSettingsPage{manageFrame: manageFrame{Form: posted.Values, Error: message}})
	}
	r.auditSettings("contest.create", contest)
	r.audited.ContestID = contest.ID
	return r.redirect("/admin/contests/" + contest.ID + "/problems")
}

// newContestID makes one from the name if none is typed, or from the date if the name has no Latin letters.
func newContestID(typed string, contest *store.Contest) (string, error) {
	fromName := notInID.ReplaceAllString(strings.ToLower(contest.Name), "-")
	id := cmp.Or(typed, strings.Trim(fromName[:min(len(fromName), maxContestID)], "-"), contest.StartsAt.UTC().Format("contest-20060102"))
	if id == "new" {
		return "", store.ErrContestExists
	}
	if len(id) > maxContestID || !contestIDPattern.MatchString(id) {
		return "", refusal.New(http.StatusBadRequest, "manage.error.id", "Most", maxContestID)
	}
	return id, nil
}

func saveContestSettings(r *request, contest *store.Contest, posted form) error {
	err := r.editContest(contest.ID, func(contest *store.Contest, activity store.Activity) error {
		if err := r.readContestSettings(posted, contest, activity); err != nil {
			return err
		}
		r.auditSettings("contest.settings", contest)
		return nil
	})
	if err != nil {
		return err
	}
	return r.redirect("/admin/contests/" + contest.ID)
}

func (r *request) auditSettings(action string, contest *store.Contest) {
	plan := schedule.Of(contest)
	r.audit(action, "name", contest.Name, "start", plan.Start.UTC().Format(time.RFC3339), "length", plan.Length, "freeze", plan.Freeze,
		"rule", contest.Ranking, "penalty", contest.PenaltyMinutes, "open", contest.OpenEntry)
}

func (r *request) readContestSettings(posted form, contest *store.Contest, activity store.Activity) error {
	contest.Name = strings.Join(strings.Fields(strings.ToValidUTF8(posted.Get("name"), "")), " ")
	contest.Ranking = standings.Rule(posted.Get("rule"))
	contest.OpenEntry = posted.Get("entry") == "open"
	var penaltyOK bool
	switch contest.PenaltyMinutes, penaltyOK = posted.wholeNumber("penalty", maxPenaltyMinutes); {
	case contest.Name == "" || utf8.RuneCountInString(contest.Name) > maxContestName:
		return refusal.New(http.StatusBadRequest, "manage.error.name", "Most", maxContestName)
	case contest.Ranking != standings.ICPC && contest.Ranking != standings.IOI:
		return refusal.New(http.StatusBadRequest, "manage.error.rule")
	case !penaltyOK:
		return refusal.New(http.StatusBadRequest, "manage.error.penalty", "Most", maxPenaltyMinutes)
	}
	plan, err := readContestPlan(posted, contest, r.viewer.Now)
	if err != nil {
		return err
	}
	return plan.Apply(contest, activity, time.Now())
}

func readContestPlan(posted form, contest *store.Contest, now time.Time) (plan schedule.Plan, err error) {
	hours, hoursOK := posted.wholeNumber("hours", maxContestMinutes/60)
	minutes, minutesOK := posted.wholeNumber("minutes", maxContestMinutes)
	if !hoursOK || !minutesOK {
		return plan, schedule.ErrLength
	}
	freeze, ok := posted.wholeNumber("freeze", maxContestMinutes)
	if !ok {
		return plan, schedule.ErrLongFreeze
	}
	plan.Length, plan.Freeze = time.Duration(hours*60+minutes)*time.Minute, time.Duration(freeze)*time.Minute
	if posted.Get("start_now") != "" {
		plan.Start = now.Truncate(time.Second)
		return plan, nil
	}
	wall := strings.Replace(strings.TrimSpace(posted.Get("start")), " ", "T", 1)
	plan.Start, err = schedule.Instant(wall, strings.TrimSpace(posted.Get("zone")), contest.StartsAt)
	return plan, err
}
