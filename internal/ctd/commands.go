package ctd

import (
	"fmt"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
)

const (
	maxBlockDepth      = 1000
	maxExpressionDepth = 64
)

type command func(*machine)

type parser struct {
	scanner
	// slots number the variables by name.
	slots                       map[string]int
	blockDepth, expressionDepth int
	// statesLeft is what the script's regular expressions may still take, and numberBytes what its floats have taken.
	statesLeft, numberBytes int
}

func newParser(source string) *parser {
	p := &parser{scanner: scanner{source: source, token: token{line: 1}}, slots: map[string]int{}, statesLeft: maxStates}
	p.advance()
	return p
}

func (p *parser) program() command {
	body := p.block()
	if p.text != "" {
		p.reject(p.token, "%s belongs to no IF or loop", p.text)
	}
	last, _ := position(p.source, max(0, len(p.source)-1))
	return func(m *machine) {
		body(m)
		m.line = last
		m.readEnd()
	}
}

// block reads commands up to an END, an ELSE or the end of the script.
func (p *parser) block() command {
	if p.blockDepth++; p.blockDepth > maxBlockDepth {
		p.reject(p.token, "blocks are nested more than %d deep", maxBlockDepth)
	}
	var commands []command
	var lines []int
	for !p.is("", "END", "ELSE") {
		switch lines = append(lines, p.line); p.text {
		case "IF":
			commands = append(commands, p.branch())
		case "REP", "REPI", "WHILE", "WHILEI":
			commands = append(commands, p.loop())
		default:
			commands = append(commands, p.simple())
		}
	}
	p.blockDepth--
	return func(m *machine) {
		m.step(1 + len(commands))
		for i, run := range commands {
			m.line = lines[i]
			run(m)
		}
	}
}

func (p *parser) end(opening token) {
	if p.text == "" {
		p.reject(opening, "this %s has no END", opening.text)
	}
	p.expect("END")
}

func (p *parser) branch() command {
	opening := p.advance()
	p.expect("(")
	holds := p.test()
	p.expect(")")
	then, otherwise := p.block(), func(*machine) {}
	if p.accept("ELSE") {
		otherwise = p.block()
	}
	p.end(opening)
	return func(m *machine) {
		if holds(m) {
			then(m)
		} else {
			otherwise(m)
		}
	}
}

func (p *parser) loop() command {
	opening := p.advance()
	p.expect("(")
	var counter *reference
	if opening.text == "REPI" || opening.text == "WHILEI" {
		counter = p.reference()
		p.expect(",")
	}
	var count expression
	var holds test
	if opening.text == "REP" || opening.text == "REPI" {
		count = p.expression()
	} else {
		holds = p.test()
	}
	var separator command
	if p.accept(",") {
		separator = p.simple()
	}
	p.expect(")")
	body := p.block()
	p.end(opening)
	return func(m *machine) {
		counter.store(m, value{})
		var times int64
		if count != nil {
			times = m.count(count(m), "the number of repetitions")
		}
		for done := int64(0); done < times || holds != nil && holds(m); {
			if done > 0 && separator != nil {
				separator(m)
			}
			body(m)
			m.line, done = opening.line, done+1
			counter.store(m, value{n: done})
		}
	}
}

// simple reads a command that holds no others.
func (p *parser) simple() (run command) {
	switch {
	case p.accept("SPACE"):
		return func(m *machine) { m.readText(" ") }
	case p.accept("NEWLINE"):
		return func(m *machine) { m.readText("\n") }
	case p.accept("EOF"):
		return (*machine).readEnd
	case !p.is("INT", "FLOAT", "FLOATP", "STRING", "REGEX", "ASSERT", "SET", "UNSET"):
		p.unexpected("a command")
	}
	name := p.advance().text
	p.expect("(")
	switch name {
	case "INT":
		low, high := p.pair()
		target := p.target()
		run = func(m *machine) { target.store(m, m.readInteger(low(m), high(m))) }
	case "FLOAT", "FLOATP":
		run = p.float(name == "FLOATP")
	case "STRING":
		wanted := p.expression()
		run = func(m *machine) { m.readText(m.text(wanted(m))) }
	case "REGEX":
		run = p.regex()
	case "ASSERT":
		run = p.assertion()
	case "SET":
		run = p.assignments()
	default:
		names := p.names()
		run = func(m *machine) {
			m.step(len(names))
			for _, name := range names {
				m.variables[name.slot].unset(m)
			}
		}
	}
	p.expect(")")
	return run
}

func (p *parser) pair() (first, second expression) {
	first = p.expression()
	p.expect(",")
	return first, p.expression()
}

// target reads the variable that a command may name for what it reads.
func (p *parser) target() *reference {
	if p.accept(",") {
		return p.reference()
	}
	return nil
}

func (p *parser) float(countsDecimals bool) command {
	low, high := p.pair()
	var fewest, most expression
	if countsDecimals {
		p.expect(",")
		fewest, most = p.pair()
	}
	target, notation := p.target(), ""
	if target != nil && p.accept(",") {
		if !p.is("FIXED", "SCIENTIFIC") {
			p.unexpected("FIXED or SCIENTIFIC")
		}
		notation = p.advance().text
	}
	return func(m *machine) {
		form := floatForm{notation: notation, countsDecimals: countsDecimals}
		if countsDecimals {
			form.fewest, form.most = m.count(fewest(m), "the number of decimals"), m.count(most(m), "the number of decimals")
		}
		target.store(m, m.readFloat(low(m), high(m), form))
	}
}

func (p *parser) regex() command {
	start := p.token
	source := p.expression()
	if p.wasString(start) {
		written := p.unquote(start)
		compiled, err := compilePattern(written, &p.statesLeft)
		if err != nil {
			p.reject(start, "%v", err)
		}
		target := p.target()
		return func(m *machine) { target.store(m, m.readPattern(compiled)) }
	}
	target := p.target()
	return func(m *machine) { target.store(m, m.readPattern(m.pattern(m.text(source(m))))) }
}

// wasString reports whether the expression that has just been read is nothing but the string at start.
func (p *parser) wasString(start token) bool {
	return start.text[0] == '"' && p.previous == start.at
}

func (p *parser) assertion() command {
	start := p.at
	holds := p.test()
	written := abridged(p.source[start:p.at])
	return func(m *machine) {
		switch m.repeated = nil; {
		case holds(m):
		case m.repeated != nil:
			m.refuse(m.at, message.New("ctd.repeated", "%s does not hold, since %s occurs twice", written, strings.Trim(fmt.Sprint(m.repeated), "[]")))
		default:
			m.refuse(m.at, message.New("ctd.assertion", "%s does not hold", written))
		}
	}
}

func (p *parser) assignments() command {
	var targets []*reference
	var values []expression
	for more := true; more; more = p.accept(",") {
		targets = append(targets, p.reference())
		p.expect("=")
		values = append(values, p.expression())
	}
	return func(m *machine) {
		for i, target := range targets {
			target.store(m, values[i](m))
		}
	}
}
