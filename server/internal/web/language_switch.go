package web

import (
	"cmp"
	"net/url"
	"strings"
)

func switchLanguage(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	if err := r.chooseLanguage(posted.Get("locale")); err != nil {
		return err
	}
	return r.redirect(withoutStatementLanguage(localPath(cmp.Or(posted.Get("next"), r.referringPage()))))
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
	return localPath(address.String())
}
