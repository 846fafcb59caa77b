package accounts_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestAccess(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	owner := site.Contestant("ada")
	submission := owner.Submit(sitetest.RightProgram)
	clients := []*sitetest.Client{site.Visitor(), site.Contestant("bob"), owner, site.Organizer()}

	for request, statuses := range map[string][]int{
		// A visitor, another contestant, the owner, an organizer.
		"GET /healthz":                  {200, 200, 200, 200},
		"GET /":                         {200, 200, 200, 200},
		"HEAD /":                        {200, 200, 200, 200},
		"GET " + sitetest.PracticeBoard: {200, 200, 200, 200},
		"GET " + sitetest.PracticeBoard + "?page=99999999":                       {200, 200, 200, 200},
		"GET " + sitetest.WordGame:                                               {200, 200, 200, 200},
		"GET /contests/practice/problems/none":                                   {404, 404, 404, 404},
		"GET /contests/none/scoreboard":                                          {404, 404, 404, 404},
		"GET /logout":                                                            {405, 405, 405, 405},
		"GET /setup?token=":                                                      {403, 403, 403, 403},
		"GET /submissions":                                                       {303, 200, 200, 200},
		"GET /submissions/one":                                                   {303, 404, 404, 404},
		"GET " + submission:                                                      {303, 404, 200, 200},
		"GET " + submission + "/source":                                          {303, 404, 200, 200},
		"HEAD " + submission + "/events":                                         {303, 404, 200, 200},
		"GET /admin":                                                             {303, 403, 403, 200},
		"GET " + sitetest.AdminWordGame:                                          {303, 403, 403, 200},
		"GET " + sitetest.AdminWordGame + "/versions/1":                          {303, 403, 403, 200},
		"GET " + sitetest.AdminWordGame + "/versions/99":                         {303, 403, 403, 404},
		"POST " + sitetest.AdminWordGame + "/generate":                           {303, 403, 403, 303},
		"POST " + sitetest.AdminWordGame + "/versions/1/publish":                 {303, 403, 403, 303},
		"GET " + sitetest.AdminWordGame + "/versions/1/files/data/sample/1.in":   {303, 403, 403, 200},
		"GET " + sitetest.AdminWordGame + "/versions/1/files/../../../umpire.db": {303, 403, 403, 404},
	} {
		method, path, _ := strings.Cut(request, " ")
		for i, client := range clients {
			if got := client.Do(method, path, "", nil).Status; got != statuses[i] {
				t.Errorf("%s by client %d: status %d, want %d", request, i, got, statuses[i])
			}
		}
	}
	clients[1].Get("/submissions").Lacks(submission)
	clients[3].Get("/submissions").Want(http.StatusOK, submission)
}

func TestSessions(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada := site.Visitor()
	cookie := ada.Post("/register", sitetest.Account("Ada", sitetest.Password)).Header.Get("Set-Cookie")
	if !strings.Contains(cookie, "HttpOnly; SameSite=Lax") {
		t.Errorf("the session cookie is %q", cookie)
	}
	if policy := ada.Get("/").Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") {
		t.Errorf("the content policy is %q", policy)
	}

	ada.Header.Set("Origin", "http://elsewhere.invalid")
	ada.Post("/logout", nil).Want(http.StatusForbidden, "another site")
	ada.Header.Del("Origin")

	copied := site.Visitor()
	copied.Header.Set("Cookie", strings.Split(cookie, ";")[0])
	copied.Get("/submissions").Want(http.StatusOK)
	ada.Post("/logout", nil).Redirect()
	copied.Get("/submissions").Want(http.StatusSeeOther)

	for next, want := range map[string]string{
		"/submissions?page=2": "/submissions?page=2", "//elsewhere.invalid": "/", `/\elsewhere.invalid`: "/",
		"/\t/elsewhere.invalid": "/", "http://elsewhere.invalid": "/",
	} {
		if got := ada.Post("/login?next="+url.QueryEscape(next), sitetest.Account(" ADA ", sitetest.Password)).Redirect(); got != want {
			t.Errorf("a login for %q leads to %q, want %q", next, got, want)
		}
	}
}

func TestGuessesLockOutNobodyElse(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada, guesser := site.Contestant("ada"), site.Visitor()
	ada.Post("/logout", nil)
	for range 10 {
		guesser.Post("/login", sitetest.Account("ada", "a guess")).Want(http.StatusUnauthorized, "Wrong username or password", `value="ada"`)
	}
	refused := guesser.Post("/login", sitetest.Account("ada", sitetest.Password)).Want(http.StatusTooManyRequests, "Try again in")
	if refused.Header.Get("Retry-After") == "" {
		t.Error("the refusal has no Retry-After")
	}
	// From the same address: another account, and the owner's own browser.
	site.Organizer()
	ada.Post("/login", sitetest.Account("ada", sitetest.Password)).Redirect()
}

func TestSubmissionRateIsPerAccount(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada := site.Contestant("ada")
	for range 60 {
		ada.Submit(sitetest.WrongProgram)
	}
	// The allowance grows back meanwhile, so the refusal may take a few more.
	form := url.Values{"language": {"c"}, "source": {"int kept;"}}
	reply := ada.Post(sitetest.SubmitWordGame, form)
	for tries := 0; reply.Status == http.StatusSeeOther && tries < 30; tries++ {
		reply = ada.Post(sitetest.SubmitWordGame, form)
	}
	reply.Want(http.StatusTooManyRequests, "int kept;")
	site.Contestant("bob").Submit(sitetest.WrongProgram)
	ada.Get("/submissions").Want(http.StatusOK, `rel="next"`).Lacks(">#1<")
	ada.Get("/submissions?page=2").Want(http.StatusOK, ">#1<").Lacks(`rel="next"`)
}
