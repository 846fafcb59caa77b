package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// maxFormulaBytes bounds the search for a closing dollar sign, and the nesting of a formula.
const maxFormulaBytes = 4096

var kindFormula = ast.NewNodeKind("Formula")

// Formula is TeX that stood between dollar signs, or with Display between double ones.
type Formula struct {
	ast.BaseInline
	TeX     string
	Display bool
}

// Kind implements ast.Node.
func (n *Formula) Kind() ast.NodeKind { return kindFormula }

// Dump implements ast.Node.
func (n *Formula) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// formulaParser reads $inline$ and $$display$$ formulas, which may span the lines of a paragraph.
type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte{'$'} }

func (formulaParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	startLine, start := reader.Position()
	delimiter := []byte("$")
	if line, _ := reader.PeekLine(); bytes.HasPrefix(line, []byte("$$")) {
		delimiter = []byte("$$")
	}
	reader.Advance(len(delimiter))
	var tex []byte
	for line, _ := reader.PeekLine(); line != nil && len(tex) < maxFormulaBytes; line, _ = reader.PeekLine() {
		line = line[:min(len(line), maxFormulaBytes)]
		end := indexUnescaped(line, delimiter)
		if end < 0 {
			tex = append(tex, line...)
			reader.AdvanceLine()
			continue
		}
		if isPrice(line[end+1:]) {
			break
		}
		reader.Advance(end + len(delimiter))
		return &Formula{TeX: string(append(tex, line[:end]...)), Display: len(delimiter) == 2}
	}
	reader.SetPosition(startLine, start)
	return nil
}

// isPrice keeps "$5 and $6" text: a closing dollar sign has no digit after it.
func isPrice(afterDollar []byte) bool { return len(afterDollar) > 0 && util.IsNumeric(afterDollar[0]) }

func indexUnescaped(line, delimiter []byte) int {
	for i := 0; i < len(line); i++ {
		if line[i] == '\\' {
			i++
		} else if bytes.HasPrefix(line[i:], delimiter) {
			return i
		}
	}
	return -1
}
