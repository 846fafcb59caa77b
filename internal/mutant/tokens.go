package mutant

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

type class byte

const (
	// A symbol is an operator or a bracket. It is the class of what lies beyond the source's ends too.
	symbol class = iota
	name
	keyword
	number
	// quoted is a string or a character.
	quoted
	// angle is a bracket around a type's parameters, which is no comparison.
	angle
	comment
)

type token struct {
	text        string
	class       class
	start, line int
	// partner is the index of the bracket that closes this one, or that this one closes. It is -1 for other tokens.
	partner int
}

func (t token) end() int { return t.start + len(t.text) }

func (t token) is(texts ...string) bool { return t.class != angle && slices.Contains(texts, t.text) }

// source is a program's tokens, and the mutants that have been made of it so far.
type source struct {
	dialect
	code   string
	tokens []token
	// uses holds the indexes of each name's tokens.
	uses map[string][]int
	// boilerplate holds the lines that solve no part of the problem.
	boilerplate map[int]bool

	mutants []Mutant
	made    map[editsKey]bool
}

func (s *source) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{partner: -1}
	}
	return s.tokens[i]
}

// piece cuts code into tokens. Chroma's own are too uneven: some lexers cut "<=" in two, and others join ");".
var piece = regexp.MustCompile(`0[xXbB][\w']+|\d[\d_']*(\.\d+)?([eE][-+]?\d+)?\w*|[\pL_$][\pL\pN_$]*|` +
	`===|!==|>>>=?|<<=|>>=|//=|\.\.[.=<]?|<=>|->|=>|::|\+\+|--|&&|\|\||<<|>>|<>|\*\*|//|[-+*/%&|^<>=!:]=|\S`)

var boilerplate = regexp.MustCompile(`^\s*(import|from|package|use|uses|program|using\s+(namespace|std|System))\b|sync_with_stdio|\.tie\(|__name__`)

func read(ctx context.Context, code, language, fileName string) (*source, error) {
	classes, err := classify(ctx, code, language, fileName)
	if err != nil {
		return nil, err
	}
	s := &source{dialect: dialectOf(language), code: code, uses: map[string][]int{}, boilerplate: map[int]bool{}, made: map[editsKey]bool{}}
	for at, line := 0, 1; at < len(code); {
		end := at + 1
		for end < len(code) && (classes[end] == classes[at] || isCode(classes[end]) && isCode(classes[at])) && code[end-1] != '\n' {
			end++
		}
		if classes[at] == quoted {
			s.tokens = append(s.tokens, token{code[at:end], quoted, at, line, -1})
		} else if isCode(classes[at]) {
			for _, span := range piece.FindAllStringIndex(code[at:end], -1) {
				s.addToken(at+span[0], at+span[1], line, classes[at+span[0]])
			}
		}
		if at = end; code[end-1] == '\n' {
			line++
		}
	}
	for i, line := range strings.Split(code, "\n") {
		// A solution that is all on one line has its boilerplate there too.
		s.boilerplate[i+1] = len(line) < 100 && !strings.Contains(line, "{") && boilerplate.MatchString(line)
	}
	s.pairBrackets()
	s.markAngles()
	return s, nil
}

func isCode(c class) bool { return c != quoted && c != comment }

var wordStart = regexp.MustCompile(`^[\pL_$]`)

func (s *source) addToken(start, end, line int, lexed class) {
	t := token{s.code[start:end], symbol, start, line, -1}
	switch {
	case t.text[0] >= '0' && t.text[0] <= '9':
		t.class = number
	case wordStart.MatchString(t.text):
		if t.class = cmp.Or(lexed, name); s.ignoresCase {
			t.text = strings.Map(lowerASCII, t.text)
		}
		s.uses[t.text] = append(s.uses[t.text], len(s.tokens))
	}
	s.tokens = append(s.tokens, t)
}

// lowerASCII keeps a text's length, unlike unicode.ToLower.
func lowerASCII(r rune) rune {
	if r >= 'A' && r <= 'Z' {
		return r - 'A' + 'a'
	}
	return r
}

var definition = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+\w+(\([^)\n]*\))?([^"'/\n]*)`)

// classify asks chroma which bytes belong to comments, strings and keywords.
func classify(ctx context.Context, code, language, fileName string) (classes []class, err error) {
	defer func() {
		if fault := recover(); fault != nil { // Some lexers name states that they lack.
			err = fmt.Errorf("reading the tokens of %s: %v", fileName, fault)
		}
	}()
	lexer := cmp.Or(lexers.Get(language), lexers.Match(fileName), lexers.Get("c"))
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, code)
	if err != nil {
		return nil, err
	}
	for t := next(); t != chroma.EOF && ctx.Err() == nil; t = next() {
		var c class
		switch {
		case t.Type.InCategory(chroma.Comment):
			c = comment
		case t.Type.InSubCategory(chroma.LiteralString):
			c = quoted
		case t.Type.InCategory(chroma.Keyword) && t.Type != chroma.KeywordConstant, t.Type == chroma.OperatorWord:
			c = keyword
		}
		classes = append(classes, slices.Repeat([]class{c}, len(t.Value))...)
	}
	classes = append(classes, make([]class, max(0, len(code)-len(classes)))...)
	if language == "c" || language == "cpp" {
		// To chroma a macro is a comment, but that is where many keep their bounds and types.
		for _, match := range definition.FindAllStringSubmatchIndex(code, -1) {
			clear(classes[match[4]:match[5]])
		}
	}
	return classes, ctx.Err()
}

func (s *source) pairBrackets() {
	var open []int
	for i, t := range s.tokens {
		switch last := len(open) - 1; {
		case t.is("(", "[", "{"):
			open = append(open, i)
		case t.is(")", "]", "}") && last >= 0:
			s.tokens[i].partner, s.tokens[open[last]].partner = open[last], i
			open = open[:last]
		}
	}
}

// maxTypeTokens is the length of the longest list of type parameters that is recognized.
const maxTypeTokens = 60

// markAngles finds the "<" that follow a word closely, and that a ">" closes with only the parts of types between.
func (s *source) markAngles() {
	for i, t := range s.tokens {
		if before := s.at(i - 1); !t.is("<", "<>") || s.ignoresCase || before.end() != t.start && !before.is("template") {
			continue
		}
		var brackets []int
		depth := 0
		for j := i; j < i+maxTypeTokens && s.at(j).line == t.line; j++ {
			inner := s.at(j)
			if inner.is("<", "<>", ">", ">>", ">>>") {
				depth += strings.Count(inner.text, "<") - strings.Count(inner.text, ">")
				brackets = append(brackets, j)
			} else if inner.is("and", "or", "if", "else") || inner.is(")", "]") && inner.partner < i ||
				inner.class == symbol && !inner.is(",", "::", ".", "?", "*", "&", "(", ")", "[", "]") {
				break
			}
			if depth == 0 {
				for _, bracket := range brackets {
					s.tokens[bracket].class = angle
				}
				break
			}
		}
	}
}

// isBinary reports whether an operator stands between two operands. Uneven spacing, as in "char *p", says otherwise.
func (s *source) isBinary(i int) bool {
	before, t, after := s.at(i-1), s.at(i), s.at(i+1)
	if t.is("*", "&") && (before.end() == t.start) != (t.end() == after.start) {
		return false
	}
	return before.class == name || before.class == number || before.class == quoted || before.is(")", "]")
}

// lineHas reports whether a token before the given one, on its line, is one of the texts.
func (s *source) lineHas(i int, texts ...string) bool {
	for j := i; j >= 0 && s.at(j).line == s.at(i).line; j-- {
		if s.at(j).is(texts...) {
			return true
		}
	}
	return false
}
