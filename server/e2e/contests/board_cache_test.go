package contests_test

import (
	"bufio"
	"compress/gzip"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestTheKeptBoardFollowsEveryKindOfChange(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "word-game")
	site.Contestant("ada")
	site.Contestant("bob")
	site.Judged(contest, "ada", "word-game", 10*time.Minute, "AC")
	site.Judged(contest, "bob", "word-game", 20*time.Minute, "WA")
	visitor, db := site.Visitor(), sitetest.OpenDatabase(t, site)
	page := visitor.Get(sitetest.CupBoard).Want(http.StatusOK, "ada").Body
	for _, step := range []struct{ change, rows string }{
		{"UPDATE judgements SET verdict = 'AC' WHERE submission_id = 2", "1,ada,,1,10,10,1,0\r\n2,bob,,1,20,20,1,0"},
		{"UPDATE judgements SET is_current = FALSE WHERE submission_id = 1", "1,bob,,1,20,20,1,0\r\n2,ada,,0,0,,0,1"},
		{"UPDATE OR IGNORE judgements SET is_current = TRUE", "1,ada,,1,10,10,1,0\r\n2,bob,,1,20,20,1,0"},
		{"UPDATE submissions SET ignored = TRUE WHERE id = 1", "1,bob,,1,20,20,1,0\r\n2,ada,,0,0,,0,0"},
		{"UPDATE submissions SET entrant_id = 1 WHERE id = 2", "1,ada,,1,20,20,1,0\r\n2,bob,,0,0,,0,0"},
		{"UPDATE entrants SET name = 'eve', organization = 'Hill' WHERE id = 1", "1,eve,Hill,1,20,20,1,0\r\n2,bob,,0,0,,0,0"},
		{"UPDATE entrants SET unofficial = TRUE WHERE id = 1", ",eve,Hill,1,20,20,1,0\r\n1,bob,,0,0,,0,0"},
		{"UPDATE entrants SET disqualified = TRUE WHERE id = 1", "1,bob,,0,0,,0,0"},
		{"INSERT INTO entrants (id, contest_id, external_id, name, organization, is_team, unofficial, disqualified) VALUES (3, 'cup', '', 'amy', '', FALSE, FALSE, FALSE)", "1,amy,,0,0,,0,0\r\n1,bob,,0,0,,0,0"},
		{"DELETE FROM entrants WHERE id = 3", "1,bob,,0,0,,0,0"},
		{"UPDATE entrants SET disqualified = FALSE, unofficial = FALSE", "1,eve,Hill,1,20,20,1,0\r\n2,bob,,0,0,,0,0"},
		{"UPDATE contests SET freezes_at = starts_at WHERE id = 'cup'", "1,bob,,0,0,,0,0\r\n1,eve,Hill,0,0,,0,1"},
		{"UPDATE contests SET thawed_at = starts_at WHERE id = 'cup'", "1,eve,Hill,1,20,20,1,0\r\n2,bob,,0,0,,0,0"},
		{"DELETE FROM judgements", "1,bob,,0,0,,0,0\r\n1,eve,Hill,0,0,,0,1"},
		{"DELETE FROM contest_problems WHERE contest_id = 'cup'", "1,bob,,0,0\r\n1,eve,Hill,0,0"},
	} {
		db.Run(step.change)
		csv, want := visitor.Get(sitetest.CupBoard+".csv").Want(http.StatusOK).Body, step.rows+"\r\n"
		if _, rows, _ := strings.Cut(csv, "\r\n"); rows != want {
			t.Fatalf("after %s, the rows are %q, want %q", step.change, rows, want)
		}
		earlier := page
		if page = visitor.Get(sitetest.CupBoard).Want(http.StatusOK).Body; page == earlier {
			t.Fatalf("after %s, the page is the same", step.change)
		}
	}
}

func TestASharedBoardIsStillEachReadersOwn(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", inFreeze, "word-game")
	ada, bob, visitor, chinese := site.Contestant("ada"), site.Contestant("bob"), site.Visitor(), site.Visitor()
	chinese.Header.Set("Accept-Language", "zh")
	site.Judged(contest, "ada", "word-game", 250*time.Minute, "WA")
	const own = "Not solved in 1 try"
	for range 2 {
		site.Organizer().Get(sitetest.CupBoard).Want(http.StatusOK, own)
		ada.Get(sitetest.CupBoard).Want(http.StatusOK, own)
		bob.Get(sitetest.CupBoard).Want(http.StatusOK, "/users/bob").Lacks(own)
		visitor.Get(sitetest.CupBoard).Want(http.StatusOK, "1 try is pending").Lacks(own, "/users/bob")
		visitor.Get(sitetest.CupBoard + "?q=nobody").Want(http.StatusOK).Lacks("1 try is pending")
		chinese.Get(sitetest.CupBoard).Want(http.StatusOK, `lang="zh`).Lacks("1 try is pending")
	}
	updates := ada.Updates(sitetest.CupBoard + "/events")
	updates.Next().Want(http.StatusOK, own)
	sitetest.OpenDatabase(t, site).Run("UPDATE judgements SET verdict = 'AC'")
	updates.Next().Want(http.StatusOK, "penalty 250")
	ada.Post("/contests/cup/problems/word-game/submit", url.Values{"language": {"c"}, "source": {sitetest.RightProgram}}).Redirect()
	visitor.Get(sitetest.CupBoard).Want(http.StatusOK, "2 tries are pending").Lacks("penalty 250")
}

func TestLiveBoardIsCompressedForThoseWhoTakeIt(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	site.Contestant("ada")
	site.Judged(site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "word-game"), "ada", "word-game", time.Minute, "AC")
	var first []string
	for accepted, compressed := range map[string]bool{"identity": false, "gzip;q=0": false, "gzip, deflate, br": true} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL+sitetest.CupBoard+"/events", nil)
		request.Header.Set("Accept-Encoding", accepted)
		reply, err := http.DefaultTransport.RoundTrip(request)
		sitetest.Must(t, err)
		defer reply.Body.Close()
		if encoding := reply.Header.Get("Content-Encoding"); (encoding == "gzip") != compressed {
			t.Fatalf("for %q, the encoding is %q", accepted, encoding)
		}
		var body io.Reader = reply.Body
		if compressed {
			body, err = gzip.NewReader(body)
			sitetest.Must(t, err)
		}
		lines := bufio.NewReader(body)
		_, _ = lines.ReadString('\n')
		data, err := lines.ReadString('\n')
		sitetest.Must(t, err)
		first = append(first, data)
	}
	if len(slices.Compact(first)) != 1 || !strings.Contains(first[0], "ada") {
		t.Errorf("the updates are %q", first)
	}
}
