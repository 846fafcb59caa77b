// Package account serves the pages of a person's own account: registering, logging in, the password, tokens and the profile.
package account

import (
	"errors"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const deviceCookie = "umpire_device"

type accountPage struct {
	Username, Next, Error string
	CanRegister           bool
}

func (accountPage) MinPasswordLength() int { return auth.MinPasswordLength }

func ShowLogin(r *kit.Request) error {
	return r.Render(http.StatusOK, "login", accountPage{Next: r.ReturnPath(), CanRegister: r.CanRegister()})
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
		if page == "register" && r.Auth.CheckRegistration(r.Ctx) != nil {
			page = "login"
		}
		return r.Render(status, page, accountPage{Username: posted.Get("username"), Next: r.ReturnPath(), Error: message, CanRegister: r.CanRegister()})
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
	visibility.For(r.Store, user).At(r.Place()).NoteLogin(r.Ctx, store.LoggedIn, "")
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

func ShowSetup(r *kit.Request) error {
	if err := r.Auth.CheckSetupToken(r.Ctx, r.Gin.Query("token")); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "setup", accountPage{Username: auth.AdminUsername})
}

func SetUp(r *kit.Request, posted kit.Form) error {
	user, err := r.Auth.SetUp(r.Ctx, r.Gin.Query("token"), posted.Get("username"), posted.Get("password"))
	return admit(r, "setup", posted, user, err)
}

type passwordPage struct {
	accountPage
	Changed bool
}

func ShowPassword(r *kit.Request) error {
	return r.Render(http.StatusOK, "password", passwordPage{accountPage{Username: r.Viewer.User.Username}, r.Gin.Query("changed") != ""})
}

func ChangePassword(r *kit.Request, posted kit.Form) error {
	if err := replacePassword(r, posted); err != nil {
		status, message := r.Explain(err)
		return r.Render(status, "password", passwordPage{accountPage: accountPage{Username: r.Viewer.User.Username, Error: message}})
	}
	r.Audit("password_changed")
	if err := startSession(r, r.Viewer.User); err != nil {
		return err
	}
	return r.Redirect("/password?changed=1")
}

func replacePassword(r *kit.Request, posted kit.Form) error {
	if posted.Get("password") != posted.Get("again") {
		return refusal.New(http.StatusBadRequest, "password.error.differ")
	}
	err := r.Auth.ChangePassword(r.Ctx, loginAttempt(r, r.Viewer.User.Username, posted.Get("old")), posted.Get("password"))
	if errors.Is(err, auth.ErrBadLogin) {
		return refusal.New(http.StatusForbidden, "password.error.old")
	}
	return err
}
