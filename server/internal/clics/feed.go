package clics

import (
	"bufio"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/changes"
)

const (
	// feedPace merges changes that come close together. feedCheck finds those that nobody signals, such as the start.
	feedPace  = 200 * time.Millisecond
	feedCheck = time.Second
	keepAlive = 25 * time.Second
	// maxRounds bounds the tries to end a feed on a moment at which nothing was changing.
	maxRounds = 3
)

var errStopping = refuse(http.StatusServiceUnavailable, "the server is stopping")

type event struct {
	Type  string  `json:"type"`
	ID    *string `json:"id"`
	Data  any     `json:"data"`
	Token string  `json:"token"`
}

// feed is one reader's connection.
type feed struct {
	*request
	journal  *journal
	audience string
	cursor   cursor
	out      *bufio.Writer
	// held is the latest event. It waits for the next, so that its token can tell all that it completes.
	held *event
	// token is that of signed.
	token  string
	signed cursor
}

func streamFeed(r *request) error {
	follows, err := strconv.ParseBool(r.gin.DefaultQuery("stream", "true"))
	if err != nil {
		return refuse(http.StatusBadRequest, "stream is true or false, not %.60q", r.gin.Query("stream"))
	}
	audience, personal, quotas := r.audience()
	f := &feed{request: r, audience: audience, out: bufio.NewWriterSize(r, bufferBytes)}
	if token, resumes := r.gin.GetQuery("since_token"); resumes {
		if f.cursor, err = r.cursorOf(audience, token); err != nil {
			return err
		}
	}
	var leave func()
	if f.journal, leave, err = r.feeds.join(audience, personal, quotas); err != nil {
		return err
	}
	defer leave()
	r.gin.Header("Content-Type", "application/x-ndjson")
	r.gin.Header("X-Accel-Buffering", "no")
	if r.gin.Request.Method == http.MethodHead {
		return nil
	}
	return f.run(follows)
}

func (f *feed) run(follows bool) error {
	changed, cancel := f.Hub.Subscribe(changes.Contest(f.view.Contest.ID))
	defer cancel()
	if err := f.startOver(); err != nil {
		return err
	}
	alive := time.Tick(keepAlive) // Its pace depends on nothing, and so tells nothing.
	for round := 1; ; round++ {
		whole, ended, err := f.catchUp()
		if err != nil || ended || !follows && (whole || round == maxRounds) {
			return err
		}
		if !follows {
			continue
		}
		time.Sleep(feedPace)
		select {
		case <-changed:
		case <-time.After(feedCheck):
		case <-alive:
			_ = f.out.WriteByte('\n') // The next flush reports a failure.
		case <-f.ctx.Done():
			return nil
		case <-f.Stopping:
			return nil
		}
	}
}

// startOver empties the collections of a reader whose token is from a journal that is gone, as after a restart. What
// was deleted meanwhile is then gone for the reader too.
func (f *feed) startOver() error {
	if f.cursor.epoch == f.journal.epoch {
		return nil
	}
	if f.cursor.epoch != "" {
		for _, c := range slices.Backward(collections) {
			if err := f.send(event{Type: c.name, Data: []object{}}); err != nil {
				return err
			}
		}
	}
	err := f.release()
	f.cursor = cursor{epoch: f.journal.epoch}
	return err
}

// refresh fails once the caller's credentials are no longer good.
func (f *feed) refresh() error {
	select {
	case <-f.Stopping:
		return errStopping
	default:
	}
	viewer := f.viewer.Again()
	if f.caller != nil {
		user, err := f.Auth.Renew(f.ctx, f.caller)
		if err != nil {
			return err
		}
		viewer = visibility.For(f.Store, user)
	}
	return f.journal.refresh(f.ctx, f.service, viewer, f.view.Contest.ID)
}

func (f *feed) send(events ...event) error {
	for _, next := range events {
		if err := f.release(); err != nil {
			return err
		}
		f.held = &next
	}
	return nil
}

func (f *feed) release() error {
	if f.held == nil {
		return nil
	}
	if f.token == "" || f.signed != f.cursor {
		f.token, f.signed = f.service.token(f.audience, f.cursor), f.cursor
	}
	line := f.held
	line.Token, f.held = f.token, nil
	return json.NewEncoder(f.out).Encode(line)
}

func (f *feed) flush() error {
	if err := errors.Join(f.release(), f.out.Flush()); err != nil {
		return err
	}
	f.gin.Writer.Flush()
	return nil
}
