package web

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

func startDraft(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	number, err := strconv.ParseInt(posted.Get("from"), 10, 64)
	tests := cmp.Or(posted.Get("tests"), "keep")
	if err != nil || tests != "keep" && tests != "none" {
		return refusal.New(http.StatusBadRequest, "error.form")
	}
	version, err := r.Store.VersionByNumber(r.ctx, r.gin.Param("problem"), number)
	if err != nil {
		return err
	}
	err = r.Workshop.Begin(r.ctx, version, func(draft *workshop.Draft) {
		if tests == "none" {
			draft.DropTests()
		}
	})
	if err != nil {
		return err
	}
	return r.redirectToDraft("tests")
}

func discardDraft(r *request) error {
	id := r.gin.Param("problem")
	if err := r.Workshop.Discard(r.ctx, id); err != nil {
		return err
	}
	if _, err := r.Store.Problem(r.ctx, id); errors.Is(err, store.ErrNotFound) {
		return r.redirect("/admin")
	}
	return r.redirect("/admin/problems/" + id)
}
