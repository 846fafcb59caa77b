package web

import (
	"io/fs"
	"os"
	"regexp"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/templates"
)

func TestEveryMessageUsedExists(t *testing.T) {
	keys := matches(t, templates.Files, `\bT "([^"]+)"`, "*.html", "*/*.html")
	keys = append(keys, matches(t, os.DirFS("."), `(?:refuse\(http\.\w+, |Translate\()"([^"]+)"`, "*.go")...)
	keys = append(keys, "scoreboard.rule."+string(standings.Practice))
	for _, verdict := range verdicts() {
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
		for _, path := range paths {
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
