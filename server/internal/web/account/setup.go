package account

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func ShowSetup(r *kit.Request) error {
	if err := r.Auth.CheckSetupToken(r.Ctx, r.Gin.Query("token")); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "setup", accountPage{Username: auth.AdminUsername})
}

func SetUp(r *kit.Request) error {
	return takeAccountForm(r, "setup", func(username, password string) (*store.User, error) {
		return r.Auth.SetUp(r.Ctx, r.Gin.Query("token"), username, password)
	})
}
