package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/umpire-judge/umpire/internal/mathml"
)

var kindFormula = ast.NewNodeKind("Formula")

// Formula is TeX that stood between dollar signs or other delimiters. With Display, it has a line to itself.
type Formula struct {
	ast.BaseInline
	TeX     string
	Display bool
	// MathML is set by Typeset, if it can be made.
	MathML string
}

// Kind implements ast.Node.
func (n *Formula) Kind() ast.NodeKind { return kindFormula }

// Dump implements ast.Node.
func (n *Formula) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// formulaParser reads formulas, which may span the lines of a paragraph.
type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte(`$\`) }

func (formulaParser) Parse(block ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	_, at := reader.Position()
	source, lines := reader.Source(), block.Lines()
	first := lines.At(0).Start
	found, ok := formulaAt(source[first:lines.At(lines.Len()-1).Stop], at.Start-first)
	if !ok {
		return nil
	}
	// The source between two lines holds the marks of quotes and lists, which are no part of the formula.
	from, to, end := first+found.from, first+found.to, first+found.end
	var tex []byte
	for line, at := reader.PeekLine(); line != nil; line, at = reader.PeekLine() {
		if start, stop := max(at.Start, from), min(at.Stop, to); start < stop {
			tex = append(tex, source[start:stop]...)
		}
		if end <= at.Stop {
			reader.Advance(end - at.Start + at.Padding)
			break
		}
		reader.AdvanceLine()
	}
	formula := &Formula{TeX: unescape(tex), Display: found.display}
	// Other sites need every bar in a table escaped, so $\|S\|$ is a length there, and no norm.
	if block.Kind() == extended.KindTableCell && indexUnescaped(tex, 0, "|", "|") < 0 {
		formula.TeX = strings.NewReplacer(`\\`, `\\`, `\|`, "|").Replace(formula.TeX)
	}
	return formula
}

// displayParser keeps the lines of a displayed formula together, though one is empty or starts like a list or a heading.
type displayParser struct{}

// displayEnd is the offset at which the open displayed formula ends.
var displayEnd = parser.NewContextKey()

func (displayParser) Trigger() []byte                             { return []byte(`$\`) }
func (displayParser) CanInterruptParagraph() bool                 { return true }
func (displayParser) CanAcceptIndentedLine() bool                 { return false }
func (displayParser) Close(ast.Node, text.Reader, parser.Context) {}

func (displayParser) Open(_ ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	_, at := reader.PeekLine()
	source := reader.Source()
	at = at.TrimLeftSpace(source)
	found, ok := formulaAt(source[at.Start:], 0)
	if !ok || !found.display || at.Start+found.end <= at.Stop || continuesFormula(context.LastOpenedBlock().Node, source, at.Start) {
		return nil, parser.NoChildren
	}
	// A sign that was left open must not swallow the code, the section or the formulas that follow.
	if tex := source[at.Start+found.from : at.Start+found.to]; bytes.Contains(tex, []byte("\n#")) || holdsMarkdown(tex) {
		return nil, parser.NoChildren
	}
	context.Set(displayEnd, at.Start+found.end)
	block := ast.NewTextBlock()
	block.Lines().Append(at)
	reader.AdvanceToEOL()
	return block, parser.NoChildren
}

// continuesFormula reports whether the paragraph before an offset may have left a formula open.
func continuesFormula(block ast.Node, source []byte, offset int) bool {
	if !ast.IsParagraph(block) || block.Lines().Len() == 0 {
		return false
	}
	before := source[block.Lines().At(0).Start:offset]
	return len(before) > mathml.MaxBytes || bytes.Count(before, []byte("$$"))%2 == 1 || bytes.Count(before, []byte("$"))%2 == 1 ||
		bytes.Count(before, []byte(`\[`)) > bytes.Count(before, []byte(`\]`))
}

func (displayParser) Continue(block ast.Node, reader text.Reader, context parser.Context) parser.State {
	_, at := reader.PeekLine()
	if lines := block.Lines(); lines.At(lines.Len()-1).Stop >= context.Get(displayEnd).(int) {
		return parser.Close
	}
	block.Lines().Append(at)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}
