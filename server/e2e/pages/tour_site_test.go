package pages_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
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
	/team/submission/:id /healthz /logo.png /metrics /static/:name /submissions/:id/events /submissions/:id/source /submissions/:id/counterexample/events
	/contests/:contest/problems/:problem/editorial/files/*path
	/contests/:contest/clock /contests/:contest/notices /contests/:contest/problems/:problem/files/*path
	/contests/:contest/scoreboard.csv /contests/:contest/scoreboard.html
	/contests/:contest/scoreboard/events /contests/:contest/scoreboard/projector/events
	/admin/workers/events /admin/contests/:contest/events /admin/contests/:contest/rejudge/:id/events
	/admin/problems/:problem/versions/:number/package /admin/problems/:problem/versions/:number/files/*path
	/admin/problems/:problem/versions/:number/statement/*path
	/admin/problems/:problem/draft /admin/problems/:problem/draft/task /admin/problems/:problem/draft/shown/*path
	/admin/problems/:problem/draft/harden/findings/:hash /admin/problems/:problem/draft/programs/file
	/admin/problems/:problem/draft/tests/file`)

// populatedSite has practice, a frozen contest, an upcoming one, a draft and accounts. The contestant is ada.
func populatedSite(t *testing.T) (*sitetest.Site, [3]*sitetest.Client, []tourStop) {
	site, organizer := sitetest.DraftOfEcho(t, 0, sitetest.StrengthPackage())
	ada := site.Contestant("ada")
	populateContests(site)
	ada.Post("/contests/cup/questions", url.Values{"text": {"May a pile be empty at the start?"}}).Redirect()
	sitetest.SetLanguages(t, site.Config.DataDir, "") // The page of languages must fit with all of them.
	site.Restart(1)
	rejudge := organizer.Post("/admin/contests/cup/rejudge", url.Values{"verdict": {"TLE"}}).Redirect()
	right, wrong := ada.Submit(sitetest.RightProgram), ada.Submit(strings.Replace(sitetest.RightProgram, "<= last", "< last", 1))
	ada.AwaitVerdict(right, "AC")
	ada.AwaitVerdict(wrong, "WA")
	ada.Post(wrong+"/counterexample", nil).Redirect()
	ada.Get(wrong + "/counterexample/events")
	sitetest.AfterTask(organizer, sitetest.EchoStrength, nil)
	organizer.Post(sitetest.AdminWordGame+"/generate", url.Values{"seed": {"7"}}).Redirect()
	test := sitetest.Captures(`(/tests/view\?[^"]+)"`, organizer.Get(sitetest.AdminEcho+"/draft/tests").Body)[0]

	return site, [3]*sitetest.Client{site.Visitor(), ada, organizer}, slices.Concat(
		stopsOf(asVisitor, "", "/", "/?q=nothing", "/login", "/register", "/languages", "/contests", "/contests/next", "/users/ada"),
		stopsOf(asVisitor, sitetest.WordGame, "", "/submit", "/run", "/play", "/editorial"),
		stopsOf(asVisitor, "/contests/", "practice/scoreboard?entrant=3", "cup/problems/"+sitetest.StoneGame(), "cup/problems/stone-game-2"),
		stopsOf(asVisitor, "/contests/cup", "", "/questions", "/scoreboard", "/scoreboard/projector"),
		stopsOf(asContestant, "", "/password", "/tokens", "/submissions", "/submissions?contest=cup", right, wrong,
			wrong+"/compare?with="+strings.TrimPrefix(right, "/submissions/")),
		stopsOf(asOrganizer, "/admin", "", "/audit", "/site", "/accounts", "/accounts/2", "/accounts/import", "/contests", "/contests/new"),
		stopsOf(asOrganizer, "/admin/contests/cup", "", "/settings", "/problems", "/entrants", "/questions", "/rejudge", "/results"),
		stopsOf(asOrganizer, "", rejudge, "/admin/contests/old/reveal"),
		stopsOf(asOrganizer, sitetest.AdminWordGame, "", "/versions/1", "/compare?old=1&new=2"),
		stopsOf(asOrganizer, sitetest.AdminEcho+"/draft", "/settings", "/statement", "/programs", "/programs/edit?role=checker", "/plan",
			"/tests", test, "/strength", "/harden", "/publish"),
	)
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
