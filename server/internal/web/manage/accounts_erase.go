package manage

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// EraseAccount deletes or anonymises an account. Neither can be undone, so the form must repeat the username.
func EraseAccount(r *kit.Request, user *store.User, posted kit.Form) (err error) {
	next := "/admin/accounts"
	switch {
	case user.ID == r.Viewer.User.ID: // The audit log would name the person again.
		err = refusal.New(http.StatusConflict, "erase.error.own")
	case store.UsernameKey(strings.TrimSpace(posted.Get("username"))) != user.UsernameKey:
		err = refusal.New(http.StatusBadRequest, "erase.error.username")
	case posted.Get("do") == "delete":
		r.Audit("account_deleted", "Username", user.DeletedName())
		err = r.Store.DeleteUser(r.Ctx, user.ID)
	case posted.Get("do") == "anonymise":
		r.Audit("account_anonymised", "Username", user.AnonymousName())
		next += "/" + strconv.FormatInt(user.ID, 10)
		err = r.Store.AnonymiseUser(r.Ctx, user.ID)
	default:
		err = refusal.New(http.StatusBadRequest, "error.form")
	}
	if err != nil {
		status, message := r.Explain(err)
		return renderAccount(r, status, accountEditPage{User: user, Error: message, Seen: detailsOf(user)})
	}
	return r.Redirect(next)
}
