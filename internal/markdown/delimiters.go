package markdown

import (
	"bytes"
	"regexp"
	"unicode"

	"github.com/yuin/goldmark/util"
)

// maxInnerDollars bounds the search for the end of a formula such as $\text{if $x$ is odd}$.
const maxInnerDollars = 20

// A span is where a formula lies in a text: its delimiters start at start and end at end, and its TeX is from:to.
type span struct {
	start, from, to, end int
	display              bool
}

var environmentStart = regexp.MustCompile(`^\\begin\{((?:align|equation|gather|eqnarray)\*?)\}`)

// formulaAt reports whether a formula starts at an offset. No search passes the next opener of its own kind, save for a
// few dollar signs, so that trying every offset takes time in proportion to the text.
func formulaAt(text []byte, start int) (span, bool) {
	rest := text[start:]
	between := func(opener, closer string, display bool) (span, bool) {
		from := start + len(opener)
		to := indexUnescaped(text, from, closer, opener)
		return span{start, from, to, to + len(closer), display}, to > from && bytes.HasPrefix(text[to:], []byte(closer))
	}
	starts := func(opener string) bool { return bytes.HasPrefix(rest, []byte(opener)) }
	switch {
	case starts("$$$$$$"): // Codeforces has six signs for a displayed formula, and three for one within a line.
		return between("$$$$$$", "$$$$$$", true)
	case starts("$$$"):
		return between("$$$", "$$$", false)
	case starts("$$"):
		return between("$$", "$$", true)
	case starts("$"):
		to := closingDollar(text, start+1)
		found := span{start, start + 1, to, to + 1, false}
		return found, to > 0 && !isPrice(text, found)
	case starts(`\(`):
		return between(`\(`, `\)`, false)
	case starts(`\[`):
		found, ok := between(`\[`, `\]`, true)
		return found, ok && !isEscapedBrackets(text, found)
	case starts(`\begin`):
		if match := environmentStart.FindSubmatch(rest[:min(len(rest), 20)]); match != nil {
			found, ok := between(string(match[0]), `\end{`+string(match[1])+"}", true)
			return span{start, start, found.end, found.end, true}, ok
		}
	}
	return span{}, false
}

// indexUnescaped finds the first of two marks, from an offset on, or gives -1.
func indexUnescaped(text []byte, from int, one, other string) int {
	for i := from; i < len(text); i++ {
		if c := text[i]; c == one[0] && bytes.HasPrefix(text[i:], []byte(one)) || c == other[0] && bytes.HasPrefix(text[i:], []byte(other)) {
			return i
		} else if c == '\\' {
			i++
		}
	}
	return -1
}

// closingDollar passes over the signs within a \text or a box, unless its brace is never closed.
func closingDollar(text []byte, from int) int {
	first := indexUnescaped(text, from, "$", "$")
	if first < 0 || !hasText(text[from:first]) {
		return first
	}
	for i, depth, passed := from, 0, 0; i < len(text) && passed <= maxInnerDollars; i++ {
		switch text[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			depth--
		case '$':
			if passed++; depth <= 0 {
				return i
			}
		}
	}
	return first
}

var (
	// prose is a word beside another, or Chinese.
	prose      = regexp.MustCompile(`\S\s+\pL\pL+[\s.,;:]|\s\pL\pL+[.,;:]?\s+\S|[\p{Han}，。；、]|` + "`")
	texCommand = regexp.MustCompile(`(?:^|[^\\])(?:\\\\)*(\\[a-zA-Z]{2,})`)
	mathSign   = regexp.MustCompile(`(?:^|[^\\])[=^_<>+]`)
)

// isPrice tells "$5 and $n$" from a formula. By Pandoc's rule, a formula has no space just inside its signs, and no digit
// after them. Setters do write $ n $ and 2$\times$3, so those are taken too where nothing suggests money.
func isPrice(text []byte, found span) bool {
	tex := bytes.Map(plainSpace, text[found.from:found.to])
	if util.IsBlank(tex) {
		return true
	}
	before, after := byte(' '), byte(' ')
	if found.start > 0 {
		before = text[found.start-1]
	}
	if found.end < len(text) {
		after = text[found.end]
	}
	spaceFirst, spaceLast := util.IsSpace(tex[0]), util.IsSpace(tex[len(tex)-1])
	opensAnother := util.IsAlphaNumeric(after) || bytes.IndexByte([]byte(`\(|[`), after) >= 0
	switch {
	case util.IsNumeric(after):
		return bytes.IndexByte([]byte(`\^_`), bytes.TrimSpace(tex)[0]) < 0
	case util.IsNumeric(tex[0]) && opensAnother && spaceLast:
		return true
	case bytes.ContainsAny(tex, `\=^_<>+`):
		return false
	case spaceFirst && util.IsNumeric(before):
		return true
	}
	return (spaceFirst || spaceLast || util.IsNumeric(tex[0]) && opensAnother) && prose.Match(tex)
}

func plainSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// isEscapedBrackets tells Markdown's \[1\] from a displayed formula, which has a command, or else is set apart and has
// a sign of mathematics.
func isEscapedBrackets(text []byte, found span) bool {
	tex := text[found.from:found.to]
	if holdsMarkdown(tex) {
		return true
	}
	padded := util.IsSpace(tex[0]) && util.IsSpace(tex[len(tex)-1])
	alone := (found.start == 0 || text[found.start-1] == '\n') && (found.end == len(text) || text[found.end] == '\n' || text[found.end] == '\r')
	isFormula := texCommand.Match(tex) || padded && alone || (padded || alone) && mathSign.Match(tex)
	return !isFormula
}

// holdsMarkdown reports whether what might be TeX has code or another formula in it.
func holdsMarkdown(tex []byte) bool {
	return bytes.Contains(tex, []byte("```")) || indexUnescaped(tex, 0, "$", "`") >= 0 && !hasText(tex)
}

func hasText(tex []byte) bool {
	return bytes.Contains(tex, []byte(`\text`)) || bytes.Contains(tex, []byte("box{"))
}

// formulasIn finds the formulas of a text. skip gives the length of what starts a text and can hold none, or 0.
func formulasIn(text []byte, skip func([]byte) int) (found []span) {
	for i := 0; i < len(text); i++ {
		if text[i] != '$' && text[i] != '\\' {
			i += max(skip(text[i:])-1, 0)
		} else if formula, ok := formulaAt(text, i); ok {
			found, i = append(found, formula), formula.end-1
		} else if text[i] == '\\' {
			i++
		}
	}
	return found
}

func skipNothing([]byte) int { return 0 }

// EscapeAroundFormulas makes Markdown of plain text in which formulas stand between their usual delimiters.
func EscapeAroundFormulas(text string, escape func(string) string) string {
	var out bytes.Buffer
	done := 0
	for _, formula := range formulasIn([]byte(text), skipNothing) {
		out.WriteString(escape(text[done:formula.start]))
		if written := text[formula.start:formula.end]; written[1] == '[' {
			out.WriteString("$$" + text[formula.from:formula.to] + "$$")
		} else {
			out.WriteString(written)
		}
		done = formula.end
	}
	return out.String() + escape(text[done:])
}
