package manage

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"net"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type accountImportPage struct {
	Text, ContestID string
	// Group is for the accounts that name none. Jury makes a list's judges the contest's jury, and not organizers.
	Group            string
	Jury, ManagesAll bool
	Contests         []store.Contest
	Plan             *accountlist.Plan
	Faults, Warnings []string
	// Changed is set if the import was confirmed for another list or contest than its dry run showed.
	Changed bool
}

// Checked stands for what a dry run shows.
func (p accountImportPage) Checked() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %t %s", p.ContestID, p.Group, p.Jury, kit.TypedText(p.Text))))
}

func (accountImportPage) MaxAccounts() int { return accountlist.MaxAccounts }

// Contest is the one chosen, or nil.
func (p accountImportPage) Contest() *store.Contest {
	if i := slices.IndexFunc(p.Contests, func(contest store.Contest) bool { return contest.ID == p.ContestID }); i >= 0 {
		return &p.Contests[i]
	}
	return nil
}

func newAccountImportPage(r *kit.Request, contestID string) (*accountImportPage, error) {
	contests, err := r.Viewer.Contests(r.Ctx, store.Page{Limit: -1})
	contests = slices.DeleteFunc(contests, func(contest store.Contest) bool {
		return contest.Window(nil).HasEnded(r.Viewer.Now) || !r.Viewer.Can(access.ManageContest, access.Contest(contest.ID))
	})
	return &accountImportPage{ContestID: contestID, Contests: contests, ManagesAll: r.Viewer.TeacherID() == 0}, err
}

func ShowAccountImport(r *kit.Request) error {
	page, err := newAccountImportPage(r, r.Gin.Query("contest"))
	if err != nil {
		return err
	}
	page.Group = r.Gin.Query("group")
	return r.Render(http.StatusOK, "admin_accounts_import", page)
}

// TakeAccountImport is a dry run unless the form confirms. The list travels in the form, so the server keeps no password.
func TakeAccountImport(r *kit.Request) error {
	posted, err := r.ReadForm(2*accountlist.MaxBytes + kit.SmallFormBytes)
	if err != nil {
		return err
	}
	page, err := newAccountImportPage(r, posted.Get("contest"))
	if err != nil {
		return err
	}
	page.Group, page.Jury = posted.Get("group"), posted.Has("jury")
	err = planAccountImport(r, page, posted)
	if faults, refused := errors.AsType[accountlist.Notes](err); refused {
		page.Faults = faults.In(r.Translator)
		return r.Render(http.StatusBadRequest, "admin_accounts_import", page)
	} else if err != nil {
		return err
	}
	page.Changed = posted.Has("confirm") && posted.Has("checked") && posted.Get("checked") != page.Checked()
	if !posted.Has("confirm") || page.Changed {
		page.Warnings = page.Plan.Warnings.In(r.Translator)
		return r.Render(http.StatusOK, "admin_accounts_import", page)
	}
	if err := r.AllowWriting(time.Hour); err != nil {
		return err
	}
	slips, err := page.Plan.Apply(r.Ctx, r.Store, r.Auth, page.ContestID)
	if err != nil {
		return err
	}
	r.Audited.ContestID = page.ContestID
	r.Audit("accounts_imported", "New", page.Plan.New, "Existing", page.Plan.Existing)
	return showSlips(r, slipsPage{Slips: slips, Plan: page.Plan, Contest: page.Contest()})
}

func planAccountImport(r *kit.Request, page *accountImportPage, posted kit.Form) (err error) {
	raw := []byte(posted.Get("text"))
	if file, uploaded := posted.Files["file"]; uploaded {
		raw = file.Content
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
	groups := accountlist.GroupsIn(page.Group)
	switch {
	case page.Jury && page.ContestID == "":
		return accountlist.Notes{{Key: "accountlist.jury_contest"}}
	case !accountlist.NamesFit(page.Group):
		return accountlist.Notes{{Key: "accountlist.long", Arguments: []any{"Max", accountlist.MaxNameLength}}}
	case page.Jury:
		list.MakeJury()
	}
	list.DefaultGroups(groups)
	users, err := r.Store.SearchUsers(r.Ctx, "")
	if err == nil && !page.ManagesAll {
		err = keepWithinReach(r, list, users)
	}
	if err == nil {
		page.Plan, err = list.Plan(users)
	}
	return err
}

func keepWithinReach(r *kit.Request, list *accountlist.List, users []store.User) error {
	students, studentsErr := r.Viewer.ManagedAccounts(r.Ctx)
	own, ownErr := r.Viewer.Groups(r.Ctx)
	groups, err := r.Store.Groups(r.Ctx, 0)
	if err := cmp.Or(studentsErr, ownErr, err); err != nil {
		return err
	}
	return list.KeepWithin(accountlist.Reach{TeacherID: r.Viewer.TeacherID(), Accounts: students, Groups: own}, users, groups)
}

type slipsPage struct {
	Slips   []auth.Slip
	Address string
	// Plan and Contest are set after an import.
	Plan    *accountlist.Plan
	Contest *store.Contest
}

// CSV is a link that holds the file itself, since the passwords are not kept for a second request.
func (p slipsPage) CSV() template.URL {
	return template.URL("data:text/csv;charset=utf-8;base64," + base64.StdEncoding.EncodeToString(accountlist.CSV(p.Slips))) //nolint:gosec // Base64.
}

func showSlips(r *kit.Request, page slipsPage) error {
	// A loopback address would lead contestants to their own computers.
	host := (&url.URL{Host: r.Gin.Request.Host}).Hostname()
	if host != "localhost" && !net.ParseIP(host).IsLoopback() {
		page.Address = cmp.Or(r.Gin.GetHeader("Origin"), r.Gin.Request.Host)
	}
	return r.Render(http.StatusOK, "admin_accounts_slips", page)
}
