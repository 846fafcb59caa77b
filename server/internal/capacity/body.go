package capacity

import (
	"io"
	"net/http"
	"time"
)

const (
	// A body of up to smallBody bytes takes no bytes from the quota, so that large ones cannot shut out logins and usual sources.
	smallBody = 32 << 10
	// largestBody is the most that a handler keeps in memory. Longer uploads go to disk.
	largestBody = 4 << 20
	// BodyTime is how long a body that is counted as unfinished may take to arrive, and shortBodyTime how long any other may.
	BodyTime, shortBodyTime = time.Minute, 3 * time.Second
)

// AdmitBody counts a request's body as unfinished until it has been read, and its bytes until release. The bytes are
// taken beforehand, by the length that the client declares, so that no form is refused when half of it has been read.
func (l *Limits) AdmitBody(writer http.ResponseWriter, request *http.Request, client Client) (release func(), err error) {
	size, free := int(min(request.ContentLength, largestBody)), func() {}
	if size == 0 {
		return free, nil
	} else if size < 0 {
		size = largestBody
	}
	// Staff upload many packages at once, which take no memory.
	if size > smallBody && !client.Staff {
		if free, err = l.bodyBytes.Take(request.Context(), client, size); err != nil {
			return nil, err
		}
	}
	// One too many is only hurried. To refuse it would let stalled forms shut out a whole hall's logins.
	body := &watchedBody{ReadCloser: request.Body}
	if body.finish, err = l.bodies.Take(request.Context(), client, 1); err != nil {
		allowReading(writer, shortBodyTime)
		return free, nil //nolint:nilerr // It is admitted.
	}
	allowReading(writer, BodyTime)
	request.Body = body
	return func() {
		if !body.ended {
			allowReading(writer, shortBodyTime)
		}
		body.finish()
		free()
	}, nil
}

// HurryBodies bounds the wait for a body that is not admitted. net/http reads it before it replies, and no quota counts
// the connection meanwhile.
func HurryBodies(next http.Handler) http.Handler {
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		// HTTP/2 waits for no unread body, and cannot extend a deadline that has passed.
		if request.ContentLength != 0 && request.ProtoMajor == 1 {
			allowReading(writer, shortBodyTime)
		}
		// A copy, since net/http looks at the original's body to see how much of it is left.
		next.ServeHTTP(writer, request.WithContext(request.Context()))
	})
}

func allowReading(writer http.ResponseWriter, duration time.Duration) {
	_ = http.NewResponseController(writer).SetReadDeadline(time.Now().Add(duration)) // It fails once the client has left.
}

type watchedBody struct {
	io.ReadCloser
	finish func()
	ended  bool
}

func (b *watchedBody) Read(into []byte) (int, error) {
	count, err := b.ReadCloser.Read(into)
	if err != nil {
		b.ended = true
		b.finish()
	}
	return count, err
}
