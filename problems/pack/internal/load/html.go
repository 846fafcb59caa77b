package load

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/umpire-judge/umpire/internal/markdown"
)

var (
	// htmlMarks holds the Markdown before and after an element's content.
	htmlMarks = map[string][2]string{
		"p": {"\n\n", "\n\n"}, "div": {"\n\n", "\n\n"}, "blockquote": {"\n\n", "\n\n"}, "center": {"\n\n", "\n\n"},
		"h1": {"\n\n# ", "\n\n"}, "h2": {"\n\n## ", "\n\n"}, "h3": {"\n\n### ", "\n\n"}, "h4": {"\n\n#### ", "\n\n"},
		"h5": {"\n\n##### ", "\n\n"}, "h6": {"\n\n###### ", "\n\n"}, "hr": {"\n\n---\n\n", ""}, "li": {"\n- ", ""}, "br": {"  \n", ""},
	}
	// keptTags stay HTML. Markdown has no marks for some, and its stars fail beside a space or beside each other.
	keptTags        = strings.Fields("b strong i em u s del strike sup sub code")
	markdownSpecial = regexp.MustCompile("[\\\\`*_\\[\\]<>#&$|]")
	// blockMark would make a list, a heading or a fence of the line that it starts, such as "+ x" among a problem's operations.
	blockMark  = regexp.MustCompile(`^(?:(\d+)([.)](?: |$))|([-+=~]))`)
	blankLine  = regexp.MustCompile(`\n\s*\n`)
	whitespace = regexp.MustCompile(`\s+`)
	// webAddress is whole. A relative one leads to a page of the judge that the problem came from.
	webAddress = regexp.MustCompile(`(?i)^https?://\S+$`)
)

// htmlToMarkdown keeps the text, headings, lists, tables, emphasis, links, formulas and images of a page.
func htmlToMarkdown(source string) string {
	page, err := html.Parse(strings.NewReader(escapeComparisons(source)))
	if err != nil {
		return fenced(source)
	}
	restoreFormulas(page)
	var out strings.Builder
	writeHTML(&out, page)
	return strings.TrimSpace(out.String())
}

// tagStart captures a name, and what follows it if a tag's name can end so.
var tagStart = regexp.MustCompile(`<([a-zA-Z][\w:.-]*)([\s/>]?)`)

// escapeComparisons keeps the sign in "1<n≤20" or "i<n and" from opening a tag, which would swallow the text up to the next ">".
// Few letters are a tag by themselves.
func escapeComparisons(source string) string {
	return tagStart.ReplaceAllStringFunc(source, func(written string) string {
		match := tagStart.FindStringSubmatch(written)
		if name := match[1]; match[2] == "" || len(name) == 1 && !strings.ContainsAny(strings.ToLower(name), "abgipqsu") {
			return "&lt;" + written[1:]
		}
		return written
	})
}

func writeHTML(out *strings.Builder, node *html.Node) {
	switch {
	case node.Type == html.TextNode:
		words := whitespace.ReplaceAllString(node.Data, " ")
		words = markdown.EscapeAroundFormulas(words, func(text string) string { return markdownSpecial.ReplaceAllString(text, `\$0`) })
		if out.Len() == 0 || strings.HasSuffix(out.String(), "\n") {
			words = blockMark.ReplaceAllString(strings.TrimLeft(words, " "), `$1\$2$3`)
		}
		out.WriteString(words)
	case node.Type == html.CommentNode || node.Data == "head" || node.Data == "script" || node.Data == "style":
	case node.Data == "pre":
		out.WriteString("\n\n" + fenced(textIn(node)) + "\n")
	case node.Data == "table" || node.Data == "ol" || node.Data == "ul":
		// These stay HTML, since cells may span others, and items have numbers and paragraphs. A blank line would end it.
		var block strings.Builder
		_ = html.Render(&block, node) // A builder takes everything.
		out.WriteString("\n\n" + blankLine.ReplaceAllString(block.String(), "\n") + "\n\n")
	case node.Data == "img":
		if address := attributeOf(node, "src"); address != "" && !strings.ContainsAny(address, "<>\n") {
			out.WriteString("![](<" + address + ">)")
		}
	default:
		marks := htmlMarks[node.Data]
		if slices.Contains(keptTags, node.Data) {
			marks = [2]string{"<" + node.Data + ">", "</" + node.Data + ">"}
		} else if address := attributeOf(node, "href"); node.Data == "a" && webAddress.MatchString(address) {
			marks = [2]string{`<a href="` + html.EscapeString(address) + `">`, "</a>"}
		}
		out.WriteString(marks[0])
		for child := range node.ChildNodes() {
			writeHTML(out, child)
		}
		out.WriteString(marks[1])
	}
}

func attributeOf(node *html.Node, key string) string {
	for _, attribute := range node.Attr {
		if attribute.Key == key {
			return attribute.Val
		}
	}
	return ""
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
