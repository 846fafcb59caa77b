package similar

import (
	"strings"

	"github.com/umpire-judge/umpire/internal/syntax"
	"github.com/umpire-judge/umpire/internal/syntax/guess"
)

// Language is what the scanner knows of one. It scans by the language's syntax in one pass, because chroma's lexers
// are far slower, and take quadratic time on some sources.
type Language struct {
	family            string
	comments, strings []syntax.Span
	// opens marks the bytes with which a comment or a string can begin.
	opens      [256]bool
	reserved   map[string]class
	ignoreCase bool
}

// NewLanguage takes the id of a language's family, such as "cpp". If its syntax is empty, that is learnt from chroma.
func NewLanguage(family string, extensions []string, s syntax.Syntax) *Language {
	if s.IsEmpty() {
		s = guess.Syntax(family, extensions)
	}
	l := &Language{family: family, comments: s.Comments, strings: s.Strings, reserved: map[string]class{}, ignoreCase: s.IgnoreCase}
	for _, spans := range [][]syntax.Span{s.Comments, s.Strings} {
		for _, span := range spans {
			l.opens[span.Open[0]] = true
		}
	}
	for word := range strings.FieldsSeq(s.Keywords) {
		l.reserved[word] = keyword
	}
	for word := range strings.FieldsSeq(s.Types) {
		l.reserved[word] = typeName
	}
	return l
}

func (l *Language) isC() bool      { return l.family == "c" || l.family == "cpp" }
func (l *Language) isPascal() bool { return l.family == "pascal" }
func (l *Language) indents() bool  { return l.family == "python3" }

// needsSemicolons is true where the end of a line does not end a statement.
func (l *Language) needsSemicolons() bool {
	return l.isC() || l.isPascal() || l.family == "java" || l.family == "csharp" || l.family == "rust"
}

type class byte

const (
	symbol class = iota
	name
	keyword
	typeName
	number
	quoted
)

type token struct {
	text  string
	class class
	// first marks the first token of a line, unless a backslash joins that to the line before.
	first        bool
	line, column int32
}

// noBreakSpace comes with code that is copied from a web page. It has two bytes.
const noBreakSpace = "\u00a0"

var operators = setOf("++ -- += -= *= /= %= ^= |= &= == != <= >= <> && || :: := -> //")

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// scan leaves out spaces and comments.
func (l *Language) scan(code string) []token {
	tokens := make([]token, 0, len(code)/3)
	line, lineStart, first := int32(1), 0, true
	for at := 0; at < len(code); {
		rest := code[at:]
		size, t, isToken := l.next(rest)
		if isToken {
			t.first, t.line, t.column = first, line, int32(at-lineStart)
			tokens, first = append(tokens, t), false
		}
		if breaks := strings.Count(rest[:size], "\n"); breaks > 0 {
			line, lineStart = line+int32(breaks), at+strings.LastIndexByte(rest[:size], '\n')+1
			first = first || rest[0] == '\n'
		}
		at += size
	}
	return tokens
}

// next reads the token, the space or the comment with which some code begins.
func (l *Language) next(code string) (size int, t token, isToken bool) {
	if l.opens[code[0]] {
		if size, _ = longestSpan(l.comments, code); size > 0 {
			return size, t, false
		}
		if size, inner := longestSpan(l.strings, code); size > 0 {
			return size, token{text: `"` + inner, class: quoted}, true
		}
	}
	switch c := code[0]; {
	case c <= ' ':
		return 1, t, false
	case strings.HasPrefix(code, "\\\n"), strings.HasPrefix(code, noBreakSpace):
		return 2, t, false
	case isWordByte(c):
		isNumber := c >= '0' && c <= '9'
		for size < len(code) && !strings.HasPrefix(code[size:], noBreakSpace) && (isWordByte(code[size]) || isNumber && code[size] == '\'' && l.isC()) {
			size++
		}
		if l.indents() && size <= 2 && size < len(code) && (code[size] == '"' || code[size] == '\'') && strings.Trim(code[:size], "rbfu") == "" {
			return size, t, false // It is a string's prefix.
		}
		if t = (token{text: code[:size], class: name}); l.ignoreCase {
			t.text = strings.ToLower(t.text)
		}
		if known, found := l.reserved[t.text]; found {
			t.class = known
		} else if isNumber {
			t.class = number
		}
		return size, t, true
	case len(code) > 1 && operators[code[:2]]:
		return 2, token{text: code[:2]}, true
	}
	return 1, token{text: code[:1]}, true
}

func isWordByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '$' || c >= 0x80
}

// longestSpan measures the comment or the string with which some code begins. The size is 0 if there is none.
func longestSpan(spans []syntax.Span, code string) (size int, inner string) {
	var span syntax.Span
	for _, other := range spans {
		if len(other.Open) > len(span.Open) && strings.HasPrefix(code, other.Open) {
			span = other
		}
	}
	if span.Open == "" {
		return 0, ""
	}
	from, depth := len(span.Open), 1
	for at := from; at < len(code); at++ {
		switch rest := code[at:]; {
		case span.Character && at > from+1 && code[from] != '\\' && code[from] < 0x80:
			return 0, ""
		case rest[0] == '\\' && (span.Escapes || span.Character):
			at++
		case span.Close != "" && strings.HasPrefix(rest, span.Close):
			if depth--; depth == 0 {
				return at + len(span.Close), code[from:at]
			}
		case span.Nests && strings.HasPrefix(rest, span.Open):
			depth++
		case rest[0] == '\n' && !span.Multiline:
			return at, code[from:at]
		}
	}
	return len(code), code[from:]
}
