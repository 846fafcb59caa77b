package markdown

import (
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// boldParser lets **注意：**答案 be bold. CommonMark wants a space outside stars that have punctuation inside them, and
// Chinese and Japanese are written without spaces.
type boldParser struct{}

func (boldParser) Trigger() []byte { return []byte("*") }

func (boldParser) Parse(block ast.Node, reader text.Reader, context parser.Context) ast.Node {
	before := reader.PrecendingCharacter()
	node := parser.NewEmphasisParser().Parse(block, reader, context)
	// A single star is left alone, since it often stands for a product.
	if stars, ok := node.(*parser.Delimiter); ok && stars.Length > 1 {
		after, size := utf8.DecodeRune(reader.Source()[stars.Segment.Stop:])
		stars.CanOpen = stars.CanOpen || size > 0 && !unicode.IsSpace(after) && (isCJK(before) || isCJK(after))
		stars.CanClose = stars.CanClose || !unicode.IsSpace(before) && (isCJK(before) || isCJK(after))
	}
	return node
}

func isCJK(r rune) bool {
	// The ranges are those of their punctuation, and of the full-width forms.
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) || 0x3001 <= r && r <= 0x303f || 0xff01 <= r && r <= 0xff65
}
