// Package mathml typesets TeX formulas as MathML Core, which browsers draw without a script.
//
// It knows what problem setters use of LaTeX and KaTeX. A formula with anything else is refused whole, so that none is
// shown with a part missing. What MathML Core cannot say, such as a font or a rule, is a class whose name starts with
// "tex-", and templates/css/formula.css draws it.
package mathml

import (
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/panics"
)

const (
	// MaxBytes is the length of the longest formula that is typeset.
	MaxBytes = 4096
	// maxDepth counts the groups, arguments and environments around a symbol.
	maxDepth = 40
	// maxGrowth is how many times its own length a formula's macros may add to it.
	maxGrowth = 10
	// longFormula is the length from which a formula may be broken across lines, as a phone needs.
	longFormula = 24
)

// Convert returns a math element, or a message.Message that names what it did not understand.
func Convert(tex string, display bool) (element string, err error) {
	if len(tex) > MaxBytes {
		return "", message.New("formula.size", "it has more than %d bytes", MaxBytes)
	}
	// The parser is recursive, and ends at its first complaint with a panic.
	defer panics.RecoverMessage(&err)
	p := parser{input: newInput(tex), style: style{display: display}}
	lines := p.lines()
	p.expect("")
	attributes, alignment := "", "left"
	if display {
		attributes, alignment = ` display="block"`, "center"
	}
	if len(lines) == 1 && len(tex) >= longFormula {
		if !display && len(lines[0]) == 1 && strings.HasPrefix(tex, `\text`) {
			return tag("math", class("words"), lines[0][0].xml), nil
		}
		return tag("math", attributes+class("long"), tag("mrow", "", strings.Join(p.pieces(lines[0]), "</mrow><mrow>"))), nil
	}
	return tag("math", attributes, p.stack(lines, alignment)), nil
}

// IsSymbol reports whether a command, such as \le, stands for a symbol of mathematics.
func IsSymbol(command string) bool {
	_, known := symbols[command]
	return known
}

func misplaced(token string) message.Message {
	return message.New("formula.misplaced", "%s is out of place", token)
}

func unknown(what string) message.Message {
	return message.New("formula.unknown", "%s is not supported", what)
}

func missing(token string) message.Message {
	return message.New("formula.missing", "%s is missing", token)
}
