package account

import (
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type tokensPage struct {
	Tokens []store.Token
	// Secret is the token that was just made. It is shown this once.
	Secret, Name, Error string
}

func (tokensPage) MaxName() int { return auth.MaxTokenName }

func ShowTokens(r *kit.Request) error { return renderTokens(r, tokensPage{}, nil) }

func renderTokens(r *kit.Request, page tokensPage, failure error) (err error) {
	if page.Tokens, err = r.Store.Tokens(r.Ctx, r.Viewer.User.ID); err != nil {
		return err
	}
	var status int
	status, page.Error = r.Explain(failure)
	return r.Render(status, "tokens", page)
}

func CreateToken(r *kit.Request, posted kit.Form) error {
	secret, err := r.Auth.CreateToken(r.Ctx, r.Viewer.User, posted.Get("name"))
	if err != nil {
		return renderTokens(r, tokensPage{Name: posted.Get("name")}, err)
	}
	r.Audit("token_created", "name", posted.Get("name"))
	return renderTokens(r, tokensPage{Secret: secret}, nil)
}

func RevokeToken(r *kit.Request) error {
	if err := r.Store.DeleteToken(r.Ctx, r.Viewer.User.ID, r.Number("id")); err != nil {
		return err
	}
	r.Audit("token_revoked")
	return r.Redirect("/tokens")
}
