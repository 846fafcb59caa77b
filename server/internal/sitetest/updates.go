package sitetest

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"strings"
)

// Updates is an open stream of live updates.
type Updates struct {
	client *Client
	reply  *http.Response
	lines  *bufio.Reader
}

// Updates opens a stream. It is closed at the end of the test, if not before.
func (c *Client) Updates(path string) *Updates {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), http.MethodGet, c.site.URL+path, nil)
	Must(c.t, err)
	reply, err := c.http.Do(request) //nolint:bodyclose // Close does, or the test's context.
	Must(c.t, err)
	return &Updates{c, reply, bufio.NewReader(reply.Body)}
}

// Next waits for an update, and returns its HTML as the body, followed by that of an entrant's own part.
func (u *Updates) Next() *Response {
	t := u.client.t
	t.Helper()
	for {
		line, err := u.lines.ReadString('\n')
		Must(t, err)
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			var update struct {
				HTML string
				Own  struct{ Pinned, Detail string }
			}
			Must(t, json.Unmarshal([]byte(data), &update))
			return &Response{u.reply.StatusCode, u.reply.Header, update.HTML + update.Own.Pinned + update.Own.Detail, t}
		}
	}
}

// Close ends the stream.
func (u *Updates) Close() { _ = u.reply.Body.Close() }

// Rest waits for the server to end the stream, and returns what it sent until then.
func (u *Updates) Rest() string {
	rest, err := io.ReadAll(u.lines)
	Must(u.client.t, err)
	return string(rest)
}
