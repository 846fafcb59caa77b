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
	// feedPace merges changes that come close together. feedRecheck finds those that come with time, such as the start.
	feedPace    = 200 * time.Millisecond
	feedRecheck = time.Second
	// maxBatches is how often a feed with stream=false tries to catch up with a contest that keeps changing.
	maxBatches = 3
)

var errStopping = refuse(http.StatusServiceUnavailable, "the server is stopping")

type event struct {
	Type  string  `json:"type"`
	ID    *string `json:"id"`
	Data  any     `json:"data"`
	Token string  `json:"token"`
}

// name tells an event from the others that have the same cursor.
func (e event) name() string {
	if e.ID == nil {
		return e.Type
	}
	return e.Type + "_" + *e.ID
}

// feed is one reader's connection.
type feed struct {
	*request
	journal  *journal
	audience string
	cursor   cursor
	// resumedAfter names the event whose token the reader gave, until the first events are sent.
	resumedAfter string
	out          *bufio.Writer
	// pending is the latest event. It is written only when the next is known, so that the last event of a submission or
	// a batch gets a cursor that is past it.
	pending *event
}

func streamFeed(r *request) error {
	follows, err := strconv.ParseBool(r.gin.DefaultQuery("stream", "true"))
	if err != nil {
		return refuse(http.StatusBadRequest, "stream is true or false, not %.60q", r.gin.Query("stream"))
	}
	audience, personal, quotas := r.audience()
	f := &feed{request: r, audience: audience, out: bufio.NewWriterSize(r, bufferBytes)}
	if token, resumes := r.gin.GetQuery("since_token"); resumes {
		if f.cursor, f.resumedAfter, err = r.readToken(audience, token); err != nil {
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
	if err := f.startOver(); err != nil {
		return err
	}
	if follows {
		return f.follow()
	}
	for range maxBatches {
		if sent, err := f.catchUp(); err != nil || !sent.partial {
			return err
		}
		if err := f.checkLogin(); err != nil {
			return err
		}
	}
	return nil
}

func (f *feed) follow() error {
	return f.Hub.Follow(f.ctx, changes.Stream{
		Subject: changes.Contest(f.view.Contest.ID), Pace: feedPace, CheckLogin: f.checkLogin,
		Update: func() (time.Duration, error) {
			sent, err := f.catchUp()
			if err == nil && sent.isLast() {
				err = changes.ErrEnd
			}
			return feedRecheck, err
		},
		KeepAlive: func() error {
			_ = f.out.WriteByte('\n') // Flushing reports a failure.
			return f.flush()
		},
	})
}

// startOver empties the collections of a reader whose token is from a journal that is gone, as after a restart. What
// was deleted meanwhile is then gone for the reader too.
func (f *feed) startOver() error {
	if f.cursor.epoch == f.journal.epoch {
		return nil
	}
	if f.resumedAfter = ""; f.cursor.epoch != "" {
		for _, c := range slices.Backward(collections) {
			if err := f.send(event{Type: c.name, Data: []object{}}); err != nil {
				return err
			}
		}
	}
	err := f.writePending()
	f.cursor = cursor{epoch: f.journal.epoch}
	return err
}

// checkLogin fails once the caller's credentials are no longer good.
func (f *feed) checkLogin() error {
	if f.caller == nil {
		return nil
	}
	user, err := f.Auth.Renew(f.ctx, f.caller)
	f.viewer = visibility.For(f.Store, user)
	return err
}

// refresh brings the journal up to date. It fails at shutdown, so that a long batch does not hold the server up.
func (f *feed) refresh() error {
	select {
	case <-f.Hub.Stopping:
		return errStopping
	default:
		return f.journal.refresh(f.ctx, f.service, f.viewer.Again(), f.view.Contest.ID)
	}
}

// send takes the events that lie between two positions of the cursor. A reader who resumed among them gets only the rest.
func (f *feed) send(events ...event) error {
	if f.resumedAfter != "" && len(events) > 0 {
		events = events[1+slices.IndexFunc(events, func(e event) bool { return e.name() == f.resumedAfter }):]
		f.resumedAfter = ""
	}
	for _, next := range events {
		if err := f.writePending(); err != nil {
			return err
		}
		f.pending = &next
	}
	return nil
}

func (f *feed) writePending() error {
	line := f.pending
	if line == nil {
		return nil
	}
	line.Token, f.pending = f.token(f.audience, f.cursor, line.name()), nil
	return json.NewEncoder(f.out).Encode(line)
}

func (f *feed) flush() error {
	if err := errors.Join(f.writePending(), f.out.Flush()); err != nil {
		return err
	}
	f.gin.Writer.Flush()
	return nil
}
