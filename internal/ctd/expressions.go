package ctd

import (
	"strings"
)

const maxDimensions = 32

type (
	expression func(*machine) value
	test       func(*machine) bool
)

// node is a test or an expression. A parenthesis may open either, so the same functions read both.
type node struct {
	start    token
	holds    test
	evaluate expression
	constant bool
}

func (p *parser) test() test             { return p.asTest(p.logic()) }
func (p *parser) expression() expression { return p.asExpression(p.sum()) }

func (p *parser) asTest(n node) test {
	if n.holds == nil {
		p.reject(n.start, "expected a test, such as a comparison, but found a value")
	}
	return n.holds
}

func (p *parser) asExpression(n node) expression {
	if n.evaluate == nil {
		p.reject(n.start, "expected a value, but found a test")
	}
	return n.evaluate
}

// nested reads something inside another.
func (p *parser) nested(read func() node) node {
	if p.expressionDepth++; p.expressionDepth > maxExpressionDepth {
		p.reject(p.token, "an expression is nested more than %d deep", maxExpressionDepth)
	}
	defer func() { p.expressionDepth-- }()
	return read()
}

// logic follows DOMjudge's program, for which scripts are written: && and || bind equally, from the left.
func (p *parser) logic() node {
	left := p.comparison()
	for p.is("&&", "||") {
		decisive := p.advance().text == "||"
		first, second := p.asTest(left), p.asTest(p.comparison())
		left.holds = func(m *machine) bool {
			if m.step(1); first(m) == decisive {
				return decisive
			}
			return second(m)
		}
	}
	return left
}

// comparisons tell for each operator whether it holds if the left side is less, equal or greater.
var comparisons = map[string][3]bool{
	"<": {true, false, false}, "<=": {true, true, false}, "==": {false, true, false},
	">": {false, false, true}, ">=": {false, true, true}, "!=": {true, false, true},
}

func (p *parser) comparison() node {
	start := p.token
	switch {
	case p.accept("!"):
		// As in DOMjudge's program, ! applies to all that follows it: !a && b means !(a && b).
		inner := p.asTest(p.nested(p.logic))
		return node{start: start, holds: func(m *machine) bool { return !inner(m) }}
	case p.accept("ISEOF"):
		return node{start: start, holds: func(m *machine) bool { return m.at == len(m.input) }}
	case p.is("MATCH", "UNIQUE", "INARRAY"):
		return node{start: start, holds: p.testCommand()}
	}
	left := p.sum()
	outcomes, compares := comparisons[p.text]
	if !compares {
		return left
	}
	p.advance()
	a, b := p.asExpression(left), p.expression()
	return node{start: start, holds: func(m *machine) bool { return outcomes[m.compare(a(m), b(m))+1] }}
}

func (p *parser) testCommand() (holds test) {
	name := p.advance().text
	p.expect("(")
	switch name {
	case "MATCH":
		characters := p.expression()
		holds = func(m *machine) bool {
			wanted := m.text(characters(m))
			return m.at < len(m.input) && strings.IndexByte(wanted, m.input[m.at]) >= 0
		}
	case "UNIQUE":
		names := p.names()
		holds = func(m *machine) bool { return m.unique(names) }
	default:
		wanted := p.expression()
		p.expect(",")
		array := p.reference() // Indexes may follow the name, and mean nothing.
		holds = func(m *machine) bool { return m.defined(array.name).contains(m, wanted(m)) }
	}
	p.expect(")")
	return holds
}

func (p *parser) sum() node     { return p.chain(p.product, "+", "-") }
func (p *parser) product() node { return p.chain(p.power, "*", "/", "%") }

// power binds from the left too, so 2^3^2 is 64.
func (p *parser) power() node { return p.chain(p.operand, "^") }

func (p *parser) chain(operand func() node, operators ...string) node {
	left := operand()
	for p.is(operators...) {
		operator := p.advance().text[0]
		left = p.operation(operator, left, operand())
	}
	return left
}

// operation works out a constant such as 10^9 only once, unless it is too large to keep.
func (p *parser) operation(operator byte, left, right node) node {
	a, b, constant := p.asExpression(left), p.asExpression(right), left.constant && right.constant
	kept := undefined
	return node{start: left.start, constant: constant, evaluate: func(m *machine) value {
		if kept != undefined {
			return kept
		}
		result := m.calculate(operator, a(m), b(m))
		if constant && result.size() <= 256 {
			kept = result
		}
		return result
	}}
}

func literal(start token, fixed value) node {
	return node{start: start, constant: true, evaluate: func(*machine) value { return fixed }}
}

func (p *parser) operand() node {
	switch start := p.token; {
	case p.accept("-"):
		return p.operation('-', literal(start, value{}), p.nested(p.power))
	case p.accept("("):
		inner := p.nested(p.logic)
		p.expect(")")
		return inner
	case p.accept("STRLEN"):
		p.expect("(")
		inner := p.asExpression(p.nested(p.sum))
		p.expect(")")
		return node{start: start, evaluate: func(m *machine) value { return value{n: int64(len(m.text(inner(m))))} }}
	case p.startsIn('"', '"'):
		return literal(start, textValue(p.unquote(p.advance())))
	case p.startsIn('0', '9'):
		return literal(start, p.number())
	case p.startsIn('a', 'z'):
		return node{start: start, evaluate: p.reference().load}
	}
	p.unexpected("a value")
	return node{}
}

func (p *parser) number() value {
	written := p.advance()
	if !strings.ContainsAny(written.text, ".eE") {
		if len(written.text) > 1 && written.text[0] == '0' {
			p.reject(written, "an integer cannot start with 0, since some programs take it for octal")
		}
		return parseInteger(written.text)
	}
	number, fits := parseFloat(written.text)
	if p.numberBytes += number.size(); !fits || p.numberBytes > 4*MaxScriptBytes {
		p.reject(written, "the number %.40s is too large or too precise", written.text)
	}
	return number
}

func (p *parser) name() name {
	if !p.startsIn('a', 'z') {
		p.unexpected("a variable")
	}
	text := p.advance().text
	if _, known := p.slots[text]; !known {
		p.slots[text] = len(p.slots)
	}
	return name{text, p.slots[text]}
}

func (p *parser) names() (names []name) {
	for more := true; more; more = p.accept(",") {
		names = append(names, p.name())
	}
	return names
}

func (p *parser) reference() *reference {
	r := &reference{name: p.name()}
	if !p.accept("[") {
		return r
	}
	for more := true; more; more = p.accept(",") {
		if r.indexes = append(r.indexes, p.asExpression(p.nested(p.sum))); len(r.indexes) > maxDimensions {
			p.reject(p.token, "an array has at most %d indexes", maxDimensions)
		}
	}
	p.expect("]")
	return r
}
