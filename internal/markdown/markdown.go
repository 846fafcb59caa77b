// Package markdown parses statements, with tables, footnotes and formulas, within limits that keep the cost in
// proportion to the text. Whatever reads a user's Markdown reads it through Parse.
package markdown

import (
	"bytes"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/panics"
)

const (
	// maxMiB is more than a package's file may have, since a conversion from TeX or HTML adds escapes.
	maxMiB   = 2
	maxLines = 20_000
	// maxNesting counts quotes and lists. Each line is matched against all that are open.
	maxNesting = 20
	// maxMarks is for one paragraph, heading or cell, the rest of which each mark may cause to be searched. So one that
	// is longer than longParagraph may have fewer, in proportion.
	maxMarks, longParagraph = 1000, 16 << 10
	// maxParts counts the marks, lines of text, list items and quotes of a whole text, each of which takes memory.
	maxParts = 30_000
	// maxCells includes the empty cells with which short rows are filled.
	maxCells     = 20_000
	maxFootnotes = 200
	maxFormulas  = 10_000
	// maxLinkGrowth is for references, each of which repeats an address that is written once.
	maxLinkGrowth = 10
)

var limited = goldmark.New(
	goldmark.WithExtensions(extension.Footnote),
	goldmark.WithParserOptions(
		parser.WithBlockParsers(util.Prioritized(blockCounter{parser.NewBlockquoteParser()}, 0), util.Prioritized(displayParser{}, 750)),
		parser.WithParagraphTransformers(util.Prioritized(cellCounter{}, 0), util.Prioritized(tableFinder{}, 200)),
		parser.WithInlineParsers(util.Prioritized(markCounter{}, 0), util.Prioritized(formulaParser{}, 150), util.Prioritized(boldParser{}, 450)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0), util.Prioritized(htmlFormulas{}, 1)),
	),
).Parser()

// Parse stops at the first limit that the text passes, and returns a message.Message that names it.
func Parse(source []byte) (document ast.Node, err error) {
	if len(source) > maxMiB<<20 {
		return nil, message.New("markdown.size", "the text has more than %d MiB as Markdown", maxMiB)
	}
	if bytes.Count(source, []byte("\n")) > maxLines {
		return nil, message.New("markdown.lines", "the text has more than %d lines", maxLines)
	}
	// The library gives its parsers no way to fail, so the counters panic.
	defer panics.RecoverMessage(&err)
	document = limited.Parse(text.NewReader(source), parser.WithContext(&counts{Context: parser.NewContext()}))
	return document, checkOutput(document, len(source))
}

// checkOutput bounds what is cheap to parse, but costly to show.
func checkOutput(document ast.Node, size int) error {
	var formulas, linked int
	return ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *Formula:
			formulas++
		case *ast.Link:
			linked += len(node.Destination) + len(node.Title)
		case *ast.Image:
			linked += len(node.Destination) + len(node.Title)
		}
		switch {
		case formulas > maxFormulas:
			return ast.WalkStop, message.New("markdown.formulas", "the text has more than %d formulas", maxFormulas)
		case linked > maxLinkGrowth*size:
			return ast.WalkStop, message.New("markdown.links", "the links' addresses add up to more than %d times the text", maxLinkGrowth)
		}
		return ast.WalkContinue, nil
	})
}

// counts is the context of one parse. The counters below run before the library's own parsers, and make no nodes.
type counts struct {
	parser.Context
	cells, footnotes, parts int
	// The block that is being read has had this many marks, and may have allowedMarks.
	block               ast.Node
	marks, allowedMarks int
	// barsHidden is the copy of the source that tableFinder keeps.
	barsHidden []byte
}

func (c *counts) addPart() {
	if c.parts++; c.parts > maxParts {
		panic(message.New("markdown.parts", "the text has more than %d lines, list items, quotes and marks in all", maxParts))
	}
}

func lineAt(reader text.Reader, at text.Segment) int {
	return 1 + bytes.Count(reader.Source()[:at.Start], []byte("\n"))
}

// blockCounter opens no block, so the parser that it embeds only says where a block may start.
type blockCounter struct{ parser.BlockParser }

// Trigger has every byte, since the content of a quote or a list may start with any.
func (blockCounter) Trigger() (all []byte) {
	for first := range 256 {
		all = append(all, byte(first))
	}
	return all
}

func (blockCounter) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	line, at := reader.PeekLine()
	depth := 0
	for ; parent.Parent() != nil; parent = parent.Parent() {
		if parent.Kind() != ast.KindList { // Its item counts.
			depth++
		}
	}
	if depth > maxNesting {
		panic(message.New("markdown.nesting", "line %d has quotes and lists nested more than %d deep", lineAt(reader, at), maxNesting))
	}
	counted := context.(*counts)
	if counted.addPart(); bytes.HasPrefix(util.TrimLeftSpace(line), []byte("[^")) {
		if counted.footnotes++; counted.footnotes > maxFootnotes {
			panic(message.New("markdown.footnotes", "the text has more than %d footnotes", maxFootnotes))
		}
	}
	return nil, parser.NoChildren
}

type cellCounter struct{}

// Transform counts an escaped bar as a cell, since the library compares each with all others.
func (cellCounter) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	counted, lines, columns := context.(*counts), paragraph.Lines(), 0
	for _, at := range lines.Sliced(0, lines.Len()) {
		line := at.Value(reader.Source())
		if rule := bytes.Trim(line, "| \t\r\n"); isTableRule(rule) {
			columns = max(columns, 1+bytes.Count(rule, []byte("|")))
		}
		if counted.cells += columns + bytes.Count(line, []byte(`\|`)); counted.cells > maxCells {
			panic(message.New("markdown.cells", "the tables up to line %d have more than %d cells", lineAt(reader, at), maxCells))
		}
	}
}

type markCounter struct{}

func (markCounter) Trigger() []byte { return []byte("![*_`<") }

func (markCounter) Parse(block ast.Node, reader text.Reader, context parser.Context) ast.Node {
	counted := context.(*counts)
	if counted.block != block {
		size := block.Lines().At(block.Lines().Len()-1).Stop - block.Lines().At(0).Start
		counted.block, counted.marks, counted.allowedMarks = block, 0, maxMarks*longParagraph/max(size, longParagraph)
	}
	counted.addPart()
	if counted.marks++; counted.marks > counted.allowedMarks {
		_, at := reader.Position()
		panic(message.New("markdown.marks", "the paragraph at line %d has more than %d marks of links, emphasis, code or HTML", lineAt(reader, at), counted.allowedMarks))
	}
	return nil
}
