package board

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/splice"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// liveBoard is the block "live" of a page with a leaderboard.
type liveBoard struct {
	// key holds all that the block was rendered from.
	key    string
	window standings.Window
	html   string
	// encoded is html as a JSON string.
	encoded func() splice.Piece
	inSight []int64
}

// Live renders the page's block "live", or takes it from another viewer.
func (v View) Live() (template.HTML, error) {
	html, err := v.live()
	return template.HTML(html), err
}

func showBoard(r *kit.Request, name string, fill pageMaker) error {
	seen := r.MessagesSeen(&store.Contest{ID: r.Gin.Param("contest")})
	html, err := amongVisitors(r, fmt.Sprint("page ", seen.UnixNano()), func(r *kit.Request) (*[]byte, error) {
		view, err := LoadView(r)
		if err != nil {
			return nil, err
		}
		if view.entrant, err = r.Viewer.Entrant(r.Ctx, view.Contest); err != nil {
			return nil, err
		}
		var page any
		view.live = func() (string, error) {
			if view.entrant != nil {
				html, err := r.Fragment(name, "live", page)
				return string(html), err
			}
			board, err := loadLiveBoard(r, name, fill, view, nil)
			if err != nil {
				return "", err
			}
			return board.html, nil
		}
		if page, err = fill(r, view); err != nil {
			return nil, err
		}
		html, err := r.WholePage(name, page)
		return &html, err
	})
	if err == nil {
		r.Gin.Data(http.StatusOK, "text/html; charset=utf-8", *html)
	}
	return err
}

// loadLiveBoard renders once for all who have the same view, which must have no entrant. It returns last if that is current.
func loadLiveBoard(r *kit.Request, name string, fill pageMaker, view View, last *liveBoard) (*liveBoard, error) {
	key := fmt.Sprintln(name, r.Translator.Tag, view.Serial, view.Frame.Phase(), view.Contest.Window(nil).HasEnded(r.Viewer.Now),
		view.Frozen, view.Unfrozen, seesFrozen(r), view.problemsKey, r.Gin.Request.URL.Query().Encode())
	if name == "projector" { // It shows the announcements too.
		revisions, err := r.Store.Revisions(r.Ctx, view.Contest.ID)
		if err != nil {
			return nil, err
		}
		key += fmt.Sprintln(revisions.Messages)
	}
	if last != nil && last.key == key {
		return last, nil
	}
	return memo.Get(&r.Boards, key, func() (*liveBoard, error) {
		page, err := fill(r, view)
		if err != nil {
			return nil, err
		}
		html, err := r.Fragment(name, "live", page)
		board := &liveBoard{key: key, window: view.Rules.Window, html: string(html)}
		board.encoded = sync.OnceValue(board.encode)
		if paged, ok := page.(scoreboardPage); ok {
			board.inSight = paged.inSight()
		}
		return board, err
	})
}

// sharedRows renders a page's rows once for entrants and visitors alike, since they are most of its cost.
func sharedRows(r *kit.Request, page scoreboardPage) (*[]boardRow, error) {
	key := fmt.Sprintln("rows", r.Translator.Tag, page.Serial, page.problemsKey, page.query.Encode())
	render := func() (*[]boardRow, error) {
		rows := loadBoardTable(r, page.Standings, page.Paged.Items).Rows
		for i := range rows {
			page.link(&rows[i])
			html, err := r.Fragment("scoreboard", "board-row", rows[i])
			if err != nil {
				return nil, err
			}
			rows[i].Rendered = template.HTML(html)
		}
		return &rows, nil
	}
	if page.Contest.IsReplay() { // Nobody shares a run's rows, so they would only push others out.
		return render()
	}
	return memo.Get(&r.Boards, key, render)
}

func (b *liveBoard) encode() splice.Piece {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(b.html) // A string and a buffer cannot fail.
	return splice.Shared(bytes.TrimSpace(encoded.Bytes()))
}

// dated is a result that holds until a contest starts, freezes or ends.
type dated[T any] struct {
	result *T
	until  time.Time
}

// amongVisitors shares load's result between visitors who ask for the same address, in the same language and second,
// until the database changes. Anything else of the request that load uses must be part of kind.
func amongVisitors[T any](r *kit.Request, kind string, load func(*kit.Request) (*T, error)) (*T, error) {
	if r.Viewer.Crowd() == "" {
		return load(r)
	}
	key := fmt.Sprintln(kind, r.Viewer.Crowd(), r.Translator.Tag, r.Viewer.Now.Unix(), r.Gin.Request.URL.RequestURI())
	for {
		shared, err := store.Remember(r.Ctx, r.Store, key, func(ctx context.Context) (*dated[T], error) {
			forAll := *r
			forAll.Ctx = ctx
			return loadDated(&forAll, load)
		})
		if err != nil {
			return nil, err
		}
		if r.Viewer.Now.Before(shared.until) {
			return shared.result, nil
		}
		key += fmt.Sprintln(shared.until.UnixNano())
	}
}

// loadDated takes every contest's times into account, since the end of one can release another's problem.
func loadDated[T any](r *kit.Request, load func(*kit.Request) (*T, error)) (*dated[T], error) {
	contests, err := r.Store.UnendedContests(r.Ctx, nil, r.Viewer.Now, -1)
	if err != nil {
		return nil, err
	}
	lasts := kit.Recheck
	for _, contest := range contests {
		lasts = min(lasts, untilNextMoment(contest.Window(nil).Window, r.Viewer.Now))
	}
	result, err := load(r)
	return &dated[T]{result, r.Viewer.Now.Add(lasts)}, err
}

// seesFrozen is true of a viewer whose board is not the public's.
func seesFrozen(r *kit.Request) bool {
	return r.Viewer.Can(access.SeeFrozen, access.Contest(r.Gin.Param("contest")))
}
