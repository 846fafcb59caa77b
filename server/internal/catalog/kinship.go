package catalog

import (
	"context"
	"errors"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// HasPackage reports whether any version of the draft's problem came from the same package.
func (c *Catalog) HasPackage(ctx context.Context, draft *Draft) (bool, error) {
	_, err := c.store.VersionOf(ctx, draft.Problem.ID, draft.digest)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

// IsRevision reports whether a draft is another state of the site's problem with its id, and no stranger that happens
// to have that id. It is if they share a title or, where either has none, most of the stored tests. A teacher's
// problem is always a stranger.
func (c *Catalog) IsRevision(ctx context.Context, draft *Draft) (bool, error) {
	if owner, err := c.store.OwnerName(ctx, draft.Problem.ID); err != nil || owner != "" {
		return false, err
	}
	newest, err := c.store.Versions(ctx, draft.Problem.ID, store.Page{Limit: 1})
	if err != nil || len(newest) == 0 {
		return false, err
	}
	if titles := newest[0].Titles; len(titles) > 0 && len(draft.Problem.Titles) > 0 {
		for _, stored := range titles {
			for _, title := range draft.Problem.Titles {
				if title == stored {
					return true, nil
				}
			}
		}
		return false, nil
	}
	stored, files, err := c.peek(ctx, newest[0].ID)
	if err != nil {
		return false, err
	}
	theirs, ours, shared := testHashes(stored, files), testHashes(draft.Problem, draft.Files), 0
	for test := range theirs {
		if ours[test] {
			shared++
		}
	}
	return 2*shared > len(theirs), nil
}

// peek is Load without the files' contents, and without the cache, which would keep every problem of an archive.
func (c *Catalog) peek(ctx context.Context, versionID int64) (*problems.Problem, []blobs.File, error) {
	content, err := c.store.VersionContent(ctx, versionID)
	if err != nil {
		return nil, nil, err
	}
	problem, err := Decode(content.Definition, nil, false)
	return problem, content.Files, err
}

func hashesByPath(files []blobs.File) map[string]string {
	hashes := map[string]string{}
	for _, file := range files {
		hashes[file.Path] = file.Hash
	}
	return hashes
}

// testHashes is the set of a problem's tests, each as the hashes of its input and its answer.
func testHashes(problem *problems.Problem, files []blobs.File) map[[2]string]bool {
	hashes, tests := hashesByPath(files), map[[2]string]bool{}
	for _, test := range problem.Tests {
		tests[[2]string{hashes[test.Input], hashes[test.Answer]}] = true
	}
	return tests
}
