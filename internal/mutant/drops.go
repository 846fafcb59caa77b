package mutant

import (
	"regexp"
	"slices"
)

// maxStatementTokens bounds the look for the end of a statement or a condition.
const maxStatementTokens = 200

// dropModulus drops "% m", where m is a name or a number.
func (s *source) dropModulus(i int) {
	modulus := s.at(i + 1)
	if s.at(i).is("%", "mod") && s.isBinary(i) && (modulus.class == name || modulus.class == number) &&
		modulus.line == s.at(i).line && !s.at(i+2).is("(", "[", ".") {
		s.replace(Modulus, i, i+1, "")
	}
}

var memoName = regexp.MustCompile(`(?i)^(memo|mem$|cache|lru_cache|dp|seen|vis|known|done)`)

// dropMemo drops a caching decorator, or makes a function never find that it has met its arguments before.
func (s *source) dropMemo(i int) {
	if s.at(i).is("@") {
		if last := s.statementEnd(i + 1); last > i && s.mentionsMemo(i, last) {
			s.drop(Memo, i, last, "")
		}
		return
	}
	first, last, body := s.condition(i)
	if first > last {
		return
	}
	returns, returned := s.at(body).is("return", "exit"), s.at(body+1)
	looksUp := returns && s.at(body+2).is("[") && slices.ContainsFunc(s.tokens[first:last+1], func(t token) bool { return t.is(returned.text) })
	if !looksUp && !s.mentionsMemo(first, last) {
		return
	}
	for j := first; j < last; j++ {
		if s.at(j).is(";") { // What comes before declares the condition's variables.
			first = j + 1
		}
	}
	// Not every language has a word for true.
	condition := "(" + s.code[s.at(first).start:s.at(last).end()] + ") "
	if returns || s.at(body).is("continue") {
		s.replace(Memo, first, last, condition+s.and+" (1 < 0)")
	} else if !s.at(body).is("dp") { // That is how a table keeps its best value.
		s.replace(Memo, first, last, condition+s.or+" (0 < 1)")
	}
}

func (s *source) mentionsMemo(first, last int) bool {
	return slices.ContainsFunc(s.tokens[first:last+1], func(t token) bool { return t.class == name && memoName.MatchString(t.text) })
}

// condition gives the tokens that an "if" tests, and the first of its body. Elsewhere, first is past last.
func (s *source) condition(i int) (first, last, body int) {
	if !s.at(i).is("if") {
		return 1, 0, 0
	}
	if closing := s.at(i + 1).partner; s.at(i+1).is("(") && closing > i && s.and == "&&" {
		if body = closing + 1; s.at(body).is("{") {
			body++
		}
		return i + 2, closing - 1, body
	}
	for j := i + 1; j < i+maxStatementTokens && s.at(j).line == s.at(i).line; j = max(j, s.at(j).partner) + 1 {
		if s.at(j).is(":", "{", "then") {
			return i + 1, j - 1, j + 1
		}
	}
	return 1, 0, 0
}

// dropStatement drops an assignment, a call or a jump. It keeps declarations, without which nothing would run.
func (s *source) dropStatement(i int) {
	t, next := s.at(i), s.at(i+1)
	starts, guarded := s.startsStatement(i)
	acts := t.class == name && next.is("=", "(", "[", ".", "->", "++", "--", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", "<<=", ">>=") ||
		t.class == name && next.is(":=") && s.ignoresCase || t.is("++", "--", "break", "continue") ||
		t.is("return") && guarded && !s.lineHas(i, "scanf")
	if !starts || !acts || next.is("=") && t.class == name && s.uses[t.text][0] == i {
		return
	}
	last := s.statementEnd(i)
	if last < i {
		return
	}
	kind := Statement
	if next.is("%=") || s.at(next.partner+1).is("%=") {
		kind = Modulus
	} else if s.mentionsMemo(i, min(i+1, last)) {
		kind = Memo
	}
	s.drop(kind, i, last, s.pass)
}

// startsStatement also reports whether the statement is the first that an "if" guards.
func (s *source) startsStatement(i int) (starts, guarded bool) {
	before := s.at(i - 1)
	if s.isInBrackets(i) {
		return false, false
	}
	switch {
	case before.is(")") && s.at(before.partner-1).is("if", "for", "while", "foreach") && s.pass != "pass":
		return true, s.at(before.partner - 1).is("if")
	case before.is("{", "then"), before.is(":") && s.pass == "pass":
		return !s.lineHas(i-1, "enum") && !s.at(i-2).is("="), s.lineHas(i-1, "if")
	case before.is("else"):
		return s.pass != "pass", false
	case before.is(";"):
		return !s.linesEnd || !s.lineHas(i, "for", "if"), false
	}
	return before.is("}", "begin", "do") || s.linesEnd && before.line != s.at(i).line && endsLine(before), false
}

// isInBrackets reports whether the innermost bracket around a token is round or square.
func (s *source) isInBrackets(i int) bool {
	for j, steps := i-1, 0; j >= 0 && steps < maxStatementTokens; j, steps = j-1, steps+1 {
		if t := s.at(j); t.is("(", "[", "{") {
			return !t.is("{") || s.pass == "pass"
		} else if t.partner >= 0 {
			j = t.partner
		}
	}
	return false
}

// endsLine reports whether a statement can end with the token.
func endsLine(t token) bool { return t.class != symbol || t.is(")", "]", "}", "++", "--", "") }

// statementEnd returns the last token of the simple statement that starts at i, without its semicolon. It returns -1 if
// a block follows.
func (s *source) statementEnd(i int) int {
	for j := i; j < min(len(s.tokens), i+maxStatementTokens); j++ {
		t := s.at(j)
		switch {
		case t.is(";", "}"), s.ignoresCase && t.is("end", "else"):
			return j - 1
		case t.is("{", ")", "]"), t.is(":") && s.pass == "pass":
			return -1
		}
		if j = max(j, t.partner); s.linesEnd && s.at(j+1).line != s.at(j).line && endsLine(s.at(j)) {
			return j
		}
	}
	return -1
}
