package markdown

import (
	"bytes"
	"html"
	"regexp"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var (
	// htmlMarkup is a comment, an element that holds code, or a tag. One that is not closed runs to the end.
	htmlMarkup = regexp.MustCompile(`(?is)^<(?:!--.*?(?:-->|$)|(?:pre|code|script|style)\b.*?(?:</(?:pre|code|script|style)>|$)|/?[a-z][^>]*)`)
	closingTag = regexp.MustCompile(`</[a-zA-Z]+>`)
	entity     = regexp.MustCompile(`&#?\w+;`)
)

// htmlFormulas finds the formulas in blocks of HTML. A block that has any loses its lines, and gets as its children the
// formulas and, as strings, the HTML around them.
type htmlFormulas struct{}

func (htmlFormulas) Transform(document *ast.Document, reader text.Reader, _ parser.Context) {
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The visitor never fails.
		if block, ok := node.(*ast.HTMLBlock); ok && entering {
			splitHTML(block, block.Lines().Value(reader.Source()))
		}
		return ast.WalkContinue, nil
	})
}

func splitHTML(block *ast.HTMLBlock, content []byte) {
	appendHTML := func(raw []byte) {
		piece := ast.NewString(raw)
		piece.SetCode(true) // It is written as it is.
		block.AppendChild(block, piece)
	}
	done := 0
	for _, found := range formulasIn(content, markupLength) {
		if tex := content[found.from:found.to]; !closingTag.Match(tex) {
			appendHTML(content[done:found.start])
			block.AppendChild(block, &Formula{TeX: unescape(tex), Display: found.display})
			done = found.end
		}
	}
	if done > 0 {
		appendHTML(content[done:])
		block.Lines().Clear()
	}
}

// unescape reads the &lt; and &#44; that other judges' exports leave in formulas. Any other & ends a matrix's cell.
func unescape(tex []byte) string {
	return entity.ReplaceAllStringFunc(string(tex), func(written string) string {
		if meant := html.UnescapeString(written); utf8.RuneCountInString(meant) == 1 {
			return meant
		}
		return written
	})
}

func markupLength(content []byte) int {
	if !bytes.HasPrefix(content, []byte("<")) {
		return 0
	}
	return len(htmlMarkup.Find(content))
}
