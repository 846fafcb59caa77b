package markup

import (
	"errors"
	"html/template"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/umpire-judge/umpire/internal/message"
)

func wantInert(t *testing.T, page template.HTML) {
	t.Helper()
	root, err := html.Parse(strings.NewReader(string(page)))
	if err != nil {
		return // It is nested too deep for this parser.
	}
	for node := range root.Descendants() {
		if node.Type == html.ElementNode && slices.Contains([]string{"script", "style", "iframe", "form", "object", "svg", "img"}, node.Data) {
			t.Errorf("%q holds a %s element", page, node.Data)
		}
		for _, attribute := range node.Attr {
			script := attribute.Key == "href" && strings.HasPrefix(strings.ToLower(strings.TrimSpace(attribute.Val)), "javascript:")
			if script || strings.HasPrefix(attribute.Key, "on") || attribute.Key == "style" {
				t.Errorf("%q holds the attribute %s", page, attribute.Key)
			}
		}
	}
}

func FuzzMarkdownStaysInert(f *testing.F) {
	for _, seed := range []string{
		`$\frac{a}{b} \le \text{<script>} \operatorname{x}_1^2$ and $5`, "$$\n\\begin{cases}a&b\\\\c\\end{cases}\\left(\\sqrt[3]{x}\\right)\n$$",
		"![a](b.png){width=40%} [x](javascript:y) <b onclick=z>[^1]\n\n[^1]: n\n\n|a|\n|-|\n|b|",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		page, _, err := Markdown(t.Context(), text, Files{})
		if _, pastLimit := errors.AsType[message.Message](err); err != nil && !pastLimit {
			t.Fatal(err)
		}
		wantInert(t, page)
	})
}

func FuzzCompilerOutputStaysText(f *testing.F) {
	f.Add("main.c:2:1: error: <script>\n(main.c, line 1)", "main.c")
	f.Add(`"<b onclick=x>", line 1`, "<b onclick=x>")
	f.Fuzz(func(t *testing.T, output, file string) {
		page := CompilerOutput(output, file, "a\nb\n")
		wantInert(t, page)
		text := strings.NewReplacer(`<a href="#L1">`, "", `<a href="#L2">`, "", "</a>", "").Replace(string(page))
		if text != template.HTMLEscapeString(output) {
			t.Errorf("%q became %q", output, page)
		}
	})
}

func FuzzChangesNameTheRightLines(f *testing.F) {
	f.Add("a\nb\nc\nd\ne\nf\ng\n", "a\nb\nc\nd\ne\n+++ new\ng")
	f.Add("", "@@ x\n")
	f.Fuzz(func(t *testing.T, before, after string) {
		holds := func(text string, number int, line string) bool {
			lines := strings.Split(text, "\n")
			return number == 0 || number <= len(lines) && lines[number-1] == line
		}
		for _, line := range Changes(before, after) {
			if !holds(before, line.Old, line.Text) || !holds(after, line.New, line.Text) {
				t.Errorf("there is no line %+v", line)
			}
		}
	})
}
