package board

import (
	"bytes"
	"time"

	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/splice"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// boardPace is the least time between two updates for one viewer. It leaves a verdict time to arrive within a second.
const boardPace = 500 * time.Millisecond

// streamBoard sends the block "live" of a page, which all viewers share, together with the viewer's own row. It sends
// only when either differs from what the viewer has, so another entrant's hidden verdict causes no event. The login is
// checked by ownPart.follow, which spares most updates that query.
func streamBoard(r *kit.Request, name string, fill pageMaker) error {
	browser, sent, own := r.CompressedEvents(), &liveBoard{}, &ownPart{}
	update := func() (time.Duration, error) {
		r.Viewer = r.Viewer.Again()
		sentOwn := own.encoded
		shared, err := loadSharedBoard(r, name, fill, sent)
		if err != nil {
			return 0, err
		}
		board := shared.board
		if err = own.follow(r, shared.view, board.inSight); err == nil && (board.html != sent.html || !bytes.Equal(own.encoded, sentOwn)) {
			err = browser.Send(splice.Text(`{"own":`), splice.Own(own.encoded), splice.Text(`,"html":`), board.encoded(), splice.Text("}"))
		}
		sent = board
		return r.Viewer.Now.Add(untilNextMoment(board.window, r.Viewer.Now)).Sub(r.Store.Now()), err
	}
	return browser.Follow(changes.Stream{Subject: changes.Contest(r.Gin.Param("contest")), Pace: boardPace, Update: update})
}

// sharedBoard has nothing of the viewer's own.
type sharedBoard struct {
	view  View
	board *liveBoard
}

// loadSharedBoard loads the public's board, unless the viewer may see frozen verdicts. If it is open to strangers,
// its viewers share one load.
func loadSharedBoard(r *kit.Request, name string, fill pageMaker, last *liveBoard) (*sharedBoard, error) {
	load := func(r *kit.Request) (*sharedBoard, error) {
		view, err := LoadView(r)
		if err != nil {
			return nil, err
		}
		board, err := loadLiveBoard(r, name, fill, view, last)
		return &sharedBoard{view, board}, err
	}
	if seesFrozen(r) {
		return load(r)
	}
	reader := *r
	reader.Viewer = r.Viewer.Stranger()
	if shared, err := amongVisitors(&reader, "live", load); refusal.Of(err) == nil {
		return shared, err
	}
	reader.Viewer = r.Viewer.Public()
	return load(&reader)
}

// untilNextMoment is the time to the start, the freeze or the end, but at most kit.Recheck.
func untilNextMoment(window standings.Window, now time.Time) time.Duration {
	wait := kit.Recheck
	for _, moment := range []time.Time{window.Start, window.Freeze, window.End} {
		if moment.After(now) {
			wait = min(wait, moment.Sub(now))
		}
	}
	return wait
}
