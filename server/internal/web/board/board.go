// Package board serves leaderboards: the live page, the projector, the exports and the reveal.
package board

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"html/template"
	"io"
	"net/url"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func ShowScoreboard(r *kit.Request) error { return showBoard(r, "scoreboard", fillScoreboard) }

func StreamScoreboard(r *kit.Request) error {
	if contest, err := r.PathContest(); err == nil && contest.IsReplay() {
		return streamRun(r, contest)
	}
	return streamBoard(r, "scoreboard", fillScoreboard)
}

// View is what every page with a leaderboard has.
type View struct {
	*visibility.Standings
	Frame kit.ContestFrame
	Table boardTable
	// Minute is the one at whose start the board is shown, or visibility.Present.
	Minute int
	// Unfrozen marks a board with verdicts that the public does not have.
	Unfrozen bool
	// Category is the one that the Standings are narrowed to, or empty.
	Category string
	// entrant is the viewer's, or nil in a view that is shared.
	entrant *store.Entrant
	live    func() (string, error)
	// problemsKey is a digest of the prizes, and of what a board shows of the problems.
	problemsKey string
}

// Path is the leaderboard's address.
func (v View) Path() string { return "/contests/" + v.Contest.ID + "/scoreboard" }

// FreezeMinute is the contest time at which the freeze begins.
func (v View) FreezeMinute() int {
	window := v.Rules.Window
	if v.InRun() {
		window = v.Frame.Window.Window
	}
	return window.Minute(window.Freeze)
}

// pageMaker fills in a page from its view.
type pageMaker func(*kit.Request, View) (page any, err error)

type scoreboardPage struct {
	View
	Paged                kit.Paged[standings.Row]
	Search, Organization string
	Matches              int
	// Detail is the row that the query asks to have explained.
	Detail *boardRow
	Chart  *chart
	query  url.Values
}

// Public reports whether the query asks for the public's view.
func (p scoreboardPage) Public() bool { return p.query.Get("view") == "public" }

// maxMenu is how many organizations practice's filter offers. With more, the search finds them.
const maxMenu = 200

// Menu lists the organizations to filter by.
func (p scoreboardPage) Menu() []string {
	if p.Contest.IsPractice() && len(p.Organizations) > maxMenu {
		return nil
	}
	return p.Organizations
}

// Query returns the page's query with one value changed.
func (p scoreboardPage) Query(name, value string) string {
	query := url.Values{}
	for _, kept := range []string{"q", "organization", "category", "page", "view", "entrant", "minute", name} {
		if query.Set(kept, p.query.Get(kept)); kept == name {
			query.Set(name, value)
		}
		if query.Get(kept) == "" {
			query.Del(kept)
		}
	}
	return "?" + query.Encode()
}

// QueryOf returns a query with only some of the page's values, for a link to another form of the board. It may be empty.
func (p scoreboardPage) QueryOf(names ...string) template.URL {
	query := url.Values{}
	for _, name := range names {
		if value := p.query.Get(name); value != "" {
			query.Set(name, value)
		}
	}
	return template.URL((&url.URL{RawQuery: query.Encode()}).String()) //nolint:gosec // Encoded just here.
}

// Events is the address of the page's live updates.
func (p scoreboardPage) Events() string { return p.Path() + "/events" + p.Query("", "") }

// LoadView reads the standings of the contest that the path names, as the public has them if the query says so.
func LoadView(r *kit.Request) (view View, err error) {
	if view.Frame, err = r.OpenContest("scoreboard"); err != nil {
		return view, err
	}
	contest := view.Frame.Contest
	view.Category = r.Gin.Query("category")
	reader := r.Viewer
	if r.Gin.Query("view") == "public" {
		reader = reader.Public()
	}
	view.Unfrozen = reader.Can(access.SeeFrozen, access.Contest(contest.ID)) && contest.Window(nil).IsFrozen(reader.Now) && !contest.IsReplay()
	minute, err := askedMinute(r)
	if err = cmp.Or(err, r.Viewer.CheckNoRunHidesBoard(r.Ctx, contest)); err != nil {
		return view, err
	}
	if view.Standings, view.Minute, err = reader.StandingsAt(r.Ctx, contest, minute); err != nil {
		return view, err
	}
	view.Ranking = view.InCategory(view.Category)
	digest := sha256.New()
	_, _ = fmt.Fprintln(digest, view.Prizes)
	for _, problem := range view.Problems {
		if _, _ = io.WriteString(digest, problem.Label+"\n"); view.Rules.Rule.ShowsProblems() {
			_, _ = fmt.Fprintln(digest, problem)
		}
	}
	view.problemsKey = string(digest.Sum(nil))
	return view, nil
}

func fillScoreboard(r *kit.Request, view View) (any, error) {
	page := scoreboardPage{View: view, Search: r.Gin.Query("q"), Organization: r.Gin.Query("organization"), query: r.Gin.Request.URL.Query()}
	found := view.Search(page.Search, page.Organization)
	page.Matches, page.Paged = len(found), kit.PageOf(r, found)
	rows, err := sharedRows(r, page)
	if err != nil {
		return nil, err
	}
	page.Table = loadBoardTable(r, view.Standings, nil).withTotals(view.Standings)
	page.Table.Rows = *rows
	page.Table.Linked = !view.Contest.Archived
	if row := view.Find(page.explained()); row != nil {
		page.Detail = page.Table.explained(*row)
	}
	page.Chart = newChart(view.Standings, found, view.Contest.Window(nil).HasEnded(r.Viewer.Now) && !view.IsPast())
	own, err := resultsOf(view.entrant, view, page.inSight())
	if own.Row != nil {
		page.add(own)
	}
	return page, err
}

// explained is the entrant whose row the query asks about, or 0.
func (p scoreboardPage) explained() int64 {
	id, _ := strconv.ParseInt(p.query.Get("entrant"), 10, 64)
	return id
}

func (p *scoreboardPage) link(row *boardRow) {
	row.Link = p.Query("entrant", strconv.FormatInt(row.ID, 10)) + "#detail"
}

const projectorRows = 12

// ShowProjector serves everyone as a visitor: the hall sees the screen, whoever is logged in.
func ShowProjector(r *kit.Request) error {
	r.Viewer = r.Viewer.Public()
	return showBoard(r, "projector", fillProjector)
}

func StreamProjector(r *kit.Request) error {
	r.Viewer = r.Viewer.Public()
	return streamBoard(r, "projector", fillProjector)
}

type projectorPage struct {
	View
	Number, Next, Count int
	Announcements       []announcement
}

func fillProjector(r *kit.Request, view View) (any, error) {
	rows := view.Rows
	page := projectorPage{View: view, Count: max(1, (len(rows)+projectorRows-1)/projectorRows)}
	number, _ := strconv.Atoi(r.Gin.Query("page"))
	page.Number = min(max(number, 1), page.Count)
	page.Next = page.Number%page.Count + 1
	rows = rows[(page.Number-1)*projectorRows:]
	page.Table = loadBoardTable(r, view.Standings, rows[:min(len(rows), projectorRows)])
	messages, err := r.Viewer.Messages(r.Ctx, view.Contest)
	page.Announcements = latestAnnouncements(messages)
	return page, err
}
