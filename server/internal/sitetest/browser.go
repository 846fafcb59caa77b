package sitetest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Browser is a tab of headless Chromium. An error on its console, such as a breach of the content policy, fails
// the test.
type Browser struct {
	ctx  context.Context
	site *Site
	t    testing.TB

	restarting atomic.Bool
	crowded    atomic.Bool
	refused    atomic.Bool
}

// unusedFeatures are the two that chromedp turns off, and those for which Chromium starts processes that no test uses.
// RenderDocument only builds a tab's frame anew for each page, which is slow.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,RenderDocument," +
	"InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"

// headlessShell is Debian's Chromium without the program around the pages. A test takes half the time in it.
const headlessShell = "/usr/lib/chromium/chromium-headless-shell"

// Browser starts Chromium, as its headless shell where that is installed.
func (s *Site) Browser() *Browser {
	s.t.Helper()
	if _, err := os.Stat(headlessShell); err != nil {
		return s.FullBrowser()
	}
	return s.startBrowser(headlessShell)
}

// FullBrowser is for a test of what the shell lacks, such as the cache behind Back, or the page that asks before a
// form is sent again.
func (s *Site) FullBrowser() *Browser {
	s.t.Helper()
	return s.startBrowser("chromium")
}

func (s *Site) startBrowser(program string) *Browser {
	s.t.Helper()
	Slow(s.t, "needs a browser")
	path, err := exec.LookPath(program)
	Need(s.t, err == nil, "chromium on PATH")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(1200, 900),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("no-zygote", os.Geteuid() == 0), // Only the sandbox needs a zygote.
		chromedp.Flag("disable-features", unusedFeatures))
	for _, flag := range []string{
		"disable-background-networking", "disable-component-update", "disable-sync", "disable-quic", "no-first-run",
		"disable-gpu", "disable-software-rasterizer", "in-process-gpu", // Emulating a GPU costs more than drawing without one.
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	limited, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	s.t.Cleanup(cancel)
	allocator, stop := chromedp.NewExecAllocator(limited, options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	browser := &Browser{ctx: ctx, site: s, t: s.t}
	console, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range console {
			if err == nil && browser.isFault(message) {
				s.t.Errorf("on the browser's console: %s", message)
			}
		}
	}()
	s.t.Cleanup(func() {
		closeTab()
		stop()
		<-drained
	})
	return browser
}

// TolerateLostConnections is for a test that restarts the site under an open page.
func (b *Browser) TolerateLostConnections() { b.restarting.Store(true) }

// TolerateRefusals is for a test that leaves no room for a page's stream.
func (b *Browser) TolerateRefusals() { b.crowded.Store(true) }

// TolerateErrorPages is for a test that sends a form which is refused for who sends it.
func (b *Browser) TolerateErrorPages() { b.refused.Store(true) }

func (b *Browser) isFault(message chromedp.ConsoleMessage) bool {
	if b.refused.Load() && (strings.Contains(message.Text, "status of 401") || strings.Contains(message.Text, "status of 403")) {
		return false
	}
	if b.crowded.Load() && strings.Contains(message.Text, "status of 429") {
		return false
	}
	if b.restarting.Load() && strings.Contains(message.Text, "net::ERR_CONNECTION_") {
		return false
	}
	return message.Type == "error" || message.IsException()
}

// Do runs actions.
func (b *Browser) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	for _, action := range actions {
		Must(b.t, b.onLiveElement(func() error { return chromedp.Do(b.ctx, action) }))
	}
}

// DisableScripts keeps the pages' own scripts from running.
func (b *Browser) DisableScripts() {
	b.t.Helper()
	b.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		return err
	}))
}

// RunBeforeEachPage has a script run ahead of the pages' own.
func (b *Browser) RunBeforeEachPage(script string) {
	b.t.Helper()
	b.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
		return err
	}))
}

// Open loads a page of the site.
func (b *Browser) Open(path string) {
	b.t.Helper()
	b.Do(chromedp.Navigate(b.site.URL + path))
}

// Fill sets the field with the given name.
func (b *Browser) Fill(name, value string) {
	b.t.Helper()
	b.Do(chromedp.SetValue(chromedp.CSS(`main [name="`+name+`"]`), value))
}

// Follow clicks a link or a button, and waits for the page that it leads to.
func (b *Browser) Follow(selector string) {
	b.t.Helper()
	Must(b.t, b.onLiveElement(func() error {
		_, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS(selector)))
		return err
	}))
}

// staleElement matches what Chromium says of an element that is no longer in the page.
var staleElement = regexp.MustCompile(`(?i)no node with given id|could not find node|does not belong to the document|detached from document|could not compute`)

// onLiveElement looks again if a live update replaced the element between finding it and using it.
func (b *Browser) onLiveElement(use func() error) error {
	for {
		if err := use(); err == nil || !staleElement.MatchString(err.Error()) || b.ctx.Err() != nil {
			return err
		}
	}
}

// Text waits for an element, and returns its text, or "" if it is hidden. It finds and reads in one step, so that no
// live update can come between.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	read := fmt.Sprintf(`[...document.querySelectorAll(%q)].slice(0, 1).map((e) => e.getClientRects().length ? e.innerText : "")`, selector)
	for {
		// An error means that the page is being replaced.
		found, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]string](`document.readyState === "loading" ? [] : `+read))
		if err == nil && len(found) > 0 {
			return found[0]
		}
		if b.ctx.Err() != nil {
			b.t.Fatalf("%s did not appear: %v", selector, err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// Holds evaluates a JavaScript expression.
func (b *Browser) Holds(expression string) bool {
	b.t.Helper()
	holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
	Must(b.t, err)
	return holds
}

// Evaluate returns the value of a JavaScript expression, as text.
func (b *Browser) Evaluate(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	Must(b.t, err)
	return text
}

// CheckLayout fails if the page scrolls sideways on a phone or a desktop. If UMPIRE_SCREENSHOTS names a folder, it
// saves both views there.
func (b *Browser) CheckLayout(name string) {
	b.t.Helper()
	for _, view := range []struct {
		name  string
		width int64
	}{{"narrow", 375}, {"wide", 1200}} {
		b.Do(chromedp.EmulateViewport(view.width, 760))
		if b.Holds("document.documentElement.scrollWidth > innerWidth") {
			b.t.Errorf("the page %s is wider than %d px", name, view.width)
		}
		if folder := os.Getenv("UMPIRE_SCREENSHOTS"); folder != "" {
			image, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
			Must(b.t, err)
			Must(b.t, os.WriteFile(filepath.Join(folder, name+"-"+view.name+".png"), image, 0o600)) //nolint:gosec // The developer names the folder.
		}
	}
}

// Await waits until a JavaScript expression is true, also on a page that is yet to come.
func (b *Browser) Await(expression string) {
	b.t.Helper()
	Await(b.t, "this holds: "+expression, func() bool {
		// An error means that the page is being replaced, or is still incomplete.
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if b.ctx.Err() != nil {
			b.t.Fatalf("%s did not come to hold: %v", expression, err)
		}
		return err == nil && holds
	})
}

// LogIn goes through the login page.
func (b *Browser) LogIn(username string) {
	b.Open("/login")
	b.Fill("username", username)
	b.Fill("password", Password)
	b.Follow("main button")
}
