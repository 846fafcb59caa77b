package account

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func SwitchLanguage(r *kit.Request, posted kit.Form) error {
	if err := r.ChooseLanguage(posted.Get("locale")); err != nil {
		return err
	}
	return r.Redirect(withoutStatementLanguage(kit.LocalPath(cmp.Or(posted.Get("next"), r.ReferringPage()))))
}

// withoutStatementLanguage lets the statement follow the switch. On organizers' pages, lang is the text being edited.
func withoutStatementLanguage(target string) string {
	address, err := url.Parse(target)
	if err != nil || strings.HasPrefix(address.Path, "/admin") || !address.Query().Has("lang") {
		return target
	}
	query := address.Query()
	query.Del("lang")
	address.RawQuery = query.Encode()
	return kit.LocalPath(address.String())
}
