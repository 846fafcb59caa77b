package tex

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"github.com/umpire-judge/umpire/internal/markdown"
)

var texEscaper = strings.NewReplacer(`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`,
	"%", `\%`, "_", `\_`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "<", `\textless{}`, ">", `\textgreater{}`,
	"|", `\textbar{}`, "`", `\textasciigrave{}`, "--", "-{}-{}", "''", "'{}'{}", "[", "{[}", "]", "{]}", "\u00a0", "~",
	"\u202f", `\,`, "“", "``", "”", "''", "‘", "`", "’", "'", "–", "--", "—", "---", "…", `\dots{}`,
	"≤", `$\le$`, "≥", `$\ge$`, "≠", `$\ne$`, "→", `$\to$`, "−", `$-$`)

// unprintable finds the characters at which LaTeX stops. Texts that were pasted from a PDF have them.
var unprintable = regexp.MustCompile(`[\x00-\x08\x0B-\x1F\x7F\x{FFFD}]`)

type exporter struct {
	source    []byte
	images    map[string]string
	footnotes map[int]ast.Node
}

// FromMarkdown gives the body of a legacy package's problem.tex. A text past the limits of Markdown is given verbatim.
// The images map the addresses of those that lie beside it to their files.
func FromMarkdown(title, text string, images map[string]string) string {
	e := exporter{source: []byte(text), images: images, footnotes: map[int]ast.Node{}}
	heading := `\problemname{` + texEscaper.Replace(title) + "}\n\n"
	if texEscaper.Replace(title) != title { // Tools show the argument as it stands, unless they find this comment.
		heading = "%% plainproblemname: " + strings.Join(strings.Fields(title), " ") + "\n" + heading
	}
	document, err := markdown.Parse(e.source)
	if err != nil {
		return heading + verbatim(text) + "\n"
	}
	if list, ok := document.LastChild().(*extended.FootnoteList); ok {
		for child := list.FirstChild(); child != nil; child = child.NextSibling() {
			if note, ok := child.(*extended.Footnote); ok {
				e.footnotes[note.Index] = note
			}
		}
		document.RemoveChild(document, list)
	}
	return unprintable.ReplaceAllString(heading+e.content(document), " ") + "\n"
}

func (e exporter) children(parent ast.Node) []string {
	var parts []string
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		if child.Type() == ast.TypeInline {
			parts = append(parts, e.inline(child))
		} else {
			parts = append(parts, e.block(child))
		}
	}
	return parts
}

func (e exporter) content(parent ast.Node) string {
	if parent.HasChildren() && parent.FirstChild().Type() == ast.TypeInline {
		return strings.Join(e.children(parent), "")
	}
	return strings.Join(e.children(parent), "\n\n")
}

func enclosed(environment, body string) string {
	return `\begin{` + environment + "}\n" + body + "\n" + `\end{` + environment + "}"
}

func verbatim(code string) string {
	return enclosed("verbatim", strings.ReplaceAll(strings.TrimSuffix(code, "\n"), `\end{verbatim}`, `\end {verbatim}`))
}

// tagsAsText keeps 10<sup>9</sup> from becoming 109, and items and cells from running together.
var tagsAsText = strings.NewReplacer("<sup>", "^(", "</sup>", ")", "<sub>", "_(", "</sub>", ")",
	"</li>", "\n\n", "</tr>", "\n\n", "</td>", " ", "</th>", " ")

func withoutTags(markup []byte) string {
	return texEscaper.Replace(html.UnescapeString(htmlTag.ReplaceAllString(tagsAsText.Replace(string(markup)), "")))
}

func (e exporter) block(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Heading:
		return `\` + strings.Repeat("sub", min(max(node.Level-2, 0), 2)) + "section*{" + e.content(node) + "}"
	case *ast.Blockquote:
		return enclosed("quote", e.content(node))
	case *ast.List:
		if node.IsOrdered() {
			return enclosed("enumerate", strings.Join(e.children(node), "\n"))
		}
		return enclosed("itemize", strings.Join(e.children(node), "\n"))
	case *ast.ListItem:
		return `\item ` + e.content(node)
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return verbatim(string(node.Lines().Value(e.source)))
	case *ast.HTMLBlock:
		return withoutTags(node.Lines().Value(e.source)) + e.content(node)
	case *ast.ThematicBreak:
		return `\medskip\hrule\medskip`
	case *extended.Table:
		columns := "|"
		for _, alignment := range node.Alignments {
			columns += strings.Replace(alignment.String()[:1], "n", "l", 1) + "|"
		}
		return enclosed("center", fmt.Sprintf("\\begin{tabular}{%s}\n\\hline\n%s\n\\end{tabular}", columns, strings.Join(e.children(node), "\n")))
	case *extended.TableHeader, *extended.TableRow:
		return strings.Join(e.children(node), " & ") + ` \\ \hline`
	}
	return e.content(node)
}
