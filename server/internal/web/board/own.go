package board

import (
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// rowsInSight is how many of a page's first rows need no pinned copy to be found.
const rowsInSight = 8

// ownResults are all that the viewer's own part of a board is rendered from. Row is nil if the viewer is not on it.
type ownResults struct {
	Row             *standings.Row
	Award           standings.Award
	Rules           standings.Rules
	ProblemsKey     string
	Private, Pinned bool
}

func resultsOf(entrant *store.Entrant, view View, inSight []int64) (ownResults, error) {
	row, err := view.RowOf(entrant)
	if row == nil {
		return ownResults{}, err
	}
	return ownResults{row, view.Awards()[row.ID], view.Rules, view.problemsKey, view.Frozen, view.Frozen || !slices.Contains(inSight, row.ID)}, nil
}

// inSight lists the entrants at the top of the page.
func (p scoreboardPage) inSight() (ids []int64) {
	for _, row := range p.Paged.Items[:min(len(p.Paged.Items), rowsInSight)] {
		ids = append(ids, row.ID)
	}
	return ids
}

// add marks the viewer's row, pins it, and explains it if the query asks. For a live update, board.js does the same.
func (p *scoreboardPage) add(own ownResults) {
	row := p.Table.row(*own.Row)
	row.Own, row.Private = true, own.Private
	if place := slices.IndexFunc(p.Table.Rows, func(shown boardRow) bool { return shown.ID == row.ID }); place >= 0 {
		p.Table.Rows = slices.Clone(p.Table.Rows)
		p.Table.Rows[place].Own, p.Table.Rows[place].Rendered = true, ""
	}
	if p.link(&row); own.Pinned {
		p.Table.Pinned = &row
	}
	if p.explained() == row.ID {
		p.Detail = p.Table.explained(*own.Row)
		p.Detail.Private = own.Private
	}
}

// ownUpdate is what a live update has for one entrant alone. Pinned and Detail are HTML, or empty.
type ownUpdate struct {
	Entrant int64  `json:"entrant"`
	Pinned  string `json:"pinned"`
	Detail  string `json:"detail"`
}

// ownPart follows the viewer's row for one stream.
type ownPart struct {
	entrant *store.Entrant
	checked time.Time
	results ownResults
	// encoded is an ownUpdate, or null.
	encoded []byte
}

// follow brings encoded up to date, and ends the stream if the viewer's login no longer holds. While an entrant's row
// stays the same, the database is asked only once in kit.Recheck. Other viewers are checked at every update: an
// organizer's whole board is secret, and anyone else may just have entered.
func (o *ownPart) follow(r *kit.Request, view View, inSight []int64) (err error) {
	if o.entrant != nil && !seesFrozen(r) && r.Viewer.Now.Sub(o.checked) < kit.Recheck {
		if results, err := resultsOf(o.entrant, view, inSight); err != nil || reflect.DeepEqual(results, o.results) {
			return err
		}
	}
	if err := r.CheckLogin(); err != nil {
		return err
	}
	if err := r.Viewer.CheckNoRunHidesBoard(r.Ctx, view.Contest); err != nil { // The shared board was read as a stranger.
		return err
	}
	o.checked = r.Viewer.Now
	if o.entrant, err = r.Viewer.Entrant(r.Ctx, view.Contest); err != nil {
		return err
	}
	results, err := resultsOf(o.entrant, view, inSight)
	if err != nil || o.encoded != nil && reflect.DeepEqual(results, o.results) {
		return err
	}
	if results.Row != nil {
		results.Row = new(*results.Row) // A pointer into the ranking would keep all its rows in memory.
	}
	update, err := loadOwnUpdate(r, view, results)
	if err == nil {
		o.results = results
		o.encoded, err = json.Marshal(update)
	}
	return err
}

func loadOwnUpdate(r *kit.Request, view View, own ownResults) (*ownUpdate, error) {
	if own.Row == nil {
		return nil, nil
	}
	view.Table = loadBoardTable(r, view.Standings, nil)
	page := scoreboardPage{View: view, query: r.Gin.Request.URL.Query()}
	page.add(own)
	pinned, err := r.Fragment("scoreboard", "board-pinned", page.Table)
	if err != nil {
		return nil, err
	}
	detail, err := r.Fragment("scoreboard", "detail", page)
	return &ownUpdate{own.Row.ID, string(pinned), string(detail)}, err
}
