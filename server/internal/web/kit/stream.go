package kit

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/splice"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const (
	// streamPace merges changes that come faster than anyone can read.
	streamPace = 50 * time.Millisecond
	// Recheck is how soon a page shows a change that nothing publishes.
	Recheck = 5 * time.Second
	// streamLifetime ends a stream now and then. The browser reconnects by itself.
	streamLifetime = 5 * time.Minute
	// writeTimeout is longer than the time between two keep-alives.
	writeTimeout = time.Minute
	// onceHeader asks a stream for its first event only. A page whose stream was refused polls with it.
	onceHeader = "Umpire-Once"
)

// Update is the new content of an element with a data-live attribute.
type Update struct {
	HTML string `json:"html"`
	// Final tells the browser that nothing more will come.
	Final bool `json:"final"`
}

// Stream sends server-sent events: the current state at once, and again whenever it differs.
func (r *Request) Stream(subject changes.Subject, current func() (Update, error)) error {
	return r.StreamEvery(Recheck, subject, current)
}

// StreamEvery is Stream for a state that must be read again at an interval of its own.
func (r *Request) StreamEvery(recheck time.Duration, subject changes.Subject, current func() (Update, error)) error {
	return r.stream(streamPace, recheck, subject, current)
}

// StreamPaced is Stream for a state that is costly to read. It waits at least the pace between two readings.
func (r *Request) StreamPaced(pace time.Duration, subject changes.Subject, current func() (Update, error)) error {
	return r.stream(pace, Recheck, subject, current)
}

func (r *Request) stream(pace, recheck time.Duration, subject changes.Subject, current func() (Update, error)) error {
	var sent *Update
	browser := &Events{r: r}
	return browser.Follow(changes.Stream{Subject: subject, Pace: pace, CheckLogin: r.CheckLogin, Update: func() (time.Duration, error) {
		r.Viewer = r.Viewer.Again()
		state, err := current()
		if err != nil || sent != nil && state == *sent {
			return recheck, err
		}
		sent = &state
		data, _ := json.Marshal(state) // A string and a flag cannot fail.
		if err = browser.Send(splice.Own(data)); state.Final {
			err = changes.ErrEnd
		}
		return recheck, err
	}})
}

// StreamTask sends the progress of the task that work.LastTask finds. It ends with the task, and the page then loads itself again.
func (r *Request) StreamTask(problemID, kind string) error {
	return r.Stream(work.TaskSubject(problemID), func() (Update, error) {
		task, err := r.Work.LastTask(r.Ctx, problemID, kind)
		if err != nil || task == nil || !task.IsRunning() {
			return Update{Final: true}, err
		}
		// Any page's set has the partials.
		html, err := r.Fragment("error", "task-progress", task)
		return Update{HTML: string(html)}, err
	})
}

// CheckLogin ends a stream once the viewer is logged out, disabled or has lost a right. The browser then reconnects
// with the rights that it has left.
func (r *Request) CheckLogin() error {
	account := r.Viewer.Account()
	if account == nil {
		return nil
	}
	if user, err := r.Auth.SessionUser(r.Ctx, r.Cookie(SessionCookie)); err != nil || user.Person().HasLost(account.Person()) {
		return changes.ErrEnd
	}
	return nil
}

// Events is a reply of server-sent events.
type Events struct {
	r *Request
	// gzip is nil unless the events are compressed.
	gzip *splice.Stream
}

var gzipAccepted = regexp.MustCompile(`(?i)(^|,)\s*gzip\s*(,|$)`)

// CompressedEvents is for events of which most is the same for many viewers, and so is compressed only once.
func (r *Request) CompressedEvents() *Events {
	if !gzipAccepted.MatchString(r.Gin.GetHeader("Accept-Encoding")) {
		return &Events{r: r}
	}
	return &Events{r, &splice.Stream{Target: r.Gin.Writer}}
}

// Follow runs a stream whose Update calls Send.
func (e *Events) Follow(stream changes.Stream) error {
	if update := stream.Update; e.r.Gin.GetHeader(onceHeader) != "" {
		stream.Update = func() (time.Duration, error) {
			_, err := update()
			return 0, cmp.Or(err, changes.ErrEnd)
		}
	} else {
		release, err := e.r.Limits.Streams.Take(e.r.Ctx, e.r.client(), 1)
		if err != nil {
			return err
		}
		defer release()
	}
	if e.gzip != nil {
		defer e.gzip.Close()
	}
	stream.Lifetime, stream.KeepAlive = streamLifetime, func() error { return e.write(splice.Text(":\n\n")) }
	return e.r.Hub.Follow(e.r.Ctx, stream)
}

// Send sends one event, whose data is the pieces joined. It returns changes.ErrEnd if the browser has gone.
func (e *Events) Send(data ...splice.Piece) error {
	return e.write(slices.Concat([]splice.Piece{splice.Text("retry: 1000\ndata: ")}, data, []splice.Piece{splice.Text("\n\n")})...)
}

func (e *Events) write(pieces ...splice.Piece) (err error) {
	r := e.r
	r.Gin.Header("Content-Type", "text/event-stream")
	r.Gin.Header("X-Accel-Buffering", "no")
	if r.AllowWriting(writeTimeout) != nil || r.Gin.Request.Method == http.MethodHead {
		return changes.ErrEnd
	}
	if e.gzip != nil {
		r.Gin.Header("Content-Encoding", "gzip")
		err = e.gzip.Write(pieces...)
	} else {
		for _, piece := range pieces {
			_, err = r.Gin.Writer.Write(piece.Plain) // After one failure, every write fails.
		}
	}
	if r.Gin.Writer.Flush(); err != nil {
		return changes.ErrEnd
	}
	return nil
}
