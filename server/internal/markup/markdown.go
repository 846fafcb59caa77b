// Package markup renders statements and source code as HTML that is safe to embed.
package markup

import (
	"bytes"
	"cmp"
	"context"
	"html/template"
	"regexp"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/umpire-judge/umpire/internal/markdown"
	"github.com/umpire-judge/umpire/internal/message"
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
		"columnalign", "columnspan", "rowspan", "encoding", "symmetric", "mathsize",
	).Matching(regexp.MustCompile(`^[\w ./%+-]*$`)).OnElements(elements...)
	policy.AllowAttrs("mathcolor", "mathbackground").Matching(regexp.MustCompile(`^#?\w+$`)).OnElements(elements...)
	policy.AllowAttrs("class").Matching(regexp.MustCompile(`^tex-[a-z-]+$`)).OnElements(elements...)
	// The policy's own pattern drops an alt text with a colon or a question mark.
	policy.AllowAttrs("alt").OnElements("img")
	policy.AllowAttrs("class").Matching(regexp.MustCompile(`^footnote[a-z-]*$`)).OnElements("a", "div")
	return policy
}

// Markdown renders text with tables, footnotes and formulas. It shows the images and links the attachments that files can
// find. Any other image shows as its alt text. The faults are those of [markdown.Typeset]. A text past a limit of
// [markdown.Parse] fails.
func Markdown(ctx context.Context, text string, files Files) (page template.HTML, faults []message.Message, err error) {
	source := []byte(text)
	document, err := markdown.Parse(source)
	if err == nil {
		faults, err = markdown.Typeset(ctx, document, source)
	}
	if err != nil {
		return "", nil, err
	}
	replaceFormulas(document)
	var rendered bytes.Buffer
	if err := htmlRenderer.Render(&rendered, source, document); err != nil {
		return "", nil, err
	}
	return template.HTML(files.resolve(sanitiser.SanitizeReader(&rendered))), faults, nil //nolint:gosec // Sanitised just here.
}

// replaceFormulas puts its MathML in the place of each formula, or its TeX if it has none.
func replaceFormulas(document ast.Node) {
	var formulas []*markdown.Formula
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The visitor never fails.
		if formula, ok := node.(*markdown.Formula); ok && entering {
			formulas = append(formulas, formula)
		} else if node.Kind() == ast.KindImage {
			return ast.WalkSkipChildren, nil // An alt text holds no markup.
		}
		return ast.WalkContinue, nil
	})
	for _, formula := range formulas {
		raw := ast.NewString([]byte(cmp.Or(formula.MathML, "<code>"+template.HTMLEscapeString(formula.TeX)+"</code>")))
		raw.SetCode(true)
		formula.Parent().ReplaceChild(formula.Parent(), formula, raw)
	}
}
