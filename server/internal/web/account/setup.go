package account

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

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
