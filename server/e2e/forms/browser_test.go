package forms_test

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const latency = 300 * time.Millisecond

// slowLine is a proxy that delays the reply to each form, and holds back a task's events until they are let through.
type slowLine struct {
	url    string
	events chan struct{}
}

func newSlowLine(t *testing.T, site *sitetest.Site) *slowLine {
	target, err := url.Parse(site.URL)
	sitetest.Must(t, err)
	line, proxy := &slowLine{events: make(chan struct{})}, httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.ModifyResponse = func(reply *http.Response) error {
		if reply.Request.Method == http.MethodPost {
			time.Sleep(latency)
		}
		return nil
	}
	server := httptest.NewServer(http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		if strings.HasSuffix(request.URL.Path, "/task") {
			select {
			case <-line.events:
			case <-request.Context().Done():
			}
		}
		proxy.ServeHTTP(writer, request)
	}))
	t.Cleanup(server.Close)
	line.url = server.URL
	return line
}

func TestFormsInABrowser(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "needs a browser")
	cup := sitetest.NewCup(t)
	line, browser := newSlowLine(t, cup.Site), cup.FullBrowser()
	open := func(path string) { browser.Do(chromedp.Navigate(line.url + path)) }
	doubleClick := func(button, result string) {
		t.Helper()
		browser.Holds(fmt.Sprintf(`[0, 150].map((wait) => setTimeout(() => document.querySelector(%q).click(), wait))`, button))
		browser.Text(result)
	}

	open("/register")
	browser.Fill("username", "cyd")
	browser.Fill("password", sitetest.Password)
	doubleClick("main button", ".account-name")
	browser.LogIn("admin")
	open(accountImport)
	browser.Fill("text", "username\ndan")
	browser.Follow("#list button")
	doubleClick("#confirm button", ".slip")
	passwords := browser.Text(".slip")
	browser.Do(chromedp.Reload())
	if again := browser.Text(".slip"); again != passwords {
		t.Errorf("a reload shows %q, want %q", again, passwords)
	}

	browser.Open(newContest)
	browser.Do(chromedp.SendKeys(chromedp.CSS("#name"), "Typed"), chromedp.Click(chromedp.CSS("[name=start_now]")))
	browser.Follow("main button")
	browser.Do(chromedp.Click(chromedp.CSS("#confirm a")))
	browser.Text("#zones")
	browser.Await(`document.querySelector("#name").value === "Typed"`)

	cup.Contest("soon", sitetest.Times{Start: time.Hour, End: 3 * time.Hour}, "word-game")
	browser.Open("/admin/contests/soon")
	browser.Follow("#start-now button")
	browser.CheckLayout("confirm")
	browser.Follow("#confirm button")
	// A form that a live update brings has no token.
	open("/admin/contests/soon")
	browser.Holds(`document.querySelector("#extend [type=hidden]").remove()`)
	browser.Holds(`document.body.id = "old"`)
	doubleClick("#extend button", "body:not(#old) #extend")
	wantLength(t, cup.Site, "soon", 130*time.Minute)

	typeDuringTask(t, cup, line, browser)
	changeAccounts(t, cup, browser)
}

func typeDuringTask(t *testing.T, cup *sitetest.Cup, line *slowLine, browser *sitetest.Browser) {
	sitetest.MustImport(t, cup.Site, sitetest.EchoPackage(), false)
	cup.Admin.Post(sitetest.AdminEcho+"/draft", sitetest.Form("from", "1")).Redirect()
	add := func(number string) {
		sitetest.AfterTask(cup.Admin, sitetest.EchoTests, sitetest.Form("input", number, "answer", number, "sample", "on")).Want(http.StatusOK, "\n"+number+"\n</pre>")
	}
	add("3")
	database := sitetest.OpenDatabase(t, cup.Site)
	database.Run("UPDATE tasks SET state = 'running' WHERE problem_id = 'echo'")
	browser.Do(chromedp.Navigate(line.url + sitetest.EchoTests))
	browser.Await(`document.querySelector("#type button").disabled`)
	browser.Holds(`document.querySelector("#tests [name=test]").click()`)
	browser.Do(chromedp.SendKeys(chromedp.CSS("#type #input"), "55"))
	database.Run("UPDATE tasks SET state = 'done' WHERE problem_id = 'echo'")
	add("4")
	close(line.events)
	browser.Text("main:not(:has(#task))")
	browser.CheckLayout("draft-renewed")
	const state = `[document.querySelectorAll("#tests [name=test]").length, document.querySelectorAll("#tests :checked[name=test]").length,
		document.querySelectorAll("main button:disabled").length, document.querySelectorAll("#type").length, document.activeElement.value]`
	if got := browser.Evaluate(state); got != "6,1,0,1,55" {
		t.Errorf("tests, ticks, dead buttons, forms and the typed text are %s", got)
	}
}

// changeAccounts has bob go back to the pages that ada left, where no script guards them.
func changeAccounts(t *testing.T, cup *sitetest.Cup, browser *sitetest.Browser) {
	browser.DisableScripts()
	browser.TolerateErrorPages()
	browser.LogIn("ada")
	browser.Open(problem)
	browser.Do(chromedp.SendKeys(chromedp.CSS("#source"), "AdasSecret"))
	sitetest.OpenDatabase(t, cup.Site).Run("DELETE FROM sessions")
	browser.Follow("#submit .primary")
	browser.LogIn("bob")
	goBack := func(steps int, path string) {
		browser.Holds(fmt.Sprintf("history.go(-%d)", steps))
		browser.Text(path)
	}
	goBack(2, "body:not([data-form-field])") // Chromium asks before it sends a form again.
	browser.Do(chromedp.Reload())
	if shown := browser.Text("main"); !strings.Contains(shown, "another account") || browser.Holds(`document.body.innerHTML.includes("AdasSecret")`) {
		t.Errorf("the reload shows %s", shown)
	}
	browser.CheckLayout("foreign-form")
	goBack(1, "#source")
	browser.Await(`document.readyState === "complete"`)
	if source := browser.Evaluate(`document.querySelector("#source").value`); source != "" {
		t.Errorf("bob's editor holds %q", source)
	}
	wantRows(t, cup.Site, "submissions", 0)
}
