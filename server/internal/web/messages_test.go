package web

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/templates"
)

func TestEveryMessageUsedExists(t *testing.T) {
	keys := matches(t, templates.Files, `\bT "([^"]+)"`, "*.html", "*/*.html")
	keys = append(keys, matches(t, os.DirFS(".."), `(?:New\(http\.\w+, |Translate\(|Say\()"([^"]+)"[,)]`, "*/*.go", "*/*/*.go")...)
	keys = append(keys, "board.rule."+string(standings.Practice))
	for _, rule := range standings.Offered() {
		for _, prefix := range []string{"board.rule.", "board.sum.", "manage.rule.", "contests.rule."} {
			keys = append(keys, prefix+string(rule))
		}
	}
	for _, role := range access.Roles() {
		keys = append(keys, "accounts.roles."+string(role), "accounts."+role.Verb())
	}
	for _, verdict := range kit.Verdicts() {
		keys = append(keys, "verdict."+string(verdict), "verdict.help."+string(verdict))
	}
	messages, err := locale.Load(templates.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range keys {
		if _, err := messages.Match("en").Translate(key); err != nil {
			t.Errorf("%s: %v", key, err)
		}
	}
}

// matches returns the first group of each match in the files, and fails if there is none.
func matches(t *testing.T, files fs.FS, expression string, patterns ...string) (found []string) {
	for _, pattern := range patterns {
		paths, _ := fs.Glob(files, pattern)
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
			content, err := fs.ReadFile(files, path)
			if err != nil {
				t.Fatal(err)
			}
			for _, match := range regexp.MustCompile(expression).FindAllSubmatch(content, -1) {
				found = append(found, string(match[1]))
			}
		}
	}
	if len(found) == 0 {
		t.Fatalf("nothing in %v matches %s", patterns, expression)
	}
	return found
}
