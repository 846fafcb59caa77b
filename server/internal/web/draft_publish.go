package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

type publishPage struct {
	*draftFrame
	workshop.Readiness
	Record *store.Problem
}

// HasUnchecked reports whether running the checks could change the list.
func (p publishPage) HasUnchecked() bool {
	for _, point := range p.Points {
		if point.Standing == workshop.Unchecked {
			return true
		}
	}
	return false
}

// statusFor puts the explanation of a refused form, if there is one, into the frame.
func (r *request) statusFor(frame *draftFrame, refused error) int {
	status := http.StatusOK
	if refused != nil {
		status, frame.Error = r.explain(refused)
	}
	return status
}

func showPublish(r *request) error { return r.renderPublish(nil) }

func (r *request) renderPublish(refused error) (err error) {
	var page publishPage
	if page.draftFrame, err = r.frameOf("publish", r.Workshop.View); err != nil {
		return err
	}
	if page.Record, err = r.Store.Problem(r.ctx, page.Draft.Problem.ID); err != nil {
		return err
	}
	if page.Readiness, err = r.Workshop.Readiness(r.ctx, page.Draft); err != nil {
		return err
	}
	return r.render(r.statusFor(page.draftFrame, refused), "draft_publish", page)
}

func checkDraft(r *request) error {
	err := r.Workshop.Start(r.ctx, r.gin.Param("problem"), "readiness", func(ctx context.Context, job workshop.Job) (any, error) {
		return nil, r.Workshop.Check(ctx, job)
	})
	if err != nil {
		return r.renderPublish(err)
	}
	return r.redirectToDraft("publish")
}

func publishDraft(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	order := workshop.Publication{
		Digest: posted.Get("digest"), Override: posted.Get("override") == "true", Release: store.Published, Describe: r.describeOverride,
	}
	if posted.Get("practice") == "true" {
		order.Release = store.InPractice
	}
	version, err := r.Workshop.Publish(r.ctx, r.gin.Param("problem"), order)
	if err != nil {
		return r.renderPublish(err)
	}
	return r.redirect(versionPath(version))
}

func (r *request) describeOverride(point workshop.Point) string {
	claimKey, warningKey := "publish.point."+point.Name, "publish.overridden."+string(point.Standing)
	claim, _ := r.translator.Translate(claimKey)
	warning, _ := r.translator.Translate(warningKey, "Point", claim)
	return strings.TrimSpace(warning + " " + strings.Join(point.Names, ", "))
}
