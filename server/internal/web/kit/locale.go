package kit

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

// ChooseLanguage holds from this reply on.
func (r *Request) ChooseLanguage(tag string) error {
	translator := r.views.messages.Match(tag)
	if translator.Tag != tag {
		return refusal.New(http.StatusBadRequest, "locale.error.unknown")
	}
	r.Translator = translator
	r.SetCookie(localeCookie, tag, LongLifetime)
	return nil
}

// ReferringPage is the path and query that the request came from.
func (r *Request) ReferringPage() string {
	address, err := url.Parse(r.Gin.Request.Referer())
	if err != nil {
		return "/"
	}
	return address.RequestURI()
}

// postedFrom is where the switch leads from the answer to a form, whose own address may take no GET.
func (r *Request) postedFrom() string {
	if r.Gin.Request.Method != http.MethodPost {
		return ""
	}
	return r.ReferringPage()
}
