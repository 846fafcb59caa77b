package sitetest

import "fmt"

func (s *Site) AccountID(username string) int64 {
	s.t.Helper()
	user, err := s.Store().UserByName(s.t.Context(), username)
	Must(s.t, err)
	return user.ID
}

// AccountPath is the page on which an account is managed.
func (s *Site) AccountPath(username string) string {
	s.t.Helper()
	return fmt.Sprint("/admin/accounts/", s.AccountID(username))
}

// Teacher registers an account, and has the organizer make it a teacher.
func (s *Site) Teacher(username string) *Client {
	s.t.Helper()
	teacher := s.Contestant(username)
	s.Organizer().Post(s.AccountPath(username), Form("do", "make_teacher")).Redirect()
	return teacher
}
