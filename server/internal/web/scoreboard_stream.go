package web

import (
	"bytes"
	"time"

	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/splice"
	"github.com/umpire-judge/umpire/server/internal/standings"
)

const (
	// boardPace is the least time between two updates for one viewer. It leaves a verdict time to arrive within a second.
	boardPace = 500 * time.Millisecond
	// boardCheck finds the changes that nobody signals, such as another process's.
	boardCheck = 5 * time.Second
)

// streamBoard sends the block "live" of a page as all share it, with the viewer's own part beside it, whenever either
// differs from what the viewer has. So another's hidden verdict causes no event, and it does not move the comments that
// keep the connection open either.
func (r *request) streamBoard(name string, fill pageMaker) error {
	changed, cancel := r.Hub.Subscribe(live.Contest(r.gin.Param("contest")))
	defer cancel()
	browser := r.compressedEvents()
	defer browser.close()
	sent, own := &liveBoard{}, &ownPart{}
	alive, lifetime := time.Tick(keepAlive), time.After(streamLifetime)
	for {
		r.viewer = r.viewer.Again()
		sentOwn := own.encoded
		shared, err := r.sharedBoard(name, fill, sent)
		if err != nil {
			return err
		}
		board := shared.board
		if loggedIn, err := own.follow(r, shared.view, board.inSight); err != nil || !loggedIn {
			return err
		}
		if board.html != sent.html || !bytes.Equal(own.encoded, sentOwn) {
			if !browser.send(literal("retry: 1000\ndata: {\"own\":"), splice.Own(own.encoded), literal(`,"html":`), board.encoded(), literal("}\n\n")) {
				return nil
			}
		}
		sent = board
		paced := time.After(r.viewer.Now.Add(boardPace).Sub(r.Store.Now()))
		select {
		case <-changed:
		case <-time.After(r.viewer.Now.Add(untilNextMoment(board.window, r.viewer.Now)).Sub(r.Store.Now())):
		case <-alive:
			if !browser.send(literal(":\n\n")) {
				return nil
			}
		case <-lifetime:
			return nil
		case <-r.ctx.Done():
			return nil
		case <-r.Stopping:
			return nil
		}
		<-paced
	}
}

// sharedBoard has nothing of the viewer's own.
type sharedBoard struct {
	view  boardView
	board *liveBoard
}

// sharedBoard is the visitors' for all but organizers.
func (r *request) sharedBoard(name string, fill pageMaker, last *liveBoard) (*sharedBoard, error) {
	reader := *r
	if !seesFrozen(r) {
		reader.viewer = r.viewer.Public()
	}
	return amongVisitors(&reader, "live", func(r *request) (*sharedBoard, error) {
		view, err := r.boardView()
		if err != nil {
			return nil, err
		}
		board, err := r.liveBoard(name, fill, view, last)
		return &sharedBoard{view, board}, err
	})
}

// untilNextMoment is the time to the start, the freeze or the end, but at most boardCheck.
func untilNextMoment(window standings.Window, now time.Time) time.Duration {
	wait := boardCheck
	for _, moment := range []time.Time{window.Start, window.Freeze, window.End} {
		if moment.After(now) {
			wait = min(wait, moment.Sub(now))
		}
	}
	return wait
}
