package ctd

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// token is a piece of a script. Its text is as written, and empty at the end.
type token struct {
	text     string
	at, line int
}

// keywords have each word before those that it starts with, since no space needs to follow one.
const keywords = `ISEOF|MATCH|UNIQUE|INARRAY|STRLEN|SPACE|NEWLINE|EOF|INT|FLOATP|FLOAT|STRING|REGEX|ASSERT|SET|UNSET|` +
	`REPI|REP|WHILEI|WHILE|IF|ELSE|END|FIXED|SCIENTIFIC`

var (
	blanks    = regexp.MustCompile(`^(?:[ \t\r\n]+|#.*)*`)
	nextToken = regexp.MustCompile(`(?s)^(?:` + keywords + `|[a-z][a-z0-9]*|[0-9]+(?:\.[0-9]*)?(?:[eE][+-]?[0-9]+)?|"(?:[^"\\]|\\.)*"|&&|\|\||[<>=!]=|[A-Z]+|.|$)`)
	escape    = regexp.MustCompile(`(?s)\\(?:[0-7]{1,3}|.)`)
	escapes   = map[string]string{`\n`: "\n", `\t`: "\t", `\r`: "\r", `\b`: "\b", `\f`: "\f", `\"`: `"`, `\\`: `\`, "\\\n": ""}
)

// scanner reads a script one token ahead.
type scanner struct {
	source string
	token
	// previous is the offset of the token before.
	previous int
}

// advance returns the current token, and moves to the next.
func (s *scanner) advance() token {
	passed := s.token
	s.previous = s.at
	s.at += len(s.text)
	s.at += len(blanks.FindString(s.source[s.at:]))
	s.line += strings.Count(s.source[passed.at:s.at], "\n")
	if s.text = nextToken.FindString(s.source[s.at:]); s.text == `"` {
		s.reject(s.token, "the string has no end")
	}
	return passed
}

func (s *scanner) is(texts ...string) bool { return slices.Contains(texts, s.text) }

func (s *scanner) accept(text string) bool {
	found := s.is(text)
	if found {
		s.advance()
	}
	return found
}

func (s *scanner) expect(text string) {
	if !s.accept(text) {
		s.unexpected(strconv.Quote(text))
	}
}

func (s *scanner) startsIn(low, high byte) bool {
	return s.text != "" && s.text[0] >= low && s.text[0] <= high
}

func (s *scanner) unexpected(wanted string) {
	if s.text == "" {
		s.reject(s.token, "expected %s, but the script ends", wanted)
	}
	s.reject(s.token, "expected %s, but found %.40q", wanted, s.text)
}

func (s *scanner) reject(where token, format string, args ...any) {
	line, column := position(s.source, where.at)
	panic(&stop{err: fmt.Errorf("line %d, column %d: %s", line, column, fmt.Sprintf(format, args...))})
}

// unquote leaves a backslash as it is unless it starts an escape, so that it reaches a regular expression.
func (s *scanner) unquote(quoted token) string {
	return escape.ReplaceAllStringFunc(quoted.text[1:len(quoted.text)-1], func(written string) string {
		if meaning, known := escapes[written]; known {
			return meaning
		}
		code, err := strconv.ParseUint(written[1:], 8, 16)
		if err != nil {
			return written
		} else if code > 0xff {
			s.reject(quoted, "the escape %s is more than one byte", written)
		}
		return string([]byte{byte(code)})
	})
}
