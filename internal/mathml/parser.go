package mathml

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/internal/message"
)

// A style lasts to the end of its group.
type style struct {
	font string
	// text is set within \text, where spaces count and letters make words.
	text            bool
	display, script bool
}

type parser struct {
	input
	style
	depth int
}

// rowEnds are left for whatever began the row.
var rowEnds = set(`} & \\ \cr \newline \end \right \middle $ \)`)

// row reads atoms up to the end of a group, cell or line.
func (p *parser) row() []atom {
	outer := p.style
	defer func() { p.style = outer }()
	var atoms []atom
	looks := map[string]string{} // what switches such as \color have set
	for {
		if !p.text {
			p.skipSpace()
		}
		token := p.peek()
		if token == "" || rowEnds[token] && (!p.text || token != "$" && token != "&") {
			return atoms
		}
		if build, ok := infixes[token]; ok {
			p.take()
			p.descend()
			below := p.join(p.row())
			p.depth--
			return []atom{{xml: build(p.join(atoms), below)}}
		}
		if p.switchStyle(looks) {
			continue
		}
		next := p.scripted()
		if len(looks) > 0 && next.xml != "" {
			next.xml = tag("mstyle", strings.Join(slices.Sorted(maps.Values(looks)), ""), next.xml)
		}
		atoms = append(atoms, next)
	}
}

func (p *parser) descend() {
	if p.depth++; p.depth > maxDepth {
		panic(message.New("formula.depth", "it is nested more than %d deep", maxDepth))
	}
}

// switchStyle reads a command that changes the rest of its row, if one comes next.
func (p *parser) switchStyle(looks map[string]string) bool {
	switch token := p.peek(); {
	case fontSwitches[token] != "":
		p.font = fontSwitches[p.take()]
	case sizes[token] != "":
		looks["size"] = ` mathsize="` + sizes[p.take()] + `"`
	case levels[token] != "":
		looks["level"] = levels[p.take()]
		p.display, p.script = token == `\displaystyle`, strings.HasPrefix(token, `\script`)
	case token == `\color`:
		p.take()
		looks["colour"] = ` mathcolor="` + p.colour() + `"`
	default:
		return false
	}
	return true
}

// scripted reads an atom with its primes, subscript and superscript.
func (p *parser) scripted() atom {
	if p.text {
		return p.atom(true)
	}
	base := atom{xml: "<mrow></mrow>"}
	if token := p.peek(); token != "^" && token != "_" && token != "'" {
		base = p.atom(true)
	}
	var below, above, primes string
	for {
		if p.skipSpace(); p.ahead(0) == `\_` && p.ahead(1) == "{" && p.ahead(2) != "}" { // escaped for another site's Markdown
			p.take()
			p.push("_")
		}
		switch {
		case p.accept(`\limits`):
			base.limits = true
		case p.accept(`\nolimits`):
			base.limits = false
		case above == "" && (p.accept("'") || p.accept("’")):
			primes += "′"
		case below == "" && p.accept("_"):
			below = p.scriptArgument()
		case above == "" && p.accept("^"):
			above = p.exponent(base)
		case p.peek() == "^" || p.peek() == "_":
			panic(misplaced(p.peek()))
		case primes != "":
			// The character is raised already, so it goes beside the base and not into the script.
			base.xml = tag("mrow", "", base.xml, tag("mtext", class("prime"), primes))
			return attach(base, below, above)
		default:
			return attach(base, below, above)
		}
	}
}

// exponent takes 10^18 as its writer meant it, where TeX would raise only the 1.
func (p *parser) exponent(base atom) string {
	digits := 0
	for isDigit(p.ahead(digits)) {
		digits++
	}
	if digits > 1 && strings.HasPrefix(base.xml, "<mn") && p.ahead(digits) != "^" {
		return p.leaf("mn", p.run(p.take(), isDigit))
	}
	return p.scriptArgument()
}

func attach(base atom, below, above string) atom {
	if below == "" && above == "" {
		return base
	}
	names := [...]string{"msubsup", "msub", "msup"}
	if base.limits {
		names = [...]string{"munderover", "munder", "mover"}
	}
	name := names[0]
	if above == "" {
		name = names[1]
	} else if below == "" {
		name = names[2]
	}
	if base.kind == glue {
		base.kind = ordinary
	}
	return atom{xml: tag(name, "", cmp.Or(base.xml, "<mrow></mrow>"), below, above), kind: base.kind}
}

func (p *parser) scriptArgument() string {
	return p.argumentIn(style{font: p.font, script: true}).xml
}

func (p *parser) argument() string { return p.argumentIn(p.style).xml }

// argumentIn reads a group or one token. A group of one atom keeps that atom's kind.
func (p *parser) argumentIn(inside style) atom {
	outer := p.style
	defer func() { p.style = outer }()
	p.style = inside
	if p.accept("{") {
		return p.group()
	}
	if token := p.peek(); rowEnds[token] || token == "^" || token == "_" {
		panic(misplaced(token))
	} else if font := fontSwitches[token]; font != "" { // as in a_\rm b
		p.take()
		p.font = font
	}
	only := p.atom(false)
	only.xml = cmp.Or(only.xml, "<mrow></mrow>")
	return only
}

// group reads what follows an opening brace.
func (p *parser) group() atom {
	p.descend()
	lines := p.lines()
	p.expect("}")
	p.depth--
	whole := atom{xml: p.stack(lines, "left")}
	if len(lines) == 1 && len(lines[0]) == 1 && lines[0][0].kind != glue {
		whole.kind = lines[0][0].kind
	}
	return whole
}

// atom reads a group, a command with its arguments, or a character. With runs, it takes a whole number or word.
func (p *parser) atom(runs bool) atom {
	p.peek()
	switch token := p.take(); {
	case token == "":
		panic(missing("{…}"))
	case token == "{":
		return atom{xml: p.group().xml}
	case token == "$" || token == `\(`:
		return p.formulaInText(token)
	case p.text && isText(token):
		if runs {
			token = p.run(token, isText)
		}
		if token = strings.ReplaceAll(token, "~", " "); p.font != "tt" {
			token = ligatures.Replace(token)
		}
		return atom{xml: p.leaf("mtext", token)}
	case isDigit(token):
		if runs {
			token = p.run(token, func(next string) bool { return isDigit(next) || next == "." && isDigit(p.ahead(1)) })
		}
		return atom{xml: p.leaf("mn", token)}
	case isLatin(token):
		if runs && p.font != "" {
			token = p.run(token, isLatin)
		}
		return atom{xml: p.leaf("mi", token)}
	default:
		return p.symbolOrCommand(token)
	}
}

var ligatures = strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”", "`", "‘")

func isLatin(token string) bool { return len(token) == 1 && isLetter(token[0]) }
func isText(token string) bool  { return token != "" && !strings.ContainsAny(token[:1], `\{}$`) }

func (p *parser) run(first string, belongs func(token string) bool) string {
	tokens := []string{first}
	for belongs(p.ahead(0)) {
		tokens = append(tokens, p.take())
	}
	return strings.Join(tokens, "")
}

func (p *parser) formulaInText(opener string) atom {
	if !p.text {
		panic(misplaced(opener))
	}
	outer := p.style
	p.style = style{script: p.script}
	p.descend()
	formula := atom{xml: p.join(p.row())}
	p.expect(map[string]string{"$": "$", `\(`: `\)`}[opener])
	p.depth--
	p.style = outer
	return formula
}

func (p *parser) symbolOrCommand(token string) atom {
	if found, ok := symbols[token]; ok {
		return p.symbol(found)
	}
	if width, ok := spaces[token]; ok {
		return atom{xml: space(width / 18), kind: glue}
	}
	if token[0] == '\\' {
		p.descend()
		made := p.command(token)
		p.depth--
		return made
	}
	if r, _ := utf8.DecodeRuneInString(token); unicode.In(r, unicode.Latin, unicode.Greek) {
		return atom{xml: p.leaf("mi", token)}
	}
	return atom{xml: p.leaf("mtext", token)}
}

func (p *parser) symbol(s symbol) atom {
	first, _ := utf8.DecodeRuneInString(s.text)
	switch {
	case p.text:
		return atom{xml: p.leaf("mtext", s.text)}
	case s.kind == operator && first <= unicode.MaxASCII:
		return atom{xml: style{font: "rm"}.leaf("mi", s.text), kind: operator, limits: s.limits && p.display}
	case s.kind == operator:
		return atom{xml: sign(s.text, ` largeop="true" movablelimits="false"`), kind: operator, limits: s.limits && p.display}
	case s.kind == ordinary && unicode.IsLetter(first):
		return atom{xml: p.leaf("mi", s.text)}
	case p.font == "tt":
		return atom{xml: p.leaf("mtext", strings.NewReplacer("−", "-", "∗", "*").Replace(s.text)), kind: s.kind}
	}
	return atom{xml: sign(s.text, ` stretchy="false"`), kind: s.kind}
}
