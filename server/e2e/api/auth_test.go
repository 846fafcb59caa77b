package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const apiAccount = practiceAPI + "/account"

func newToken(client *sitetest.Client) string {
	return sitetest.Captures(`value="(umpire_\w+)"`, client.Post("/tokens", sitetest.Form("name", "<b>laptop")).Want(http.StatusOK).Body)[0]
}

func bearer(site *sitetest.Site, token string) *sitetest.Client {
	client := site.Visitor()
	client.Header.Set("Authorization", "Bearer "+token)
	return client
}

func TestARememberedPasswordEndsWithTheAccountsChange(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	token := newToken(site.Contestant("李雷"))
	sitetest.CallerOf(site, "李雷").Get(apiAccount).Want(http.StatusOK, `"type":"team"`, `"team_id":"_-`)
	wantAPIError(t, sitetest.BasicCaller(site, "李雷", "a guess").Get("/api/"), http.StatusUnauthorized, "wrong username or password")

	site.Contestant("josé")
	sitetest.CallerOf(site, "jos\xe9").Get(apiAccount).Want(http.StatusOK, "josé")

	password, err := server.ResetPassword(t.Context(), site.Config.DataDir, "李雷", false)
	sitetest.Must(t, err)
	wantAPIError(t, sitetest.CallerOf(site, "李雷").Get(apiAccount), http.StatusUnauthorized, "wrong username or password")
	wantAPIError(t, bearer(site, token).Get(apiAccount), http.StatusUnauthorized, "revoked")
	sitetest.BasicCaller(site, "李雷", password).Get(apiAccount).Want(http.StatusOK)
	sitetest.OpenDatabase(t, site).Run("UPDATE users SET disabled = TRUE WHERE id = 2")
	wantAPIError(t, sitetest.BasicCaller(site, "李雷", password).Get(apiAccount), http.StatusForbidden, "disabled")
}

func TestFailedCallsShareTheLoginLimits(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	token := newToken(site.Contestant("ada"))
	sitetest.CallerOf(site, "ada").Get(apiAccount).Want(http.StatusOK)
	for range 5 {
		sitetest.BasicCaller(site, "ada", "a guess").Get(apiAccount).Want(http.StatusUnauthorized)
		site.Visitor().Post("/login", sitetest.Account("ada", "a guess")).Want(http.StatusUnauthorized)
		bearer(site, "a guess").Get(apiAccount).Want(http.StatusUnauthorized)
		bearer(site, token+"X").Get(apiAccount).Want(http.StatusUnauthorized)
	}
	// Even the remembered password is refused, or guesses could go on for free.
	for _, client := range []*sitetest.Client{sitetest.CallerOf(site, "ada"), bearer(site, "a guess")} {
		refused := client.Get(apiAccount)
		if wantAPIError(t, refused, http.StatusTooManyRequests, "try again in"); refused.Header.Get("Retry-After") == "" {
			t.Error("the refusal has no Retry-After")
		}
	}
	site.Visitor().Post("/login", sitetest.Account("ada", sitetest.Password)).Want(http.StatusTooManyRequests)
	bearer(site, token).Get(apiAccount).Want(http.StatusOK)
	sitetest.CallerOf(site, "admin").Get(apiAccount).Want(http.StatusOK, `"type":"admin"`)
}

func TestTokens(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada, bob := site.Contestant("ada"), site.Contestant("bob")
	token := newToken(ada)
	ada.Get("/tokens").Want(http.StatusOK, "&lt;b&gt;laptop", "Never").Lacks(token)
	bearer(site, token).Get(apiAccount).Want(http.StatusOK, `"username":"ada"`)
	sitetest.BasicCaller(site, "ADA", token).Get(apiAccount).Want(http.StatusOK, `"username":"ada"`)
	sitetest.BasicCaller(site, "bob", token).Get(apiAccount).Want(http.StatusUnauthorized)
	site.Visitor().Post("/login", sitetest.Account("ada", token)).Want(http.StatusUnauthorized)
	ada.Get("/tokens").Lacks("Never")
	var stored string
	sitetest.Must(t, sitetest.OpenDatabase(t, site).QueryRow("SELECT name || hash FROM tokens").Scan(&stored))
	if strings.Contains(stored, strings.TrimPrefix(token, "umpire_")) {
		t.Error("the token is stored in clear")
	}

	bob.Post("/tokens/1/revoke", nil).Redirect()
	bob.Get("/tokens").Lacks("laptop")
	bearer(site, token).Get(apiAccount).Want(http.StatusOK)
	ada.Post("/tokens/1/revoke", nil).Redirect()
	bearer(site, token).Get(apiAccount).Want(http.StatusUnauthorized)

	for _, name := range []string{" ", "two\nlines", strings.Repeat("名", 61)} {
		ada.Post("/tokens", sitetest.Form("name", name)).Want(http.StatusBadRequest, "1 to 60 characters")
	}
	for range 20 {
		newToken(ada)
	}
	ada.Post("/tokens", sitetest.Form("name", "kept")).Want(http.StatusConflict, "20 tokens", `value="kept"`)
}

func TestTokensInTheBrowser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	browser := site.Browser()
	browser.Open("/login?next=/users/admin")
	browser.Fill("username", "admin")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main form button")
	browser.CheckLayout("tokens-profile")
	browser.Follow(`a[href="/tokens"]`)
	for _, name := range []string{strings.Repeat("long", 15), "Resolver"} {
		browser.Fill("name", name)
		browser.Follow(`form[action="/tokens"] button`)
	}
	token := browser.Evaluate(`document.getElementById("secret").value`)
	bearer(site, token).Get(apiAccount).Want(http.StatusOK)
	browser.CheckLayout("tokens")
	browser.Follow("#tokens button")
	bearer(site, token).Get(apiAccount).Want(http.StatusUnauthorized)
}

func TestNoBrowsersOwnCredentialsActThroughTheAPI(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	session := site.Organizer()
	wantAPIError(t, session.Get(apiAccount), http.StatusUnauthorized, "password, or a token")
	wantAPIError(t, submitForm(session, practiceAPI, "word-game", "c", "int a;"), http.StatusUnauthorized, "password, or a token")

	remembered, explicit := sitetest.CallerOf(site, "admin"), bearer(site, newToken(session))
	for _, client := range []*sitetest.Client{remembered, explicit} {
		client.Header.Set("Origin", "http://elsewhere.invalid")
	}
	wantAPIError(t, submitForm(remembered, practiceAPI, "word-game", "c", "int a;"), http.StatusForbidden, "another site")
	wantAPIError(t, remembered.Do(http.MethodPost, practiceAPI+"/submissions", "text/plain", strings.NewReader("{}")), http.StatusForbidden, "another site")
	submitForm(explicit, practiceAPI, "word-game", "c", "int a;").Want(http.StatusCreated)
	header := site.Visitor().Do(http.MethodOptions, practiceAPI+"/submissions", "", nil).Want(http.StatusNoContent).Header
	if header.Get("Access-Control-Allow-Origin") != "*" || header.Get("Access-Control-Allow-Credentials") != "" ||
		!strings.Contains(header.Get("Access-Control-Allow-Headers"), "Authorization") {
		t.Errorf("the preflight has %v", header)
	}
	if session.Get("/admin").Header.Get("Access-Control-Allow-Origin") != "" {
		t.Error("a page is open to other origins")
	}
}
