package board

import (
	"bytes"
	"time"

	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/splice"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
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
func streamBoard(r *kit.Request, name string, fill pageMaker) error {
	changed, cancel := r.Hub.Subscribe(changes.Contest(r.Gin.Param("contest")))
	defer cancel()
	browser := r.CompressedEvents()
	defer browser.Close()
	sent, own := &liveBoard{}, &ownPart{}
	alive, lifetime := time.Tick(kit.KeepAlive), time.After(kit.StreamLifetime)
	for {
		r.Viewer = r.Viewer.Again()
		sentOwn := own.encoded
		shared, err := loadSharedBoard(r, name, fill, sent)
		if err != nil {
			return err
		}
		board := shared.board
		if loggedIn, err := own.follow(r, shared.view, board.inSight); err != nil || !loggedIn {
			return err
		}
		if board.html != sent.html || !bytes.Equal(own.encoded, sentOwn) {
			if !browser.Send(kit.Literal("retry: 1000\ndata: {\"own\":"), splice.Own(own.encoded), kit.Literal(`,"html":`), board.encoded(), kit.Literal("}\n\n")) {
				return nil
			}
		}
		sent = board
		paced := time.After(r.Viewer.Now.Add(boardPace).Sub(r.Store.Now()))
		select {
		case <-changed:
		case <-time.After(r.Viewer.Now.Add(untilNextMoment(board.window, r.Viewer.Now)).Sub(r.Store.Now())):
		case <-alive:
			if !browser.Send(kit.Literal(":\n\n")) {
				return nil
			}
		case <-lifetime:
			return nil
		case <-r.Ctx.Done():
			return nil
		case <-r.Stopping:
			return nil
		}
		<-paced
	}
}

// loadSharedBoard has nothing of the viewer's own.
type sharedBoard struct {
	view  boardView
	board *liveBoard
}

// loadSharedBoard is the visitors' for all but organizers.
func loadSharedBoard(r *kit.Request, name string, fill pageMaker, last *liveBoard) (*sharedBoard, error) {
	reader := *r
	if !seesFrozen(r) {
		reader.Viewer = r.Viewer.Public()
	}
	return amongVisitors(&reader, "live", func(r *kit.Request) (*sharedBoard, error) {
		view, err := loadBoardView(r)
		if err != nil {
			return nil, err
		}
		board, err := loadLiveBoard(r, name, fill, view, last)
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
