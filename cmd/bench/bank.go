package main

import (
	"errors"
	"io"
	"net/url"
)

// bankSize is the usual size with fifty times the problems.
var bankSize = size{"bank", 10_000, usualSize.accounts, usualSize.submissions}

var bankPages = []viewedPage{
	{"ORDINARY", "/"},
	{"ORDINARY", "/?q=problem+7+topic"},
	{"ORDINARY", "/?difficulty=4-10&sort=-rate"},
	{"ORDINARY", "/lists"},
	{"ORDINARY", "/lists/1"},
	{"ORDINARY", "/contests/practice/problems/p1"},
	{"ORDINARY", practiceBoard},
	{"user1", "/users/user1"},
	{"admin", "/submissions"},
	{"admin", "/admin"},
	{"admin", "/admin/bank"},
	{"admin", "/admin/contests/round1/problems?q=cup+12"},
	{"admin", "/admin/contests/practice/rejudge"},
}

func measureBank(s *session) error {
	return s.withGrownSite(bankSize, 0, func(large *site) error {
		return s.withGrownSite(usualSize, 0, func(usual *site) error {
			// then counts a form and the page to which it leads.
			then := func(what, path string, form url.Values) error {
				return compareOnce(what, large, usual, func(at *site) contender {
					cookies, err := at.logIn("admin")
					return at.spending(func() error {
						return errors.Join(err, at.open(at.url+path, form, cookies), at.get(at.url+"/", io.Discard))
					})
				})
			}
			return errors.Join(
				compareOnce("First problem list after a start, CPU", large, usual, func(s *site) contender { return s.reading("/") }),
				large.get(large.url+practiceBoard, io.Discard), usual.get(usual.url+practiceBoard, io.Discard),
				comparePages(bankPages, large, bankSize, usual),
				then("Tag one problem, then the list", "/admin/bank", url.Values{"do": {"tag"}, "problem": {"p1"}, "tags": {"new"}}),
				then("Tag all, then the list", "/admin/bank", url.Values{"do": {"tag"}, "all": {"true"}, "tags": {"all"}}),
				then("Delete or hide all, then the list", "/admin/bank", url.Values{"do": {"delete"}, "all": {"true"}}))
		})
	})
}
