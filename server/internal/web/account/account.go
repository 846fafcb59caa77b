// Package account serves the pages of a person's own account: registering, logging in, the password, tokens and the profile.
package account

import (
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const deviceCookie = "umpire_device"

type accountPage struct {
	Username, Next, Error string
}

func (accountPage) MinPasswordLength() int { return auth.MinPasswordLength }

func ShowLogin(r *kit.Request) error {
	return r.Render(http.StatusOK, "login", accountPage{Next: r.ReturnPath()})
}

func ShowRegistration(r *kit.Request) error {
	if err := r.Auth.CheckRegistration(r.Ctx); err != nil {
		status, message := r.Explain(err)
		return r.Render(status, "login", accountPage{Next: r.ReturnPath(), Error: message})
	}
	return r.Render(http.StatusOK, "register", accountPage{Next: r.ReturnPath()})
}

// takeAccountForm logs in as the account that admit finds or makes, or else shows the form again.
func takeAccountForm(r *kit.Request, page string, admit func(username, password string) (*store.User, error)) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err != nil {
		return err
	}
	user, err := admit(posted.Get("username"), posted.Get("password"))
	if err != nil {
		status, message := r.Explain(err)
		return r.Render(status, page, accountPage{Username: posted.Get("username"), Next: r.ReturnPath(), Error: message})
	}
	if err := startSession(r, user); err != nil {
		return err
	}
	return r.Redirect(r.ReturnPath())
}

func startSession(r *kit.Request, user *store.User) error {
	token, err := r.Auth.StartSession(r.Ctx, user)
	if err != nil {
		return err
	}
	r.SetCookie(kit.SessionCookie, token, auth.SessionLifetime)
	r.SetCookie(deviceCookie, r.Auth.DeviceToken(user.Username), kit.LongLifetime)
	return nil
}

func Register(r *kit.Request) error {
	return takeAccountForm(r, "register", func(username, password string) (*store.User, error) {
		return r.Auth.Register(r.Ctx, username, password, r.Gin.ClientIP())
	})
}

func LogIn(r *kit.Request) error {
	return takeAccountForm(r, "login", func(username, password string) (*store.User, error) {
		return r.Auth.Authenticate(r.Ctx, loginAttempt(r, username, password))
	})
}

func loginAttempt(r *kit.Request, username, password string) auth.Login {
	return auth.Login{Username: username, Password: password, Address: r.Gin.ClientIP(), DeviceToken: r.Cookie(deviceCookie)}
}

func LogOut(r *kit.Request) error {
	if err := r.Auth.EndSession(r.Ctx, r.Cookie(kit.SessionCookie)); err != nil {
		return err
	}
	r.SetCookie(kit.SessionCookie, "", -time.Second)
	return r.Redirect("/")
}
