package pages_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestLanguageFollowsTheBrowserUntilSwitched(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	visitor := site.Visitor()
	visitor.Header.Set("Accept-Language", "zh-TW,en;q=0.5")
	page := visitor.Get(sitetest.WordGame).Want(http.StatusOK, `<html lang="zh"`, `class="prose" lang="zh"`, "样例")
	if vary := page.Header.Get("Vary"); vary != "Accept-Language, Cookie" {
		t.Errorf("the page varies by %q", vary)
	}
	visitor.Get("/nowhere").Want(http.StatusNotFound, "页面不存在")
	visitor.Post("/locale", url.Values{"locale": {"de"}}).Want(http.StatusBadRequest, "本站不支持该语言")

	visitor.Header.Set("Referer", site.URL+"/login?next=%2Fcontests")
	visitor.Post("/login", url.Values{}).Want(http.StatusUnauthorized, `action="/locale"><input type="hidden" name="next" value="/login?next=%2Fcontests">`)
	for next, want := range map[string]string{
		"": "/login?next=%2Fcontests", "/a?lang=zh&page=2": "/a?page=2", "/admin/a?lang=zh": "/admin/a?lang=zh", "//example.com/": "/",
	} {
		if got := visitor.Post("/locale", url.Values{"locale": {"en"}, "next": {next}}).Redirect(); got != want {
			t.Errorf("the switch leads from %q to %q, want %q", next, got, want)
		}
	}
	visitor.Get(sitetest.WordGame).Want(http.StatusOK, `<html lang="en"`, `class="prose" lang="en"`)
}

func TestLanguageSwitchInBrowser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	organizer := site.Organizer()
	stray := organizer.Submit("int main(void) {\n  return 0；\n}\n")
	organizer.AwaitVerdict(stray, "CE").Want(http.StatusOK, "Line 2 has the character ； (U&#43;FF1B)")
	browser := site.Browser()
	browser.Open(sitetest.WordGame)
	browser.Follow(".language-switch button")
	if !browser.Holds(`location.pathname == "` + sitetest.WordGame + `" && document.querySelector("html:lang(zh) .prose:lang(zh)")`) {
		t.Fatal("the switch did not lead to the same page in Chinese")
	}
	browser.Open("/login")
	browser.Fill("username", "admin")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main button")
	browser.Open("/admin")
	if page := browser.Text("main"); !strings.Contains(page, "沙箱") || regexp.MustCompile(`each box|own uid|Start Umpire`).MatchString(page) {
		t.Errorf("the sandbox is not described in Chinese: %s", page)
	}
	browser.Open(stray)
	browser.CheckLayout("zh-hint")
	if !browser.Holds(`/第 2 行含有字符 ；/.test(document.body.innerText) && /\d+年\d+月/.test(document.querySelector("time").textContent)`) {
		t.Errorf("the hint or the date is not in Chinese: %s", browser.Text("main"))
	}
	browser.Follow(".language-switch button")
	if verdict := browser.Text("#verdict"); verdict != "Compile error" {
		t.Errorf("back in English, the verdict is %q", verdict)
	}
}
