package web

import (
	"errors"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

type passwordPage struct {
	accountPage
	Changed bool
}

func showPassword(r *request) error {
	return r.render(http.StatusOK, "password", passwordPage{accountPage{Username: r.viewer.User.Username}, r.gin.Query("changed") != ""})
}

func changePassword(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	if err := r.replacePassword(posted); err != nil {
		status, message := r.explain(err)
		return r.render(status, "password", passwordPage{accountPage: accountPage{Username: r.viewer.User.Username, Error: message}})
	}
	r.audit("password_changed")
	if err := r.startSession(r.viewer.User); err != nil {
		return err
	}
	return r.redirect("/password?changed=1")
}

func (r *request) replacePassword(posted form) error {
	if posted.Get("password") != posted.Get("again") {
		return refusal.New(http.StatusBadRequest, "password.error.differ")
	}
	err := r.Auth.ChangePassword(r.ctx, r.loginAttempt(r.viewer.User.Username, posted.Get("old")), posted.Get("password"))
	if errors.Is(err, auth.ErrBadLogin) {
		return refusal.New(http.StatusForbidden, "password.error.old")
	}
	return err
}
