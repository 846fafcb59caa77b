package account

import (
	"errors"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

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
