package web

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type accountsPage struct {
	Accounts         paged[store.User]
	Search           string
	Total            int
	RegistrationOpen bool
}

func showAccounts(r *request) (err error) {
	page := accountsPage{Search: r.gin.Query("search")}
	if page.RegistrationOpen, err = r.Store.RegistrationOpen(r.ctx); err != nil {
		return err
	}
	users, err := r.Store.SearchUsers(r.ctx, page.Search)
	if err != nil {
		return err
	}
	page.Accounts, page.Total = pageOf(r, users), len(users)
	return r.render(http.StatusOK, "admin_accounts", page)
}

func setRegistration(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	open, action := posted.Get("open") == "true", "registration_closed"
	if err := r.Store.SetRegistrationOpen(r.ctx, open); err != nil {
		return err
	}
	if open {
		action = "registration_opened"
	}
	r.audit(action)
	return r.redirect("/admin/accounts")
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

// resetPasswords lists the chosen accounts, and resets them once the form confirms. "All" leaves out staff.
func resetPasswords(r *request) error {
	posted, err := r.readForm(accountlist.MaxBytes)
	if err != nil {
		return err
	}
	users, err := r.Store.SearchUsers(r.ctx, posted.Get("search"))
	if err != nil {
		return err
	}
	users = slices.DeleteFunc(users, func(user store.User) bool {
		if posted.Has("all") {
			return user.Role.IsStaff()
		}
		return !slices.Contains(posted.Values["account"], strconv.FormatInt(user.ID, 10))
	})
	if len(users) == 0 || len(users) > accountlist.MaxAccounts {
		return refusal.New(http.StatusBadRequest, "accounts.error.choose", "Max", accountlist.MaxAccounts)
	}
	if page := (resetPage{users}); posted.Get("confirm") != page.Stamp() {
		return r.render(http.StatusOK, "admin_accounts_reset", page)
	}
	if err := r.allowWriting(time.Hour); err != nil {
		return err
	}
	slips, err := r.Auth.ResetPasswords(r.ctx, users...)
	if err != nil {
		return err
	}
	r.audit("passwords_reset", "Count", len(users), "Username", users[0].Username)
	return r.showSlips(slipsPage{Slips: slips})
}

type accountEditPage struct {
	*store.User
	Saved bool
	Error string
}

func (accountEditPage) MaxNameLength() int { return accountlist.MaxNameLength }

// OtherRoles are those that the account can be given.
func (p accountEditPage) OtherRoles() []access.Role {
	return slices.DeleteFunc(access.Roles(), func(role access.Role) bool { return role == p.Role })
}

func (r *request) namedAccount() (*store.User, error) {
	id, err := r.number("account")
	if err != nil {
		return nil, err
	}
	return r.Store.UserByID(r.ctx, id)
}

func showAccount(r *request) error {
	user, err := r.namedAccount()
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, "admin_accounts_edit", accountEditPage{User: user, Saved: r.gin.Query("saved") != ""})
}

// accountEdit returns what a form's button asks for, or nil.
func accountEdit(posted form) func(*store.User) {
	for _, role := range access.Roles() {
		if posted.Get("do") == role.Verb() {
			return func(user *store.User) { user.Role = role }
		}
	}
	return map[string]func(*store.User){
		"disable": func(user *store.User) { user.Disabled = true },
		"enable":  func(user *store.User) { user.Disabled = false },
		"edit": func(user *store.User) {
			user.Name, user.Team = accountlist.Tidy(posted.Get("name")), accountlist.Tidy(posted.Get("team"))
			user.Organization = accountlist.Tidy(posted.Get("organization"))
		},
	}[posted.Get("do")]
}

func editAccount(r *request) error {
	user, err := r.namedAccount()
	if err != nil {
		return err
	}
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	edit := accountEdit(posted)
	switch {
	case edit == nil:
		return refusal.New(http.StatusBadRequest, "error.form")
	case !accountlist.NamesFit(posted.Get("name"), posted.Get("team"), posted.Get("organization")):
		edit(user)
		err = refusal.New(http.StatusBadRequest, "accountlist.long", "Max", accountlist.MaxNameLength)
	default:
		err = r.Store.ChangeUsers(r.ctx, store.UserChange{ID: user.ID, Edit: edit})
	}
	if err != nil {
		status, message := r.explain(err)
		return r.render(status, "admin_accounts_edit", accountEditPage{User: user, Error: message})
	}
	r.audit("account_"+posted.Get("do"), "Username", user.Username)
	if edit(user); user.ID == r.viewer.User.ID && !user.Role.Can(access.ManageAccounts, access.Site()) {
		return r.redirect("/")
	}
	return r.redirect("/admin/accounts/" + strconv.FormatInt(user.ID, 10) + "?saved=1")
}
