package kit

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/store"
)

func DraftPath(problemID string) string { return "/admin/problems/" + problemID + "/draft" }

func VersionPath(version *store.Version) string {
	return fmt.Sprintf("/admin/problems/%s/versions/%d", version.ProblemID, version.Number)
}

func EscapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }

// LocalPath returns a redirect target if it stays on this site, and the home page otherwise.
func LocalPath(target string) string {
	_, err := url.Parse(target) // Refuses control characters, which browsers would skip.
	if err != nil || !strings.HasPrefix(target, "/") || strings.HasPrefix(target, "//") || strings.Contains(target, `\`) {
		return "/"
	}
	return target
}

type Link struct{ Name, Target string }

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
	return cmp.Or(r.token.page, r.ReferringPage())
}

// previousPage is where the person was before this request, or "" if that was not on this site.
func (r *Request) previousPage() string {
	request := r.Gin.Request
	from, err := url.Parse(request.Referer())
	switch {
	case r.token.page != "":
		return r.token.page
	// A proxy may have changed the host's name.
	case err != nil || from.Host == "" || from.Host != request.Host && request.Header.Get("Sec-Fetch-Site") != "same-origin":
		return ""
	case request.Method != http.MethodPost && from.RequestURI() == request.URL.RequestURI():
		return ""
	}
	return LocalPath(from.RequestURI())
}

// ReturnPath is where to come back to after logging in.
func (r *Request) ReturnPath() string {
	switch path := r.Gin.Request.URL.Path; {
	case path == "/login" || path == "/register":
		return LocalPath(r.Gin.Query("next"))
	case path == "/setup":
		return "/"
	case r.Gin.Request.Method != http.MethodGet:
		return LocalPath(r.postedFrom())
	}
	return r.Gin.Request.URL.RequestURI()
}
