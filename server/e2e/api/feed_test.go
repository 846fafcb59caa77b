package api_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const cupFeed = sitetest.CupAPI + "/event-feed"

func TestAnOpenFeedFollowsAContestToItsEnd(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "word-game")
	site.Contestant("ada")
	organizer, public, known := site.Organizer(), openFeed(t, site, site.Visitor(), cupFeed), newReplica(t)
	known.apply(readUntil(t, public, "bronze-medal")...)
	if len(known.objects["problems"]) > 0 || known.objects["state"][""]["started"] != nil {
		t.Errorf("before the start, the public knows %v", known.objects)
	}
	site.Reschedule(contest, sitetest.Times{Start: -3 * time.Hour, Freeze: -2 * time.Hour, End: -time.Hour})
	site.Judged(contest, "ada", "word-game", 10*time.Minute, "WA")
	site.Judged(contest, "ada", "word-game", 70*time.Minute, "AC")
	known.apply(readUntil(t, public, `"type":"submissions","id":"2"`)...)
	readUntil(t, openFeed(t, site, sitetest.CallerOf(site, "ada"), cupFeed), `"type":"judgements","id":"2"`)
	if judged := known.objects["judgements"]; judged["1"] == nil || judged["2"] != nil {
		t.Errorf("in the freeze, the public knows %v", judged)
	}

	organizer.Post("/admin/submissions/1/ignore", nil).Redirect()
	known.apply(readUntil(t, public, `"type":"submissions","id":"1","data":null`)...)
	organizer.Post(sitetest.CupAdmin+"/finalize", nil).Redirect()
	known.apply(readUntil(t, public, `"finalized":"`)...)
	organizer.Post(sitetest.CupAdmin+"/thaw", nil).Redirect()
	known.apply(readUntil(t, public, `"end_of_updates":"`)...)
	if rest, differences := wantEnd(t, public), known.differences(site.Visitor(), sitetest.CupAPI); rest != "" || differences != nil {
		t.Errorf("after the end of updates came %q, and %v differ", rest, differences)
	}
	wantColumn(t, site.Visitor(), sitetest.CupAPI+"/awards?id=winner", "team_ids", "[1]")
}

func TestAFeedResumesOnlyFromItsOwnTokens(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	for range 3 {
		c.Judged(c.Record, "ada", "word-game", time.Minute, "WA")
	}
	visitor, known := c.Visitor(), newReplica(t)
	events := known.missing(visitor, sitetest.CupAPI)
	for _, event := range events {
		if known.apply(event); event.Type == "judgements" && event.ID == "2" {
			break
		}
	}
	if rest := known.missing(visitor, sitetest.CupAPI); rest[0].Type != "submissions" || rest[0].ID != "3" {
		t.Errorf("after the second submission comes %v", rest[0])
	}
	for _, token := range []string{"", "7", known.token + "0", strings.Replace(known.token, "-2-", "-3-", 1), strings.Repeat("9", 5000)} {
		wantAPIError(t, visitor.Get(cupFeed+"?since_token="+token), http.StatusBadRequest, "since_token")
	}
	wantAPIError(t, visitor.Get(practiceAPI+"/event-feed?since_token="+known.token), http.StatusBadRequest, "since_token")
	wantAPIError(t, sitetest.CallerOf(c.Site, "admin").Get(cupFeed+"?since_token="+known.token), http.StatusBadRequest, "since_token")
	wantAPIError(t, visitor.Get(cupFeed+"?stream=maybe"), http.StatusBadRequest, "true or false")
}

func TestOpenFeedsAreBoundedAndEndWithTheirCredentials(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	for range 16 {
		openFeed(t, c.Site, c.Visitor(), cupFeed)
	}
	refused := c.Visitor().Get(cupFeed)
	if wantAPIError(t, refused, http.StatusTooManyRequests, "one address can have 16"); refused.Header.Get("Retry-After") == "" {
		t.Error("the refusal has no Retry-After")
	}
	byToken := openFeed(t, c.Site, bearer(c.Site, newToken(c.Ada)), cupFeed)
	byPassword, demoted := openFeed(t, c.Site, sitetest.CallerOf(c.Site, "bob"), cupFeed), openFeed(t, c.Site, sitetest.CallerOf(c.Site, "admin"), cupFeed)
	c.Ada.Post("/tokens/1/revoke", nil).Redirect()
	wantEnd(t, byToken)
	sitetest.OpenDatabase(t, c.Site).Run("UPDATE users SET disabled = username = 'bob', role = 'contestant'")
	wantEnd(t, byPassword)
	wantEnd(t, demoted)
}

func TestAnImportedContestKeepsItsIDsAndGroups(t *testing.T) {
	t.Parallel()
	site, path := sitetest.Start(t, sitetest.Config(t, 0)), filepath.Join(t.TempDir(), "feed.ndjson")
	feed := sitetest.FrozenFeed + `{"type":"groups","data":[{"id":"east","name":"East"}]}
{"type":"teams","data":{"id":"2","name":"Larks","group_ids":["east","east"]}}
{"type":"teams","data":{"id":"not an id","name":"Wrens"}}`
	sitetest.Must(t, os.WriteFile(path, []byte(feed), 0o600))
	_, err := server.ImportContest(t.Context(), path, server.ImportOptions{DataDir: site.Config.DataDir})
	sitetest.Must(t, err)
	const old = "/api/contests/Old.Cup"
	visitor, admin := site.Visitor(), sitetest.CallerOf(site, "admin")
	wantColumn(t, visitor, old+"/teams", "id", "1 2 _3")
	wantColumn(t, visitor, old+"/submissions?team_id=2", "language_id", "unknown")
	wantColumn(t, visitor, old+"/judgements", "id", "1")
	admin.Get(old+"/judgements/2").Want(http.StatusOK, `"judgement_type_id":"AC"`)
	visitor.Get(old+"/scoreboard?group_id=east").Want(http.StatusOK, `"rank":1,"team_id":"2"`, `"num_pending":1`).Lacks(`"team_id":"1"`)
	admin.Get(old+"/scoreboard").Want(http.StatusOK, `"rank":2,"team_id":"2","score":{"num_solved":1,"total_time":"4:43:00.000"`)
	wantAPIError(t, visitor.Get(old+"/scoreboard?group_id=west"), http.StatusBadRequest, "west")
	wantAPIError(t, submitForm(admin, old, "p", "c", "int a;"), http.StatusForbidden, "imported")
}

func TestLongCollectionsAndFeedsAreWhole(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.SeedArchive(t, site, "cup", 150)
	known := newReplica(t)
	known.apply(known.missing(site.Visitor(), sitetest.CupAPI)...)
	var want int
	sitetest.Must(t, sitetest.OpenDatabase(t, site).QueryRow("SELECT COUNT(*) FROM archived_attempts").Scan(&want))
	if got, differences := len(known.objects["submissions"]), known.differences(site.Visitor(), sitetest.CupAPI); got != want || want < 1200 || differences != nil {
		t.Errorf("the feed has %d of %d submissions, and differs in %v", got, want, differences)
	}
}

// Organizers share a journal, which reads the whole contest again whenever the signature is another.
func TestOrganizersHaveOneSignatureWhetherTheyEnteredOrNot(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	c.Judged(c.Record, "ada", "word-game", time.Minute, "WA")
	sitetest.OpenDatabase(t, c.Site).Run("UPDATE users SET role = 'organizer' WHERE username = 'ada'")
	signatureOf := func(username string) string {
		user, err := c.Store().UserByName(t.Context(), username)
		sitetest.Must(t, err)
		scene, err := visibility.For(c.Store(), user).ContestView(t.Context(), c.Record)
		sitetest.Must(t, err)
		return scene.Signature()
	}
	if entered, other := signatureOf("ada"), signatureOf("admin"); entered != other {
		t.Errorf("the signatures are %q and %q", entered, other)
	}
}
