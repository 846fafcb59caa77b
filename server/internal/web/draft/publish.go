package draft

import (
	"context"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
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
		if point.State == workshop.Unchecked {
			return true
		}
	}
	return false
}

// statusFor puts the explanation of a refused form, if there is one, into the frame.
func statusFor(r *kit.Request, frame *draftFrame, refused error) int {
	status := http.StatusOK
	if refused != nil {
		status, frame.Error = r.Explain(refused)
	}
	return status
}

func ShowPublish(r *kit.Request) error { return renderPublish(r, nil) }

func renderPublish(r *kit.Request, refused error) (err error) {
	var page publishPage
	if page.draftFrame, err = frameOf(r, "publish", r.Workshop.View); err != nil {
		return err
	}
	if page.Record, err = r.Store.Problem(r.Ctx, page.Draft.Problem.ID); err != nil {
		return err
	}
	if page.Readiness, err = r.Workshop.Readiness(r.Ctx, page.Draft); err != nil {
		return err
	}
	return r.Render(statusFor(r, page.draftFrame, refused), "draft_publish", page)
}

func CheckDraft(r *kit.Request) error {
	err := r.Workshop.Start(r.Ctx, r.Gin.Param("problem"), "readiness", func(ctx context.Context, job workshop.Job) (any, error) {
		return nil, r.Workshop.Check(ctx, job)
	})
	if err != nil {
		return renderPublish(r, err)
	}
	return redirectToDraft(r, "publish")
}

func PublishDraft(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err != nil {
		return err
	}
	order := workshop.Publication{
		Digest: posted.Get("digest"), Override: posted.Get("override") == "true", Release: store.Published,
		Describe: func(point workshop.Point) string { return describeOverride(r, point) },
	}
	if posted.Get("practice") == "true" {
		order.Release = store.InPractice
	}
	version, err := r.Workshop.Publish(r.Ctx, r.Gin.Param("problem"), order)
	if err != nil {
		return renderPublish(r, err)
	}
	return r.Redirect(kit.VersionPath(version))
}

func describeOverride(r *kit.Request, point workshop.Point) string {
	claimKey, warningKey := "publish.point."+point.Name, "publish.overridden."+string(point.State)
	claim, _ := r.Translator.Translate(claimKey)
	warning, _ := r.Translator.Translate(warningKey, "Point", claim)
	return strings.TrimSpace(warning + " " + strings.Join(point.Names, ", "))
}
