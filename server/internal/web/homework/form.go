// Package homework serves what a teacher works with: the form that assigns homework, the marks and the gradebook.
package homework

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const maxHours = int(contest.MaxLength / time.Hour)

var errForm = refusal.New(http.StatusBadRequest, "error.form")

type formPage struct {
	// The frame has no Contest on the page for a new homework.
	kit.ContestFrame
	Form  url.Values
	Error string
	// Start and Deadline are for the script to show in the browser's zone. They are 0 in a form that was typed in.
	Start, Deadline int64
	Groups          []store.Group
	Lists           []visibility.TopicList
}

func (p formPage) HasGroup(id int64) bool {
	return slices.Contains(p.Form["group"], strconv.FormatInt(id, 10))
}

func (p *formPage) fill(homework contest.Homework) {
	p.Form = url.Values{
		"name": {homework.Name}, "deadline": {homework.Deadline.UTC().Format(contest.WallLayout)}, "zone": {"UTC"},
		"late_days": {strconv.Itoa(homework.Late.Hours / 24)}, "late_hours": {strconv.Itoa(homework.Late.Hours % 24)},
		"late_percent": {strconv.Itoa(homework.Late.Percent)}, "offers_help": {strconv.FormatBool(homework.OffersHelp)},
	}
	if p.Deadline = homework.Deadline.UnixMilli(); !homework.Start.IsZero() {
		p.Start = homework.Start.UnixMilli()
		p.Form.Set("start", homework.Start.UTC().Format(contest.WallLayout))
	}
	for _, id := range homework.GroupIDs {
		p.Form.Add("group", strconv.FormatInt(id, 10))
	}
}

func (p formPage) render(r *kit.Request, failure error) (err error) {
	if p.Groups, err = r.Viewer.Groups(r.Ctx); err != nil {
		return err
	}
	if p.Contest == nil {
		bank, err := r.Viewer.UsableProblems(r.Ctx)
		if err != nil {
			return err
		}
		if p.Lists, err = bank.TopicLists(r.Ctx); err != nil {
			return err
		}
	}
	var status int
	status, p.Error = r.Explain(failure)
	return r.Render(status, "admin_homework", p)
}

// ShowNew takes the groups and the topic list to start with from the query.
func ShowNew(r *kit.Request) error {
	var page formPage
	page.fill(contest.Homework{Deadline: r.Viewer.Now.Truncate(time.Hour).AddDate(0, 0, 7), Late: standings.Late{Percent: 20}, OffersHelp: true})
	page.Form["group"], page.Form["list"] = r.Gin.QueryArray("group"), r.Gin.QueryArray("list")
	return page.render(r, nil)
}

func Assign(r *kit.Request, posted kit.Form) error {
	var assigned *store.Contest
	homework, homeworkErr := readHomework(posted, contest.Homework{Start: r.Viewer.Now.Truncate(time.Second)})
	problemIDs, err := readProblems(r, posted)
	if err = cmp.Or(homeworkErr, err); err == nil {
		assigned, err = r.Contests.Assign(r.Ctx, r.Viewer, homework, problemIDs)
	}
	if err != nil {
		return formPage{Form: posted.Values}.render(r, err)
	}
	audit(r, "homework.assign", homework)
	r.Audited.ContestID = assigned.ID
	return r.Redirect(marksPath(assigned))
}

// readProblems returns those of the topic list, and then those that were typed.
func readProblems(r *kit.Request, posted kit.Form) (ids []string, err error) {
	bank, err := r.Viewer.UsableProblems(r.Ctx)
	if err != nil {
		return nil, err
	}
	if chosen := posted.Get("list"); chosen != "" {
		id, _ := strconv.ParseInt(chosen, 10, 64) // No list has the id 0.
		list, err := bank.TopicList(r.Ctx, id)
		if err != nil {
			return nil, err
		}
		for _, problem := range list.Problems {
			ids = append(ids, problem.ID)
		}
	}
	typed, err := kit.NamedProblems(bank, posted.Get("problems"))
	return append(ids, typed...), err
}

// readHomework keeps the start that was shown if the field is empty, and moves no time that is sent back as it was shown.
func readHomework(posted kit.Form, shown contest.Homework) (homework contest.Homework, err error) {
	homework = contest.Homework{
		Name: strings.Join(strings.Fields(strings.ToValidUTF8(posted.Get("name"), "")), " "), Start: shown.Start,
		Late:       standings.Late{Hours: readHours(posted, "late_"), Percent: posted.WholeNumber("late_percent", 100)},
		OffersHelp: posted.Get("offers_help") == "true",
	}
	for _, text := range posted.Values["group"] {
		id, _ := strconv.ParseInt(text, 10, 64) // No group has the id 0.
		homework.GroupIDs = append(homework.GroupIDs, id)
	}
	instant := func(field string, current time.Time) (time.Time, error) {
		return contest.Instant(strings.Replace(strings.TrimSpace(posted.Get(field)), " ", "T", 1), strings.TrimSpace(posted.Get("zone")), &current)
	}
	if homework.Deadline, err = instant("deadline", shown.Deadline); errors.Is(err, contest.ErrWallTime) || errors.Is(err, contest.ErrSkipped) {
		err = refusal.New(http.StatusBadRequest, "homework.error.deadline")
	} else if err == nil && strings.TrimSpace(posted.Get("start")) != "" {
		homework.Start, err = instant("start", shown.Start)
	}
	return homework, err
}

// readHours adds up the fields PREFIXdays and PREFIXhours. It returns -1 if either cannot be read.
func readHours(posted kit.Form, prefix string) int {
	days, hours := posted.WholeNumber(prefix+"days", maxHours/24), posted.WholeNumber(prefix+"hours", maxHours)
	if days < 0 || hours < 0 {
		return -1
	}
	return days*24 + hours
}

func audit(r *kit.Request, action string, homework contest.Homework) {
	r.Audit(action, "name", homework.Name, "deadline", homework.Deadline.UTC().Format(time.RFC3339), "late hours", homework.Late.Hours,
		"late percent", homework.Late.Percent, "help", homework.OffersHelp, "groups", len(homework.GroupIDs))
}

// Find starts a page of the homework that the path names.
func Find(r *kit.Request) (kit.ContestFrame, error) {
	frame, err := r.OpenContest("")
	if err == nil && !frame.Contest.Homework {
		err = store.ErrNotFound
	}
	return frame, err
}

func ShowSettings(r *kit.Request, frame kit.ContestFrame) error { return renderSettings(r, frame, nil) }

// renderSettings shows what is saved, with those of the groups that are the viewer's.
func renderSettings(r *kit.Request, frame kit.ContestFrame, failure error) error {
	homework := contest.HomeworkOf(frame.Contest)
	groups, err := assignedGroups(r, frame.Contest)
	if err != nil {
		return err
	}
	for _, group := range groups {
		homework.GroupIDs = append(homework.GroupIDs, group.ID)
	}
	seen, err := json.Marshal(homework)
	if err != nil {
		return err
	}
	frame.Tab = "settings"
	page := formPage{ContestFrame: frame}
	page.fill(homework)
	page.Form.Set("seen", string(seen))
	return page.render(r, failure)
}

// assignedGroups lists those of the viewer's groups that have a homework or an exam.
func assignedGroups(r *kit.Request, assignment *store.Contest) ([]store.Group, error) {
	ids, idsErr := r.Store.AssignedGroups(r.Ctx, assignment)
	groups, err := r.Viewer.Groups(r.Ctx)
	return slices.DeleteFunc(groups, func(group store.Group) bool { return !slices.Contains(ids, group.ID) }), cmp.Or(idsErr, err)
}

func SaveSettings(r *kit.Request, frame kit.ContestFrame, posted kit.Form) error {
	seen := contest.HomeworkOf(frame.Contest)
	if posted.Has("seen") && json.Unmarshal([]byte(posted.Get("seen")), &seen) != nil {
		return errForm
	}
	sent, err := readHomework(posted, seen)
	if err == nil {
		err = r.Contests.ChangeHomework(r.Ctx, r.Viewer, frame.Contest.ID, seen, sent)
	}
	if frame.Tab = "settings"; errors.Is(err, stale.ErrChanged) {
		return renderSettings(r, frame, err)
	} else if err != nil {
		return formPage{ContestFrame: frame, Form: posted.Values}.render(r, err)
	}
	audit(r, "homework.settings", sent)
	return r.Redirect(marksPath(frame.Contest))
}
