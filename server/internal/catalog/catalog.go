// Package catalog turns problems into stored versions, and back.
package catalog

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"strconv"
	"sync"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Catalog holds a site's problems: records in the store, file contents in blobs.
type Catalog struct {
	store *store.Store
	blobs *blobs.Store

	loaded memo.Cache

	mutex    sync.Mutex
	encoding text.Encoding
}

// New returns the catalog over a store and its blobs.
func New(records *store.Store, contents *blobs.Store) *Catalog {
	return &Catalog{store: records, blobs: contents}
}

// add stores a draft as the next version of the problem with its id. The files reach the disk before any record
// names them.
func (c *Catalog) add(ctx context.Context, draft *Draft, release store.Release) (*store.Version, error) {
	problem := draft.Problem
	definition, err := json.Marshal(problem)
	if err != nil {
		return nil, err
	}
	if err := c.blobs.Put(ctx, problem.Files, draft.files); err != nil {
		return nil, err
	}
	version := &store.Version{
		ProblemID: problem.ID, Titles: problem.Titles, TestCount: len(problem.Tests), Interactive: problem.IsInteractive(),
		Scoring: problem.Scoring, Seed: draft.seed, Digest: draft.digest, Warnings: draft.Warnings,
	}
	if best, bounded := problem.MaxScore(); problem.Scoring && bounded {
		version.MaxScore = &best
	}
	// Giving up now would leave blobs that nothing names.
	content := store.VersionContent{Definition: definition, Files: draft.files}
	return version, c.store.AddVersion(context.WithoutCancel(ctx), version, content, release)
}

// AddStored adds a version whose files are in the blobs already, and so reads none of them.
func (c *Catalog) AddStored(
	ctx context.Context, problem *problems.Problem, files []blobs.File, warnings []string, release store.Release,
) (*store.Version, error) {
	return c.add(ctx, &Draft{Problem: problem, Warnings: warnings, files: files}, release)
}

// Load returns a version's problem. The result is shared, and must not be changed.
func (c *Catalog) Load(ctx context.Context, versionID int64) (*problems.Problem, error) {
	problem, err := memo.Get(&c.loaded, strconv.FormatInt(versionID, 10), func() (*problems.Problem, error) {
		content, err := c.store.VersionContent(context.WithoutCancel(ctx), versionID) // Others wait for it too.
		if err != nil {
			return nil, err
		}
		return Decode(content.Definition, c.blobs.Tree(content.Files), false)
	})
	if err != nil {
		return nil, fmt.Errorf("reading version %d: %w", versionID, err)
	}
	return WithEncoding(problem, c.Encoding()), nil
}

// Decode reads a version's stored definition. If it is strict, it refuses a field that this release does not know.
func Decode(definition []byte, files fs.FS, strict bool) (*problems.Problem, error) {
	decoder := json.NewDecoder(bytes.NewReader(definition))
	if strict {
		decoder.DisallowUnknownFields()
	}
	problem := &problems.Problem{Files: files}
	return problem, decoder.Decode(problem)
}
