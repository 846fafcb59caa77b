package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
)

type viewedPage struct{ user, path string }

// listPages are opened by the organizer, by the most active account, and by an ORDINARY one, which has sent about as
// much on both sites. MIDDLE is the id of the submission halfway down the site's list.
var listPages = []viewedPage{
	{"admin", "/admin"},
	{"admin", "/users/user1"},
	{"user1", "/users/user1"},
	{"ORDINARY", "/users/ORDINARY"},
	{"admin", "/submissions"},
	{"admin", "/submissions?page=1000"},
	{"admin", "/submissions?verdict=WA&page=9&before=MIDDLE"},
	{"admin", "/submissions?contest=practice"},
	{"admin", "/submissions?contest=round1&verdict=WA"},
	{"admin", "/submissions?problem=p1"},
	{"admin", "/submissions?problem=p1&verdict=JE"},
	{"admin", "/submissions?verdict=MLE"},
	{"admin", "/submissions?language=c"},
	{"admin", "/submissions?language=c&verdict=JE"},
	{"admin", "/submissions?contest=practice&problem=p1&language=c&verdict=OLE"},
	{"admin", "/submissions?user=user1"},
	{"admin", "/submissions?user=user1&verdict=JE"},
	{"user1", "/submissions"},
	{"user1", "/submissions?verdict=JE"},
	{"user1", "/submissions?contest=round1"},
	{"ORDINARY", "/submissions"},
}

func measureLists(s *session) error {
	if err := s.withSite(1, printStoredSize); err != nil {
		return err
	}
	return s.withBothSizes(0, func(large, usual *site) error { return comparePages(listPages, large, largeSize, usual) })
}

// comparePages sets the CPU time of each page on a grown site against that on the usual one.
func comparePages(pages []viewedPage, grown *site, grownSize size, usual *site) error {
	for _, page := range pages {
		// A write comes before each, as on a live site, so that no page is served from a copy.
		view := func(at *site, of size) contender {
			fill := strings.NewReplacer("MIDDLE", fmt.Sprint(of.submissions/2), "ORDINARY", fmt.Sprint("user", of.accounts/4)).Replace
			cookies, err := at.logIn(fill(page.user))
			address := at.url + fill(page.path)
			return func(t *times) error {
				_, writeErr := at.db.ExecContext(at.ctx, "UPDATE registration SET open = NOT open")
				return cmp.Or(err, writeErr, at.spending(func() error { return at.open(address, nil, cookies) })(t))
			}
		}
		if err := compare(page.user+": "+strings.Replace(page.path, "/submissions?", "?", 1), usualBaseline, 31, view(grown, grownSize), view(usual, usualSize)); err != nil {
			return err
		}
	}
	return nil
}

func (s *site) logIn(user string) ([]*http.Cookie, error) {
	reply, err := s.ask(s.ctx, s.url+"/login", url.Values{"username": {user}, "password": {password}}, nil)
	if err != nil {
		return nil, err
	}
	return reply.Cookies(), reply.Body.Close()
}

// open reads a reply to its end.
func (s *site) open(address string, form url.Values, cookies []*http.Cookie) error {
	reply, err := s.ask(s.ctx, address, form, cookies)
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, reply.Body)
	return cmp.Or(err, reply.Body.Close())
}

func printStoredSize(s *site) error {
	_, source, sourceErr := wordGame("memo.py")
	cookies, err := s.logIn("admin")
	err = cmp.Or(sourceErr, err, s.open(s.url+"/contests/practice/problems/word-game/submit", url.Values{"language": {"python3"}, "source": {string(source)}}, cookies))
	if err = cmp.Or(err, s.open(s.url+"/submissions/1/events", nil, cookies)); err != nil { // The events end with the verdict.
		return err
	}
	var stored []byte
	if err := s.db.QueryRowContext(s.ctx, "SELECT tests FROM judgements WHERE verdict = 'AC'").Scan(&stored); err != nil {
		return err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(stored))
	if err != nil {
		return err
	}
	plain, err := io.Copy(io.Discard, unpacker)
	printRow("A stored word-game result", float64(len(stored)), "its JSON", float64(plain), "bytes")
	return err
}
