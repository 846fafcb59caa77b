package tex

import (
	"bufio"
	"cmp"
	"fmt"
	"html"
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
	printable  = regexp.MustCompile(`(?i)\.(png|jpe?g)$`)
	anyCommand = regexp.MustCompile(`\\([a-zA-Z]+|.)|%.*\n|%`)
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
		return withoutTags(node.Segments.Value(e.source))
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

// inLaTeX spells the commands that formulas may have here, as in KaTeX, and that the package format's LaTeX class lacks.
// A percent sign on the last line would hide the formula's end.
var inLaTeX = map[string]string{
	`\lt`: "<", `\gt`: ">", `\N`: `\mathbb{N}`, `\Z`: `\mathbb{Z}`, `\Q`: `\mathbb{Q}`, `\R`: `\mathbb{R}`, `\Complex`: `\mathbb{C}`,
	`\infin`: `\infty`, `\exist`: `\exists`, `\isin`: `\in`, `\sub`: `\subset`, `\sube`: `\subseteq`, `\empty`: `\emptyset`,
	`\larr`: `\leftarrow`, `\rarr`: `\rightarrow`, `\harr`: `\leftrightarrow`, `\uarr`: `\uparrow`, `\darr`: `\downarrow`,
	`\rArr`: `\Rightarrow`, `\Rarr`: `\Rightarrow`, `\lrArr`: `\Leftrightarrow`, `\lang`: `\langle`, `\rang`: `\rangle`,
	`\lparen`: "(", `\rparen`: ")", `\coloneq`: ":=", `\coloneqq`: ":=", `\degree`: `{}^\circ`, `\bm`: `\boldsymbol`, `\mathscr`: `\mathcal`,
	`\lcm`: `\operatorname{lcm}`, `\argmax`: `\operatorname*{argmax}`, `\argmin`: `\operatorname*{argmin}`,
	"%": `\%`, `\red`: `\textcolor{red}`, `\green`: `\textcolor{green}`, `\blue`: `\textcolor{blue}`,
}

func formula(node *markdown.Formula) string {
	tex := emptyLines.ReplaceAllString(node.TeX, "\n") // TeX would end the paragraph there.
	tex = anyCommand.ReplaceAllStringFunc(tex, func(command string) string { return cmp.Or(inLaTeX[command], command) })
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
	// LaTeX fails on a picture that is missing or of another type, so that leaves only its description.
	if !printable.MatchString(e.images[string(node.Destination)]) {
		return e.content(node)
	}
	return fmt.Sprintf(`\includegraphics[width=%g\textwidth]{%s}`, share, node.Destination)
}
