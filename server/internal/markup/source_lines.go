package markup

import (
	"context"
	"html/template"
	"strings"
)

// SourceLines is Source for a page that puts notes between the lines. They belong in an element of the class chroma.
// There is always at least one.
func SourceLines(ctx context.Context, code, language string) (lines []template.HTML, err error) {
	const lineStart = `<span class="line">`
	whole, err := Source(ctx, code, language)
	_, inner, _ := strings.Cut(string(whole), "<code>")
	inner, _, _ = strings.Cut(inner, "</code>")
	pieces := strings.Split(inner, lineStart)[1:]
	if len(pieces) == 0 { // A very long source has no numbers.
		for line := range strings.SplitSeq(inner, "\n") {
			pieces = append(pieces, line+"\n</span>")
		}
	}
	for _, piece := range pieces {
		lines = append(lines, template.HTML(lineStart+piece)) //nolint:gosec // The code is escaped.
	}
	return lines, err
}
