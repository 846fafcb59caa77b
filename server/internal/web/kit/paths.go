package kit

import (
	"fmt"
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
