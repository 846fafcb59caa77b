package printout

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/markup"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"a\tb\n\t中\tc":            "a   b\n    中  c\n",
		"\na  \n\n \t\n":          "\na\n",
		"a\fb\u2028c\u202Ed\xffe": "a�b�c�d�e\n",
		" \n\u3000\n":             "",
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestCount(t *testing.T) {
	for _, c := range []struct {
		piece        string
		times, pages int
	}{
		{"a\n", Rows, 1}, {"a\n", Rows + 1, 2},
		{"я", Rows * Columns, 1}, {"a", Rows*Columns + 1, 2}, {"e\u0301", Rows * Columns, 1},
		{"中", Rows * Columns / 2, 1}, {"中", Rows*Columns/2 + 1, 2},
	} {
		if got := Count(Clean(strings.Repeat(c.piece, c.times))); got != c.pages {
			t.Errorf("%d times %q take %d pages, want %d", c.times, c.piece, got, c.pages)
		}
	}
}

func TestHighlightingChangesNoBreakAndLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"int ", "x", "\t", "\n", "/*", "*/", `"`, "注释", "e\u0301", "😀", "#if ", strings.Repeat("long", 30)}
	shown := func(pages [][]Row, wrap string) string {
		var text strings.Builder
		for _, page := range pages {
			for _, row := range page {
				text.WriteString(map[bool]string{true: wrap, false: "\n"}[row.Number == 0])
				for _, span := range row.Spans {
					text.WriteString(span.Text)
				}
			}
		}
		return text.String()
	}
	for range 20 {
		text := "int"
		for range random.IntN(400) {
			text += pieces[random.IntN(len(pieces))]
		}
		text = Clean(text)
		pages := Pages(markup.Spans(t.Context(), text, "c"))
		if shown(pages, "↪") != shown(Pages([]markup.Span{{Text: text}}), "↪") || shown(pages, "")[1:]+"\n" != text {
			t.Fatalf("%q is laid out as %q", text, shown(pages, "↪"))
		}
	}
}
