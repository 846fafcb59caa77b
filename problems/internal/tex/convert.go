// Package tex converts statements between the usual subset of LaTeX and Markdown.
//
// The source is cut into tokens, which are read from a stream that macros and \input put more tokens in front of.
// Text goes to a page, which escapes it. Formulas stay TeX, with their macros expanded.
package tex

import (
	"fmt"
	"slices"
	"strings"
)

const (
	maxSourceBytes = 1 << 20
	maxSteps       = 4 << 20
	maxExpansions  = 10_000
	maxDepth       = 40
	maxFiles       = 100
	maxReports     = 100
)

// Statement is a converted statement.
type Statement struct {
	Title    string
	Markdown string
	// Images are the addresses as they stand in Markdown. As in TeX, they may lack the extension.
	Images []string
	// Unconverted names each thing that was not understood, once.
	Unconverted []string
}

type converter struct {
	Statement
	read                            func(name string) (string, error)
	macros                          map[string]macro
	steps, expansions, depth, files int
	footnotes                       []string
	// labels are kept from the first pass to the second, for references that point ahead.
	labels            map[string]string
	counters          map[string]int
	float, lastNumber string
}

// ToMarkdown converts the body of a statement. The function read serves \input, and may be nil.
// A source that is too large or too costly is shown as it is, and Unconverted says so.
func ToMarkdown(source string, read func(name string) (string, error)) Statement {
	if len(source) > maxSourceBytes {
		return Statement{Markdown: fenced(source), Unconverted: []string{"the whole statement (over 1 MiB)"}}
	}
	tokens := tokenize(source)
	labels := map[string]string{}
	statement, finished := convert(tokens, read, labels)
	if finished && len(labels) > 0 {
		statement, finished = convert(tokens, read, labels)
	}
	if !finished {
		return Statement{Title: statement.Title, Markdown: fenced(source), Unconverted: []string{"the whole statement (it expands too far)"}}
	}
	return statement
}

func convert(tokens []token, read func(string) (string, error), labels map[string]string) (Statement, bool) {
	c := converter{read: read, macros: map[string]macro{}, steps: maxSteps, labels: labels, counters: map[string]int{}}
	var out page
	c.write(&out, tokens, font{})
	for i, note := range c.footnotes {
		out.block(hanging(fmt.Sprintf("[^%d]: ", i+1), "    ", note))
	}
	if c.Markdown = out.String(); c.Markdown != "" {
		c.Markdown += "\n"
	}
	return c.Statement, c.steps > 0
}

func (c *converter) report(what string) {
	if len(c.Unconverted) < maxReports && !slices.Contains(c.Unconverted, what) {
		c.Unconverted = append(c.Unconverted, what)
	}
}

// charged counts text that is made from other text, which references and nested escapes could double again and again.
func (c *converter) charged(text string) string {
	if c.steps -= len(text) / 4; c.steps <= 0 {
		return ""
	}
	return text
}

func (c *converter) stream(tokens []token) *stream {
	in := &stream{steps: &c.steps}
	in.push(tokens)
	return in
}

// A scope is a group being converted: a font switch lasts to its end.
type scope struct {
	*converter
	in   *stream
	out  *page
	font font
}

func (c *converter) write(out *page, tokens []token, f font) {
	if c.depth >= maxDepth {
		c.report(fmt.Sprintf("groups nested over %d deep", maxDepth))
		out.text(strings.ReplaceAll(join(tokens), "\n", " "), font{code: true})
		return
	}
	c.depth++
	s := scope{c, c.stream(tokens), out, f}
	for s.in.more() {
		s.step(s.in.next())
	}
	c.depth--
}

func (s *scope) blocks(tokens []token) string {
	var out page
	s.write(&out, tokens, s.font)
	return s.charged(out.String())
}

// line converts what has to fit on one line of Markdown: a heading, a cell, a link.
func (s *scope) line(tokens []token) string {
	return strings.NewReplacer("\n\n", lineBreak, "\n", lineBreak).Replace(s.blocks(tokens))
}

func (s *scope) plain(tokens []token) string {
	var out page
	s.write(&out, tokens, font{})
	text := out.blocks
	for _, run := range merged(out.spans) {
		if run.markdown {
			run.text = strings.NewReplacer("$", "", lineBreak, " ").Replace(run.text)
		}
		text = append(text, run.text)
	}
	return s.charged(strings.TrimSpace(strings.Join(text, "")))
}

func (s *scope) step(t token) {
	switch {
	case s.preprocess(t, s.in):
	case t.isCommand():
		s.command(t.text)
	case t.is("{"):
		group, closer := s.in.until("}")
		if closer == "" {
			s.report("{ without }")
		}
		s.write(s.out, group, s.font)
	case t.is("}"):
		s.report("} without {")
	case t.is("$"):
		if s.in.accept("$") {
			s.delimitedMath("$$", "$")
			s.in.accept("$")
		} else {
			s.delimitedMath("$", "$")
		}
	default:
		s.out.text(s.ligature(strings.ReplaceAll(t.text, "\n", " ")), s.font)
	}
}

func (s *scope) ligature(text string) string {
	switch {
	case text == "~":
		return "\u00a0"
	case s.font.code:
	case text == "`" && s.in.accept("`"):
		return "“"
	case text == "`":
		return "‘"
	case text == "'" && s.in.accept("'"):
		return "”"
	case text == "'":
		return "’"
	case text == "<" && s.in.accept("<"):
		return "«"
	case text == ">" && s.in.accept(">"):
		return "»"
	case text == "-" && s.in.accept("-"):
		if s.in.accept("-") {
			return "—"
		}
		return "–"
	}
	return text
}
