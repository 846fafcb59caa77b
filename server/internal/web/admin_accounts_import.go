package web

import (
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type accountImportPage struct {
	Text, ContestID  string
	Contests         []store.Contest
	Plan             *accountlist.Plan
	Faults, Warnings []string
}

func (accountImportPage) MaxAccounts() int { return accountlist.MaxAccounts }

// Contest is the one chosen, or nil.
func (p accountImportPage) Contest() *store.Contest {
	if i := slices.IndexFunc(p.Contests, func(contest store.Contest) bool { return contest.ID == p.ContestID }); i >= 0 {
		return &p.Contests[i]
	}
	return nil
}

func (r *request) newAccountImportPage(contestID string) (*accountImportPage, error) {
	contests, err := r.Store.Contests(r.ctx, store.Page{Limit: -1})
	contests = slices.DeleteFunc(contests, func(contest store.Contest) bool { return contest.Window(nil).HasEnded(r.viewer.Now) })
	return &accountImportPage{ContestID: contestID, Contests: contests}, err
}

func showAccountImport(r *request) error {
	page, err := r.newAccountImportPage(r.gin.Query("contest"))
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, "admin_accounts_import", page)
}

// takeAccountImport is a dry run unless the form confirms. The list travels in the form, so the server keeps no password.
func takeAccountImport(r *request) error {
	posted, err := r.readForm(2*accountlist.MaxBytes + smallFormBytes)
	if err != nil {
		return err
	}
	page, err := r.newAccountImportPage(posted.Get("contest"))
	if err != nil {
		return err
	}
	err = r.planAccountImport(page, posted)
	if faults, refused := errors.AsType[accountlist.Notes](err); refused {
		page.Faults = faults.In(r.translator)
		return r.render(http.StatusBadRequest, "admin_accounts_import", page)
	} else if err != nil {
		return err
	}
	if !posted.Has("confirm") {
		page.Warnings = page.Plan.Warnings.In(r.translator)
		return r.render(http.StatusOK, "admin_accounts_import", page)
	}
	return r.applyAccountImport(page)
}

func (r *request) planAccountImport(page *accountImportPage, posted form) (err error) {
	raw := []byte(posted.Get("text"))
	if file, uploaded := posted.files["file"]; uploaded {
		raw = file.content
	}
	var guesses accountlist.Notes
	if page.Text, guesses, err = accountlist.Decode(raw, r.Catalog.Encoding()); err != nil {
		return err
	}
	if page.ContestID != "" && page.Contest() == nil {
		return accountlist.Notes{{Key: "accountlist.contest"}}
	}
	list, err := accountlist.Parse(page.Text)
	if err != nil {
		return err
	}
	list.Warnings = append(guesses, list.Warnings...)
	users, err := r.Store.SearchUsers(r.ctx, "")
	if err == nil {
		page.Plan, err = list.Plan(users)
	}
	return err
}

func (r *request) applyAccountImport(page *accountImportPage) error {
	if err := r.allowWriting(time.Hour); err != nil {
		return err
	}
	slips, err := page.Plan.Apply(r.ctx, r.Store, r.Auth, page.ContestID)
	if err != nil {
		return err
	}
	if page.ContestID != "" {
		r.Hub.Publish(live.Contest(page.ContestID))
	}
	r.audited.ContestID = page.ContestID
	r.audit("accounts_imported", "New", page.Plan.New, "Existing", page.Plan.Existing)
	return r.showSlips(slipsPage{Slips: slips, Plan: page.Plan, Contest: page.Contest()})
}
