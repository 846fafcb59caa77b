// Package catalog turns problems into stored versions, and back.
package catalog

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"strconv"
	"sync"

	"github.com/umpire-judge/umpire/judge"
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

func New(records *store.Store, contents *blobs.Store) *Catalog {
	return &Catalog{store: records, blobs: contents}
}

// Add stores a draft as the next version of the problem with its id. The files reach the disk before any record
// names them.
func (c *Catalog) Add(ctx context.Context, draft *Draft, release store.Release) (*store.Version, error) {
	version, content, err := draft.version()
	if err != nil {
		return nil, err
	}
	content.OwnerID = draft.OwnerID
	letGo, err := c.blobs.Hold()
	if err != nil {
		return nil, err
	}
	defer letGo()
	if err := c.blobs.Put(ctx, draft.Problem.Files, draft.Files); err != nil {
		return nil, err
	}
	// Giving up now would leave blobs that nothing names.
	return version, c.store.AddVersion(context.WithoutCancel(ctx), version, content, release)
}

// Amend publishes a small change to the version with a number. That still counts as the package that it came from, so
// importing the package again does not undo the change.
func (c *Catalog) Amend(ctx context.Context, number int, draft *Draft) (*store.Version, error) {
	base, err := c.store.VersionByNumber(ctx, draft.Problem.ID, int64(number))
	if err != nil {
		return nil, err
	}
	draft.digest, draft.amends = base.Digest, true
	return c.Add(ctx, draft, store.Published)
}

// version makes the records of a draft.
func (draft *Draft) version() (*store.Version, store.VersionContent, error) {
	problem := draft.Problem
	version := &store.Version{
		ProblemID: problem.ID, Titles: problem.Titles, TestCount: len(problem.Tests), Interactive: problem.IsInteractive(),
		Scoring: problem.Scoring, Seed: draft.seed, Digest: draft.digest, Warnings: draft.Warnings, Messages: draft.Messages,
	}
	if best, bounded := problem.MaxScore(); problem.Scoring && bounded {
		version.MaxScore = &best
	}
	definition, err := json.Marshal(problem)
	content := store.VersionContent{Definition: definition, Files: draft.Files}
	if !draft.amends { // The site may have described the problem anew since.
		content.Stated = store.Description{Tags: problem.Tags, Source: problem.Source, Difficulty: problem.Difficulty}
	}
	return version, content, err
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

// Encoding is the declared one of the site's legacy files. It applies to every source, and to each problem that was
// not imported with an encoding of its own.
func (c *Catalog) Encoding() text.Encoding {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.encoding
}

// LoadEncoding reads the declaration that the site has stored.
func (c *Catalog) LoadEncoding(ctx context.Context) (err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.encoding, err = c.store.Encoding(ctx)
	return err
}

// SetEncoding declares the encoding, or with "" returns to guessing.
func (c *Catalog) SetEncoding(ctx context.Context, encoding text.Encoding) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if encoding == c.encoding {
		return nil
	}
	err := c.store.SetEncoding(ctx, encoding)
	if err == nil {
		c.encoding = encoding
	}
	return err
}

// WithEncoding returns the problem itself, or a copy that falls back on a site's encoding.
func WithEncoding(problem *problems.Problem, site text.Encoding) *problems.Problem {
	if problem.Encoding != "" || site == "" {
		return problem
	}
	declared := *problem
	declared.Encoding = site
	return &declared
}

// Program returns what a judge needs of a stored submission.
func (c *Catalog) Program(ctx context.Context, submissionID int64, language string, function bool) (judge.Submission, error) {
	source, err := c.store.Source(ctx, submissionID)
	terms, termsErr := c.store.TermsOf(ctx, submissionID)
	return judge.Submission{Language: language, Source: source, Function: function, Encoding: c.Encoding(), Terms: terms}, cmp.Or(err, termsErr)
}
