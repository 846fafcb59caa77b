package capacity

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// site is an HTTP server on pipes, so that it can run on the clock of a synctest. Its exports are endless, unless they
// fail. A request's path is its address, or an account's id if the query names a role.
type site struct {
	t       *testing.T
	pipes   chan net.Conn
	running atomic.Int64
}

func (s *site) Addr() net.Addr { return &net.UnixAddr{} }
func (s *site) Close() error   { close(s.pipes); return nil }
func (s *site) Accept() (net.Conn, error) {
	if pipe, open := <-s.pipes; open {
		return pipe, nil
	}
	return nil, net.ErrClosed
}

func withSite(t *testing.T, test func(*site)) {
	synctest.Test(t, func(t *testing.T) {
		s, limits := &site{t: t, pipes: make(chan net.Conn)}, share(1024, 2)
		server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			client := Client{Address: r.URL.Path}
			if role := r.FormValue("role"); role != "" {
				client.Account, _ = strconv.ParseInt(r.URL.Path[1:], 10, 64)
				client.Staff = role == "organizer"
			}
			err := limits.Export(w, r, client, func(out io.Writer) (err error) {
				s.running.Add(1)
				defer s.running.Add(-1)
				for i := 0; err == nil; i++ {
					if _, err = out.Write(make([]byte, 1000)); i == 100 && r.URL.Path == "/failing" {
						return errors.New("no more")
					}
				}
				return err
			})
			if reason := refusal.Of(err); reason != nil {
				w.WriteHeader(reason.Status)
			}
		})}
		go func() { _ = server.Serve(s) }()
		defer server.Close()
		test(s)
	})
}

func (s *site) ask(method, path string, status int) io.ReadCloser {
	s.t.Helper()
	transport := &http.Transport{DisableKeepAlives: true, DialContext: func(context.Context, string, string) (net.Conn, error) {
		near, far := net.Pipe()
		s.pipes <- far
		return near, nil
	}}
	request, _ := http.NewRequestWithContext(s.t.Context(), method, "http://site"+path, nil)
	reply, err := transport.RoundTrip(request)
	if err != nil || reply.StatusCode != status {
		s.t.Fatalf("%s: got %+v and %v, want %d", path, reply, err, status)
	}
	return reply.Body
}

func (s *site) wantRunning(want int64) {
	s.t.Helper()
	if synctest.Wait(); s.running.Load() != want {
		s.t.Errorf("%d exports run, want %d", s.running.Load(), want)
	}
}

func TestFewExportsRunAtOnceAndOrganizersHaveTheirOwnPlaces(t *testing.T) {
	withSite(t, func(s *site) {
		first := s.ask("GET", "/a", 200)
		s.ask("GET", "/a", 200)
		s.ask("GET", "/a", 200)
		s.ask("GET", "/a", 429)
		s.ask("GET", "/b", 200)
		s.ask("GET", "/c", 429)
		for _, account := range []string{"/1", "/2"} {
			s.ask("GET", account+"?role=contestant", 200)
			s.ask("GET", account+"?role=contestant", 200)
			s.ask("GET", account+"?role=contestant", 429)
		}
		s.ask("GET", "/3?role=contestant", 429)
		s.ask("GET", "/5?role=organizer", 200)
		s.wantRunning(9)
		time.AfterFunc(briefWait/2, func() { _ = first.Close() })
		s.ask("GET", "/4", 200)
		s.wantRunning(9)
	})
}

func TestAnExportEndsWithAReaderWhoLeavesStallsOrDawdles(t *testing.T) {
	withSite(t, func(s *site) {
		_ = s.ask("GET", "/leaves", 200).Close()
		s.ask("HEAD", "/head", 200)
		s.wantRunning(0)

		s.ask("GET", "/stalls", 200)
		time.Sleep(maxStall)
		s.wantRunning(0)

		body, began := s.ask("GET", "/dawdles", 200), time.Now()
		for err := error(nil); err == nil; time.Sleep(maxStall / 3) {
			_, err = io.CopyN(io.Discard, body, partBytes)
		}
		if took := time.Since(began); took < maxDuration || took > maxDuration+maxStall {
			t.Errorf("a slow reader was cut off after %v", took)
		}
		s.wantRunning(0)
	})
}

func TestAPartDoesNotPassForTheWhole(t *testing.T) {
	withSite(t, func(s *site) {
		if _, err := io.ReadAll(s.ask("GET", "/failing", 200)); err == nil {
			t.Error("the reply ended as if it were complete")
		}
	})
}
