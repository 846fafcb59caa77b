package web

import (
	"cmp"
	"regexp"
	"strings"
)

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

type newProblemForm struct{ ID, Title, Error string }

func createProblem(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	typed := newProblemForm{ID: strings.TrimSpace(posted.Get("id")), Title: posted.Get("title")}
	typed.ID = cmp.Or(typed.ID, strings.Trim(notInID.ReplaceAllString(strings.ToLower(typed.Title), "-"), "-"))
	if err == nil {
		err = r.Workshop.CreateEmpty(r.ctx, typed.ID, typed.Title)
	}
	if err == nil {
		return r.redirect(draftPath(typed.ID) + "/statement")
	}
	var status int
	status, typed.Error = r.explain(err)
	return r.renderAdmin(status, adminPage{New: typed})
}
