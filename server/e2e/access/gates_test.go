package access_test

import (
	"strings"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// gate is a set of routes, with the people whom the router lets through to their handlers.
type gate struct {
	people []string
	// routes maps a path's start to entries METHODS:REST.
	routes map[string]string
	// withoutLogin is set if visitors pass even on a site that requires a login.
	withoutLogin bool
}

const (
	inContest, inProblem = "/contests/:contest", "/contests/:contest/problems/:problem"
	ofContest, ofProblem = "/admin/contests/:contest", "/admin/problems/:problem"
	inAPI                = "/api/contests/:contest"
	similarity           = " GET,POST:/similarity GET:/similarity/events GET:/similarity/sources"
)

func collectionRoutes() (entries string) {
	return "GET:/" + strings.Join(sitetest.APICollections, " GET:/") + " GET:/" + strings.Join(sitetest.APICollections, "/:id GET:/") + "/:id"
}

// gates is written apart from the site's own list of routes, so that a slip in either fails the test.
var gates = []gate{
	{people: everyone, withoutLogin: true, routes: map[string]string{
		"":        "GET:/healthz GET:/static/:name GET:/logo.png GET,POST:/setup GET,POST:/register GET,POST:/login POST:/logout POST:/locale",
		inProblem: "POST:/submit POST:/run",
	}},
	{people: everyone, routes: map[string]string{
		"": `GET:/ GET:/languages GET:/contests GET:/users/:username GET:/team/submission/:id GET:/problems/:number GET:/lists GET:/lists/:id
			POST:/tags GET:/api GET:/api/contests`,
		inContest: `GET: GET:/clock GET:/questions GET:/notices GET:/booklet GET:/scoreboard GET:/scoreboard/events GET:/scoreboard.csv
			GET:/scoreboard.html GET:/scoreboard/projector GET:/scoreboard/projector/events`,
		inProblem: "GET: GET:/files/*path GET:/editorial GET:/editorial/files/*path GET:/play GET:/submit GET:/run",
		inAPI:     "GET: GET:/access GET:/state GET:/scoreboard GET:/event-feed " + collectionRoutes(),
	}},
	{people: everyone[1:], routes: map[string]string{
		"":             "GET,POST:/password GET,POST:/tokens POST:/tokens/:id/revoke GET:/balloons GET:/hacks/:id GET:/hacks/:id/events GET:/hacks/:id/input",
		"/submissions": "GET: GET:/:id GET:/:id/events GET:/:id/source GET:/:id/compare POST:/:id/counterexample GET:/:id/counterexample/events",
		inContest:      "POST:/join POST:/start POST:/questions GET,POST:/print POST:/virtual POST:/virtual/end GET:/reveal GET:/result",
		inProblem:      "GET,POST:/hacks GET,POST:/hack/:id",
		inAPI:          "GET:/account GET:/submissions/:id/files POST:/submissions POST:/clarifications",
	}},
	{people: []string{runner, jury, owner, organizer}, routes: map[string]string{
		ofContest: "GET:/balloons GET:/balloons/events POST:/balloons/:entrant",
	}},
	{people: []string{jury, owner, organizer}, routes: map[string]string{
		ofContest: `GET:/reveal GET,POST:/questions POST:/questions/:id/answer POST:/questions/:id/close GET:/logins POST:/logins/reset
			GET,POST:/printouts GET:/printouts/events GET:/printouts/pages
			GET,POST:/rejudge GET:/rejudge/:id GET:/rejudge/:id/events POST:/rejudge/:id/apply POST:/rejudge/:id/discard
			GET:/marks GET:/marks.csv GET:/marks.xlsx GET:/marks.zip POST:/submissions/:id/comment` + similarity,
	}},
	{people: []string{owner, organizer}, routes: map[string]string{
		ofContest: `GET: GET:/events POST:/start POST:/extend POST:/delete GET,POST:/settings GET:/results POST:/thaw POST:/finalize
			GET,POST:/problems POST:/problems/arrange POST:/problems/remove GET,POST:/entrants POST:/entrants/:entrant POST:/entrants/:entrant/extra
			POST:/problems/version POST:/problems/factors POST:/awards
			GET,POST:/access POST:/places POST:/staff POST:/staff/:account/dismiss GET,POST:/exam GET,POST:/collected
			GET,POST:/homework POST:/marks/extend GET,POST:/hacks GET,POST:/ghosts GET,POST:/hall`,
		ofProblem: `GET: POST:/upload POST:/generate POST:/practice GET:/compare POST:/description POST:/amend
			GET,POST:/hacks POST:/hacks/:id/add GET,POST:/mistakes POST:/mistakes/cancel GET,POST:/mistakes/inputs/:hash` + similarity,
		ofProblem + "/versions/:number": "GET: GET:/package GET:/files/*path GET:/statement/*path POST:/publish",
		ofProblem + "/draft": `GET,POST: POST:/discard GET:/task POST:/task/cancel GET,POST:/settings GET,POST:/statement GET:/shown/*path
			GET,POST:/programs GET:/programs/edit GET:/programs/file POST:/programs/delete POST:/programs/testlib POST:/programs/compile
			GET,POST:/tests POST:/tests/upload POST:/tests/change POST:/tests/recheck GET:/tests/view GET:/tests/file
			GET,POST:/plan POST:/plan/remove POST:/plan/default POST:/plan/run GET,POST:/strength POST:/mutants POST:/mutants/add
			GET,POST:/harden GET:/harden/findings/:hash POST:/harden/add POST:/harden/clear GET,POST:/publish POST:/publish/check`,
	}},
	{people: []string{otherTeacher, owner, organizer}, routes: map[string]string{
		"/admin": `GET: GET,POST:/bank POST:/problems GET:/problems.zip POST:/problems/new GET:/contests GET,POST:/contests/new GET,POST:/homework/new
			GET:/accounts POST:/accounts/reset GET,POST:/accounts/import GET,POST:/accounts/:account GET,POST:/groups GET,POST:/groups/:id
			GET:/gradebook GET:/gradebook.csv GET:/gradebook.xlsx GET:/gradebook.zip POST:/submissions/:id/ignore POST:/submissions/:id/solution`,
	}},
	{people: []string{organizer}, routes: map[string]string{
		"": "GET:/metrics",
		"/admin": `GET:/audit GET:/workers/events POST:/encoding POST:/testlib GET,POST:/site GET,POST:/lists/new GET,POST:/lists/:id POST:/lists/:id/delete
			POST:/accounts/registration POST:/accounts/login POST:/accounts/:account/erase
			GET,POST:/import GET:/import/events POST:/import/continue POST:/import/cancel POST:/import/discard`,
		ofProblem: "POST:/owner",
	}},
}
