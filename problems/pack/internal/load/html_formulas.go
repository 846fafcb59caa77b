package load

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// restoreFormulas puts TeX between dollar signs for what KaTeX has typeset, which is what a statement holds if it was
// copied from another judge's page.
func restoreFormulas(node *html.Node) {
	for child := range node.ChildNodes() {
		source := withClass(child, "katex-mathml")
		if !hasClass(child, "katex") || source == nil {
			restoreFormulas(child)
			continue
		}
		child.Type, child.Data = html.TextNode, texOf(source, withClass(child, "katex-html"))
		child.FirstChild, child.LastChild = nil, nil
	}
}

func hasClass(node *html.Node, class string) bool {
	return slices.ContainsFunc(node.Attr, func(attribute html.Attribute) bool {
		return attribute.Key == "class" && slices.Contains(strings.Fields(attribute.Val), class)
	})
}

func withClass(parent *html.Node, class string) *html.Node {
	for child := range parent.ChildNodes() {
		if hasClass(child, class) {
			return child
		}
	}
	return nil
}

// texOf finds the TeX in a formula's MathML. Editors drop MathML's tags, which leaves the symbols that are shown and
// then the TeX. If those cannot be told apart, both stay as text.
func texOf(source, shown *html.Node) string {
	for inner := range source.Descendants() {
		if inner.Type == html.ElementNode && inner.Data == "annotation" {
			return "$" + strings.TrimSpace(textIn(inner)) + "$"
		}
	}
	both := []rune(textIn(source))
	if shown == nil {
		return string(both)
	}
	symbols := slices.DeleteFunc([]rune(textIn(shown)), func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	slices.Sort(symbols)
	if len(symbols) < len(both) && slices.Equal(symbols, slices.Sorted(slices.Values(both[:len(symbols)]))) {
		return "$" + strings.TrimSpace(string(both[len(symbols):])) + "$"
	}
	return string(both)
}
