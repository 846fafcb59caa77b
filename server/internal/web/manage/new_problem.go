package manage

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

type newProblemForm struct{ ID, Title, Error string }

func CreateProblem(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	typed := newProblemForm{ID: strings.TrimSpace(posted.Get("id")), Title: posted.Get("title")}
	typed.ID = cmp.Or(typed.ID, strings.Trim(notInID.ReplaceAllString(strings.ToLower(typed.Title), "-"), "-"))
	if err == nil {
		err = r.Workshop.CreateEmpty(r.Ctx, typed.ID, typed.Title)
	}
	if err == nil {
		return r.Redirect(kit.DraftPath(typed.ID) + "/statement")
	}
	var status int
	status, typed.Error = r.Explain(err)
	return renderAdmin(r, status, adminPage{New: typed})
}
