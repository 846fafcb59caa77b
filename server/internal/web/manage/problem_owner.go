package manage

import (
	"errors"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// SetOwner gives a problem to a teacher, or with an empty username to nobody.
func SetOwner(r *kit.Request, page ProblemPage, posted kit.Form) (err error) {
	owner := &store.User{}
	if username := strings.TrimSpace(posted.Get("username")); username != "" {
		owner, err = r.Store.UserByName(r.Ctx, username)
		if errors.Is(err, store.ErrNotFound) || err == nil && owner.Role != access.Teacher {
			err = refusal.New(http.StatusBadRequest, "owner.error.teacher")
		}
	}
	if err == nil {
		err = r.Store.SetOwner(r.Ctx, page.Problem.ID, owner.ID)
	}
	if err != nil {
		return err
	}
	r.Audit("problem.owner", "Username", owner.Username)
	return r.Redirect("/admin/problems/" + page.Problem.ID + "#owner")
}
