package mathml

import (
	"encoding/xml"
	"errors"
	"html"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

var element = regexp.MustCompile(`<(/?)(\w+)[^>]*>`)

// outline keeps the text, a blank for each space, and brackets for the elements that lay it out.
func outline(mathML string) string {
	return html.UnescapeString(element.ReplaceAllStringFunc(mathML, func(written string) string {
		switch match := element.FindStringSubmatch(written); {
		case match[2] == "mspace" && match[1] == "":
			return " "
		case set("math mrow mi mn mo mtext mstyle mspace mtable")[match[2]]:
			return ""
		case match[1] == "":
			return "‹" + match[2][1:] + " "
		}
		return "›"
	}))
}

func TestFormulasReadAsInTeX(t *testing.T) {
	for tex, want := range map[string]string{
		`O(k \log k)`:                                     "O(k log k)",
		`\max(a,-b) - |c|`:                                "max(a, −b) − |c|",
		`a \mathop{\mathrm{and}} b = 0`:                   "a and b = 0",
		`a>0,\hspace{2mm} b\kern-1.5pt c`:                 "a > 0,  bc",
		`a_{i+1}^2 x_12`:                                  "‹subsup ai+12›‹sub x1›2",
		`10^18 + 2^23^2`:                                  "‹sup 1018› + ‹sup 22›‹sup 32›",
		`1{,}000\,000.5`:                                  "1,000 000.5",
		`a \xrightarrow[g]{f} b`:                          "a ‹underover → g  f › b",
		`\frac12 \sqrt[3]x {n \choose k}`:                 "‹frac 12›‹root x3›(‹frac nk›)",
		`\sum_i \displaystyle\sum_i f'`:                   "‹sub ∑i› ‹under ∑i› f′",
		`a \not= b \not\in \mathbb{R} \pmod p`:            "a ≠ b ∉ ℝ (mod p)",
		`\text{if $x<1$, a\_b} \verb|^ }|`:                "if\u00a0x < 1,\u00a0a_b^\u00a0}",
		`\left\{x \middle| y\right.`:                      "{x | y",
		`\begin{matrix}a&b\\[c]\\[2pt]\end{matrix}`:       "‹tr ‹td a›‹td b››‹tr ‹td [c]››",
		`Z\_{0} a\_b`:                                     "‹sub Z0›a_b",
		`a \\ b`:                                          "‹tr ‹td a››‹tr ‹td b››",
		`\def\p#1{#1^2}\newcommand{\q}{y}\p x\q`:          "‹sup x2›y",
		"50% + a % b":                                     "50% + a%b",
		"\nx = a % p\n":                                   "x = a%p",
		"\\begin{cases}\na % 2 \\\\\nb % 3\n\\end{cases}": "{‹tr ‹td a%2››‹tr ‹td b%3››",
		"a \\\\ % hidden\nb %\n":                          "‹tr ‹td a››‹tr ‹td b››",
		`\begin{aligned}[t]a\end{aligned}`:                "‹tr ‹td a››",
		`\begin{matrix}[t]\end{matrix}`:                   "‹tr ‹td [t]››",
		"% hidden\na % also hidden\nb":                    "ab",
	} {
		if got, err := Convert(tex, false); err != nil || outline(got) != want {
			t.Errorf("%s gave %q (%v), want %q", tex, outline(got), err, want)
		}
	}
}

func TestWhatIsNotUnderstoodIsNamed(t *testing.T) {
	for tex, want := range map[string]string{
		`a + \odd{b}`:                   `\odd is not supported`,
		`\text{a \odd}`:                 `\odd is not supported`,
		`\begin{tikzcd}\end{tikzcd}`:    `\begin{tikzcd} is not supported`,
		`\color{a"b}c`:                  `\color{a"b} is not supported`,
		`\begin{cases}a\end{matrix}`:    `\end{cases} is missing`,
		`\frac{1`:                       "} is missing",
		`\left(a`:                       `\right is missing`,
		`a^`:                            "{…} is missing",
		`a}`:                            "} is out of place",
		`a & b`:                         "& is out of place",
		`a_1_2`:                         "_ is out of place",
		`\\{a\\}`:                       `\\} is out of place`,
		`\hspace{wide}`:                 `"wide" is no length`,
		`\def\a{\a}\a`:                  "its macros make it more than 10 times as long",
		strings.Repeat("a", MaxBytes+1): "it has more than 4096 bytes",
		strings.Repeat("{", maxDepth+1): "it is nested more than 40 deep",
	} {
		if got, err := Convert(tex, true); got != "" || err == nil || err.Error() != want {
			t.Errorf("%.40s gave %q and %v, want %s", tex, got, err, want)
		}
	}
}

func TestFormulasAtTheLimitsAreTypeset(t *testing.T) {
	for _, tex := range []string{strings.Repeat("a+", MaxBytes/2), strings.Repeat("{", maxDepth) + strings.Repeat("}", maxDepth)} {
		if _, err := Convert(tex, false); err != nil {
			t.Errorf("%.20s gave %v", tex, err)
		}
	}
}

// A browser shows an element with the wrong number of children as an error, or not at all.
func TestAnyFormulaIsRefusedOrWellFormed(t *testing.T) {
	parts := strings.Fields(`a 1 < " & { } { } {} ^ _ ' [ ] $ % # \\ \, \! \frac \sqrt \text \tt \mathbb \left( \middle| \right) \over
		\sum \limits \not \big \hat \^ \color{red} \verb|a| \def\a \a \label \overset \xrightarrow \underbrace \pmod \tag \kern1em
		\begin{array}{|c} \end{array} \hline \substack \small \boxed \mathop`)
	arity := map[string]int{"msub": 2, "msup": 2, "munder": 2, "mover": 2, "mfrac": 2, "mroot": 2, "msubsup": 3, "munderover": 3}
	random := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		tex := ""
		for range 1 + random.IntN(6) {
			tex += parts[random.IntN(len(parts))] + " "[:random.IntN(2)]
		}
		made, err := Convert(tex, random.IntN(2) == 0)
		if err != nil {
			continue
		}
		children := []int{0}
		for decoder := xml.NewDecoder(strings.NewReader(made)); !errors.Is(err, io.EOF); {
			var token xml.Token
			if token, err = decoder.Token(); err != nil && !errors.Is(err, io.EOF) {
				t.Fatalf("%s gave %s: %v", tex, made, err)
			}
			switch last := len(children) - 1; token := token.(type) {
			case xml.StartElement:
				children[last]++
				children = append(children, 0)
			case xml.EndElement:
				if want := arity[token.Name.Local]; want != 0 && children[last] != want {
					t.Fatalf("%s gave %s", tex, made)
				}
				children = children[:last]
			}
		}
	}
}
