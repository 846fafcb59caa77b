package web

import (
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type tokensPage struct {
	Tokens []store.Token
	// Secret is the token that was just made. It is shown this once.
	Secret, Name, Error string
}

func (tokensPage) MaxName() int { return auth.MaxTokenName }

func showTokens(r *request) error { return renderTokens(r, tokensPage{}, nil) }

func renderTokens(r *request, page tokensPage, failure error) (err error) {
	if page.Tokens, err = r.Store.Tokens(r.ctx, r.viewer.User.ID); err != nil {
		return err
	}
	var status int
	status, page.Error = r.formStatus(failure)
	return r.render(status, "tokens", page)
}

func createToken(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	secret, err := r.Auth.CreateToken(r.ctx, r.viewer.User, posted.Get("name"))
	if err != nil {
		return renderTokens(r, tokensPage{Name: posted.Get("name")}, err)
	}
	r.audit("token_created", "name", posted.Get("name"))
	return renderTokens(r, tokensPage{Secret: secret}, nil)
}

func revokeToken(r *request) error {
	id, err := r.number("id")
	if err != nil {
		return err
	}
	if err := r.Store.DeleteToken(r.ctx, r.viewer.User.ID, id); err != nil {
		return err
	}
	r.audit("token_revoked")
	return r.redirect("/tokens")
}
