package draft

import (
	"context"
	"slices"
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
	return slices.ContainsFunc(p.Points, func(point workshop.Point) bool { return point.State == workshop.Unchecked && !point.Advice })
}

func ShowPublish(r *kit.Request) error { return publishView.show(r, nil, nil) }

func loadPublish(r *kit.Request, frame *draftFrame) (any, error) {
	record, err := r.Store.Problem(r.Ctx, frame.Draft.Problem.ID)
	if err != nil {
		return nil, err
	}
	readiness, err := r.Workshop.Readiness(r.Ctx, frame.Draft)
	return publishPage{frame, readiness, record}, err
}

func CheckDraft(r *kit.Request) error {
	return publishView.start(r, "readiness", func(ctx context.Context, job workshop.Job) (any, error) {
		return nil, r.Workshop.Check(ctx, job)
	})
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
		return publishView.show(r, nil, err)
	}
	return r.Redirect(kit.VersionPath(version))
}

func describeOverride(r *kit.Request, point workshop.Point) string {
	claimKey, warningKey := "publish.point."+point.Name, "publish.overridden."+string(point.State)
	claim, _ := r.Translator.Translate(claimKey)
	warning, _ := r.Translator.Translate(warningKey, "Point", claim)
	return strings.TrimSpace(warning + " " + strings.Join(point.Names, ", "))
}
