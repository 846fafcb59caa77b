package markup

import (
	"strings"
	"testing"
)

func TestMarkdown(t *testing.T) {
	for _, scenario := range []struct{ source, want, unwanted string }{
		{`$a_1 < b_2$`, "&lt;</mo>", "<em>"},
		{"$$\n\\frac{1}{2}\n$$", `display="block"`, "$"},
		{`$\operatorname{mex}(S)$`, "<math", "merror"},
		{`$\texttt{ab}$`, "<math", "merror"},
		{`$\unheard{x}$`, `<code>\unheard{x}</code>`, "<math"},
		{`$\def\a{\a}\a$`, "<code>", "<math"},
		{`$\sideset{{a}}{}{b}$`, "<code>", "<math"},
		{"${" + strings.Repeat(`\left(`, 40) + "}" + strings.Repeat(`\right)`, 40) + "$", "<code>", "<math"},
		{`$f(x)=\left\{\begin{array}{ll}\left(\frac{a}{b}\right)&x\in[0,1)\\(0,1]&y\end{array}\right.$`, "<mtable", "<code>"},
		{`$s_i \in \{\mathtt{(},\mathtt{)}\}$`, "<math", "<code>"},
		{`$\underbrace{((\dots(}_{n}\underbrace{)\dots))}_{n}$`, "<munder>", "<code>"},
		{`$\left[\sum_{i\in[0,n)}\sqrt[3]{i}\right]$`, "<mroot>", "<code>"},
		{`$(((((a \& b)))))$`, ">&amp;</mo>", "<code>"},
		{`$\text{<b>}$`, "&lt;b&gt;", "<b>"},
		{`$\frac12~x$`, "<mn>1</mn><mn>2</mn>", "~"},
		{`$x$`, "<mi>x</mi>", "style=\"font"},
		{`$\frac{1$`, `<code>\frac{1</code>`, "<math"},
		{`$\color{red}\tt a$`, `<mstyle mathcolor="red"><mi class="tex-tt" mathvariant="normal">a</mi>`, "<code>"},
		{"<table><tr><td>$k$</td><td>b</td></tr></table>", "<td><math><mi>k</mi></math></td><td>b</td>", "$"},
		{"<div>$k$<script>a</script></div>", "<math", "<script"},
		{"**注意：**很大。输出**“是”**或否。", "<strong>注意：</strong>很大。输出<strong>“是”</strong>或否。", "*"},
		{"共**$n$**个", "<strong><math>", "*"},
		{"长*(宽+1)*高", "长*(宽+1)*高", "<em>"},
		{"a**(b)**c", "a**(b)**c", "<strong>"},
		{"| a | b |\n|-|-|\n| $|S|$ | `x\\|y` |", "<td><code>x|y</code></td>", "$"},
		{"$5 and $6", "$5 and $6", "<math"},
		{"`$x$` and \\$y", "<code>$x$</code> and $y", "<math"},
		{"| a |\n|--:|\n| 1 |", `<td align="right">`, "style"},
		{"a[^1]\n\n[^1]: note", `href="#fn:1"`, "[^1]"},
		{`$\text{<script>alert(1)</script>}$`, "<math", "<script"},
		{`<img src="a.png" alt="map" onerror="alert(1)">`, "map", "onerror"},
		{`[link](javascript:alert(1))`, "link", "javascript"},
	} {
		got, _, err := Markdown(t.Context(), scenario.source, Files{})
		if err != nil || !strings.Contains(string(got), scenario.want) || strings.Contains(string(got), scenario.unwanted) {
			t.Errorf("%q gave %s (%v), want %q and no %q", scenario.source, got, err, scenario.want, scenario.unwanted)
		}
	}
}

func TestSourceStaysText(t *testing.T) {
	for _, language := range []string{"c", "cpp", "python3", "go", "unknown"} {
		html, err := Source(t.Context(), "return \"<b>\";\n<b>\n", language)
		got := string(html)
		if err != nil || strings.Contains(got, "<b>") || strings.Contains(got, "style=") || !strings.Contains(got, `id="L2"`) {
			t.Errorf("%s gave %s (%v)", language, got, err)
		}
		if highlighted := strings.Contains(got, `class="k"`); highlighted != (language != "unknown") {
			t.Errorf("%s: highlighted is %v", language, highlighted)
		}
	}
}

func TestOnlyResolvedImagesLoad(t *testing.T) {
	got, _, err := Markdown(t.Context(), `![a](my%20map.png){width=40%} ![lost?](b.png) <img alt=far src="//example.com/my%20map.png">`,
		Files{Images: func(address string) (string, bool) { return "/files/1", address == "my map.png" }})
	if want := `<p><img src="/files/1" alt="a" width="40%"> lost? far</p>`; err != nil || strings.TrimSpace(string(got)) != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}
