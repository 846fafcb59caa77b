package capacity

import (
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// fill takes from a quota until it refuses, and returns how often it could.
func fill(t *testing.T, q *Quota, client func(i int) Client) (taken int) {
	for ; ; taken++ {
		if _, err := q.Take(t.Context(), client(taken), 1); err != nil {
			return taken
		}
	}
}

// These are the figures of docs/limits.md.
func TestEachGroupHasItsShare(t *testing.T) {
	groups := []func(int) Client{
		func(int) Client { return Client{Account: 1} },
		func(i int) Client { return Client{Account: int64(i + 1)} },
		func(int) Client { return Client{} },
		func(i int) Client { return Client{Address: fmt.Sprint(i)} },
		func(i int) Client { return Client{Account: int64(i + 1), Address: fmt.Sprint(i)} },
	}
	for descriptors, want := range map[int]string{
		524288: "32000 [40 1500 1500 8000 16000] [40 1500 750 1000 2000] [40 1500 750 1000 2000]",
		1024:   "672 [40 252 126 168 336] [21 63 31 42 84] [24 72 36 48 96]",
	} {
		synctest.Test(t, func(t *testing.T) {
			var streams, forms, downloads []int
			for _, group := range groups {
				l := share(descriptors, 2)
				streams, forms = append(streams, fill(t, l.Streams, group)), append(forms, fill(t, l.bodies, group))
				downloads = append(downloads, fill(t, l.Downloads, group))
				if staff := fill(t, l.Streams, func(int) Client { return Client{Account: -1, Staff: true} }); staff != perAccount {
					t.Errorf("a crowd left an organizer %d streams", staff)
				}
			}
			if got := fmt.Sprint(share(descriptors, 2).Connections, streams, forms, downloads); got != want {
				t.Errorf("with %d descriptors: %s, want %s", descriptors, got, want)
			}
		})
	}
}

func TestAHallHasAllItsStreams(t *testing.T) {
	descriptors := 1024
	for share(descriptors, 2).Connections < HallConnections {
		descriptors++
	}
	if visitors := fill(t, share(descriptors, 2).Streams, func(int) Client { return Client{} }); visitors < 1000 {
		t.Errorf("%d visitors have a stream", visitors)
	}
}

func TestBodiesHoldTheirPlaceUntilReadAndTheirBytesUntilReleased(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := share(524288, 2)
		var releases []func()
		admit := func(length int64) (*http.Request, error) {
			request := httptest.NewRequest(http.MethodPost, "/", strings.NewReader("a"))
			request.ContentLength = length
			release, err := l.AdmitBody(httptest.NewRecorder(), request, Client{Account: 1})
			if err == nil {
				releases = append(releases, release)
			}
			return request, err
		}
		request, err := admit(smallBody)
		if err != nil || len(l.bodies.held) == 0 {
			t.Fatalf("an unread body has no place: %v", err)
		}
		if _, _ = io.Copy(io.Discard, request.Body); len(l.bodies.held) > 0 {
			t.Error("a body that has been read keeps its place")
		}
		for i, length := range []int64{-1, largestBody, 1 << 40, largestBody, smallBody + 1} {
			if _, err := admit(length); (err == nil) != (i < 4) {
				t.Errorf("a body of %d bytes after %d large ones: %v", length, i, err)
			}
		}
		time.AfterFunc(briefWait/2, releases[len(releases)-1])
		for _, length := range []int64{largestBody, smallBody} {
			if _, err := admit(length); err != nil {
				t.Errorf("a body of %d bytes: %v", length, err)
			}
		}
		for _, release := range releases {
			release()
		}
		if len(l.bodies.held)+len(l.bodyBytes.held) > 0 {
			t.Errorf("still held: %v, %v", l.bodies.held, l.bodyBytes.held)
		}
	})
}

// pipes is a listener at which a connection always waits.
type pipes struct{ net.Listener }

func (pipes) Accept() (net.Conn, error) {
	conn, _ := net.Pipe()
	return conn, nil
}

func (pipes) Close() error { return nil }

func TestANewConnectionReplacesTheLongestIdleAndNeverABusyOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, began := Listen(pipes{}, 3), time.Now()
		var conns []net.Conn
		accept := func(wantAt time.Duration, wantOpen string) {
			t.Helper()
			conn, err := l.Accept()
			if err == nil {
				conns = append(conns, conn)
			}
			open := ""
			for i, conn := range conns {
				if conn.SetDeadline(time.Time{}) == nil {
					open += fmt.Sprint(i)
				}
			}
			if at := time.Since(began).Truncate(grace / 10); at != wantAt || open != wantOpen {
				t.Fatalf("at %v, %s are open (%v), want %s at %v", at, open, err, wantOpen, wantAt)
			}
		}
		accept(0, "0")
		accept(0, "01")
		accept(0, "012")
		l.Track(tls.Server(conns[0], nil), http.StateActive)
		l.Track(conns[1], http.StateActive)
		l.Track(conns[1], http.StateIdle)
		accept(grace, "013")
		l.Track(conns[2], http.StateClosed)
		accept(grace, "034")
		l.Track(conns[3], http.StateActive)
		l.Track(conns[4], http.StateActive)
		time.AfterFunc(time.Minute, func() {
			_ = conns[0].Close()
			l.Track(conns[0], http.StateClosed)
		})
		accept(grace+time.Minute, "345")
		l.Track(conns[5], http.StateActive)
		time.AfterFunc(time.Minute, func() { _ = l.Close() })
		accept(grace+2*time.Minute, "345")
	})
}
