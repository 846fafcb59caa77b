package load

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"github.com/umpire-judge/umpire/internal/markdown"
)

var (
	// htmlMarks holds the Markdown before and after an element's content.
	htmlMarks = map[string][2]string{
		"p": {"\n\n", "\n\n"}, "div": {"\n\n", "\n\n"}, "ul": {"\n\n", "\n\n"}, "ol": {"\n\n", "\n\n"},
		"h1": {"\n\n# ", "\n\n"}, "h2": {"\n\n## ", "\n\n"}, "h3": {"\n\n### ", "\n\n"}, "h4": {"\n\n#### ", "\n\n"},
		"li": {"\n- ", ""}, "br": {"  \n", ""},
		"b": {"**", "**"}, "strong": {"**", "**"}, "i": {"*", "*"}, "em": {"*", "*"},
		"sup": {"^(", ")"}, "sub": {`\_(`, ")"},
	}
	markdownSpecial = regexp.MustCompile("[\\\\`*_\\[\\]<>#&$|]")
	blankLine       = regexp.MustCompile(`\n\s*\n`)
	whitespace      = regexp.MustCompile(`\s+`)
)

// htmlToMarkdown keeps the text, headings, lists, tables, emphasis, formulas and images of a page.
func htmlToMarkdown(source string) string {
	page, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return fenced(source)
	}
	restoreFormulas(page)
	var out strings.Builder
	writeHTML(&out, page)
	return strings.TrimSpace(out.String())
}

func writeHTML(out *strings.Builder, node *html.Node) {
	switch {
	case node.Type == html.TextNode:
		words := whitespace.ReplaceAllString(node.Data, " ")
		if strings.HasSuffix(out.String(), "\n") {
			words = strings.TrimLeft(words, " ")
		}
		out.WriteString(markdown.EscapeAroundFormulas(words, func(text string) string { return markdownSpecial.ReplaceAllString(text, `\$0`) }))
	case node.Type == html.CommentNode || node.Data == "head" || node.Data == "script" || node.Data == "style":
	case node.Data == "pre":
		out.WriteString("\n\n" + fenced(textIn(node)) + "\n")
	case node.Data == "table":
		// A table stays HTML, since its cells may span others. A blank line would end it.
		var table strings.Builder
		_ = html.Render(&table, node) // A builder takes everything.
		out.WriteString("\n\n" + blankLine.ReplaceAllString(table.String(), "\n") + "\n\n")
	case node.Data == "img":
		for _, attribute := range node.Attr {
			if attribute.Key == "src" && !strings.ContainsAny(attribute.Val, "<>\n") {
				out.WriteString("![](<" + attribute.Val + ">)")
			}
		}
	default:
		out.WriteString(htmlMarks[node.Data][0])
		for child := range node.ChildNodes() {
			writeHTML(out, child)
		}
		out.WriteString(htmlMarks[node.Data][1])
	}
}

func textIn(node *html.Node) string {
	var content strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode {
			content.WriteString(inner.Data)
		} else if inner.Type == html.ElementNode && inner.Data == "br" {
			content.WriteString("\n")
		}
	}
	return content.String()
}
