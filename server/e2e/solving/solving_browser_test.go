package solving_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// solver is someone at the word game's editor.
type solver struct {
	*sitetest.Browser
	t *testing.T
}

func (s solver) logIn(username string) {
	s.Open("/login?next=" + sitetest.WordGame)
	s.Fill("username", username)
	s.Fill("password", sitetest.Password)
	s.Follow("main button")
}

func (s solver) press(keys string, modifiers ...chromedp.Modifier) {
	s.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// keyDown sends only the key, where KeyEvent would also send its character whether or not the page has handled the key.
func (s solver) keyDown(key, options string) {
	s.Holds(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "` + key + `", bubbles: true, cancelable: true, ` + options + `}))`)
}

func (s solver) wantSource(text string) {
	s.t.Helper()
	s.Await("source.value === " + strconv.Quote(text))
}

func (s solver) choose(name, value string) {
	s.Holds(`(field => { field.value = "` + value + `"; field.dispatchEvent(new Event("input", {bubbles: true})) })(document.getElementById("` + name + `"))`)
}

func TestSolvingInBrowser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	ada := site.Contestant("ada")
	site.Contestant("bob")
	s := solver{site.Browser(), t}
	s.logIn("ada")
	s.checkStarters()
	s.checkKeys()
	s.checkDraft()
	s.checkSecondTab()
	s.checkRuns()
	s.checkCompilerLinks()
	s.checkFiles(ada)
	s.checkOwnInput()
}

func (s solver) checkStarters() {
	s.choose("language", "python3")
	s.Await(`source.value.includes("def main")`)
	s.choose("style", "function")
	s.Await(`source.value.includes("def ") && !source.value.includes("def main")`)
	s.choose("style", "program")
	s.Do(chromedp.Reload())
	s.Await(`language.value === "python3" && source.value.includes("def main")`)
	s.Do(chromedp.Click(chromedp.CSS("#submit button")))
	s.Await(`document.querySelector("#editor-alert").textContent.includes("starter")`)
	s.Do(chromedp.Click(chromedp.CSS(".samples tr:first-child td:first-child .copy")))
	s.Await(`document.querySelector(".copy").textContent === "Copied"`)
}

func (s solver) checkKeys() {
	s.Holds(`source.focus(), source.select()`)
	s.press("f {")
	s.keyDown("Enter", "")
	s.press("a")
	s.keyDown("Enter", "")
	s.keyDown("}", "")
	const typed = "f {\n    a\n}"
	s.wantSource(typed)
	s.Await(`document.querySelector(".gutter").textContent === "1\n2\n3"`)
	s.Holds(`source.select()`)
	s.press(kb.Tab)
	s.wantSource("    f {\n        a\n    }")
	s.Holds(`document.execCommand("undo")`)
	s.wantSource(typed)
	s.Holds(`source.select()`)
	s.press(kb.Tab, chromedp.ModifierShift)
	s.wantSource("f {\na\n}")
	s.press(kb.Escape + kb.Tab)
	s.Await(`document.activeElement !== source`)
	s.choose("language", "c")
	s.wantSource("f {\na\n}")
}

func (s solver) checkDraft() {
	s.Do(chromedp.Reload())
	s.wantSource("f {\na\n}")
	s.Follow(`form[action="/logout"] button`)
	s.logIn("bob")
	s.Await(`source.value.includes("main")`)
	s.Follow(`form[action="/logout"] button`)
	s.logIn("ada")
	s.wantSource("f {\na\n}")
}

func (s solver) checkSecondTab() {
	s.Holds(`(window.other = open(location.href))`)
	s.Await(`other.source?.value === source.value`)
	s.Holds(`(other.source.value = "later", other.source.dispatchEvent(new Event("input", {bubbles: true})))`)
	s.wantSource("later")
	s.Holds(`other.close()`)
	s.choose("language", "c")
	s.Do(chromedp.Reload())
	s.wantSource("later")
}

func (s solver) checkRuns() {
	s.Holds(`window.samePage = true, source.value = "x".repeat(256 * 1024 + 1)`)
	s.Do(chromedp.Click(chromedp.CSS("#submit button")))
	s.Await(`document.querySelector("#editor-alert").textContent.includes("256 KiB")`)
	s.Fill("source", "#include <stdio.h>\nint main(void) {\n    fputs(\"thinking\", stderr);\n    puts(\"0\");\n}\n")
	s.Do(chromedp.Click(chromedp.CSS("#own-input summary")), chromedp.SendKeys(chromedp.CSS("#input"), "bad"), chromedp.Click(chromedp.CSS("#run-input")))
	if got := s.Text(".got mark") + s.Text(".want mark") + s.Text(".stderr pre"); got != "01thinking" {
		s.t.Errorf("the output, the answer and stderr are %q", got)
	}
	s.Holds(`source.focus()`)
	s.keyDown("Enter", "ctrlKey: true, shiftKey: true")
	s.Text(".run-case + .run-case")
	s.Await(`window.samePage`)
	s.CheckLayout("solving")
}

func (s solver) checkCompilerLinks() {
	typed := s.Evaluate("source.value")
	s.Fill("source", strings.Repeat("// 注\n", 60)+"int broken = ;\nint main(void) {}\n")
	s.Do(chromedp.Click(chromedp.CSS("#run-samples")), chromedp.Click(chromedp.CSS("#tryout a[data-line]")))
	s.Await(`document.activeElement === source && source.scrollTop > 0`)
	s.Await(`source.value.slice(source.selectionStart, source.selectionEnd) === "int broken = ;"`)
	s.CheckLayout("solving-compile-error")
	s.Fill("source", typed)
}

func TestSwitchingTheLanguageKeepsTheEditorWithoutAScript(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	site.Contestant("ada")
	s := solver{site.Browser(), t}
	s.logIn("ada")
	s.DisableScripts()
	s.Open(sitetest.WordGame)
	s.Fill("language", "c")
	s.Fill("source", "int ran = ;")
	s.Follow("#run-samples")
	s.Fill("source", "int edited;")
	for _, tag := range []string{"zh", "en"} {
		s.Follow(".language-switch button")
		s.Await(`document.documentElement.lang.startsWith("` + tag + `") && language.value === "c" && !document.querySelector(".code-editor pre")`)
		s.wantSource("int edited;")
	}
	s.Follow(".language-switch button")
	s.Open("/contests")
	s.Await(`document.documentElement.lang.startsWith("zh")`)
}

func (s solver) checkFiles(ada *sitetest.Client) {
	const gbk = "// \xd6\xd0\xce\xc4\r\nint main(void) {}\r\n"
	s.Holds(`(files => {
		files.items.add(new File([new Uint8Array([0xff, 0xfe, 0x23, 0, 0x2d, 0x4e])], "a.py"));
		source.dispatchEvent(new DragEvent("drop", {dataTransfer: files, bubbles: true, cancelable: true}));
	})(new DataTransfer())`)
	s.Await(`source.value === "#中" && language.value === "python3" && file.files.length === 1`)
	s.press("x")
	s.Await(`file.files.length === 0`)

	path := filepath.Join(s.t.TempDir(), "old.c")
	if err := os.WriteFile(path, []byte(gbk), 0o600); err != nil {
		s.t.Fatal(err)
	}
	s.Do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	s.wantSource("// 中文\nint main(void) {}\n")
	s.keyDown("Enter", "ctrlKey: true")
	s.Text("#verdict")
	if sent := ada.Get("/submissions/1/source").Want(http.StatusOK).Body; sent != gbk {
		s.t.Errorf("the file arrived as %q", sent)
	}

	s.Open(sitetest.WordGame)
	s.Holds(`source.select(), source.focus()`)
	s.press("newer")
	s.Open("/submissions/1")
	s.Follow(`a[href*="?from="]`)
	s.wantSource("// 中文\nint main(void) {}\n")
	s.Holds(`document.execCommand("undo")`)
	s.wantSource("newer")
}
