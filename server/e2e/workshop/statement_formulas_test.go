package workshop_test

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestAFormulaThatIsNotTypesetIsNamedToTheOrganizerOnly(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	imported := sitetest.MustImport(t, site, sitetest.EchoPackage().With(sitetest.Files{
		"statement/problem.en.md":   `Print $n$, or $\odd{n}$.`,
		"statement/problem.de.tex":  `Drucke \(\ungerade n\).`,
		"statement/problem.fr.html": `<p>Un *mot*, \(a_1 &lt; b\) et $$$\impair$$$.</p>`,
	}), false)
	warnings := strings.Join(imported.Warnings, "\n")
	for _, want := range []string{
		`problem.en.md: the formula “\odd{n}” is shown as its source: \odd is not supported`,
		`problem.de.tex: the formula “\ungerade n”`, `problem.fr.html: the formula “\impair”`,
	} {
		if !strings.Contains(warnings, want) {
			t.Errorf("the warnings lack %s:\n%s", want, warnings)
		}
	}
	site.Visitor().Get(sitetest.EchoPage).Want(http.StatusOK, "<mi>n</mi>", `<code>\odd{n}</code>`).Lacks("not supported")
	site.Visitor().Get(sitetest.EchoPage+"?lang=fr").Want(http.StatusOK, "*mot*", "<msub><mi>a</mi><mn>1</mn></msub>")

	organizer := site.Organizer()
	organizer.Post(sitetest.AdminEcho+"/draft", url.Values{"from": {"1"}}).Redirect()
	const editor = sitetest.AdminEcho + "/draft/statement?lang=en"
	organizer.Get(editor).Want(http.StatusOK, `id="untypeset"`, `\odd is not supported`)
	organizer.Header.Set("Accept-Language", "zh")
	organizer.Get(editor).Want(http.StatusOK, `不支持 \odd`)
	organizer.Post(editor, url.Values{"text": {"Print $n$."}}).Redirect()
	organizer.Get(editor).Want(http.StatusOK, "<mi>n</mi>").Lacks(`id="untypeset"`)
}

func TestAStatementFitsAPhoneAndPaper(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.MustImport(t, site, sitetest.EchoPackage().With(sitetest.Files{
		"statement/problem.en.md": "It holds that $" + strings.Repeat(`a_i + b_i \le `, 12) + "10^9$.\n\n" +
			`Print $\texttt{` + strings.Repeat("NO", 25) + "}$.\n\n```\n" + strings.Repeat("wide ", 60) + "\n```\n",
		"data/sample/1.in.statement": strings.Repeat("1000000 ", 30) + strings.Repeat("\n1", 30),
	}), false)
	browser := site.Browser()
	browser.Open(sitetest.EchoPage)
	browser.CheckLayout("long-formula")
	browser.Do(chromedp.EmulateViewport(375, 760))
	if !browser.Holds(`[...document.querySelectorAll("article p")].every((e) => e.scrollWidth <= e.clientWidth)`) {
		t.Error("a long formula is not wrapped on a phone")
	}
	browser.Do(chromedp.EmulateViewport(700, 1000), chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Media: "print", Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
		})
		return err
	}))
	for what, holds := range map[string]string{
		"nothing scrolls":     `[...document.querySelectorAll("article pre")].every((e) => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight)`,
		"no control is shown": `![...document.querySelectorAll("nav, button, .button, #fastest")].some((e) => e.checkVisibility())`,
		"the title is shown":  `document.querySelector("h1").checkVisibility()`,
		"the text is dark":    `getComputedStyle(document.querySelector("article p")).color.match(/\d+/g).every((part) => part < 100)`,
	} {
		if !browser.Holds(holds) {
			t.Errorf("on paper it is not true that %s", what)
		}
	}
}
