package markup

import (
	"context"
	"html"
	"io"
	"log"
	"regexp"
	"strconv"
	"strings"
	_ "unsafe" // for go:linkname

	"github.com/wyatt915/treeblood"
	"github.com/yuin/goldmark/ast"

	"github.com/umpire-judge/umpire/internal/markdown"
)

const (
	// maxMathBytes bounds the MathML that is made for one text, and with it the time. Later formulas stay TeX.
	maxMathBytes = 8 << 20
	// maxCellDepth counts the brackets and environments around a cell's end, each of which can double treeblood's work.
	maxCellDepth = 4
)

// convertFormulas replaces each formula by its MathML, or by its TeX if it cannot be converted.
func convertFormulas(ctx context.Context, document ast.Node) error {
	var formulas []*markdown.Formula
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The visitor never fails.
		if formula, ok := node.(*markdown.Formula); ok && entering {
			formulas = append(formulas, formula)
		} else if node.Kind() == ast.KindImage {
			return ast.WalkSkipChildren, nil // An alt text holds no markup.
		}
		return ast.WalkContinue, nil
	})
	made := 0
	for _, formula := range formulas {
		converted, ok := "", false
		if ctx.Err() != nil {
			return ctx.Err()
		} else if made < maxMathBytes {
			converted, ok = mathML(formula.TeX, formula.Display)
		}
		if made += len(converted); !ok {
			converted = "<code>" + html.EscapeString(formula.TeX) + "</code>"
		}
		raw := ast.NewString([]byte(converted))
		raw.SetCode(true)
		formula.Parent().ReplaceChild(formula.Parent(), formula, raw)
	}
	return nil
}

// treebloodTokens is the first step of a conversion, which treeblood does not export.
//
//go:linkname treebloodTokens github.com/wyatt915/treeblood.tokenize
func treebloodTokens(tex []rune) ([]treeblood.Token, error)

// wellNested keeps treeblood from a formula such as {\left(}\right). It reads twice what follows a bracket whose mate is
// out of its reach, so that a few dozen of them take for ever.
func wellNested(tex string) (ok bool) {
	defer func() { _ = recover() }() // Treeblood panics on some broken formulas, which leaves ok false.
	tokens, err := treebloodTokens([]rune(tex))
	braces, _ := treebloodTokens([]rune("{}")) // The kinds of tokens are not exported either.
	type group struct{ end, depth int }
	open := []group{{end: len(tokens)}}
	for i, token := range tokens {
		if open[len(open)-1].end == i {
			open = open[:len(open)-1]
		}
		around := open[len(open)-1]
		endsCell := token.Value == "&" || token.Value == `\` || token.Value == "cr"
		if i+token.MatchOffset > around.end || endsCell && around.depth > maxCellDepth {
			return false
		}
		if token.MatchOffset > 0 {
			if token.Kind != braces[0].Kind {
				around.depth++
			}
			open = append(open, group{i + token.MatchOffset, around.depth})
		}
	}
	return err == nil
}

// treebloodLog would get a line on stderr for each unknown command. Treeblood has no setting for it.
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
	// Treeblood would expand a definition without bound, and leaves markup in other text unescaped. It never ends on
	// \sideset{{a}}{}{}, on \ce{{$}} or on some uses of \color without braces.
	unsupported = regexp.MustCompile(`\\(?:def|newcommand|renewcommand|sideset|ce[^a-zA-Z]|color\s*(?:[^{\s]|$))|\\text *\{[^}]*[<\\]`)
	textTags    = map[string]string{"texttt": "code", "textbf": "b", "textit": "i"}
)

// mathML reports false for a formula of which any part is not understood. What it made of it is then not to be shown.
func mathML(tex string, display bool) (string, bool) {
	tex, texts := setTextAside(tex)
	tex = formulaToken.ReplaceAllStringFunc(bareFraction.ReplaceAllString(tex, "$1{$2}{$3}"), func(token string) string {
		if replacement, ok := nearest[token]; ok {
			return replacement
		}
		return token
	})
	if unsupported.MatchString(tex) || !wellNested(tex) {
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
		return result, false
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
