package pages_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// tourStop is a page, and the least role that opens it.
type tourStop struct {
	role tourRole
	path string
}

type tourRole int

const (
	asVisitor tourRole = iota
	asContestant
	asOrganizer
)

func stopsOf(role tourRole, prefix string, paths ...string) (stops []tourStop) {
	for _, path := range paths {
		stops = append(stops, tourStop{role, prefix + path})
	}
	return stops
}

// notPages are the GET routes that answer with a file, a stream, data or a redirect.
var notPages = strings.Fields(`
	/problems/:number
	/team/submission/:id /healthz /logo.png /metrics /static/:name /submissions/:id/events /submissions/:id/source /submissions/:id/counterexample/events
	/contests/:contest/problems/:problem/editorial/files/*path
	/contests/:contest/clock /contests/:contest/notices /contests/:contest/problems/:problem/files/*path
	/contests/:contest/scoreboard.csv /contests/:contest/scoreboard.html
	/contests/:contest/scoreboard/events /contests/:contest/scoreboard/projector/events
	/admin/import/events
	/balloons /admin/contests/:contest/balloons/events /admin/contests/:contest/printouts/events
	/admin/gradebook.csv /admin/gradebook.xlsx /admin/gradebook.zip
	/admin/contests/:contest/marks.csv /admin/contests/:contest/marks.xlsx /admin/contests/:contest/marks.zip
	/hacks/:id/events /hacks/:id/input /admin/problems/:problem/mistakes/inputs/:hash
	/admin/contests/:contest/similarity/events /admin/problems/:problem/similarity/events
	/admin/workers/events /admin/contests/:contest/events /admin/contests/:contest/rejudge/:id/events
	/admin/problems/:problem/versions/:number/package /admin/problems/:problem/versions/:number/files/*path
	/admin/problems.zip /admin/problems/:problem/versions/:number/statement/*path
	/admin/problems/:problem/draft /admin/problems/:problem/draft/task /admin/problems/:problem/draft/shown/*path
	/admin/problems/:problem/draft/harden/findings/:hash /admin/problems/:problem/draft/programs/file
	/admin/problems/:problem/draft/tests/file`)

// populatedSite has practice, a frozen contest, an upcoming one, a draft and accounts. The contestant is ada.
func populatedSite(t *testing.T) (*sitetest.Site, [3]*sitetest.Client, []tourStop) {
	site, organizer := sitetest.DraftOfEcho(t, 0, sitetest.StrengthPackage())
	ada := site.Contestant("ada")
	populateContests(site)
	populateBank(organizer)
	populateHall(organizer, ada)
	ada.Post("/contests/cup/questions", url.Values{"text": {"May a pile be empty at the start?"}}).Redirect()
	similarPages := populateSimilarity(t, site, organizer)
	sitetest.SetLanguages(t, site.Config.DataDir, "") // The page of languages must fit with all of them.
	site.Restart(1)
	group := organizer.Post("/admin/groups", url.Values{"name": {"Year 7, Class 2"}}).Redirect()
	organizer.Post(group, url.Values{"do": {"add"}, "usernames": {"ada 李雷 " + strings.Repeat("long", 10)}}).Redirect()
	marks := organizer.Post("/admin/homework/new", sitetest.Form("name", "Week 1", "group", strings.TrimPrefix(group, "/admin/groups/"), "problems", "7 echo", "zone", "UTC",
		"deadline", site.Clock.Now().Add(48*time.Hour).Format("2006-01-02T15:04"), "late_days", "1", "offers_help", "true")).Redirect()
	homework := strings.TrimSuffix(strings.TrimPrefix(marks, "/admin"), "/marks")
	rejudge := organizer.Post("/admin/contests/cup/rejudge", url.Values{"verdict": {"TLE"}}).Redirect()
	right, wrong := ada.Submit(sitetest.RightProgram), ada.Submit(strings.Replace(sitetest.RightProgram, "<= last", "< last", 1))
	ada.AwaitVerdict(right, "AC")
	ada.AwaitVerdict(wrong, "WA")
	ada.Post(wrong+"/counterexample", nil).Redirect()
	ada.Get(wrong + "/counterexample/events")
	target := populateHacks(organizer, ada, right)
	sitetest.AfterTask(organizer, sitetest.EchoStrength, nil)
	organizer.Post(sitetest.AdminWordGame+"/generate", url.Values{"seed": {"7"}}).Redirect()
	sitetest.UploadArchive(organizer, sitetest.Files{"echo.zip": sitetest.EchoPackage().Zip(), "broken.zip": "no zip"})
	test := sitetest.Captures(`(/tests/view\?[^"]+)"`, organizer.Get(sitetest.AdminEcho+"/draft/tests").Body)[0]

	return site, [3]*sitetest.Client{site.Visitor(), ada, organizer}, slices.Concat(
		stopsOf(asVisitor, "", "/", "/?q=nothing", "/login", "/register", "/languages", "/contests", "/contests/next", "/users/ada"),
		stopsOf(asVisitor, "/lists", "", "/1"),
		stopsOf(asOrganizer, "/admin", "/bank", "/lists/new", "/lists/1"),
		stopsOf(asVisitor, sitetest.WordGame, "", "/submit", "/run", "/play", "/editorial"),
		stopsOf(asVisitor, "/contests/", "practice/scoreboard?entrant=3", "cup/problems/"+sitetest.StoneGame(), "cup/problems/stone-game-2"),
		stopsOf(asVisitor, "/contests/cup", "", "/questions", "/scoreboard", "/scoreboard/projector"),
		stopsOf(asContestant, "", "/password", "/tokens", "/submissions", "/submissions?contest=cup", right, wrong,
			wrong+"/compare?with="+strings.TrimPrefix(right, "/submissions/")),
		stopsOf(asOrganizer, "/admin", "", "/audit", "/site", "/accounts", "/accounts/2", "/accounts/import", "/contests", "/contests/new"),
		stopsOf(asOrganizer, "/admin/contests/cup", "", "/settings", "/problems", "/entrants", "/exam", "/questions", "/rejudge", "/results"),
		stopsOf(asOrganizer, "", "/admin/groups", group, "/admin/contests/cup/access", "/admin/contests/cup/logins"),
		stopsOf(asOrganizer, "/admin/import", ""),
		stopsOf(asOrganizer, "/admin/contests/cup", "/hall", "/balloons", "/printouts", "/printouts/pages?id=1"),
		[]tourStop{{asVisitor, "/contests/cup/booklet"}, {asContestant, "/contests/cup/print"}},
		stopsOf(asOrganizer, "/admin", "/homework/new", "/gradebook", homework+"/marks", homework+"/homework"),
		stopsOf(asContestant, "", homework),
		stopsOf(asContestant, "", sitetest.WordGame+"/hacks", target, "/hacks/1"),
		stopsOf(asOrganizer, "", "/admin/contests/cup/hacks", sitetest.AdminWordGame+"/hacks", sitetest.AdminWordGame+"/mistakes"),
		populateRun(t, site, organizer),
		stopsOf(asOrganizer, "", similarPages...),
		stopsOf(asOrganizer, "", rejudge, "/admin/contests/old/reveal"),
		stopsOf(asOrganizer, sitetest.AdminWordGame, "", "/versions/1", "/compare?old=1&new=2"),
		stopsOf(asOrganizer, sitetest.AdminEcho+"/draft", "/settings", "/statement", "/programs", "/programs/edit?role=checker", "/plan",
			"/tests", test, "/strength", "/harden", "/publish"),
	)
}

// populateHacks returns the page on which a submission is hacked.
func populateHacks(organizer, author *sitetest.Client, submission string) string {
	organizer.AwaitVerdict(organizer.Submit(sitetest.RightProgram), "AC")
	organizer.Post(sitetest.AdminWordGame+"/hacks", sitetest.Form("open", "true")).Redirect()
	author.Post(sitetest.WordGame+"/hacks", sitetest.Form("consent", "agreed")).Redirect()
	target := sitetest.WordGame + "/hack/" + strings.TrimPrefix(submission, "/submissions/")
	author.Get(author.Post(target, sitetest.Form("input", "not a word")).Redirect() + "/events")
	organizer.Post(sitetest.AdminWordGame+"/mistakes", nil).Redirect()
	organizer.Get(sitetest.AdminWordGame + "/draft/task")
	return target
}

// populateRun has the organizer match an imported contest's problem, and race it.
func populateRun(t *testing.T, site *sitetest.Site, organizer *sitetest.Client) []tourStop {
	sitetest.SeedArchive(t, site, "regional", 5)
	organizer.Post("/admin/contests/regional/ghosts", sitetest.Form("match.A", "word-game")).Redirect()
	run := organizer.Post("/contests/regional/virtual", nil).Redirect()
	organizer.Post(run+"/virtual/end", nil).Redirect()
	return append(stopsOf(asOrganizer, run, "", "/scoreboard?minute=90", "/reveal", "/result"), tourStop{asOrganizer, "/admin/contests/regional/ghosts"})
}

// populateSimilarity hands in one program for three entrants of an exam, and returns the pages that show it.
func populateSimilarity(t *testing.T, site *sitetest.Site, organizer *sitetest.Client) []string {
	game, files := problems.Builtins()[3], sitetest.Files{}
	site.Contest("mock", sitetest.Times{Start: -9 * time.Hour, End: -8 * time.Hour}, game)
	sitetest.Must(t, site.Store().ChangeContest(t.Context(), "mock", func(c *store.Contest) error { c.Ranking = "oi"; return nil }))
	organizer.Post("/admin/contests/mock/entrants", sitetest.Form("all", "true")).Redirect()
	for _, name := range []string{"ada", "李雷", strings.Repeat("long", 10)} {
		files[name+"/A.c"] = strings.ReplaceAll(sitetest.BestRun, "best", name)
	}
	pages := []string{"/admin/contests/mock/collected"}
	organizer.Upload(pages[0], sitetest.Form("store", "true"), "mock.zip", files.Zip()).Want(http.StatusOK, "New sources: 3.")
	for _, path := range []string{"/admin/contests/mock/similarity", "/admin/problems/" + game + "/similarity"} {
		_, groups := sitetest.Compare(organizer, path)
		pages = append(pages, path, groups[0])
	}
	return pages
}

func populateBank(organizer *sitetest.Client) {
	organizer.Post("/admin/bank?q=game", sitetest.Form("do", "tag", "all", "true", "tags", "games, 动态规划")).Redirect()
	organizer.Post(sitetest.AdminWordGame+"/description", sitetest.Form("tags", "games, "+strings.Repeat("long", 12), "source", "Spring Cup", "difficulty", "4")).Redirect()
	organizer.Post("/admin/lists/new", sitetest.Form("title", "Games", "summary", "Start with the word game.", "problems", "1 6 7 2")).Redirect()
}

func populateHall(organizer, ada *sitetest.Client) {
	for _, fields := range [][]string{{"suggest", "true"}, {"pages", "20"}, {"seat.1", "A-12", "category.1", "First years"}} {
		organizer.Post("/admin/contests/cup/hall", sitetest.Form(fields...)).Redirect()
	}
	organizer.Post("/admin/contests/cup/balloons/1", sitetest.Form("label", "A", "step", "claim")).Redirect()
	for range 2 {
		ada.Upload("/contests/cup/print", nil, "main.c", sitetest.RightProgram).Redirect()
	}
	organizer.Post("/admin/contests/cup/printouts", sitetest.Form("id", "1")).Redirect()
}

func populateContests(site *sitetest.Site) {
	games := problems.Builtins()
	cup := site.Contest("cup", sitetest.Times{Start: -2 * time.Hour, Freeze: -30 * time.Minute, End: time.Hour}, games[1:4]...)
	old := site.Contest("old", sitetest.Times{Start: -50 * time.Hour, Freeze: -49 * time.Hour, End: -48 * time.Hour}, games[5])
	site.Contest("next", sitetest.Times{Start: 24 * time.Hour, End: 27 * time.Hour}, games[4])
	outcomes := []judge.Verdict{judge.Accepted, judge.WrongAnswer, judge.Accepted, judge.TimeLimitExceeded}
	for i, name := range []string{"ada", "李雷", strings.Repeat("long", 10)} {
		if i > 0 {
			site.Contestant(name)
		}
		for j, game := range games[1:4] {
			site.Judged(cup, name, game, time.Duration(10+7*i+43*j)*time.Minute, outcomes[(i+j)%len(outcomes)])
		}
		site.Judged(old, name, games[5], time.Duration(30+i*20)*time.Minute, outcomes[i])
		site.Judged(sitetest.PracticeOf(), name, games[5], time.Minute, outcomes[i])
		site.Judged(sitetest.PracticeOf(), name, games[6], time.Minute, outcomes[i+1])
	}
}
