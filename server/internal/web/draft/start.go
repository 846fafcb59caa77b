package draft

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

func StartDraft(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err != nil {
		return err
	}
	number, err := strconv.ParseInt(posted.Get("from"), 10, 64)
	tests := cmp.Or(posted.Get("tests"), "keep")
	if err != nil || tests != "keep" && tests != "none" {
		return refusal.New(http.StatusBadRequest, "error.form")
	}
	version, err := r.Store.VersionByNumber(r.Ctx, r.Gin.Param("problem"), number)
	if err != nil {
		return err
	}
	err = r.Workshop.Begin(r.Ctx, version, func(draft *workshop.Draft) {
		if tests == "none" {
			draft.DropTests()
		}
	})
	if err != nil {
		return err
	}
	return redirectToDraft(r, "tests")
}

func DiscardDraft(r *kit.Request) error {
	id := r.Gin.Param("problem")
	if err := r.Workshop.Discard(r.Ctx, id); err != nil {
		return err
	}
	if _, err := r.Store.Problem(r.Ctx, id); errors.Is(err, store.ErrNotFound) {
		return r.Redirect("/admin")
	}
	return r.Redirect("/admin/problems/" + id)
}
