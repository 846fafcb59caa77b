package markdown

import (
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark/ast"

	"github.com/umpire-judge/umpire/internal/message"
)

// formulasOf puts a displayed formula between brackets.
func formulasOf(t *testing.T, text string) (found []string) {
	t.Helper()
	document, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if formula, ok := node.(*Formula); ok && entering {
			tex := strings.Join(strings.Fields(formula.TeX), " ")
			if formula.Display {
				tex = "[" + tex + "]"
			}
			found = append(found, tex)
		}
		return ast.WalkContinue, nil
	})
	return found
}

func TestWhereFormulasStartAndEnd(t *testing.T) {
	const table = "| a | b |\n|---|---|\n"
	for text, want := range map[string][]string{
		`$a$$b$ $$c$$ $$$d$$$ $$$$$$e$$$$$$`:                                {"a", "b", "[c]", "d", "[e]"},
		`\(a_1\) and \[b \le c\], not \\(d\\)`:                              {"a_1", `[b \le c]`},
		"\\[\nx\n\\]":                                                       {"[x]"},
		`in \[1, 10^9\] or \[$a \le b$\]`:                                   {`a \le b`},
		`\begin{align*}a&=b\end{align*}`:                                    {`[\begin{align*}a&=b\end{align*}]`},
		`$\text{if $x$ is odd}$ and $y$`:                                    {`\text{if $x$ is odd}`, "y"},
		`$1 &lt; a&#44;b &notes;$`:                                          {"1 < a,b &notes;"},
		"A bun is $3 and a pie $12. Buy $n$.":                               {"n"},
		"$3\u00a0or\u00a0$n$":                                               {"n"},
		"From $3, $n$ or $4 to $(m)$":                                       {"n", "(m)"},
		"It is 3$ or 4$, in $ or in US $.":                                  nil,
		"每个$3，共买$n$个":                                                       {"n"},
		"Pay $3 for `$x$`":                                                  nil,
		`$ n $ and $1 \le m $, 2$\times$3, $5$th`:                           {"n", `1 \le m`, `\times`, "5"},
		"> $a\n> b$":                                                        {"a b"},
		"So\n$$\na\n=\nb\n\n- c\n$$\n- $d$":                                 {"[a = b - c]", "d"},
		"- So\n\n  $$\n  a\n  + b\n  $$\n- $c$":                             {"[a + b]", "c"},
		"So $$\na\n$$\nand\n$$b$$":                                          {"[a]", "[b]"},
		"$$a\n\n$b$\n\n$$c$$":                                               {"b", "[c]"},
		table + `| $|S| \le 9$ | $x$ |`:                                     {`|S| \le 9`, "x"},
		table + `| $\|S\|$ | $\|x\|+|y|$ |`:                                 {"|S|", `\|x\|+|y|`},
		table + "|$|$|\n|$5|$n$|":                                           {"n"},
		"| $|a|$ | b |\n|-|-|\n| $|c|$ | $d$ |":                             {"|a|", "|c|", "d"},
		"<div title='$a$'>$b<c$ <code>$d$</code><!-- $e$ --> \\(f\\)</div>": {"b<c", "f"},
		"<table><tr><td>$</td><td>$</td></tr></table>":                      nil,
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			if got := formulasOf(t, strings.ReplaceAll(text, "\n", lineEnd)); !slices.Equal(got, want) {
				t.Errorf("%q with %q has %q, want %q", text, lineEnd, got, want)
			}
		}
	}
}

func faultsOf(t *testing.T, text string) []message.Message {
	t.Helper()
	document, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	faults, err := Typeset(t.Context(), document, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return faults
}

func TestWhatIsNotTypesetIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		`$a$ $\odd b$ $\odd b$`: `the formula “\odd b” is shown as its source: \odd is not supported`,
		`So $a \le b.`:          `\le is outside any formula in “So $a \le b.”: check the dollar signs`,
		"$$\n" + strings.Repeat("+ a\n", 2000) + "$$": "the formula “" + strings.Repeat("+ a ", 15) + "…” is shown as its source: it has more than 4096 bytes",
		"$a$ `\\le` \\\\le C:\\temp":                  "",
	} {
		var got []string
		for _, fault := range faultsOf(t, text) {
			got = append(got, fault.Text)
		}
		if strings.Join(got, "\n") != want {
			t.Errorf("%.40q gave %q, want %q", text, got, want)
		}
	}
}

func TestFaultsPastTheFirstFewAreCounted(t *testing.T) {
	text := ""
	for i := range maxFaults + 3 {
		text += `$\odd` + strings.Repeat("d", i) + "$ "
	}
	if faults := faultsOf(t, text); len(faults) != maxFaults+1 || faults[maxFaults].Text != "3 more are not typeset" {
		t.Errorf("got %v", faults)
	}
}

func TestTheMathMLOfOneTextIsBounded(t *testing.T) {
	for _, end := range []string{"", `\odd`} {
		faults := faultsOf(t, strings.Repeat("$"+strings.Repeat("a+", 2000)+end+"$\n\n", 50))
		if len(faults) == 0 || !strings.Contains(faults[len(faults)-1].Text, "more than 8 MiB of MathML") {
			t.Errorf("got %v", faults)
		}
	}
}
