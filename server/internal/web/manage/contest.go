package manage

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/stale"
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

// Tab is one such page. Its forms lead back to it, with the cause if they are refused.
type Tab struct {
	name, path string
	load       func(r *kit.Request, frame manageFrame) (page any, err error)
}

var (
	Overview = Tab{"overview", "", loadContestOverview}
	Settings = Tab{"settings", "/settings", loadContestSettings}
	Problems = Tab{"problems", "/problems", loadContestProblems}
	Entrants = Tab{"entrants", "/entrants", loadEntrants}
	Access   = Tab{"access", "/access", loadContestAccess}
	Logins   = Tab{"logins", "/logins", loadContestLogins}
	Results  = Tab{"results", "/results", loadContestResults}
)

// open finds the contest that the path names. Practice and replays have no times or entrants to manage.
func (t Tab) open(r *kit.Request) (manageFrame, error) {
	if r.Gin.Param("contest") == store.PracticeID {
		return manageFrame{}, store.ErrNotFound
	}
	frame, err := r.OpenContest(t.name)
	if err == nil && frame.Contest.IsReplay() {
		err = store.ErrNotFound
	}
	return manageFrame{ContestFrame: frame}, err
}

func (t Tab) Show(r *kit.Request) error {
	frame, err := t.open(r)
	if err != nil {
		return err
	}
	return t.render(r, http.StatusOK, frame)
}

func (t Tab) render(r *kit.Request, status int, frame manageFrame) error {
	page, err := t.load(r, frame)
	if err != nil {
		return err
	}
	return r.Render(status, "admin_contest_"+t.name, page)
}

// Act makes a handler that does what one of the page's forms asks. It returns to the page unless the action has
// gone elsewhere.
func (t Tab) Act(action func(*kit.Request, *store.Contest, kit.Form) error) kit.Handler {
	return func(r *kit.Request) error {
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
			if errors.Is(err, stale.ErrChanged) {
				frame.Form = nil // The page shows what is saved now.
			}
			return t.render(r, status, frame)
		}
		if r.Gin.Writer.Status() == http.StatusSeeOther {
			return nil
		}
		return r.Redirect((&url.URL{Path: frame.Path() + t.path, RawQuery: r.Gin.Request.URL.RawQuery}).String())
	}
}
