package markup

import (
	"fmt"
	"html/template"
	"regexp"
	"strconv"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/formatters/html"
	"github.com/alecthomas/chroma/v2/lexers"
)

// maxHighlightedBytes bounds the time spent in lexers. Longer source is shown plain.
const maxHighlightedBytes = 32 << 10

var formatter = html.New(html.WithClasses(true), html.WithLineNumbers(true), html.WithLinkableLineNumbers(true, "L"))

// Source highlights code with CSS classes. Line 7 has the id L7. The language is a name that chroma knows.
func Source(code, language string) (template.HTML, error) {
	lexer := lexers.Get(language)
	if lexer == nil || len(code) > maxHighlightedBytes {
		lexer = lexers.Fallback
	}
	tokens, err := chroma.Coalesce(lexer).Tokenise(nil, code)
	if err != nil {
		return "", err
	}
	var rendered strings.Builder
	// The colours are in the style sheet.
	err = formatter.Format(&rendered, chroma.MustNewStyle("classes", nil), tokens)
	return template.HTML(rendered.String()), err //nolint:gosec // The formatter escapes the code.
}

// CompilerOutput links each mention of a line of file to its anchor in [Source]. Lines past the end of code are a driver's.
func CompilerOutput(output, file, code string) template.HTML {
	return linkLines(output, file, code, `href="#L%d"`)
}

// CompilerOutputForEditor is [CompilerOutput] for code that is in the editor, whose lines only a script can reach.
func CompilerOutputForEditor(output, file, code string) template.HTML {
	return linkLines(output, file, code, `href="#source" data-line="%d"`)
}

// linkLines takes a link's attributes as a format for the line's number.
func linkLines(output, file, code, attributes string) template.HTML {
	// Compilers write main.c:3, main.cs(3,5), "main.py", line 3 or (main.py, line 3).
	mention := regexp.MustCompile(`(?:^|[\s"(/])(` + regexp.QuoteMeta(strings.ToValidUTF8(file, "")) + `(?::|\(|"?, line )(\d+)(?::\d+|,\d+\))?)`)
	lines := strings.Count(strings.TrimSuffix(code, "\n"), "\n") + 1
	var linked strings.Builder
	done := 0
	for _, at := range mention.FindAllStringSubmatchIndex(output, -1) {
		if line, err := strconv.Atoi(output[at[4]:at[5]]); err == nil && file != "" && line >= 1 && line <= lines {
			fmt.Fprintf(&linked, "%s<a "+attributes+">%s</a>",
				template.HTMLEscapeString(output[done:at[2]]), line, template.HTMLEscapeString(output[at[2]:at[3]]))
			done = at[3]
		}
	}
	return template.HTML(linked.String() + template.HTMLEscapeString(output[done:])) //nolint:gosec // All text is escaped.
}
