package tex

import (
	"strings"
	"testing"
	"unicode/utf8"
)

var conversions = []struct{ source, markdown, unconverted string }{
	{`\section*{Input} a*b \emph{c} G\"odel--x % gone`, "## Input\n\na\\*b *c* Gödel–x", ""},
	{`\newcommand{\p}[1]{#1^2}\(\p{x}\)`, "$x^2$", ""},
	{`\begin{enumerate}\item a \item {\bf b}\end{enumerate}`, "1. a\n2. **b**", ""},
	{`\begin{tabular}{l|r}a&$|b|$\\\hline c&d\end{tabular}`, "| a | $\\vert b\\vert$ |\n| --- | --: |\n| c | d |", ""},
	{`\verb|%_| \includegraphics[width=.5\textwidth]{map}`, "`%_` ![map](map){width=50%}", ""},
	{`\ref{f}\begin{figure}\caption{x}\label{f}\end{figure}`, "1\n\n*Figure 1: x*", ""},
	{`$\begin{array}{l|r}a&b\end{array}$ [1]`, "$\\begin{array}{l|r}a&b\\end{array}$ \\[1\\]", ""},
	{`a\footnote{b}`, "a[^1]\n\n[^1]: b", ""},
	{`\odd{a}\odd{b}`, "`\\odd` a`\\odd` b", `\odd`},
	{`\def\a{\a\a}\a b`, "b", `\a (over 10000 macro expansions)`},
}

func TestToMarkdown(t *testing.T) {
	for _, want := range conversions {
		got := ToMarkdown(want.source, nil)
		if got.Markdown != want.markdown+"\n" || strings.Join(got.Unconverted, ",") != want.unconverted {
			t.Errorf("%s gave %q and %q, want %q", want.source, got.Markdown, got.Unconverted, want.markdown)
		}
	}
}

func TestASourceThatExpandsTooFarIsShownAsItIs(t *testing.T) {
	for _, source := range []string{
		strings.Repeat(`\section{`, 35) + "*" + strings.Repeat("}", 35),
		strings.Repeat(`\section{\ref{a}\ref{a}}\label{a}`, 60),
		`\section{` + strings.Repeat("a", 10_000) + `}\label{a}` + strings.Repeat(`\ref{a}`, 10_000),
	} {
		if got := ToMarkdown(source, nil); got.Markdown != fenced(source) || len(got.Unconverted) != 1 {
			t.Errorf("%.40s gave %d bytes and %q", source, len(got.Markdown), got.Unconverted)
		}
	}
}

func TestATextPastTheLimitsIsExportedVerbatim(t *testing.T) {
	text := strings.Repeat(">", 100) + ` 5% \input{a}`
	if got := ToMarkdown(FromMarkdown("A", text, nil), nil); got.Markdown != fenced(text)+"\n" {
		t.Errorf("got %#v", got)
	}
}

func TestExportLoadsBack(t *testing.T) {
	const markdown = "**A** 5% `a_b` $n \\le 2$[^1]\n\n## Input\n\n- a\n- b\n\n| a | b |\n| --- | --: |\n| 1 | 2 |\n\n" +
		"```\n% x\n```\n\n![m.png](m.png){width=40%}\n\n[^1]: note\n"
	got := ToMarkdown(FromMarkdown("A & B", markdown, map[string]string{"m.png": "m.png"}), nil)
	if got.Title != "A & B" || got.Markdown != markdown || got.Unconverted != nil {
		t.Errorf("got %#v", got)
	}
}

func TestFormulasAreExportedAsLaTeXTakesThem(t *testing.T) {
	for text, want := range map[string]string{
		`\(a\) $$$b$$$`:                    "$a$ $b$",
		"$$\na\n\n+ b\n$$":                 "$$\na\n+ b\n$$",
		`$$\begin{align}a&=b\end{align}$$`: `\begin{align}a&=b\end{align}`,
		`$a \lt \R \\lt \ltimes$`:          `$a < \mathbb{R} \\lt \ltimes$`,
		"$30%$\uFFFD$5\\%$ a\vb":           `$30\%$ $5\%$ a b`,
		"<div>5% of $a_1$</div>":           `5\% of $a_1$`,
		"10<sup>9</sup>":                   `10\textasciicircum{}(9)`,
		"<ol><li>&lt;</li><li>b</ol>":      "\\textless{}\n\nb",
	} {
		if got := strings.TrimPrefix(FromMarkdown("", text, nil), "\\problemname{}\n\n"); got != want+"\n" {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func FuzzConversions(f *testing.F) {
	for _, seed := range conversions {
		f.Add(seed.source)
		f.Add(seed.markdown)
	}
	f.Add(strings.Repeat("{", 5000))
	f.Fuzz(func(t *testing.T, source string) {
		if got := ToMarkdown(FromMarkdown("", source, nil)+source, nil); utf8.ValidString(source) && !utf8.ValidString(got.Markdown) {
			t.Errorf("%q gave invalid UTF-8", source)
		}
	})
}
