package web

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
func (v boardView) Live() (template.HTML, error) {
	html, err := v.live()
	return template.HTML(html), err
}

func (r *request) showBoard(name string, fill pageMaker) error {
	seen := r.messagesSeen(&store.Contest{ID: r.gin.Param("contest")})
	html, err := amongVisitors(r, fmt.Sprint("page ", seen.UnixNano()), func(r *request) (*[]byte, error) {
		view, err := r.boardView()
		if err != nil {
			return nil, err
		}
		if view.entrant, err = r.viewer.Entrant(r.ctx, view.Contest); err != nil {
			return nil, err
		}
		var page any
		view.live = func() (string, error) {
			if view.entrant != nil {
				html, err := r.fragment(name, "live", page)
				return string(html), err
			}
			board, err := r.liveBoard(name, fill, view, nil)
			if err != nil {
				return "", err
			}
			return board.html, nil
		}
		if page, err = fill(r, view); err != nil {
			return nil, err
		}
		html, err := r.wholePage(name, page)
		return &html, err
	})
	if err == nil {
		r.gin.Data(http.StatusOK, "text/html; charset=utf-8", *html)
	}
	return err
}

// liveBoard renders once for all who have the same view, which must have no entrant. It returns last if that is current.
func (r *request) liveBoard(name string, fill pageMaker, view boardView, last *liveBoard) (*liveBoard, error) {
	key := fmt.Sprintln(name, r.translator.Tag, view.Serial, view.Frame.Phase(), view.Contest.Window(nil).HasEnded(r.viewer.Now),
		view.Frozen, view.Unfrozen, seesFrozen(r), view.Problems, r.gin.Request.URL.Query().Encode())
	if last != nil && last.key == key {
		return last, nil
	}
	return memo.Get(&r.boards, key, func() (*liveBoard, error) {
		page, err := fill(r, view)
		if err != nil {
			return nil, err
		}
		html, err := r.fragment(name, "live", page)
		board := &liveBoard{key: key, window: view.Rules.Window, html: string(html)}
		board.encoded = sync.OnceValue(board.encode)
		if paged, ok := page.(scoreboardPage); ok {
			board.inSight = paged.inSight()
		}
		return board, err
	})
}

// sharedRows are most of a page's cost, and the same for entrants as for visitors.
func (r *request) sharedRows(page scoreboardPage) (*[]boardRow, error) {
	key := fmt.Sprintln("rows", r.translator.Tag, page.Serial, page.Problems, page.query.Encode())
	return memo.Get(&r.boards, key, func() (*[]boardRow, error) {
		rows := r.boardTable(page.Standings, page.Paged.Items).Rows
		for i := range rows {
			page.link(&rows[i])
			html, err := r.fragment("scoreboard", "board-row", rows[i])
			if err != nil {
				return nil, err
			}
			rows[i].Rendered = template.HTML(html)
		}
		return &rows, nil
	})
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

// amongVisitors shares a result between visitors who ask the same within a second, while nothing is written. Of the
// request, load may use only the address, the language and what the kind holds.
func amongVisitors[T any](r *request, kind string, load func(*request) (*T, error)) (*T, error) {
	if r.viewer.User != nil {
		return load(r)
	}
	key := fmt.Sprintln(kind, r.translator.Tag, r.viewer.Now.Unix(), r.gin.Request.URL.RequestURI())
	for {
		shared, err := store.Remember(r.ctx, r.Store, key, func(ctx context.Context) (*dated[T], error) {
			forAll := *r
			forAll.ctx = ctx
			return loadDated(&forAll, load)
		})
		if err != nil {
			return nil, err
		}
		if r.viewer.Now.Before(shared.until) {
			return shared.result, nil
		}
		key += fmt.Sprintln(shared.until.UnixNano())
	}
}

// loadDated minds every contest, since the end of one can release another's problem.
func loadDated[T any](r *request, load func(*request) (*T, error)) (*dated[T], error) {
	contests, err := r.viewer.UnendedContests(r.ctx, -1)
	if err != nil {
		return nil, err
	}
	lasts := boardCheck
	for _, contest := range contests {
		lasts = min(lasts, untilNextMoment(contest.Window(nil).Window, r.viewer.Now))
	}
	result, err := load(r)
	return &dated[T]{result, r.viewer.Now.Add(lasts)}, err
}

// seesFrozen is true of a viewer whose board is not the public's.
func seesFrozen(r *request) bool {
	return r.viewer.Can(access.SeeFrozen, access.Contest(r.gin.Param("contest")))
}
