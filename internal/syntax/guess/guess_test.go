package guess

import (
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/syntax"
)

func TestSyntax(t *testing.T) {
	opens := func(spans []syntax.Span) string {
		var marks []string
		for _, span := range spans {
			marks = append(marks, span.Open)
		}
		return strings.Join(marks, " ")
	}
	for _, want := range []struct{ name, extension, comments, strings, keyword string }{
		{"perl", ".pl", "#", "\" ' `", "foreach"},
		{"our-ruby", ".rb", "#", "\" ' `", "def"},
		{"lua", ".lua", "-- --[[", `" '`, "function"},
		{"haskell", ".hs", "-- {-", `" '`, "where"},
		{"ocaml", ".ml", "(*", `" '`, "let"},
		{"scala", ".scala", "// /*", `""" " '`, "val"},
		{"our-own", ".our-own", "", "", ""},
	} {
		got := Syntax(want.name, []string{want.extension})
		if opens(got.Comments) != want.comments || opens(got.Strings) != want.strings || got.Check() != nil ||
			!slices.Contains(strings.Split(got.Keywords, " "), want.keyword) {
			t.Errorf("%s: got %+v", want.name, got)
		}
	}
}
