package markup

import (
	"bytes"
	"html"
	"io"
	"log"
	"regexp"
	"strconv"
	"strings"
	_ "unsafe" // for go:linkname

	"github.com/wyatt915/treeblood"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// maxFormulaBytes bounds the search for a closing dollar sign, and the nesting of a formula.
const maxFormulaBytes = 4096

var kindMath = ast.NewNodeKind("Math")

type mathNode struct {
	ast.BaseInline
	tex     string
	display bool
}

func (n *mathNode) Kind() ast.NodeKind            { return kindMath }
func (n *mathNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// mathParser reads $inline$ and $$display$$ formulas, which may span the lines of a paragraph.
type mathParser struct{}

func (mathParser) Trigger() []byte { return []byte{'$'} }

func (mathParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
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
		return &mathNode{tex: string(append(tex, line[:end]...)), display: len(delimiter) == 2}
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

type mathRenderer struct{}

func (mathRenderer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(kindMath, func(out util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		formula, ok := node.(*mathNode)
		if !ok || !entering {
			return ast.WalkContinue, nil
		}
		_, err := out.WriteString(formula.html())
		return ast.WalkContinue, err
	})
}

// html shows a formula that cannot be converted as its TeX.
func (n *mathNode) html() string {
	if converted, ok := mathML(n.tex, n.display); ok {
		return converted
	}
	return "<code>" + html.EscapeString(n.tex) + "</code>"
}

// treebloodLog would get a line on stderr for each unknown command on each page view. Treeblood has no setting for it.
//
//go:linkname treebloodLog github.com/wyatt915/treeblood.logger
var treebloodLog *log.Logger

func init() { //nolint:gochecknoinits // It silences a library, and registers nothing.
	if treebloodLog != nil {
		treebloodLog.SetOutput(io.Discard)
	}
}

// nearest replaces what treeblood does not know, or gets wrong, by the nearest thing it does.
var nearest = map[string]string{
	`\operatorname`: `\mathop`, `\texttt`: `\mathtt`, `\textbf`: `\mathbf`, `\textit`: `\mathit`, `\mbox`: `\text`,
	`\textrm`: `\text`, `\bm`: `\boldsymbol`, `\mod`: `\bmod`, `\stackrel`: `\overset`, `\dotsc`: `\ldots`,
	`\dotsb`: `\cdots`, `\mathbin`: "", `\mathrel`: "", `\hline`: "", `\enspace`: `\;`, `\thinspace`: `\,`,
	"~": `\ `, "{,}": `\text{,}`, "{gathered}": "{matrix}", "{split}": "{aligned}",
}

var (
	formulaToken = regexp.MustCompile(`\\[a-zA-Z]+|\\.|~|\{(?:,|gathered|split)\}`)
	bareFraction = regexp.MustCompile(`(\\[dt]?frac) *(\d) *(\d)`)
	textCommand  = regexp.MustCompile(`\\(text(?:tt|bf|it|rm)?|mbox) *\{((?:[^\\{}]|\\[^a-zA-Z])*)\}`)
	textEscape   = regexp.MustCompile(`\\(.)`)
	placeholder  = regexp.MustCompile(`<mtext>@(\d+)</mtext>`)
	annotation   = regexp.MustCompile(`(?s)<annotation.*</annotation>`)
	// Treeblood would expand a definition without bound, and leaves markup in other text unescaped.
	unsupported = regexp.MustCompile(`\\(?:def|newcommand|renewcommand)|\\text *\{[^}]*[<\\]`)
	textTags    = map[string]string{"texttt": "code", "textbf": "b", "textit": "i"}
)

// mathML reports false for a formula of which any part is not understood.
func mathML(tex string, display bool) (string, bool) {
	tex, texts := setTextAside(tex)
	tex = formulaToken.ReplaceAllStringFunc(bareFraction.ReplaceAllString(tex, "$1{$2}{$3}"), func(token string) string {
		if replacement, ok := nearest[token]; ok {
			return replacement
		}
		return token
	})
	if unsupported.MatchString(tex) {
		return "", false
	}
	document := treeblood.NewPitziil()
	document.PrintOneLine = true
	convert := document.TextStyle
	if display {
		convert = document.DisplayStyle
	}
	result, err := convert(tex)
	if err != nil || strings.Contains(result, "<merror") {
		return "", false
	}
	result = placeholder.ReplaceAllStringFunc(annotation.ReplaceAllString(result, ""), func(match string) string {
		if text, ok := texts[match]; ok {
			return text
		}
		return match
	})
	return strings.TrimSpace(result), true
}

// setTextAside keeps words from treeblood, which drops their spaces and does not escape them.
func setTextAside(tex string) (string, map[string]string) {
	texts := map[string]string{}
	return textCommand.ReplaceAllStringFunc(tex, func(command string) string {
		match := textCommand.FindStringSubmatch(command)
		text := strings.NewReplacer(`\,`, "\u202f", `\;`, " ", "~", " ").Replace(match[2])
		text = strings.ReplaceAll(html.EscapeString(textEscape.ReplaceAllString(text, "$1")), " ", "\u00a0")
		if tag, ok := textTags[match[1]]; ok {
			text = "<" + tag + ">" + text + "</" + tag + ">"
		}
		key := "@" + strconv.Itoa(len(texts))
		texts["<mtext>"+key+"</mtext>"] = "<mtext>" + text + "</mtext>"
		return `\text{` + key + `}`
	}), texts
}
