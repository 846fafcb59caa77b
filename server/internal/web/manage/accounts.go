package manage

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type accountsPage struct {
	Accounts kit.Paged[store.User]
	Search   string
	Total    int
	// Groups has the names of each account's groups, as far as the viewer manages them.
	Groups map[int64][]string
	// ManagesAll is false for a teacher.
	ManagesAll, RegistrationOpen, LoginRequired bool
}

func ShowAccounts(r *kit.Request) (err error) {
	page := accountsPage{Search: r.Gin.Query("search"), ManagesAll: r.Viewer.TeacherID() == 0}
	if page.LoginRequired, err = r.Store.LoginRequired(r.Ctx); err != nil {
		return err
	}
	groups, err := r.Viewer.Groups(r.Ctx)
	if err != nil {
		return err
	}
	if page.Groups, err = r.Store.GroupNames(r.Ctx, groups); err != nil {
		return err
	}
	if page.RegistrationOpen, err = r.Store.RegistrationOpen(r.Ctx); err != nil {
		return err
	}
	if err := page.load(r); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "admin_accounts", page)
}

// load reads every account only for a search.
func (p *accountsPage) load(r *kit.Request) error {
	if p.Search != "" || !p.ManagesAll {
		users, err := r.Viewer.ManagedAccounts(r.Ctx)
		users = store.UsersHolding(users, p.Search)
		p.Accounts, p.Total = kit.PageOf(r, users), len(users)
		return err
	}
	total, err := r.Store.CountUsers(r.Ctx)
	if p.Total = int(total); err == nil {
		p.Accounts, err = kit.LoadPage(r, func(page store.Page) ([]store.User, error) { return r.Store.Users(r.Ctx, page) })
	}
	return err
}

func SetRegistration(r *kit.Request, posted kit.Form) error {
	open, action := posted.Get("open") == "true", "registration_closed"
	if err := r.Store.SetRegistrationOpen(r.Ctx, open); err != nil {
		return err
	}
	if open {
		action = "registration_opened"
	}
	r.Audit(action)
	return r.Redirect("/admin/accounts")
}

func SetLoginRequired(r *kit.Request, posted kit.Form) error {
	required := posted.Get("required") == "true"
	if err := r.Store.SetLoginRequired(r.Ctx, required); err != nil {
		return err
	}
	r.Audit("login_required", "required", required)
	return r.Redirect("/admin/accounts")
}

type resetPage struct{ Users []store.User }

// Stamp changes with the passwords, so that reloading the slips does not void those just printed.
func (p resetPage) Stamp() string {
	digest := sha256.New()
	for _, user := range p.Users {
		digest.Write([]byte(user.PasswordHash))
	}
	return hex.EncodeToString(digest.Sum(nil)[:8])
}

// ResetPasswords lists the chosen accounts, and resets them once the form confirms. "All" leaves out staff
// and anonymised accounts.
func ResetPasswords(r *kit.Request) error {
	posted, err := r.ReadForm(accountlist.MaxBytes)
	if err != nil {
		return err
	}
	users, err := r.Viewer.ManagedAccounts(r.Ctx)
	if err != nil {
		return err
	}
	users = slices.DeleteFunc(store.UsersHolding(users, posted.Get("search")), func(user store.User) bool {
		if posted.Has("all") {
			return user.Role != access.Contestant || user.IsAnonymous()
		}
		return !slices.Contains(posted.Values["account"], strconv.FormatInt(user.ID, 10))
	})
	if len(users) == 0 || len(users) > accountlist.MaxAccounts {
		return refusal.New(http.StatusBadRequest, "accounts.error.choose", "Max", accountlist.MaxAccounts)
	}
	if page := (resetPage{users}); posted.Get("confirm") != page.Stamp() {
		return r.Render(http.StatusOK, "admin_accounts_reset", page)
	}
	if err := r.AllowWriting(time.Hour); err != nil {
		return err
	}
	slips, err := r.Auth.ResetPasswords(r.Ctx, users...)
	if err != nil {
		return err
	}
	r.Audit("passwords_reset", "Count", len(users), "Username", users[0].Username)
	return showSlips(r, slipsPage{Slips: slips})
}

type accountEditPage struct {
	*store.User
	// Competed tells that the account can be anonymised, but not deleted.
	Saved, Competed bool
	// ManagesAll is false for a teacher, who can change no role and no team, and erase nobody.
	ManagesAll bool
	Error      string
	// Seen is the details that the form started from.
	Seen string
}

func detailsOf(user *store.User) string {
	return url.Values{
		"name": {user.Name}, "team": {user.Team}, "organization": {user.Organization}, "seat": {user.Seat}, "category": {user.Category},
	}.Encode()
}

// editDetails saves what the form changed, or all of it if the form does not say what it showed.
func editDetails(user *store.User, posted kit.Form) error {
	seen, _ := url.ParseQuery(cmp.Or(posted.Get("seen"), detailsOf(user))) // A damaged field counts as empty.
	merge := func(current *string, field string) error {
		return stale.Merge(current, seen.Get(field), accountlist.Tidy(posted.Get(field)))
	}
	return cmp.Or(merge(&user.Name, "name"), merge(&user.Team, "team"), merge(&user.Organization, "organization"),
		accountlist.MergeSeating(&user.Seating, seen, posted.Values, ""))
}

func (accountEditPage) MaxNameLength() int { return accountlist.MaxNameLength }

func (accountEditPage) MaxSeatLength() int { return accountlist.MaxSeatLength }

// OtherRoles are those that the account can be given.
func (p accountEditPage) OtherRoles() []access.Role {
	return slices.DeleteFunc(access.Roles(), func(role access.Role) bool { return role == p.Role })
}

func FindAccount(r *kit.Request) (*store.User, error) {
	return r.Viewer.ManagedAccount(r.Ctx, r.Number("account"))
}

func ShowAccount(r *kit.Request, user *store.User) error {
	return renderAccount(r, http.StatusOK, accountEditPage{User: user, Saved: r.Gin.Query("saved") != "", Seen: detailsOf(user)})
}

func renderAccount(r *kit.Request, status int, page accountEditPage) (err error) {
	page.ManagesAll = r.Viewer.TeacherID() == 0
	if page.Competed, err = r.Store.HasCompeted(r.Ctx, page.ID); err != nil {
		return err
	}
	return r.Render(status, "admin_accounts_edit", page)
}

// accountEdit returns what a form's button asks for, or nil.
func accountEdit(posted kit.Form) func(*store.User) {
	for _, role := range access.Roles() {
		if posted.Get("do") == role.Verb() {
			return func(user *store.User) { user.Role = role }
		}
	}
	return map[string]func(*store.User){
		"disable": func(user *store.User) { user.Disabled = true },
		"enable":  func(user *store.User) { user.Disabled = false },
		"edit":    func(user *store.User) { _ = editDetails(user, posted) }, // EditAccount has looked for a conflict.
	}[posted.Get("do")]
}

// isForOrganizers reports whether an edit would change more of an account than a teacher may.
func isForOrganizers(user store.User, edit func(*store.User)) bool {
	edited := user
	edit(&edited)
	return edited.Role != user.Role || edited.Disabled != user.Disabled ||
		edited.Team != user.Team || user.Team != "" && edited.Organization != user.Organization
}

func EditAccount(r *kit.Request, user *store.User, posted kit.Form) (err error) {
	edit, seen := accountEdit(posted), cmp.Or(posted.Get("seen"), detailsOf(user))
	seatingErr := accountlist.CheckSeating(accountlist.SeatingOf(posted.Get("seat"), posted.Get("category")))
	switch {
	case edit == nil:
		return refusal.New(http.StatusBadRequest, "error.form")
	case r.Viewer.TeacherID() != 0 && isForOrganizers(*user, edit):
		return kit.ErrForbidden
	case posted.Get("do") == "edit" && errors.Is(editDetails(new(*user), posted), stale.ErrChanged):
		err, seen = stale.ErrChanged, detailsOf(user)
	case !accountlist.NamesFit(posted.Get("name"), posted.Get("team"), posted.Get("organization")):
		edit(user)
		err = refusal.New(http.StatusBadRequest, "accountlist.long", "Max", accountlist.MaxNameLength)
	case seatingErr != nil:
		edit(user)
		err = seatingErr
	default:
		err = r.Store.ChangeUsers(r.Ctx, store.UserChange{ID: user.ID, Edit: edit})
	}
	if err != nil {
		status, message := r.Explain(err)
		return renderAccount(r, status, accountEditPage{User: user, Error: message, Seen: seen})
	}
	r.Audit("account_"+posted.Get("do"), "Username", user.Username)
	if edit(user); user.ID == r.Viewer.User.ID && !user.Role.Can(access.ManageAccounts, access.Site()) {
		return r.Redirect("/")
	}
	return r.Redirect("/admin/accounts/" + strconv.FormatInt(user.ID, 10) + "?saved=1")
}
