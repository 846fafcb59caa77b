package kit

import (
	"crypto/sha256"
	"fmt"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
)

const browserCookie = "umpire_browser"

// Place returns where the request comes from, without the browser.
func (r *Request) Place() visibility.Place {
	return visibility.Place{Address: r.Gin.ClientIP(), Agent: r.Gin.Request.UserAgent()}
}

// browser names the browser, by a cookie that outlasts its logins. The first name is made from the session, so that
// requests which come at once agree on it.
func (r *Request) browser(session string) string {
	digest := func(text string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte("browser "+text))) }
	name := r.Cookie(browserCookie)
	if name == "" {
		// Not in the reply to a form, whose cookies a script may take for its new login.
		if name = digest(session); r.Gin.Request.Method != http.MethodPost {
			r.SetCookie(browserCookie, name, LongLifetime)
		}
	}
	return digest(name)
}
