// Package guess learns the syntax of a language from the lexer that chroma has for it.
package guess

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/umpire-judge/umpire/internal/syntax"
)

// The marks that Syntax tries. Where a language has several kinds of comment, the editor toggles the first.
var (
	lineComments  = strings.Fields("// # -- ; % ! '")
	blockComments = [][2]string{{"/*", "*/"}, {"(*", "*)"}, {"{-", "-}"}, {"--[[", "]]"}, {"#|", "|#"}, {"#=", "=#"}, {"#[", "]#"}, {"{", "}"}}
	quotes        = []string{`"""`, `'''`, `"`, `'`, "`"}
)

// usualKeywords are tried in every language, since a lexer's pattern may spell them in pieces, as in va[lr].
const usualKeywords = "case catch def do else extends final finally for if private protected return super this throw try val var while with"

// wordOrEscape finds the words in a lexer's pattern. It takes escapes too, so that \bif yields "if".
var wordOrEscape = regexp.MustCompile(`\\.|[A-Za-z_]\w+`)

// Syntax describes a language that has no syntax in the table, by trying short texts on chroma's lexer for its name,
// or else for one of its extensions. The result is empty if chroma has none.
func Syntax(name string, extensions []string) (guessed syntax.Syntax) {
	lexer := lexers.Get(name)
	for _, extension := range extensions {
		if lexer == nil {
			lexer = lexers.Match("main" + extension)
		}
	}
	if lexer == nil {
		return guessed
	}
	p := prober{lexer}
	for _, open := range lineComments {
		if p.encloses(chroma.Comment, open+" inside\n") {
			guessed.Comments = append(guessed.Comments, syntax.Span{Open: open})
		}
	}
	for _, marks := range blockComments {
		if open, end := marks[0], marks[1]; p.encloses(chroma.Comment, open+" a\ninside "+end) {
			nests := p.encloses(chroma.Comment, open+" a "+open+" b "+end+"\ninside "+end)
			guessed.Comments = append(guessed.Comments, syntax.Span{Open: open, Close: end, Multiline: true, Nests: nests})
		}
	}
	for _, quote := range quotes {
		if span, ok := p.stringIn(quote); ok {
			guessed.Strings = append(guessed.Strings, span)
		}
	}
	guessed.Keywords, guessed.Types = p.keywords()
	guessed.IgnoreCase = lexer.Config().CaseInsensitive
	return guessed
}

type prober struct{ lexer chroma.Lexer }

// typeAt is the type of the token that holds a byte of the code.
func (p prober) typeAt(code string, offset int) (found chroma.TokenType) {
	defer func() {
		if recover() != nil { // Some lexers name states that they lack.
			found = chroma.Error
		}
	}()
	tokens, _ := chroma.Tokenise(p.lexer, nil, code) // After an error there are none.
	for _, token := range tokens {
		if offset -= len(token.Value); offset < 0 {
			return token.Type
		}
	}
	return chroma.Error
}

// encloses reports whether the word "inside" in a text is a comment or a string, and what follows the text is not.
func (p prober) encloses(kind chroma.TokenType, text string) bool {
	code := "\n" + text + " after\n"
	if kind == chroma.String {
		code = "x = " + code[1:]
	}
	return p.typeAt(code, strings.Index(code, "inside")).InSubCategory(kind) && !p.typeAt(code, len(code)-2).InSubCategory(kind)
}

func (p prober) stringIn(quote string) (span syntax.Span, ok bool) {
	span = syntax.Span{Open: quote, Close: quote, Multiline: quote != `"` && quote != `'`}
	switch {
	case len(quote) > 1: // Anywhere, three quotes are an empty string and the start of another.
		ok = p.encloses(chroma.String, quote+"a"+quote[:1]+" inside\n"+quote)
	case p.encloses(chroma.String, quote+"a inside"+quote):
		ok = true
	case quote == `'`:
		span.Character = true
		return span, p.typeAt("x = 'a' \n", len("x = '")).InSubCategory(chroma.String)
	}
	span.Escapes = p.encloses(chroma.String, quote+`a\`+quote+" inside"+quote)
	return span, ok
}

// keywords tries each word that the lexer's rules mention.
func (p prober) keywords() (keywords, types string) {
	lexer, ok := p.lexer.(*chroma.RegexLexer)
	if !ok {
		return "", ""
	}
	states, _ := lexer.Rules() // After an error there are none.
	words := map[string]bool{}
	for word := range strings.FieldsSeq(usualKeywords) {
		words[word] = true
	}
	for _, rules := range states {
		for _, rule := range rules {
			if kind, plain := rule.Type.(chroma.TokenType); !plain || kind.InCategory(chroma.Keyword) || kind == chroma.OperatorWord {
				for _, word := range wordOrEscape.FindAllString(rule.Pattern, -1) {
					words[word] = true
				}
			}
		}
	}
	for _, word := range slices.Sorted(maps.Keys(words)) {
		switch kind := p.typeAt(word+" x\n", len(word)-1); {
		case word[0] == '\\':
		case kind == chroma.KeywordType:
			types += " " + word
		case kind.InCategory(chroma.Keyword) || kind == chroma.OperatorWord:
			keywords += " " + word
		}
	}
	return strings.TrimSpace(keywords), strings.TrimSpace(types)
}
