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

// admit logs in as the account that a page's form has found or made, or else shows the form again.
func admit(r *kit.Request, page string, posted kit.Form, user *store.User, failure error) error {
	if failure != nil {
		status, message := r.Explain(failure)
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

func Register(r *kit.Request, posted kit.Form) error {
	user, err := r.Auth.Register(r.Ctx, posted.Get("username"), posted.Get("password"), r.Gin.ClientIP())
	return admit(r, "register", posted, user, err)
}

func LogIn(r *kit.Request, posted kit.Form) error {
	user, err := r.Auth.Authenticate(r.Ctx, loginAttempt(r, posted.Get("username"), posted.Get("password")))
	return admit(r, "login", posted, user, err)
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
