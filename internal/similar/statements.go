package similar

import "slices"

// statement is a simple statement, or a block with what stands before it.
type statement struct {
	head []token
	body []*statement
	// defines is the name that the statement serves, if it has no effect unless that name is used.
	defines string
	isUsed  bool
}

// maxDepth bounds the recursion. Blocks that are nested deeper are read as part of the block around them.
const maxDepth = 100

// parser finds statements by brackets and indents alone, so it reads any language, and code that does not compile.
type parser struct {
	*Language
	rest []token
}

func (p *parser) opensBlock(t token) bool {
	if p.isPascal() {
		return t.text == "begin" || t.text == "case" || t.text == "record"
	}
	return t.text == "{" && !p.indents()
}

func (p *parser) closesBlock(t token) bool {
	return t.text == "}" && !p.indents() || t.text == "end" && p.isPascal()
}

// block reads statements until their block is closed, or until a line is not indented beyond a column.
func (p *parser) block(depth int, column int32) (statements []*statement) {
	for len(p.rest) > 0 {
		first := p.rest[0]
		if p.indents() && first.first && first.column <= column {
			break
		}
		if p.closesBlock(first) {
			if p.rest = p.rest[1:]; depth > 0 {
				break
			}
			continue
		}
		head, isWhole := p.head()
		s := &statement{head: head}
		switch {
		case isWhole:
		case len(p.rest) > 0 && p.opensBlock(p.rest[0]):
			if p.rest = p.rest[1:]; depth < maxDepth {
				s.body = p.block(depth+1, column)
			}
		case p.indents() && len(s.head) > 0 && s.head[len(s.head)-1].text == ":" && depth < maxDepth:
			s.body = p.block(depth+1, first.column)
		}
		if len(s.head)+len(s.body) > 0 {
			statements = append(statements, s)
		}
	}
	return statements
}

// head reads up to the end of a statement, or up to its block. After a semicolon it is whole, and has no block.
func (p *parser) head() (head []token, isWhole bool) {
	all, brackets, first := p.rest, 0, p.rest[0]
	isDirective := first.text == "#" && p.isC()
	// A Pascal routine's declarations stand between its name and its block.
	isRoutine := p.isPascal() && (first.text == "procedure" || first.text == "function")
	for i, t := range all {
		endsLine := i > 0 && t.first && (isDirective || t.text == "#" && p.isC() || brackets == 0 && !p.needsSemicolons() && !p.opensBlock(t))
		switch {
		case endsLine, !isDirective && brackets == 0 && (p.opensBlock(t) || p.closesBlock(t)):
			p.rest = all[i:]
			return all[:i], isDirective
		case isDirective:
		case t.text == "(", t.text == "[", t.text == "{":
			brackets++
		case t.text == ")", t.text == "]", t.text == "}":
			brackets = max(0, brackets-1)
		case t.text == ";" && brackets == 0 && (!isRoutine || i > 0 && all[i-1].text == "forward"):
			p.rest = all[i+1:]
			return all[:i], true
		case t.text == ":" && brackets == 0 && p.indents() && first.class == keyword && first.text != "return":
			p.rest = all[i+1:]
			return all[:i+1], false
		}
	}
	p.rest = nil
	return all, true
}

func (s *statement) word(i int) string {
	if i < 0 || i >= len(s.head) {
		return ""
	}
	return s.head[i].text
}

func (s *statement) has(text string) bool {
	return slices.ContainsFunc(s.head, func(t token) bool { return t.text == text })
}

// walk visits the statements and all that they hold, in order.
func walk(statements []*statement, visit func(*statement)) {
	for _, s := range statements {
		visit(s)
		walk(s.body, visit)
	}
}
