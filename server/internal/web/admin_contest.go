package web

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// contestFormBytes has room for a few thousand pasted usernames.
const contestFormBytes = 256 << 10

// manageFrame starts each of the pages on which a contest is managed.
type manageFrame struct {
	contestFrame
	// Form and Error are what was sent, and why it was refused.
	Form  url.Values
	Error string
}

// Path is the contest's overview.
func (f manageFrame) Path() string { return "/admin/contests/" + f.Contest.ID }

// Editable is false once the result is final.
func (f manageFrame) Editable() bool { return f.Contest.FinalizedAt == nil && !f.Contest.Archived }

// manageTab is one such page. Its forms lead back to it, with the cause if they are refused.
type manageTab struct {
	name, path string
	load       func(r *request, frame manageFrame) (page any, err error)
}

type contestAction func(r *request, contest *store.Contest, posted form) error

// managedContest finds the contest that the path names. Practice has no times or entrants to manage.
func (r *request) managedContest() (*store.Contest, error) {
	if r.gin.Param("contest") == store.PracticeID {
		return nil, store.ErrNotFound
	}
	return r.contest()
}

// register adds the page, and its actions by path.
func (t manageTab) register(actions map[string]contestAction) {
	get("/admin/contests/:contest"+t.path, organizers, func(r *request) error {
		contest, err := r.managedContest()
		if err != nil {
			return err
		}
		return t.render(r, http.StatusOK, manageFrame{contestFrame: r.contestFrame(contest, t.name)})
	})
	for path, action := range actions {
		post("/admin/contests/:contest"+path, organizers, func(r *request) error { return t.act(r, action) })
	}
}

func (t manageTab) render(r *request, status int, frame manageFrame) error {
	page, err := t.load(r, frame)
	if err != nil {
		return err
	}
	return r.render(status, "admin_contest_"+t.name, page)
}

func (t manageTab) act(r *request, action contestAction) error {
	contest, err := r.managedContest()
	if err != nil {
		return err
	}
	frame := manageFrame{contestFrame: r.contestFrame(contest, t.name)}
	posted, err := r.readForm(contestFormBytes)
	if err == nil {
		err = action(r, contest, posted)
	}
	if err != nil {
		status, message := r.explain(err)
		frame.Form, frame.Error = posted.Values, message
		return t.render(r, status, frame)
	}
	r.Hub.Publish(live.Contest(contest.ID))
	// Problems leave practice and return to it with the contest's times.
	r.Hub.Publish(live.Contest(store.PracticeID))
	if r.gin.Writer.Status() == http.StatusSeeOther {
		return nil
	}
	return r.redirect((&url.URL{Path: frame.Path() + t.path, RawQuery: r.gin.Request.URL.RawQuery}).String())
}

// editContest changes a contest as it is now. No submission can arrive meanwhile.
func (r *request) editContest(id string, change func(*store.Contest, store.Activity) error) error {
	return r.Store.ChangeContest(r.ctx, id, func(contest *store.Contest) error {
		if contest.FinalizedAt != nil || contest.Archived {
			return store.ErrResultFinal
		}
		activity, err := r.Store.ContestActivity(r.ctx, contest)
		if err != nil {
			return err
		}
		return change(contest, activity)
	})
}

// wholeNumber reads a field from 0 to most. An empty one is 0.
func (f form) wholeNumber(name string, most int) (number int, ok bool) {
	text := strings.TrimSpace(f.Get(name))
	number, err := strconv.Atoi(text)
	return number, text == "" || err == nil && number >= 0 && number <= most
}
