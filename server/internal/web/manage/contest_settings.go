package manage

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const maxContestMinutes = int(contest.MaxLength / time.Minute)

type contestSettingsPage struct {
	manageFrame
	// Instant is the start, for the script to show in the browser's zone. It is 0 in a form that was typed in.
	Instant int64
}

// Rules are those that the form offers.
func (contestSettingsPage) Rules() []standings.Rule { return standings.Offered() }

func contestSettingsOf(c *store.Contest) contestSettingsPage {
	schedule := contest.ScheduleOf(c)
	fields := url.Values{
		"name": {c.Name}, "start": {schedule.Start.UTC().Format(contest.WallLayout)}, "zone": {"UTC"},
		"hours": {strconv.Itoa(int(schedule.Length.Hours()))}, "minutes": {strconv.Itoa(int(schedule.Length.Minutes()) % 60)},
		"freeze": {strconv.Itoa(int(schedule.Freeze.Minutes()))}, "rule": {string(c.Ranking)},
		"penalty": {strconv.Itoa(c.PenaltyMinutes)}, "entry": {"invited"},
	}
	if c.OpenEntry {
		fields.Set("entry", "open")
	}
	return contestSettingsPage{manageFrame{Form: fields}, schedule.Start.UnixMilli()}
}

func loadContestSettings(_ *kit.Request, frame manageFrame) (any, error) {
	if frame.Form != nil {
		return contestSettingsPage{manageFrame: frame}, nil
	}
	page := contestSettingsOf(frame.Contest)
	page.ContestFrame, page.Error = frame.ContestFrame, frame.Error
	seen, err := json.Marshal(contest.SettingsOf(frame.Contest))
	page.Form.Set("seen", string(seen))
	return page, err
}

func ShowNewContest(r *kit.Request) error {
	start := r.Viewer.Now.Truncate(time.Hour).Add(24 * time.Hour)
	privacy := usualPrivacy(r)
	page := contestSettingsOf(&store.Contest{
		Ranking: standings.Offered()[0], PenaltyMinutes: 20, OpenEntry: privacy.Audience == access.Everyone,
		StartsAt: &start, EndsAt: new(start.Add(3 * time.Hour)),
	})
	maps.Copy(page.Form, privacyFields(privacy))
	return r.Render(http.StatusOK, "admin_contest_new", page)
}

// usualPrivacy keeps a teacher's contests among their entrants.
func usualPrivacy(r *kit.Request) contest.Privacy {
	if r.Viewer.Can(access.ManageContest, access.Site()) {
		return contest.Privacy{}
	}
	return contest.Privacy{Audience: access.Entrants, BoardAudience: access.Entrants}
}

func CreateContest(r *kit.Request) error {
	var settings contest.Settings
	var created *store.Contest
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err == nil {
		settings, err = readContestSettings(posted, nil, r.Viewer.Now)
	}
	if err == nil && settings.WouldStart(nil, r.Viewer.Now) {
		err = confirmSavedStart(r, settings, posted)
	}
	if err == nil {
		created, err = r.Contests.Create(r.Ctx, r.Viewer.User, strings.TrimSpace(posted.Get("id")), settings, readPrivacy(posted.Values, usualPrivacy(r)))
	}
	if err != nil {
		status, message := r.Explain(err)
		return r.Render(status, "admin_contest_new", contestSettingsPage{manageFrame: manageFrame{Form: posted.Values, Error: message}})
	}
	auditSettings(r, "contest.create", created)
	r.Audited.ContestID = created.ID
	return r.Redirect("/admin/contests/" + created.ID + "/problems")
}

func SaveContestSettings(r *kit.Request, c *store.Contest, posted kit.Form) error {
	if !contest.IsEditable(c) {
		return store.ErrResultFinal
	}
	var seen *contest.Settings
	shownStart := c.StartsAt
	if text := posted.Get("seen"); text != "" {
		if seen = new(contest.Settings); json.Unmarshal([]byte(text), seen) != nil {
			return refusal.New(http.StatusBadRequest, "error.form")
		}
		shownStart = &seen.Schedule.Start
	}
	settings, err := readContestSettings(posted, shownStart, r.Viewer.Now)
	if settings.Seen = seen; err == nil && settings.WouldStart(c, r.Viewer.Now) {
		err = confirmSavedStart(r, settings, posted)
	}
	if err != nil {
		return err
	}
	if c, err = r.Contests.Configure(r.Ctx, c.ID, settings); err != nil {
		return err
	}
	auditSettings(r, "contest.settings", c)
	return r.Redirect("/admin/contests/" + c.ID)
}

func confirmSavedStart(r *kit.Request, settings contest.Settings, posted kit.Form) error {
	if posted.Get("start_now") != "" {
		return confirmStart(r, settings, posted)
	}
	start := strings.Replace(posted.Get("start"), "T", " ", 1) + " (" + posted.Get("zone") + ")"
	return r.Confirm(posted, "confirm.past_start", "Name", settings.Name, "Start", start)
}

func confirmStart(r *kit.Request, settings contest.Settings, posted kit.Form) error {
	minutes := int(settings.Schedule.Length.Minutes())
	return r.Confirm(posted, "confirm.start", "Name", settings.Name, "Hours", minutes/60, "Minutes", minutes%60)
}

func auditSettings(r *kit.Request, action string, c *store.Contest) {
	schedule := contest.ScheduleOf(c)
	r.Audit(action, "name", c.Name, "start", schedule.Start.UTC().Format(time.RFC3339), "length", schedule.Length, "freeze", schedule.Freeze,
		"rule", c.Ranking, "penalty", c.PenaltyMinutes, "open", c.OpenEntry)
}

// readContestSettings takes the start that the contest has, if any, so that a form that shows it moves nothing.
func readContestSettings(posted kit.Form, start *time.Time, now time.Time) (settings contest.Settings, err error) {
	hours, minutes := posted.WholeNumber("hours", maxContestMinutes/60), posted.WholeNumber("minutes", maxContestMinutes)
	freeze := posted.WholeNumber("freeze", maxContestMinutes)
	settings = contest.Settings{
		Name: strings.Join(strings.Fields(strings.ToValidUTF8(posted.Get("name"), "")), " "), Rule: standings.Rule(posted.Get("rule")),
		PenaltyMinutes: posted.WholeNumber("penalty", contest.MaxPenaltyMinutes), OpenEntry: posted.Get("entry") == "open",
		Schedule: contest.Schedule{
			Start: now.Truncate(time.Second), Length: time.Duration(hours*60+minutes) * time.Minute, Freeze: time.Duration(freeze) * time.Minute,
		},
	}
	switch err = settings.Check(); {
	case err != nil:
	case hours < 0 || minutes < 0:
		err = contest.ErrLength
	case freeze < 0:
		err = contest.ErrLongFreeze
	case posted.Get("start_now") == "":
		wall := strings.Replace(strings.TrimSpace(posted.Get("start")), " ", "T", 1)
		settings.Schedule.Start, err = contest.Instant(wall, strings.TrimSpace(posted.Get("zone")), start)
	}
	return settings, err
}
