package contests_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// signalCup wakes the open boards after a change that was written straight to the database.
func signalCup(organizer *sitetest.Client) {
	organizer.Post("/admin/contests/cup/extend", sitetest.Form("minutes", "1")).Redirect()
}

func TestAnEntrantsStreamHasTheirOwnHiddenVerdictsOnly(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", inFreeze, "word-game")
	ada, bob, organizer, db := site.Contestant("ada"), site.Contestant("bob"), site.Organizer(), sitetest.OpenDatabase(t, site)
	adas := site.Judged(contest, "ada", "word-game", 250*time.Minute, "WA")
	bobs := site.Judged(contest, "bob", "word-game", 245*time.Minute, "WA")
	const events, unsolved = sitetest.CupBoard + "/events?entrant=1", "Not solved in 1 try"
	toAda, toBob, toVisitor := ada.Updates(events), bob.Updates(events), site.Visitor().Updates(events)
	public := toVisitor.Next().Lacks("pinned", unsolved).Body
	ownPart := func(updates *sitetest.Updates) *sitetest.Response {
		t.Helper()
		update, shared := updates.Next(), false
		if update.Body, shared = strings.CutPrefix(update.Body, public); !shared {
			t.Fatalf("an entrant's update does not begin with the visitors' board:\n%s", update.Body)
		}
		return update
	}
	ownPart(toAda).Want(http.StatusOK, `data-entrant="1"`, `id="detail"`, unsolved)
	ownPart(toBob).Want(http.StatusOK, `data-entrant="2"`, unsolved).Lacks(`id="detail"`)

	// Bob's solve would be the first, and put him ahead. Ada's next event is her own verdict's, and shows neither.
	db.Run("UPDATE judgements SET verdict = 'AC' WHERE submission_id = ?", bobs.ID)
	signalCup(organizer)
	ownPart(toBob).Want(http.StatusOK, "penalty 245").Lacks(`class="first"`)
	db.Run("UPDATE judgements SET verdict = 'AC' WHERE submission_id = ?", adas.ID)
	signalCup(organizer)
	ownPart(toAda).Want(http.StatusOK, "penalty 250", `<td class="rank">1</td>`).Lacks("penalty 245")

	db.Run("UPDATE entrants SET name = 'eve' WHERE id = 1")
	signalCup(organizer)
	toVisitor.Next().Want(http.StatusOK, "eve").Lacks("penalty 245", "penalty 250")
	toBob.Next().Want(http.StatusOK, "eve", "penalty 245").Lacks("penalty 250")
	toAda.Next().Want(http.StatusOK, "eve", "penalty 250")

	// Whoever has left an entrant gets none of its later verdicts.
	db.Run("BEGIN; DELETE FROM members WHERE entrant_id = 2; UPDATE judgements SET verdict = 'WA' WHERE submission_id = ?; COMMIT", bobs.ID)
	signalCup(organizer)
	toBob.Next().Lacks("pinned", unsolved)
}

func TestLoggingOutEndsAnEntrantsStream(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", inFreeze, "word-game")
	site.Contestant("ada")
	site.Judged(contest, "ada", "word-game", 250*time.Minute, "WA")
	ada := site.Visitor()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL+sitetest.CupBoard+"/events", nil)
	request.Header.Set("Cookie", ada.Post("/login", sitetest.Account("ada", sitetest.Password)).Header.Get("Set-Cookie"))
	reply, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	ada.Post("/logout", url.Values{}).Redirect()
	sitetest.OpenDatabase(t, site).Run("UPDATE judgements SET verdict = 'AC'")
	signalCup(site.Organizer())
	events, err := io.ReadAll(reply.Body)
	if err != nil || !strings.Contains(string(events), "Not solved in 1 try") || strings.Contains(string(events), "penalty 250") {
		t.Errorf("got %q, %v; want only what came before", events, err)
	}
}

func TestTheOwnRowFollowsInBrowser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	running := inFreeze
	running.Freeze = 20 * time.Minute
	contest, organizer, db := site.Contest("cup", running, "word-game", "stone-row"), site.Organizer(), sitetest.OpenDatabase(t, site)
	site.Contestant("zoe")
	for i := range 9 {
		db.Run("INSERT INTO entrants (id, contest_id, external_id, name, organization, is_team, unofficial, disqualified) VALUES (?, 'cup', '', ?, 'Hill College', TRUE, FALSE, FALSE)", i+1, fmt.Sprint("Team ", i+1))
	}
	s := site.Browser()
	s.LogIn("zoe")
	const listed, pinned = `tbody:not(.pinned) [data-entrant="10"]`, `.pinned [data-entrant="10"]`
	after := func(problem string, minute int, verdict judge.Verdict, selectors ...string) {
		t.Helper()
		site.Judged(contest, "zoe", problem, time.Duration(minute)*time.Minute, verdict)
		signalCup(organizer)
		for _, selector := range selectors {
			s.Await(fmt.Sprintf("window.samePage && document.querySelectorAll(%q).length === 1", selector))
		}
	}
	site.Judged(contest, "zoe", "word-game", 5*time.Minute, "CE")
	s.Open(sitetest.CupBoard + "?entrant=10")
	s.Holds("window.samePage = true")

	after("word-game", 10, "WA", pinned+".own .bad", listed+".own[aria-current] .bad", "#detail .bad", ".pinned")
	s.CheckLayout("own-row-pinned")
	after("word-game", 20, "AC", listed+".own:first-child .first", ".own", "#scoreboard:not(:has(.pinned))")

	site.Reschedule(contest, inFreeze)
	after("stone-row", 250, "AC", pinned+" .good", pinned+" .first", listed+".own .waiting", "#detail .good", "#detail", ".pinned")
	db.Run("UPDATE judgements SET verdict = 'WA' WHERE submission_id = 4")
	signalCup(organizer)
	s.Text(pinned + " .bad")
	s.CheckLayout("own-row-frozen")
	updated := s.Text("[data-board]")
	if s.Holds(`fetch(location.href).then((reply) => reply.text()).then((html) => {
		document.querySelector("[data-board]").innerHTML = new DOMParser().parseFromString(html, "text/html").querySelector("[data-board]").innerHTML
		document.body.dataset.fresh = ""
	})`); s.Text("[data-fresh] [data-board]") != updated {
		t.Errorf("the updated board differs from a fresh page's:\n%s", updated)
	}
}

func TestOwnRowSurvivesAnUpdateThatOutrunsTheScript(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	site.Contestant("ada")
	site.Judged(site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "word-game"), "ada", "word-game", time.Minute, "AC")
	target, err := url.Parse(site.URL)
	sitetest.Must(t, err)
	asked, held := make(chan struct{}, 1), make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	slow := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		request.SetURL(target)
		if request.Out.Host = request.In.Host; strings.HasSuffix(request.In.URL.Path, "/board.js") {
			asked <- struct{}{}
			<-held
		}
	}})
	t.Cleanup(slow.Close)
	site.URL = slow.URL
	browser := site.Browser()
	browser.LogIn("ada")
	browser.RunBeforeEachPage(`
		window.EventSource = class extends EventSource {
			constructor(address) { super(address); window.listening ||= address.includes("/scoreboard/") }
		};
		document.addEventListener("live-update", (event) => window.updated ||= event.target.matches("[data-board]"))`)
	browser.Holds(`setTimeout(() => location.assign("` + sitetest.CupBoard + `"))`) // Open would wait for the script.
	<-asked
	// live.js adds this element. If it has opened the stream too, the first update gets ahead of board.js.
	browser.Text("body:has([data-board]) > .unseen[role=status]")
	browser.Await("!window.listening || window.updated")
	release()
	browser.Await(`window.updated && document.readyState === "complete"`)
	if row := browser.Evaluate(`document.querySelector("#scoreboard .own")?.innerText`); !strings.Contains(row, "ada") {
		t.Errorf("the own row is %q", row)
	}
}
