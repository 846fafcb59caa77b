package mathml

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// command reads the arguments of a command that is no symbol.
func (p *parser) command(name string) atom {
	switch {
	case mathFonts[name] != "":
		return p.argumentIn(style{font: mathFonts[name], display: p.display, script: p.script})
	case textFonts[name] != "":
		font := textFonts[name]
		if p.text && font == "rm" && name != `\textrm` {
			font = p.font
		}
		return atom{xml: p.argumentIn(style{font: font, text: true, script: p.script}).xml}
	case accents[name] != "":
		stretchy := ` stretchy="false"`
		if strings.HasPrefix(name, `\wide`) || strings.HasPrefix(name, `\over`) {
			stretchy = ` stretchy="true"`
		}
		return atom{xml: tag("mover", ` accent="true"`, p.argument(), sign(accents[name], stretchy))}
	case textAccents[name] != "":
		letter := p.word()
		if len(letter) > 1 {
			panic(unknown(name + "{" + letter + "}"))
		} else if letter == "" && (name == `\^` || name == `\~`) {
			return atom{xml: p.leaf("mtext", name[1:])}
		}
		return atom{xml: p.leaf("mtext", norm.NFC.String(cmp.Or(letter, " ")+textAccents[name]))}
	case decorations[name] != "":
		inside := p.style
		inside.text = inside.text || name == `\fbox`
		return atom{xml: tag("mrow", class(decorations[name]), p.argumentIn(inside).xml)}
	case labelledArrows[name] != "":
		below := p.option()
		return attach(atom{xml: sign(labelledArrows[name], ` stretchy="true"`), kind: relation, limits: true}, padded(below), padded(p.scriptArgument()))
	case colourCommands[name]:
		return p.coloured(name[1:])
	}
	if chosen, ok := kindCommands[name]; ok {
		return atom{xml: p.argument(), kind: chosen, limits: chosen == operator && p.display}
	}
	if match := bigCommand.FindStringSubmatch(name); match != nil {
		size := bigSizes[match[1]]
		attributes := ` stretchy="true" symmetric="true" minsize="` + size + `" maxsize="` + size + `"`
		return atom{xml: sign(p.delimiter(), attributes), kind: map[string]kind{"l": opening, "r": closing, "m": relation}[match[2]]}
	}
	return p.structure(name)
}

var bigCommand = regexp.MustCompile(`^\\([bB]igg?)([lrm]?)$`)

// structure reads the commands that lay their arguments out.
func (p *parser) structure(name string) atom {
	switch name {
	case `\frac`, `\dfrac`, `\cfrac`, `\tfrac`, `\binom`, `\dbinom`, `\tbinom`:
		return p.fraction(name)
	case `\sqrt`:
		if degree := p.option(); degree != "" {
			return atom{xml: tag("mroot", "", p.argument(), degree)}
		}
		return atom{xml: tag("msqrt", "", p.argument())}
	case `\left`:
		return p.fenced()
	case `\begin`:
		return p.environment(p.word())
	case `\substack`:
		p.expect("{")
		lines := p.lines()
		p.expect("}")
		return atom{xml: p.stack(lines, "center")}
	case `\overset`, `\stackrel`, `\underset`:
		label, base := p.scriptArgument(), p.argumentIn(p.style)
		if base.limits = true; name == `\underset` {
			return attach(base, label, "")
		}
		return attach(base, "", label)
	case `\overbrace`:
		return atom{xml: tag("mover", "", p.argument(), sign("⏞", ` stretchy="true"`)), kind: inner, limits: true}
	case `\underbrace`:
		return atom{xml: tag("munder", "", p.argument(), sign("⏟", ` stretchy="true"`)), kind: inner, limits: true}
	case `\operatorname`:
		limits := p.accept("*") && p.display
		return atom{xml: p.argumentIn(style{font: "rm", script: true}).xml, kind: operator, limits: limits}
	case `\pmod`, `\pod`, `\mod`:
		return p.modulus(name)
	case `\not`:
		return p.negated()
	case `\verb`:
		return atom{xml: style{font: "tt"}.leaf("mtext", strings.TrimPrefix(p.take(), "="))}
	}
	return p.adjustment(name)
}

// adjustment reads the commands that change only spacing, size or colour.
func (p *parser) adjustment(name string) atom {
	switch name {
	case `\hspace`, `\kern`, `\mkern`, `\hskip`, `\mskip`, `\mspace`:
		p.accept("*")
		return atom{xml: space(p.length()), kind: glue}
	case `\phantom`, `\hphantom`:
		return atom{xml: tag("mphantom", "", p.argument())}
	case `\vphantom`:
		return atom{xml: tag("mpadded", ` width="0"`, tag("mphantom", "", p.argument()))}
	case `\mathclap`, `\smash`, `\ensuremath`:
		p.option()
		return atom{xml: p.argumentIn(style{font: p.font, display: p.display, script: p.script}).xml}
	case `\textcolor`:
		return p.coloured(p.colour())
	case `\colorbox`:
		background := ` mathbackground="` + p.colour() + `"`
		return atom{xml: tag("mrow", class("shaded")+background, p.argumentIn(style{text: true}).xml)}
	case `\tag`:
		format := map[bool][2]string{false: {"(", ")"}}[p.accept("*")]
		label := p.argumentIn(style{text: true}).xml
		return atom{xml: tag("mrow", "", space(2), tag("mtext", "", format[0]), label, tag("mtext", "", format[1]))}
	case `\label`:
		p.word()
	case `\def`, `\gdef`, `\newcommand`, `\renewcommand`:
		p.define(name)
	default:
		panic(unknown(name))
	}
	return atom{kind: glue}
}

// option reads an argument in square brackets, as a script. It is empty if there is none.
func (p *parser) option() string {
	if !p.accept("[") {
		return ""
	}
	p.push(slices.Concat([]string{"{"}, p.until("]"), []string{"}"})...)
	return p.scriptArgument()
}

// padded makes an arrow longer than its label.
func padded(label string) string {
	if label == "" {
		return ""
	}
	return tag("mrow", "", space(.5), label, space(.5))
}

func ratio(above, below string) string { return tag("mfrac", "", above, below) }

// pile is a fraction without its line, between brackets.
func pile(left, right string) func(above, below string) string {
	return func(above, below string) string {
		return tag("mrow", "", fence(left), tag("mfrac", ` linethickness="0"`, above, below), fence(right))
	}
}

// infixes stand between the two halves of their group.
var infixes = map[string]func(above, below string) string{
	`\over`: ratio, `\atop`: pile("", ""), `\choose`: pile("(", ")"), `\brack`: pile("[", "]"), `\brace`: pile("{", "}"),
}

func (p *parser) fraction(name string) atom {
	build, level := ratio, map[byte]string{'d': `\displaystyle`, 'c': `\displaystyle`, 't': `\textstyle`}[name[1]]
	if strings.HasSuffix(name, "binom") {
		build = infixes[`\choose`]
	}
	inside := style{font: p.font, script: level != `\displaystyle` && !p.display}
	xml := build(p.argumentIn(inside).xml, p.argumentIn(inside).xml)
	if level != "" {
		xml = tag("mstyle", levels[level], xml)
	}
	return atom{xml: xml}
}

// fenced reads what follows \left.
func (p *parser) fenced() atom {
	parts := []string{fence(p.delimiter()), p.join(p.row())}
	for p.accept(`\middle`) {
		parts = append(parts, space(.17), fence(p.delimiter()), space(.17), p.join(p.row()))
	}
	if !p.accept(`\right`) {
		panic(missing(`\right`))
	}
	return atom{xml: tag("mrow", "", append(parts, fence(p.delimiter()))...), kind: inner}
}

func (p *parser) delimiter() string {
	p.skipSpace()
	token := p.word()
	if text, ok := map[string]string{".": "", "<": "⟨", ">": "⟩", `\lt`: "⟨", `\gt`: "⟩", `\mid`: "|"}[token]; ok {
		return text
	}
	const otherFences = `|‖/\↑↓↕⇑⇓`
	if found := symbols[token]; found.kind == opening || found.kind == closing || found.text != "" && strings.Contains(otherFences, found.text) {
		return found.text
	}
	panic(misplaced(token))
}

func (p *parser) modulus(name string) atom {
	parts := []string{p.argument()}
	if name != `\pod` {
		parts = slices.Insert(parts, 0, tag("mi", "", "mod"), space(.33))
	}
	if name != `\mod` {
		parts = slices.Concat([]string{sign("(", ` stretchy="false"`)}, parts, []string{sign(")", ` stretchy="false"`)})
	}
	return atom{xml: tag("mrow", "", slices.Insert(parts, 0, space(.5))...)}
}

func (p *parser) negated() atom {
	p.skipSpace()
	token := p.word()
	found, ok := symbols[token]
	if !ok {
		panic(unknown(`\not ` + token))
	}
	return p.symbol(symbol{text: norm.NFC.String(strings.ReplaceAll(found.text, "|", "∣") + "\u0338"), kind: relation})
}

var (
	hexColour  = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)
	colourName = regexp.MustCompile(`^[a-z]{3,20}$`)
)

// colour reads a name or a hexadecimal value.
func (p *parser) colour() string {
	if p.accept("[") {
		if model := strings.Join(p.until("]"), ""); model != "HTML" {
			panic(unknown(`\color[` + model + "]"))
		}
	}
	name := strings.ToLower(p.word())
	if match := hexColour.FindStringSubmatch(name); match != nil {
		return "#" + match[1]
	} else if !colourName.MatchString(name) {
		panic(unknown(`\color{` + name + "}"))
	}
	return name
}

func (p *parser) coloured(colour string) atom {
	made := p.argumentIn(p.style)
	made.xml = tag("mstyle", ` mathcolor="`+colour+`"`, made.xml)
	return made
}
