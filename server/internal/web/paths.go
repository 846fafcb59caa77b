package web

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/store"
)

func draftPath(problemID string) string { return "/admin/problems/" + problemID + "/draft" }

func versionPath(version *store.Version) string {
	return fmt.Sprintf("/admin/problems/%s/versions/%d", version.ProblemID, version.Number)
}

func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }

// localPath returns a redirect target if it stays on this site, and the home page otherwise.
func localPath(target string) string {
	_, err := url.Parse(target) // Refuses control characters, which browsers would skip.
	if err != nil || !strings.HasPrefix(target, "/") || strings.HasPrefix(target, "//") || strings.Contains(target, `\`) {
		return "/"
	}
	return target
}

type link struct{ Name, Target string }
