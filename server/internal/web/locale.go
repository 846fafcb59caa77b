package web

import (
	"net/http"
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const localeCookie = "umpire_locale"

// chosenLanguage is what the switch was last set to in this browser, or "".
func chosenLanguage(c *gin.Context) string {
	tag, _ := c.Cookie(localeCookie)
	return tag
}

// chooseLanguage holds from this reply on.
func (r *request) chooseLanguage(tag string) error {
	translator := r.views.messages.Match(tag)
	if translator.Tag != tag {
		return refusal.New(http.StatusBadRequest, "locale.error.unknown")
	}
	r.translator = translator
	r.setCookie(localeCookie, tag, longLifetime)
	return nil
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
