package capacity

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"net/http"
	"time"
)

const (
	// An export's reader is cut off if it takes nothing for maxStall, or has not taken all after maxDuration.
	maxStall, maxDuration = 30 * time.Second, 10 * time.Minute
	partBytes             = 64 << 10
)

// Export streams what write writes, such as a whole leaderboard. That can be large, and anyone may ask for it, so only a
// few run at once. Writing fails once the client has left or is too slow.
func (l *Limits) Export(w http.ResponseWriter, r *http.Request, client Client, write func(io.Writer) error) error {
	release, err := l.exports.Take(r.Context(), client, 1)
	if err != nil {
		return err
	}
	defer release()
	to := &reader{ResponseWriter: w, request: r, end: time.Now().Add(maxDuration)}
	out := bufio.NewWriterSize(to, partBytes)
	if err = write(out); err == nil {
		err = out.Flush()
	}
	if errors.Is(err, errOnlyHead) {
		return nil
	} else if err != nil && to.begun {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now()) // Breaks the connection, so that no part passes for the whole.
	}
	return err
}

// errOnlyHead ends the reply to HEAD, whose body would be made in full for nobody.
var errOnlyHead = errors.New("the client wants no body")

// reader is the client's end of an export.
type reader struct {
	http.ResponseWriter
	request *http.Request
	end     time.Time
	begun   bool
}

func (r *reader) Write(part []byte) (int, error) {
	if r.request.Method == http.MethodHead {
		return 0, errOnlyHead
	}
	deadline := time.Now().Add(min(maxStall, time.Until(r.end)))
	if err := cmp.Or(r.request.Context().Err(), http.NewResponseController(r.ResponseWriter).SetWriteDeadline(deadline)); err != nil {
		return 0, err
	}
	r.begun = true
	return r.ResponseWriter.Write(part)
}
