package web

import (
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const deviceCookie = "umpire_device"

type accountPage struct {
	Username, Next, Error string
}

func (accountPage) MinPasswordLength() int { return auth.MinPasswordLength }

func showLogin(r *request) error {
	return r.render(http.StatusOK, "login", accountPage{Next: r.returnPath()})
}

func showRegistration(r *request) error {
	if err := r.Auth.CheckRegistration(r.ctx); err != nil {
		status, message := r.explain(err)
		return r.render(status, "login", accountPage{Next: r.returnPath(), Error: message})
	}
	return r.render(http.StatusOK, "register", accountPage{Next: r.returnPath()})
}

// takeAccountForm logs in as the account that admit finds or makes, or else shows the form again.
func takeAccountForm(r *request, page string, admit func(username, password string) (*store.User, error)) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	user, err := admit(posted.Get("username"), posted.Get("password"))
	if err != nil {
		status, message := r.explain(err)
		return r.render(status, page, accountPage{Username: posted.Get("username"), Next: r.returnPath(), Error: message})
	}
	if err := r.startSession(user); err != nil {
		return err
	}
	return r.redirect(r.returnPath())
}

func (r *request) startSession(user *store.User) error {
	token, err := r.Auth.StartSession(r.ctx, user)
	if err != nil {
		return err
	}
	r.setCookie(sessionCookie, token, auth.SessionLifetime)
	r.setCookie(deviceCookie, r.Auth.DeviceToken(user.Username), longLifetime)
	return nil
}

func register(r *request) error {
	return takeAccountForm(r, "register", func(username, password string) (*store.User, error) {
		return r.Auth.Register(r.ctx, username, password, r.gin.ClientIP())
	})
}

func logIn(r *request) error {
	return takeAccountForm(r, "login", func(username, password string) (*store.User, error) {
		return r.Auth.Authenticate(r.ctx, r.loginAttempt(username, password))
	})
}

func (r *request) loginAttempt(username, password string) auth.Login {
	return auth.Login{Username: username, Password: password, Address: r.gin.ClientIP(), DeviceToken: r.cookie(deviceCookie)}
}

func logOut(r *request) error {
	if err := r.Auth.EndSession(r.ctx, r.cookie(sessionCookie)); err != nil {
		return err
	}
	r.setCookie(sessionCookie, "", -time.Second)
	return r.redirect("/")
}
