package mathml

import (
	"html"
	"strconv"
	"strings"
	"unicode"
)

// A kind decides the space around an atom. All but glue are TeX's.
type kind int

const (
	ordinary kind = iota
	operator
	binary
	relation
	opening
	closing
	punctuation
	inner
	// glue is space that was asked for. Its neighbours are spaced as if they touched.
	glue
)

// An atom is one MathML element of a row.
type atom struct {
	xml  string
	kind kind
	// limits puts scripts above and below.
	limits bool
}

// gaps is the table in chapter 18 of The TeXbook: the space between two kinds, in eighteenths of an em. Within a script,
// only the negative entries count.
var gaps = [glue][glue]int{
	ordinary:    {0, -3, 4, 5, 0, 0, 0, 3},
	operator:    {-3, -3, 0, 5, 0, 0, 0, 3},
	binary:      {4, 4, 0, 0, 4, 0, 0, 4},
	relation:    {5, 5, 0, 0, 5, 0, 0, 5},
	closing:     {0, -3, 4, 5, 0, 0, 0, 3},
	punctuation: {3, 3, 0, 3, 3, 3, 3, 3},
	inner:       {3, -3, 4, 5, 3, 0, 3, 3},
}

// findSigns makes ordinary each binary operator that lacks an operand, as the minus of -1 does.
func findSigns(atoms []atom) {
	last := &atom{kind: opening}
	for i := range atoms {
		switch this := &atoms[i]; {
		case this.kind == glue:
			continue
		case this.kind == binary && last.kind != ordinary && last.kind != closing && last.kind != inner:
			this.kind = ordinary
		case last.kind == binary && (this.kind == relation || this.kind == closing || this.kind == punctuation):
			last.kind = ordinary
		}
		last = &atoms[i]
	}
	if last.kind == binary {
		last.kind = ordinary
	}
}

// pieces spaces a row, and cuts it where a line may be broken.
func (s style) pieces(atoms []atom) (pieces []string) {
	findSigns(atoms)
	var piece strings.Builder
	last := opening
	for _, this := range atoms {
		if this.kind != glue {
			gap := gaps[last][this.kind]
			if gap < 0 || gap > 0 && !s.script {
				piece.WriteString(space(float64(max(gap, -gap)) / 18))
			}
			if gap > 0 && (last == relation || last == binary || last == punctuation) {
				pieces = append(pieces, piece.String())
				piece.Reset()
			}
			last = this.kind
		}
		piece.WriteString(this.xml)
	}
	return append(pieces, piece.String())
}

// join makes one element of a row.
func (s style) join(atoms []atom) string {
	if len(atoms) == 1 && atoms[0].xml != "" {
		return atoms[0].xml
	}
	return tag("mrow", "", s.pieces(atoms)...)
}

// tag takes attributes that each start with a space.
func tag(name, attributes string, children ...string) string {
	return "<" + name + attributes + ">" + strings.Join(children, "") + "</" + name + ">"
}

func class(name string) string { return ` class="tex-` + name + `"` }

func ems(length float64) string { return strconv.FormatFloat(length, 'f', 2, 64) + "em" }

// space is empty for a negative width, which MathML Core lacks.
func space(width float64) string {
	if width <= 0 {
		return ""
	}
	return tag("mspace", ` width="`+ems(width)+`"`)
}

// sign turns off the browser's own spacing, which differs from TeX's.
func sign(text, attributes string) string {
	return tag("mo", ` lspace="0" rspace="0"`+attributes, html.EscapeString(text))
}

// fence is a bracket that grows with what it encloses.
func fence(text string) string {
	if text == "" {
		return ""
	}
	return sign(text, ` stretchy="true" symmetric="true"`)
}

// An alphabet is a font that Unicode has as letters. A few of them are outside its run.
type alphabet struct {
	capitalA, smallA, zero rune
	others                 map[rune]rune
}

var alphabets = map[string]alphabet{
	"bb":   {'𝔸', '𝕒', '𝟘', map[rune]rune{'C': 'ℂ', 'H': 'ℍ', 'N': 'ℕ', 'P': 'ℙ', 'Q': 'ℚ', 'R': 'ℝ', 'Z': 'ℤ'}},
	"frak": {'𝔄', '𝔞', '0', map[rune]rune{'C': 'ℭ', 'H': 'ℌ', 'I': 'ℑ', 'R': 'ℜ', 'Z': 'ℨ'}},
	"cal": {'𝒜', '𝒶', '0', map[rune]rune{
		'B': 'ℬ', 'E': 'ℰ', 'F': 'ℱ', 'H': 'ℋ', 'I': 'ℐ', 'L': 'ℒ', 'M': 'ℳ', 'R': 'ℛ', 'e': 'ℯ', 'g': 'ℊ', 'o': 'ℴ',
	}},
}

func (a alphabet) letter(r rune) rune {
	switch {
	case a.others[r] != 0:
		return a.others[r]
	case 'A' <= r && r <= 'Z':
		return a.capitalA + r - 'A'
	case 'a' <= r && r <= 'z':
		return a.smallA + r - 'a'
	case '0' <= r && r <= '9':
		return a.zero + r - '0'
	}
	return r
}

// leaf is an mi, mn or mtext element in the current font. Other fonts than the alphabets keep the plain letters, so
// that \texttt{YES} can be copied into a program.
func (s style) leaf(name, text string) string {
	attributes := ""
	if letters, ok := alphabets[s.font]; ok {
		text = strings.Map(letters.letter, text)
	} else if s.font != "" && s.font != "rm" && (s.font != "bi" || name == "mi") {
		attributes = class(s.font)
	} else if s.font == "bi" {
		attributes = class("bf")
	}
	// A browser slants an mi of one letter. TeX slants only Latin and small Greek ones.
	if letters := []rune(text); name == "mi" && len(letters) == 1 &&
		(s.font != "" || letters[0] > unicode.MaxASCII && !unicode.IsLower(letters[0])) {
		attributes += ` mathvariant="normal"`
	}
	return tag(name, attributes, strings.ReplaceAll(html.EscapeString(text), " ", "\u00a0"))
}
