package solving_test

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// ownLanguages has one that chroma knows, one that describes itself, and one of which nothing is known.
const ownLanguages = `
perl: {extensions: [.pl], run: "sh {main}"}
toy: {extensions: [.toy], run: "sh {main}", syntax: {comments: [{open: "<<", close: ">>", multiline: true}], keywords: 若 let}}
bare: {extensions: [.bare], run: "sh {main}"}
`

// tokensShown lists the coloured pieces of the editor, each after its class.
const tokensShown = `[...document.querySelectorAll(".colours span")].map((piece) => piece.className + ":" + piece.textContent).join(" ")`

func TestEditorInBrowser(t *testing.T) {
	t.Parallel()
	config := sitetest.Config(t, 0)
	sitetest.SetLanguages(t, config.DataDir, ownLanguages)
	site := sitetest.Start(t, config)
	site.Contestant("ada")
	s := solver{site.Browser(), t}
	s.logIn("ada")
	s.checkColours()
	s.checkBrackets()
	s.checkComments()
	s.checkLongChange()
	s.checkInputMethod()
	s.checkWorkOfAKey()
	s.checkThemes()
}

// write fills the editor, and puts the caret at a position.
func (s solver) write(language, code string, caret int) {
	s.choose("language", language)
	s.Holds(fmt.Sprintf(`source.value = %q, source.focus(), source.setSelectionRange(%d, %[2]d), source.dispatchEvent(new Event("renumber"))`, code, caret))
	s.awaitFrame()
}

// awaitFrame returns when the editor has drawn what has happened so far.
func (s solver) awaitFrame() {
	s.Holds(`window.drawn = false, requestAnimationFrame(() => requestAnimationFrame(() => window.drawn = true))`)
	s.Await(`window.drawn`)
}

func (s solver) wantTokens(want string) {
	s.t.Helper()
	s.awaitFrame()
	if got := s.Evaluate(tokensShown); got != want {
		s.t.Errorf("%q is coloured as\n%s, want\n%s", s.Evaluate("source.value"), got, want)
	}
}

func (s solver) checkColours() {
	for _, want := range []struct{ language, code, tokens string }{
		{"c", "#if 1e-9\nint /* a\nb */ iffy = \"<b>\\\"//\"; // x", `k:#if m:1e-9 kt:int c:/* a c:b */ s:"<b>\"//" c:// x`},
		{"cpp17", `auto n = 1'000, s = R"(")"; '"' if`, `k:auto m:1'000 s:R"(")" s:'"' k:if`},
		{"dotnet", `var p = @"c:\"; int`, `k:var s:@"c:\" kt:int`},
		{"go", "func `a\\\n` 1", "k:func s:`a\\ s:` m:1"},
		{"java", "new \"\"\"\n\"a\"\"\"; \"open\nint", `k:new s:""" s:"a""" s:"open kt:int`},
		{"javascript", "let `\\`` 'a'", "k:let s:`\\`` s:'a'"},
		{"kotlin", "val /* /* */ */ Int", "k:val c:/* /* */ */ kt:Int"},
		{"pascal", `BEGIN {a} (*b*) '\' End`, `k:BEGIN c:{a} c:(*b*) s:'\' k:End`},
		{"pypy3", "def '''\n#''' 中文if #if", `k:def s:''' s:#''' c:#if`},
		{"rust", `fn f<'a>(x: &'a str) '\'' '中' 0..9`, `k:fn kt:str s:'\'' s:'中' m:0 m:9`},
		{"perl", `foreach $#a "b" # c`, `k:foreach s:"b" c:# c`},
		{"toy", "若 << let\n>> let", "k:若 c:<< let c:>> k:let"},
		{"bare", `if "a" 1`, `s:"a" m:1`},
	} {
		s.write(want.language, want.code, 0)
		if got := s.Evaluate(tokensShown); got != want.tokens {
			s.t.Errorf("%s is coloured as\n%s, want\n%s", want.language, got, want.tokens)
		}
		if !s.Holds(`document.querySelector(".colours").textContent === source.value + "\n"`) {
			s.t.Errorf("%s: the coloured text is not the source", want.language)
		}
	}
	s.write("c", "\nint", 0)
	s.press("/*")
	s.wantTokens("c:/* c:int")
	s.choose("language", "python3")
	s.wantTokens("kt:int")
}

func (s solver) checkBrackets() {
	s.write("c", "f(g(), \")\"\n) {", 2)
	s.wantTokens(`paired:( s:")" paired:)`)
	s.Holds(`source.setSelectionRange(14, 14)`)
	s.awaitFrame()
	s.wantTokens(`s:")" unpaired:{`)

	const open = "  {\n      '{' // {\n      "
	s.write("c", open, len(open))
	s.keyDown("}", "")
	s.wantSource("  {\n      '{' // {\n  }")
}

func (s solver) checkComments() {
	const code = "  a\n\n    b\nc"
	for language, want := range map[string]string{
		"cpp": "  // a\n\n  //   b\nc", "perl": "  # a\n\n  #   b\nc", "toy": "  << a >>\n\n  <<   b >>\nc",
	} {
		s.write(language, code, 0)
		s.Holds(`source.setSelectionRange(0, source.value.length - 1)`)
		s.keyDown("/", "ctrlKey: true")
		s.wantSource(want)
		s.keyDown("/", "metaKey: true")
		s.wantSource(code)
		for _, earlier := range []string{want, code} {
			s.Holds(`document.execCommand("undo")`)
			s.wantSource(earlier)
		}
	}
}

// checkLongChange comments out many lines, which must be one edit and not one for each line.
func (s solver) checkLongChange() {
	const line = "a &amp; <b>  c\n"
	s.write("c", strings.Repeat(line, 2001), 0)
	s.Holds(`source.select(), window.edits = 0, source.oninput = () => edits++`)
	s.keyDown("/", "ctrlKey: true")
	s.Await(fmt.Sprintf(`source.value === %q.repeat(2001) && edits <= 2`, "// "+line))
	s.Holds(`document.execCommand("undo")`)
	s.Await(fmt.Sprintf(`source.value === %q.repeat(2001)`, line))
}

func (s solver) checkInputMethod() {
	s.write("c", "// ", 3)
	s.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "zhong", SelectionStart: 5, SelectionEnd: 5})
		return err
	}))
	s.keyDown("Enter", "isComposing: true")
	s.keyDown("/", "isComposing: true, ctrlKey: true")
	s.wantTokens("c:// zhong")
	s.Await(`getComputedStyle(source).color === getComputedStyle(document.body).color`)
	s.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, input.InsertText, input.InsertTextParams{Text: "中"})
		return err
	}))
	s.wantTokens("c:// 中")
	s.Holds(`document.execCommand("undo")`)
	s.wantSource("// ")
}

// checkWorkOfAKey counts the lexer's steps and the drawn elements. Neither may grow with the source.
func (s solver) checkWorkOfAKey() {
	s.Holds(`(exec => RegExp.prototype.exec = function (text) { window.steps++; return exec.call(this, text) })(RegExp.prototype.exec)`)
	const line = "if (a[i] > 1) { f(\"x\"); } // y\n"
	for _, scenario := range []struct{ line, keys string }{{"((((\n", "("}, {line, "/*"}, {line, "{"}} {
		var work []string
		for _, lines := range []int{100, 2000} {
			s.write("c", strings.Repeat(scenario.line, lines)+"{", len(scenario.line)*lines)
			s.Holds(fmt.Sprintf(`source.setSelectionRange(%d, %[1]d), source.scrollTop = %d * 21 - 100`, len(scenario.line)*lines/2, lines/2))
			s.awaitFrame()
			s.Holds(`window.steps = 0, document.execCommand("insertText", false, ` + strconv.Quote(scenario.keys) + `)`)
			s.awaitFrame()
			work = append(work, s.Evaluate(`steps + " steps and " + document.querySelectorAll(".code-editor *").length + " elements"`))
		}
		if work[0] != work[1] || !s.Holds(`steps > 0 && steps < 100`) {
			s.t.Errorf("typing %q takes %s among 100 lines, and %s among 2,000", scenario.keys, work[0], work[1])
		}
	}
	// The last line is drawn where the text area has it, also when zooming makes the lines' height a fraction.
	s.Holds(`document.body.style.zoom = 1.1, source.scrollTop = source.scrollHeight`)
	s.Await(`document.querySelector(".gutter").textContent.endsWith("\n2001")`)
	s.Await(`(gap => gap > 6 && gap < 12)(source.getBoundingClientRect().bottom - document.querySelector(".colours div div:last-child").getBoundingClientRect().bottom)`)
	s.Holds(`document.body.style.zoom = ""`)
}

func (s solver) checkThemes() {
	s.write("cpp", "#include <cstdio>\n\n// 读入一个单词，（然后）判断胜负。\nint main() {\n\tprintf(\"%d\\n\", 42);\n}\n", 51)
	for _, theme := range []string{"dark", "light"} {
		s.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
			features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}
			_, err := cdp.Call(ctx, target, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
			return err
		}))
		if !s.Holds(`new Set(["", " .k", " .kt", " .s", " .m", " .c"].map((kind) => getComputedStyle(document.querySelector(".colours" + kind)).color)).size === 6`) {
			s.t.Errorf("two kinds of token share a colour in the %s theme", theme)
		}
		s.CheckLayout("editor-" + theme)
	}
}
