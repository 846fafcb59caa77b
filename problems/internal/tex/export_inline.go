package tex

import (
	"bufio"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"
	markdownhtml "github.com/yuin/goldmark/renderer/html"

	"github.com/umpire-judge/umpire/internal/markdown"
)

var (
	htmlTag    = regexp.MustCompile(`<[^<>]*>`)
	imageWidth = regexp.MustCompile(`^\{width=(\d{1,3})%\}`)
	emptyLines = regexp.MustCompile(`\n\s*\n`)
	// displayEnvironment is one that LaTeX refuses between dollar signs.
	displayEnvironment = regexp.MustCompile(`^\s*\\begin\{(?:align|equation|gather|eqnarray)\*?\}`)
	urlEscaper         = strings.NewReplacer("%", `\%`, "#", `\#`, "{", `\%7B`, "}", `\%7D`, `\`, `\%5C`)
)

func (e exporter) inline(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Text:
		return e.text(node)
	case *ast.String: // HTML around a formula
		return withoutTags(node.Value)
	case *markdown.Formula:
		return formula(node)
	case *ast.CodeSpan:
		return `\texttt{` + e.content(node) + "}"
	case *ast.Emphasis:
		if node.Level > 1 {
			return `\textbf{` + e.content(node) + "}"
		}
		return `\emph{` + e.content(node) + "}"
	case *ast.Link:
		return `\href{` + urlEscaper.Replace(string(node.Destination)) + "}{" + e.content(node) + "}"
	case *ast.AutoLink:
		return `\url{` + urlEscaper.Replace(string(node.URL(e.source))) + "}"
	case *ast.Image:
		return e.image(node)
	case *ast.RawHTML:
		if strings.HasPrefix(string(node.Segments.Value(e.source)), "<br") {
			return `\newline{}`
		}
	case *extended.FootnoteLink:
		if note := e.footnotes[node.Index]; note != nil {
			// Each note is written once, which also ends one that refers to itself.
			delete(e.footnotes, node.Index)
			return `\footnote{` + e.content(note) + "}"
		}
		return fmt.Sprintf(`\textsuperscript{%d}`, node.Index)
	}
	return e.content(node)
}

func formula(node *markdown.Formula) string {
	tex := emptyLines.ReplaceAllString(node.TeX, "\n") // TeX would end the paragraph there.
	switch {
	case displayEnvironment.MatchString(tex):
		return tex
	case node.Display:
		return "$$" + tex + "$$"
	}
	return "$" + tex + "$"
}

func (e exporter) text(node *ast.Text) string {
	value := node.Value(e.source)
	if node.IsRaw() {
		return texEscaper.Replace(string(value))
	}
	// Only goldmark's HTML writer resolves escapes and entities in a single pass.
	var resolved strings.Builder
	buffer := bufio.NewWriterSize(&resolved, len(value)+1)
	markdownhtml.DefaultWriter.Write(buffer, value)
	_ = buffer.Flush()
	text := texEscaper.Replace(html.UnescapeString(resolved.String()))
	if node.HardLineBreak() {
		return text + "\\newline\n"
	}
	if node.SoftLineBreak() {
		return text + "\n"
	}
	return text
}

func (e exporter) image(node *ast.Image) string {
	share := 0.6
	if after, ok := node.NextSibling().(*ast.Text); ok {
		if match := imageWidth.FindSubmatch(after.Value(e.source)); match != nil {
			percent, _ := strconv.Atoi(string(match[1]))
			share = float64(percent) / 100
			after.Segment.Start += len(match[0])
		}
	}
	file, err := url.PathUnescape(string(node.Destination))
	if err != nil || strings.ContainsAny(file, `:{}\%#`) {
		return e.content(node)
	}
	return fmt.Sprintf(`\includegraphics[width=%g\textwidth]{%s}`, share, file)
}
