package catalog

import (
	"context"

	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Batch is Add for many drafts, which then share the waits for the disk and one transaction.
type Batch struct {
	catalog  *Catalog
	contents *blobs.Batch
	versions []store.NewVersion
	files    []blobs.File
}

// NewBatch holds the blobs until Discard.
func (c *Catalog) NewBatch() (*Batch, error) {
	contents, err := c.blobs.NewBatch()
	return &Batch{catalog: c, contents: contents}, err
}

// Add copies a draft's files, so that its package can be closed. With first, the commit fails if the problem exists.
func (b *Batch) Add(ctx context.Context, draft *Draft, release store.Release, first bool) error {
	version, content, err := draft.version()
	if err != nil {
		return err
	}
	if err := b.contents.Stage(ctx, draft.Problem.Files, draft.Files); err != nil {
		return err
	}
	b.versions = append(b.versions, store.NewVersion{Version: version, Content: content, Release: release, First: first})
	b.files = append(b.files, draft.Files...)
	return nil
}

// Commit stores all that was added since the last one, or none of it.
func (b *Batch) Commit(ctx context.Context) error {
	versions, files := b.versions, b.files
	if b.versions, b.files = nil, nil; len(versions) == 0 {
		return nil
	}
	if err := b.contents.Keep(files); err != nil {
		return err
	}
	return b.catalog.store.AddVersions(context.WithoutCancel(ctx), versions)
}

func (b *Batch) Discard() { b.contents.Discard() }
