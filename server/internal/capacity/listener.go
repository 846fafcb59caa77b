package capacity

import (
	"container/list"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// grace is the time that a connection has for a request's headers, even while others wait for its place.
	grace = time.Second
	// fullPause is how often a listener that is full looks for room.
	fullPause = 5 * time.Millisecond
)

// Listener bounds the open connections. At the bound, a new one replaces the one that has been longest without a
// request, or else waits. So neither browsers that keep theirs open nor a flood of silent ones shut anybody out.
// Addresses play no part, since one may be a hall's or a proxy's.
type Listener struct {
	net.Listener
	most   int
	closed atomic.Bool

	mutex sync.Mutex
	// open has each connection's place in idle, or nil while it has a request.
	open map[net.Conn]*list.Element
	idle list.List
}

type idleConn struct {
	net.Conn
	since time.Time
}

// Listen wraps a listener below TLS. Its server must have Track as its ConnState.
func Listen(listener net.Listener, most int) *Listener {
	return &Listener{Listener: listener, most: most, open: map[net.Conn]*list.Element{}}
}

func (l *Listener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	for !l.admit(conn) {
		if time.Sleep(fullPause); l.closed.Load() {
			_ = conn.Close()
			return nil, net.ErrClosed
		}
	}
	return conn, nil
}

func (l *Listener) admit(conn net.Conn) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.open) >= l.most {
		oldest := l.idle.Front()
		if oldest == nil || time.Since(oldest.Value.(idleConn).since) < grace {
			return false
		}
		replaced := l.idle.Remove(oldest).(idleConn).Conn
		delete(l.open, replaced)
		_ = replaced.Close()
	}
	l.open[conn] = l.idle.PushBack(idleConn{conn, time.Now()})
	return true
}

func (l *Listener) Close() error {
	l.closed.Store(true)
	return l.Listener.Close()
}

// Track notes what a connection is doing.
func (l *Listener) Track(conn net.Conn, state http.ConnState) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	place, isOpen := l.open[conn]
	if !isOpen {
		return
	}
	if place != nil {
		l.idle.Remove(place)
	}
	switch state {
	case http.StateNew, http.StateIdle:
		l.open[conn] = l.idle.PushBack(idleConn{conn, time.Now()})
	case http.StateActive:
		l.open[conn] = nil
	default:
		delete(l.open, conn)
	}
}
