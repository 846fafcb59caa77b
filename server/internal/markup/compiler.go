package markup

import (
	"fmt"
	"html/template"
	"regexp"
	"strconv"
	"strings"
)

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
