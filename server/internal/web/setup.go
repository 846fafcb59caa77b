package web

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func showSetup(r *request) error {
	if err := r.Auth.CheckSetupToken(r.ctx, r.gin.Query("token")); err != nil {
		return err
	}
	return r.render(http.StatusOK, "setup", accountPage{Username: auth.AdminUsername})
}

func setUp(r *request) error {
	return takeAccountForm(r, "setup", func(username, password string) (*store.User, error) {
		return r.Auth.SetUp(r.ctx, r.gin.Query("token"), username, password)
	})
}
