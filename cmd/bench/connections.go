package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	fewDescriptors  = 1024
	floodSize       = 1100
	unfinishedForms = 100
	largestForm     = 4 << 20
)

// measureConnections gives the server few descriptors, and holds more connections to it than that.
func measureConnections(s *session) error {
	_, solution, err := wordGame("memo.c")
	if err != nil {
		return err
	}
	s.wrapper = []string{"prlimit", "--nofile=" + strconv.Itoa(fewDescriptors)}
	return s.withSite(2, func(running *site) error {
		c, cookies, err := running.seedAndLogIn(2, 0, 2)
		if err != nil {
			return err
		}
		if err := c.measureUnfinishedForms(cookies[0]); err != nil {
			return err
		}
		verdict := timed(func() error { return errors.Join(c.flood(1, string(solution), cookies[1:]), c.awaitAccepted()) })
		amidStreams := func(t *times) error {
			crowd, err := c.hold(floodSize, "GET /contests/"+c.id+"/scoreboard/events HTTP/1.1\r\nHost: site\r\n\r\n")
			defer closeAll(crowd)
			for i := 0; i < len(crowd) && err == nil; i++ {
				_, err = bufio.NewReader(crowd[i]).ReadString('\n')
			}
			if err != nil {
				return err
			}
			return verdict(t)
		}
		return compare("Submit to verdict, amid 1,100 streams", "no other connection", 7, amidStreams, verdict)
	})
}

func (c *contest) measureUnfinishedForms(cookies []*http.Cookie) error {
	idle, err := c.mebibytes("VmHWM")
	if err != nil {
		return err
	}
	head := fmt.Sprintf("POST /contests/%s/problems/word-game/submit HTTP/1.1\r\nHost: site\r\nContent-Length: %d\r\n", c.id, largestForm)
	var pairs []string
	for _, cookie := range cookies {
		pairs = append(pairs, cookie.Name+"="+cookie.Value)
	}
	forms, err := c.hold(unfinishedForms, head+"Content-Type: application/x-www-form-urlencoded\r\nCookie: "+strings.Join(pairs, "; ")+"\r\n\r\n")
	defer closeAll(forms)
	if err != nil {
		return err
	}
	almostAll := "source=" + strings.Repeat("a", largestForm-100)
	for _, form := range forms {
		_, _ = io.WriteString(form, almostAll) // The server closes those that it refuses.
	}
	peak, err := c.mebibytes("VmHWM")
	if err == nil {
		printRow("Peak memory, 100 unfinished forms of 4 MiB", peak, "before them", idle, "MiB")
	}
	return err
}

// hold opens connections, and sends the same text on each.
func (s *site) hold(count int, text string) (held []net.Conn, err error) {
	address, err := url.Parse(s.url)
	for len(held) < count && err == nil {
		var conn net.Conn
		if conn, err = new(net.Dialer).DialContext(s.ctx, "tcp", address.Host); err == nil {
			held = append(held, conn)
			_, err = io.WriteString(conn, text)
			err = errors.Join(err, conn.SetDeadline(time.Now().Add(time.Minute)))
		}
	}
	return held, err
}

func closeAll(held []net.Conn) {
	for _, conn := range held {
		_ = conn.Close()
	}
}
