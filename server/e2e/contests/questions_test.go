package contests_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	cupNotices = "/contests/cup/notices"
	cupJury    = "/admin" + sitetest.CupQuestions
)

func aboutWordGame(text string) url.Values {
	return url.Values{"problem": {"word-game"}, "text": {text}}
}

func TestQuestionsReachOnlyTheirAudience(t *testing.T) {
	c := sitetest.NewCup(t)
	asker, mate, visitor := c.Teammate("olga"), c.Teammate("omar"), c.Visitor()
	asker.Post(sitetest.CupQuestions, aboutWordGame("Is <b>greedy</b> enough?")).Redirect()
	c.Bob.Post(sitetest.CupQuestions, url.Values{"text": {"When is lunch?"}}).Redirect()
	c.WantOpenQuestions(2)
	c.Bob.Post(cupJury+"/1/answer", url.Values{"text": {"Forged"}}).Want(http.StatusForbidden)
	c.Admin.Post(cupJury+"/1/answer", url.Values{"quote": {"Kept"}}).Want(http.StatusBadRequest, "is empty", "Kept")
	c.Admin.Post(cupJury+"/1/answer", url.Values{"stock": {"no_comment"}}).Redirect()
	c.Admin.Post(cupJury+"/3/answer", url.Values{"text": {"To an answer"}}).Want(http.StatusNotFound)
	c.Admin.Post(cupJury+"/2/close", nil).Redirect()
	c.WantOpenQuestions(0)

	mate.Get(cupNotices).Want(http.StatusOK, `"count":1`, "No comment.")
	mate.Get(sitetest.CupQuestions).Want(http.StatusOK, "Is &lt;b&gt;greedy", "No comment.", "data-unread").Lacks("lunch")
	mate.Get(cupNotices).Want(http.StatusOK, `"count":0`)
	c.Bob.Get(sitetest.CupQuestions).Want(http.StatusOK, "lunch", "Closed without an answer")
	c.Admin.Post(cupJury+"/1/answer", url.Values{"to": {"all"}, "quote": {"Can a word be empty?"}, "text": {"Never <i>"}}).Redirect()
	for _, outsider := range []*sitetest.Client{c.Ada, c.Bob, visitor} {
		for _, path := range []string{cupNotices, "/contests/cup", "/contests/cup/problems/word-game", "/contests/cup/scoreboard", sitetest.CupQuestions} {
			outsider.Get(path).Want(http.StatusOK, "Can a word be empty?", "Never ").Lacks("greedy", "No comment.", "Never <i>")
		}
		outsider.Get(sitetest.CupQuestions).Lacks("Owls", "data-unread")
	}
}

func TestAnnouncementOnAProblemWaitsForTheStart(t *testing.T) {
	c := sitetest.NewCup(t)
	c.Reschedule(c.Record, sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	c.Admin.Post(cupJury, aboutWordGame("Mind the vowels")).Redirect()
	c.Admin.Post(cupJury, url.Values{"text": {"Welcome"}}).Redirect()
	for _, path := range []string{cupNotices, sitetest.CupQuestions} {
		c.Ada.Get(path).Want(http.StatusOK, "Welcome").Lacks("vowels", "word-game")
	}
	c.Ada.Post(sitetest.CupQuestions, aboutWordGame("Is it in?")).Want(http.StatusBadRequest, "no such problem")
	c.Reschedule(c.Record, sitetest.Times{End: time.Hour})
	c.Ada.Get(cupNotices).Want(http.StatusOK, `"count":1`, "Mind the vowels")
}

func TestQuestionsAreBounded(t *testing.T) {
	c := sitetest.NewCup(t)
	c.Ada.Post(sitetest.CupQuestions, aboutWordGame(" \r\n\x00")).Want(http.StatusBadRequest, "is empty")
	c.Ada.Post(sitetest.CupQuestions, aboutWordGame(strings.Repeat("问", 2001))).Want(http.StatusBadRequest, "the limit is 2000", "问问")
	for range store.MaxQuestions {
		c.Ada.Post(sitetest.CupQuestions, aboutWordGame(strings.Repeat("问\r\n", 1000))).Redirect()
	}
	c.Ada.Post(sitetest.CupQuestions, aboutWordGame("One more")).Want(http.StatusTooManyRequests, "10 questions in 10 minutes", "One more")
	sitetest.Must(t, c.Store().ChangeContest(t.Context(), "cup", func(contest *store.Contest) error {
		contest.OpenEntry = false
		return nil
	}))
	c.Bob.Post(sitetest.CupQuestions, aboutWordGame("May I?")).Want(http.StatusForbidden, "entrants can ask")
	c.WantOpenQuestions(store.MaxQuestions)
}

func TestJuryInABrowser(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	c.TryThrice()
	c.Ada.Post(sitetest.CupQuestions, aboutWordGame("Can a word be empty?")).Redirect()
	browser := c.Browser()
	logIn := func(username, next string) {
		browser.Open("/login?next=" + next)
		browser.Fill("username", username)
		browser.Fill("password", sitetest.Password)
		browser.Follow("main form button")
	}
	logIn("admin", cupJury)
	browser.Do(chromedp.SendKeys(chromedp.CSS(`#answer-1 [name="text"]`), "It has a letter at least."))
	c.Bob.Post(sitetest.CupQuestions, url.Values{"text": {"When is lunch?"}}).Redirect()
	browser.Text("#message-2")
	browser.Do(chromedp.Click(chromedp.CSS(`#answer-1 [value="all"]`)))
	browser.CheckLayout("jury")
	browser.Follow(`#answer-1 [value="no"]`)

	browser.Open(cupRejudge)
	browser.Follow("#choose button")
	for range 4 {
		c.Finish(c.Claim(), judge.Accepted)
	}
	browser.Open(cupRejudge + "/1")
	browser.CheckLayout("rejudge-preview")
	browser.Follow("#apply button")
	browser.Open(cupRejudge)
	browser.CheckLayout("rejudges")

	browser.Follow(`[action="/logout"] button`)
	logIn("ada", sitetest.CupQuestions)
	if got := browser.Text("#message-1 .answer .message"); got != "No.\nIt has a letter at least." {
		t.Errorf("the answer that was being typed when a question came is %q", got)
	}
	browser.CheckLayout("questions")
	browser.Open("/contests/cup/scoreboard")
	c.Admin.Post(cupJury, url.Values{"text": {"Ten minutes <more>"}}).Redirect()
	if got := browser.Text(".notice"); !strings.Contains(got, "Ten minutes <more>") || !browser.Holds(`document.title.startsWith("(1) ")`) {
		t.Errorf("the banner says %q, or the title has no count", got)
	}
	browser.CheckLayout("notice")
}
