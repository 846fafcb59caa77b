package tex

import (
	"slices"
	"strings"
)

// mathEnvironments gives the environment that lays out the same rows within a formula.
var mathEnvironments = map[string]string{
	"equation": "", "displaymath": "", "math": "", "align": "aligned", "flalign": "aligned", "alignat": "aligned",
	"eqnarray": "eqnarray*", "gather": "gathered", "multline": "gathered",
}

func (s *scope) delimitedMath(delimiter, closer string) {
	formula, found := s.in.until(closer, `\par`)
	if found == closer {
		s.math(delimiter, formula)
		return
	}
	s.report("a formula without its closing " + closer)
	s.out.text(delimiter+strings.ReplaceAll(join(formula), "\n", " "), font{code: true})
	s.out.endParagraph()
}

func (s *scope) mathEnvironment(name string, body []token) {
	bare := strings.TrimSuffix(name, "*")
	if bare == "alignat" {
		in := s.stream(body)
		in.argument()
		body, _ = in.until(`\par`)
	}
	if rows := mathEnvironments[bare]; rows != "" {
		body = slices.Concat(tokenize(`\begin{`+rows+`}`), body, tokenize(`\end{`+rows+`}`))
	}
	// Only a formula that can be referred to needs its number.
	if slices.Contains(body, token{text: `\label`}) {
		body = slices.Concat(body, tokenize(`\qquad(`+s.count("equation")+`)`))
	}
	if name == "math" {
		s.math("$", body)
	} else {
		s.math("$$", body)
	}
}

// math writes a formula on one line, and without the characters that would end it or a table's cell.
func (s *scope) math(delimiter string, tokens []token) {
	var formula []token
	inText := true
	for in := s.stream(tokens); in.more(); {
		t := in.next()
		switch {
		case s.preprocess(t, in), t.is(`\nonumber`), t.is(`\notag`), t.is(`\par`), t.is(`\xspace`), t.is(`\ensuremath`):
		case t.is(`\ref`), t.is(`\eqref`):
			formula = append(formula, token{text: s.number(t.text, nameOf(in.argument()))})
		case t.is(`\begin`):
			formula = append(formula, t, token{text: "{" + nameOf(in.argument()) + "}"})
			if formula[len(formula)-1].is("{array}") {
				formula = append(formula, token{text: "{" + nameOf(in.argument()) + "}"})
			}
		case t.is("$"):
			formula = append(formula, token{text: map[bool]string{true: "}", false: `\text{`}[inText]})
			inText = !inText
		case t.is("|"):
			formula = append(formula, token{text: `\vert`})
		case t.is(`\|`):
			formula = append(formula, token{text: `\Vert`})
		case t.is(`\verb`):
			formula = append(formula, token{text: `\texttt{` + texEscaper.Replace(join(in.argument())) + `}`})
		case t.is(`\ `):
			formula = append(formula, token{text: "~"})
		default:
			formula = append(formula, t)
		}
	}
	if text := strings.ReplaceAll(nameOf(formula), "\n", " "); text != "" {
		s.out.markdown(delimiter + text + delimiter)
	}
}
