// Package markup renders statements and source code as HTML that is safe to embed.
package markup

import (
	"bytes"
	"context"
	"html/template"
	"regexp"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/umpire-judge/umpire/internal/markdown"
)

var htmlRenderer = goldmark.New(
	goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Footnote,
	),
	// Raw HTML passes here, because the sanitiser comes after.
	goldmark.WithRendererOptions(html.WithUnsafe()),
).Renderer()

var sanitiser = newSanitiser()

func newSanitiser() *bluemonday.Policy {
	elements := []string{
		"math", "semantics", "annotation", "mrow", "mi", "mn", "mo", "ms", "mtext", "mspace", "msub", "msup",
		"msubsup", "mfrac", "msqrt", "mroot", "mover", "munder", "munderover", "mmultiscripts", "mprescripts",
		"none", "mtable", "mtr", "mtd", "mstyle", "mpadded", "mphantom", "menclose", "merror",
	}
	policy := bluemonday.UGCPolicy()
	policy.AllowNoAttrs().OnElements(elements...)
	policy.AllowAttrs(
		"display", "displaystyle", "mathvariant", "stretchy", "fence", "form", "largeop", "movablelimits", "accent",
		"accentunder", "linethickness", "lspace", "rspace", "width", "minsize", "maxsize", "scriptlevel",
		"columnalign", "columnspan", "rowspan", "encoding",
	).Matching(regexp.MustCompile(`^[\w ./%+-]*$`)).OnElements(elements...)
	// The policy's own pattern drops an alt text with a colon or a question mark.
	policy.AllowAttrs("alt").OnElements("img")
	policy.AllowAttrs("class").Matching(regexp.MustCompile(`^footnote[a-z-]*$`)).OnElements("a", "div")
	return policy
}

// Markdown renders text with tables, footnotes and maths between dollar signs. It shows the images and links the
// attachments that files can find. Any other image shows as its alt text. A text past a limit of [markdown.Parse] fails.
func Markdown(ctx context.Context, text string, files Files) (template.HTML, error) {
	source := []byte(text)
	document, err := markdown.Parse(source)
	if err == nil {
		err = convertFormulas(ctx, document)
	}
	if err != nil {
		return "", err
	}
	var rendered bytes.Buffer
	if err := htmlRenderer.Render(&rendered, source, document); err != nil {
		return "", err
	}
	return template.HTML(files.resolve(sanitiser.SanitizeReader(&rendered))), nil //nolint:gosec // Sanitised just here.
}
