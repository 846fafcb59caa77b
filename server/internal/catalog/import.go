package catalog

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// validID is what can stand in an address as it is.
var validID = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_.-]{0,254}$`)

func ValidID(id string) bool { return validID.MatchString(id) }

// Preparer compiles a problem's checker, and infers its time limit if none is stated.
type Preparer func(context.Context, *problems.Problem) (warnings []string, err error)

// Draft is a problem whose files have all been read, and that is ready to be stored.
type Draft struct {
	Problem  *problems.Problem
	Files    []blobs.File
	Warnings []string
	Messages message.ByText
	// Repaired is set by an import that found the package stored already: the paths of the files that were damaged.
	Repaired []string
	// OwnerID is set if a teacher uploads the package.
	OwnerID int64
	seed    string
	digest  string
	amends  bool
}

// Examine finds all that is wrong with a package, and needs no site for that.
func Examine(ctx context.Context, opened *pack.Package, prepare Preparer) (*Draft, error) {
	if !validID.MatchString(opened.ID) {
		return nil, fmt.Errorf("%q cannot be a problem's id: name the package with a-z, 0-9, '.', '_' and '-'", opened.ID)
	}
	files, err := blobs.Survey(ctx, opened.Files)
	if err != nil {
		return nil, err
	}
	// Taken first, since an inferred time limit may differ from run to run.
	digest := sha256.New()
	if err := json.NewEncoder(digest).Encode([]any{opened.Problem, files}); err != nil {
		return nil, err
	}
	makesTests := len(opened.Recipes) > 0
	warnings, err := prepare(ctx, opened.Problem)
	if err == nil && makesTests {
		files, err = blobs.Survey(ctx, opened.Files)
	}
	if err != nil {
		return nil, err
	}
	return &Draft{
		Problem: opened.Problem, Warnings: slices.Concat(opened.Warnings, warnings), Messages: opened.Messages,
		Files: files, digest: hex.EncodeToString(digest.Sum(nil)),
	}, nil
}

// Import stores a package as its problem's next version, unless the version in use or the newest one came from the
// same package, or publishing it again would drop tests that were found since. Only a problem that was never published
// joins practice.
func (c *Catalog) Import(ctx context.Context, draft *Draft, release store.Release) (version *store.Version, changed bool, err error) {
	record, err := c.store.Problem(ctx, draft.Problem.ID)
	if errors.Is(err, store.ErrNotFound) {
		record = &store.Problem{}
	} else if err != nil {
		return nil, false, err
	}
	if record.VersionID != 0 {
		release = min(release, store.Published)
	}
	stays := false
	if release != store.Unpublished {
		if stays, err = c.keepsFoundTests(ctx, draft, record); err != nil {
			return nil, false, err
		}
	}
	if stays {
		version, err = c.store.VersionByNumber(ctx, record.ID, int64(record.VersionNumber))
	} else {
		version, err = c.store.RecentVersionOf(ctx, draft.Problem.ID, draft.digest)
	}
	if err == nil {
		err = c.Repair(ctx, draft)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		if err := c.WarnOfLostTests(ctx, draft, record); err != nil {
			return nil, false, err
		}
		version, err = c.Add(ctx, draft, release)
		return version, true, err
	case err != nil || version.ID == record.VersionID || release == store.Unpublished:
		return version, false, err
	}
	return version, true, c.store.Release(ctx, version, release)
}
