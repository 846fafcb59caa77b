package mathml

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/internal/message"
)

// input holds the tokens to come, last first, so that a macro's expansion is cheap to put in front. A token is a command
// with its backslash, one character, or one space for any run of blanks. After the last comes "".
type input struct {
	reversed []string
	macros   map[string]macro
	// room is how many more bytes macros may add.
	room int
}

type macro struct {
	parameters int
	body       []string
}

const blanks = " \t\r\n"

func isLetter(c byte) bool      { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(token string) bool { return len(token) == 1 && '0' <= token[0] && token[0] <= '9' }

func newInput(tex string) input {
	in := input{room: maxGrowth * len(tex)}
	for rest := tex; rest != ""; {
		var tokens []string
		if startsComment(tex[:len(tex)-len(rest)], rest) {
			_, rest, _ = strings.Cut(rest, "\n")
		} else {
			tokens, rest = cutToken(rest)
		}
		in.reversed = append(in.reversed, tokens...)
	}
	slices.Reverse(in.reversed)
	return in
}

// startsComment tells a comment from 50% or a % b, which nobody writes in order to hide the rest of a formula, or the
// end of a row.
func startsComment(before, rest string) bool {
	if rest[0] != '%' || len(rest) == 1 {
		return false
	}
	before = strings.TrimRight(before, " \t")
	if before == "" || strings.HasSuffix(before, "\n") {
		return true
	}
	hidden, after, hasLineEnd := strings.Cut(rest, "\n")
	after = strings.TrimLeft(after, blanks)
	endsRow := after == "" || strings.HasPrefix(after, `\end`) || strings.Contains(hidden, `\\`)
	isOperator := endsRow && strings.TrimSpace(hidden) != "%" && !strings.HasSuffix(before, `\\`)
	return hasLineEnd && !isOperator && !isDigit(before[len(before)-1:])
}

// cutToken gives two tokens for \verb and its text.
func cutToken(tex string) (tokens []string, rest string) {
	_, size := utf8.DecodeRuneInString(tex)
	switch {
	case strings.IndexByte(blanks, tex[0]) >= 0:
		return []string{" "}, strings.TrimLeft(tex, blanks)
	case tex == `\`:
		panic(misplaced(tex))
	case tex[0] == '\\' && strings.IndexByte(blanks, tex[1]) >= 0:
		return []string{`\ `}, strings.TrimLeft(tex[1:], blanks)
	case tex[0] == '\\' && !isLetter(tex[1]):
		_, size = utf8.DecodeRuneInString(tex[1:])
		size++
	case tex[0] == '\\':
		for size < len(tex) && isLetter(tex[size]) {
			size++
		}
		if tex[:size] != `\verb` || size == len(tex) {
			return []string{tex[:size]}, strings.TrimLeft(tex[size:], blanks)
		}
		_, width := utf8.DecodeRuneInString(tex[size:])
		text, rest, closed := strings.Cut(tex[size+width:], tex[size:size+width])
		if !closed {
			panic(missing(tex[size : size+width]))
		}
		return []string{`\verb`, "=" + text}, rest // The sign keeps the text from being read as a token.
	}
	return []string{tex[:size]}, tex[size:]
}

func (in *input) push(tokens ...string) {
	for _, token := range slices.Backward(tokens) {
		in.reversed = append(in.reversed, token)
	}
}

// ahead looks past the given number of tokens, and expands nothing.
func (in *input) ahead(skipped int) string {
	if skipped >= len(in.reversed) {
		return ""
	}
	return in.reversed[len(in.reversed)-1-skipped]
}

func (in *input) take() string {
	token := in.ahead(0)
	in.reversed = in.reversed[:max(len(in.reversed)-1, 0)]
	return token
}

// peek returns the next token that is no macro.
func (in *input) peek() string {
	for {
		found, isMacro := in.macros[in.ahead(0)]
		if !isMacro {
			return in.ahead(0)
		}
		in.take()
		in.expand(found)
	}
}

func (in *input) skipSpace() {
	for in.peek() == " " {
		in.take()
	}
}

func (in *input) accept(token string) bool {
	if in.skipSpace(); in.peek() != token {
		return false
	}
	in.take()
	return true
}

func (in *input) expect(token string) {
	if in.accept(token) {
		return
	} else if in.peek() == "" {
		panic(missing(token))
	}
	panic(misplaced(in.peek()))
}

// until reads up to a token outside braces, and drops that token.
func (in *input) until(closer string) (tokens []string) {
	for depth := 0; depth > 0 || in.ahead(0) != closer; tokens = append(tokens, in.take()) {
		switch in.ahead(0) {
		case "":
			panic(missing(closer))
		case "{":
			depth++
		case "}":
			depth--
		}
	}
	in.take()
	return tokens
}

// rawArgument reads a group or one token, and expands nothing.
func (in *input) rawArgument() []string {
	for in.ahead(0) == " " {
		in.take()
	}
	switch token := in.take(); token {
	case "":
		panic(missing("{…}"))
	case "{":
		return in.until("}")
	default:
		return []string{token}
	}
}

// word reads an argument that is a name or a number.
func (in *input) word() string { return strings.TrimSpace(strings.Join(in.rawArgument(), "")) }

// define reads a macro, which lasts to the end of its formula.
func (in *input) define(command string) {
	name, parameters := in.word(), 0
	if strings.HasSuffix(command, "def") {
		for in.ahead(0) == "#" && in.ahead(1) == strconv.Itoa(parameters+1) {
			in.take()
			in.take()
			parameters++
		}
	} else if in.ahead(0) == "[" && isDigit(in.ahead(1)) && in.ahead(2) == "]" {
		parameters, _ = strconv.Atoi(in.until("]")[1]) // It is a digit.
	}
	if !strings.HasPrefix(name, `\`) {
		panic(misplaced(command))
	}
	in.expect("{")
	if in.macros == nil {
		in.macros = map[string]macro{}
	}
	in.macros[name] = macro{parameters, in.until("}")}
}

func (in *input) expand(m macro) {
	arguments := make([][]string, m.parameters)
	for i := range arguments {
		arguments[i] = in.rawArgument()
	}
	for i := len(m.body) - 1; i >= 0; i-- {
		tokens := m.body[i : i+1]
		if i > 0 && m.body[i-1] == "#" && isDigit(m.body[i]) {
			if n := int(m.body[i][0] - '1'); n >= 0 && n < len(arguments) {
				tokens = arguments[n]
				i--
			}
		}
		for _, token := range tokens {
			in.room -= len(token)
		}
		if in.room--; in.room < 0 {
			panic(message.New("formula.growth", "its macros make it more than %d times as long", maxGrowth))
		}
		in.push(tokens...)
	}
}

var (
	lengthPattern = regexp.MustCompile(`^([-+]?(?:\d+\.?\d*|\.\d+))([a-z]{2})$`)
	emsPerUnit    = map[string]float64{"em": 1, "ex": .43, "mu": 1. / 18, "pt": .1, "bp": .1, "px": .1, "pc": 1.2, "mm": .285, "cm": 2.85, "in": 7.23}
)

// length reads one such as 2.5mm, with or without braces, and gives it in ems.
func (in *input) length() float64 {
	var written string
	if in.accept("{") {
		written = strings.Join(in.until("}"), "")
	} else {
		for len(in.peek()) == 1 && strings.ContainsAny(in.peek(), "+-.0123456789 ") {
			written += in.take()
		}
		written += in.take() + in.take()
	}
	ems, ok := parseLength(written)
	if !ok {
		panic(message.New("formula.length", "%q is no length", written))
	}
	return ems
}

func parseLength(written string) (ems float64, ok bool) {
	match := lengthPattern.FindStringSubmatch(strings.ReplaceAll(written, " ", ""))
	if match == nil || emsPerUnit[match[2]] == 0 {
		return 0, false
	}
	number, err := strconv.ParseFloat(match[1], 64)
	return number * emsPerUnit[match[2]], err == nil
}
