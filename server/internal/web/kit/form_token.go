package kit

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// tokenPrefix starts the name of the hidden field that opens every POST form, and the account's id ends it. Browsers
// tell forms apart by their first fields' names, so Back does not fill one account's form with what another typed.
const tokenPrefix = "_form."

var errForeignForm = refusal.New(http.StatusForbidden, "error.foreign_form")

// formToken says for whom a form was rendered, and which rendering it was. It is no secret, and gives no rights.
type formToken struct {
	// account is 0 for a visitor, whose forms anyone may send.
	account int64
	// rendering is random.
	rendering string
	// page is set on the answer to a form, whose own address may take no GET. It is the last page that does.
	page string
}

// tokenField names the field in this reply's forms. A form that comes back because its login has expired stays its account's.
func (r *Request) tokenField() string {
	account := r.token.account
	if r.Viewer.User != nil {
		account = r.Viewer.User.ID
	}
	return tokenPrefix + strconv.FormatInt(account, 10)
}

var postMethod = regexp.MustCompile(`(?i)\smethod=["']?post\b`)

// addTokens puts a token into each POST form of a page, unless it has the attribute data-harmless. Fragments get
// none, since viewers share them: js/forms.js gives their forms the page's.
func (r *Request) addTokens(page []byte) []byte {
	var field, done []byte
	rest := page
	for at := 0; ; {
		start := bytes.Index(rest[at:], []byte("<form "))
		if start < 0 {
			break
		}
		start += at
		at = start + max(1, bytes.IndexByte(rest[start:], '>')+1)
		if tag := rest[start:at]; !postMethod.Match(tag) || bytes.Contains(tag, []byte(" data-harmless")) {
			continue
		}
		if field == nil {
			field = fmt.Appendf(nil, `<input type="hidden" name="%s" value="%s">`, r.tokenField(), html.EscapeString(rand.Text()+r.postedFrom()))
		}
		done, rest, at = append(append(done, rest[:at]...), field...), rest[at:], 0
	}
	if done == nil {
		return page
	}
	return append(done, rest...)
}

// findToken looks in the beginning of a form, which has a boundary if it is multipart. Without a token, the result is zero.
func findToken(head []byte, boundary string) formToken {
	if boundary == "" {
		fields, _ := url.ParseQuery(string(head)) // The last field may be cut short.
		for name := range fields {
			if strings.HasPrefix(name, tokenPrefix) {
				return parseToken(name, fields.Get(name))
			}
		}
		return formToken{}
	}
	for parts := multipart.NewReader(bytes.NewReader(head), boundary); ; {
		part, err := parts.NextPart()
		if err != nil {
			return formToken{}
		}
		if strings.HasPrefix(part.FormName(), tokenPrefix) {
			value, _ := io.ReadAll(part) // What there is of it still names the rendering.
			return parseToken(part.FormName(), string(value))
		}
	}
}

func parseToken(name, value string) (token formToken) {
	token.account, _ = strconv.ParseInt(strings.TrimPrefix(name, tokenPrefix), 10, 64)
	rendering, page, hasPage := strings.Cut(value, "/")
	if token.rendering = rendering; hasPage {
		token.page = LocalPath("/" + page)
	}
	return token
}

// isForeignForm reports whether another account than the viewer's opened the form.
func (r *Request) isForeignForm() bool {
	return r.Viewer.User != nil && r.token.account != 0 && r.token.account != r.Viewer.User.ID
}

// isFormInHistory reports whether the browser's Back leads to the viewer's form, and sends nothing again.
func (r *Request) isFormInHistory() bool {
	return r.token.rendering != "" && r.token.page == "" && !r.isForeignForm()
}
