package manage

import (
	"net/http"
	"net/url"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// contestFormBytes has room for a few thousand pasted usernames.
const contestFormBytes = 256 << 10

// manageFrame starts each of the pages on which a contest is managed.
type manageFrame struct {
	kit.ContestFrame
	// Form and Error are what was sent, and why it was refused.
	Form  url.Values
	Error string
}

// Path is the contest's overview.
func (f manageFrame) Path() string { return "/admin/contests/" + f.Contest.ID }

// Editable is false once the result is final.
func (f manageFrame) Editable() bool { return contest.IsEditable(f.Contest) }

// manageTab is one such page. Its forms lead back to it, with the cause if they are refused.
type manageTab struct {
	name, path string
	load       func(r *kit.Request, frame manageFrame) (page any, err error)
}

type contestAction func(r *kit.Request, c *store.Contest, posted kit.Form) error

// open finds the contest that the path names. Practice has no times or entrants to manage.
func (t manageTab) open(r *kit.Request) (manageFrame, error) {
	if r.Gin.Param("contest") == store.PracticeID {
		return manageFrame{}, store.ErrNotFound
	}
	frame, err := r.OpenContest(t.name)
	return manageFrame{ContestFrame: frame}, err
}

func (t manageTab) show(r *kit.Request) error {
	frame, err := t.open(r)
	if err != nil {
		return err
	}
	return t.render(r, http.StatusOK, frame)
}

func (t manageTab) render(r *kit.Request, status int, frame manageFrame) error {
	page, err := t.load(r, frame)
	if err != nil {
		return err
	}
	return r.Render(status, "admin_contest_"+t.name, page)
}

// act does what one of the page's forms asks, and returns to the page unless the action has gone elsewhere.
func (t manageTab) act(r *kit.Request, action contestAction) error {
	frame, err := t.open(r)
	if err != nil {
		return err
	}
	posted, err := r.ReadForm(contestFormBytes)
	if err == nil {
		err = action(r, frame.Contest, posted)
	}
	if err != nil {
		status, message := r.Explain(err)
		frame.Form, frame.Error = posted.Values, message
		return t.render(r, status, frame)
	}
	if r.Gin.Writer.Status() == http.StatusSeeOther {
		return nil
	}
	return r.Redirect((&url.URL{Path: frame.Path() + t.path, RawQuery: r.Gin.Request.URL.RawQuery}).String())
}
