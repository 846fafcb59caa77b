package kit

import (
	"encoding/json"
	"net/http"
	"regexp"
	"time"

	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/splice"
)

const (
	// streamPace merges changes that come faster than anyone can read.
	streamPace = 50 * time.Millisecond
	// StreamLifetime ends a stream now and then. The browser reconnects, and its session is checked again.
	StreamLifetime = 5 * time.Minute
	KeepAlive      = 25 * time.Second
	writeTimeout   = 30 * time.Second
)

// Update is the new content of an element with a data-live attribute.
type Update struct {
	HTML string `json:"html"`
	// Final tells the browser that nothing more will come.
	Final bool `json:"final"`
}

// Stream sends server-sent events: the current state at once, and again after each change of the topic.
func (r *Request) Stream(topic changes.Subject, current func() (Update, error)) error {
	changed, cancel := r.Hub.Subscribe(topic)
	defer cancel()
	plain := &events{r: r}
	for end := time.Now().Add(StreamLifetime); time.Now().Before(end) && r.KeepsRole(); time.Sleep(streamPace) {
		r.Viewer = r.Viewer.Again()
		state, err := current()
		if err != nil {
			return err
		}
		event, err := json.Marshal(state)
		if err != nil {
			return err
		}
		if !plain.Send(Literal("retry: 1000\ndata: "), splice.Own(event), Literal("\n\n")) || state.Final {
			break
		}
		select {
		case <-changed:
		case <-time.After(KeepAlive):
		case <-r.Ctx.Done():
			return nil
		case <-r.Stopping:
			return nil
		}
	}
	return nil
}

// KeepsRole is false once the viewer is logged out, disabled or demoted. The browser then asks again as what it is now.
func (r *Request) KeepsRole() bool {
	if r.Viewer.User == nil {
		return true
	}
	user, err := r.Auth.SessionUser(r.Ctx, r.Cookie(SessionCookie))
	return err == nil && user.Role == r.Viewer.User.Role
}

// events is an open stream of server-sent events.
type events struct {
	r *Request
	// gzip is nil for a client that does not take it.
	gzip *splice.Stream
}

var gzipAccepted = regexp.MustCompile(`(?i)(^|,)\s*gzip\s*(,|$)`)

// CompressedEvents pays where most of each event is shared.
func (r *Request) CompressedEvents() *events {
	if !gzipAccepted.MatchString(r.Gin.GetHeader("Accept-Encoding")) {
		return &events{r: r}
	}
	return &events{r, &splice.Stream{Target: r.Gin.Writer}}
}

// Send reports whether the browser is still there.
func (e *events) Send(pieces ...splice.Piece) bool {
	r := e.r
	r.Gin.Header("Content-Type", "text/event-stream")
	r.Gin.Header("X-Accel-Buffering", "no")
	if r.AllowWriting(KeepAlive+writeTimeout) != nil || r.Gin.Request.Method == http.MethodHead {
		return false
	}
	defer r.Gin.Writer.Flush()
	if e.gzip != nil {
		r.Gin.Header("Content-Encoding", "gzip")
		return e.gzip.Write(pieces...) == nil
	}
	for _, piece := range pieces {
		if _, err := r.Gin.Writer.Write(piece.Plain); err != nil {
			return false
		}
	}
	return true
}

func (e *events) Close() {
	if e.gzip != nil {
		_ = e.gzip.Close() // The browser may have gone.
	}
}

func Literal(text string) splice.Piece { return splice.Own([]byte(text)) }
