package markup

import (
	"context"
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// Span is a piece of code with its CSS class, which counts within an element of the class chroma.
type Span struct{ Class, Text string }

// Spans highlights code as Source does, for a page that breaks the lines itself. Joined, the spans are exactly the code.
func Spans(ctx context.Context, code, language string) (spans []Span) {
	var joined strings.Builder
	for _, token := range tokensOf(ctx, code, language) {
		joined.WriteString(token.Value)
		spans = append(spans, Span{chroma.StandardTypes[token.Type], token.Value})
	}
	if joined.String() != code { // A lexer may change line ends.
		return []Span{{Text: code}}
	}
	return spans
}
