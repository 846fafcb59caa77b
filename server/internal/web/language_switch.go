package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const (
	localeCookie   = "umpire_locale"
	localeLifetime = 365 * 24 * time.Hour
)

func init() { post("/locale", anyone, switchLanguage) }

// chosenLanguage is what the switch was last set to in this browser, or "".
func chosenLanguage(c *gin.Context) string {
	tag, _ := c.Cookie(localeCookie)
	return tag
}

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

// chooseLanguage holds from this reply on.
func (r *request) chooseLanguage(tag string) error {
	translator := r.views.messages.Match(tag)
	if translator.Tag != tag {
		return refusal.New(http.StatusBadRequest, "locale.error.unknown")
	}
	r.translator = translator
	r.setCookie(localeCookie, tag, localeLifetime)
	return nil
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

// referringPage is the path and query that the request came from.
func (r *request) referringPage() string {
	address, err := url.Parse(r.gin.Request.Referer())
	if err != nil {
		return "/"
	}
	return address.RequestURI()
}

// postedFrom is where the switch leads from the answer to a form, whose own address may take no GET.
func (r *request) postedFrom() string {
	if r.gin.Request.Method != http.MethodPost {
		return ""
	}
	return r.referringPage()
}
