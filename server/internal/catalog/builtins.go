package catalog

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// InstallBuiltins generates each built-in problem that the site lacks from the site's secret seed, publishes it
// and adds it to practice.
func (c *Catalog) InstallBuiltins(ctx context.Context) error {
	secret, err := c.store.Secret(ctx, "seed")
	if err != nil {
		return err
	}
	for _, id := range problems.Builtins() {
		_, err := c.store.Problem(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			_, err = c.Generate(ctx, id, id, binary.BigEndian.Uint64(secret), store.InPractice)
		}
		if err != nil {
			return fmt.Errorf("installing %s: %w", id, err)
		}
	}
	return nil
}

// BuiltinOf names the built-in problem from which versions of a problem can be generated, or returns "".
func (c *Catalog) BuiltinOf(ctx context.Context, problem *store.Problem) (string, error) {
	if slices.Contains(problems.Builtins(), problem.ID) {
		return problem.ID, nil // Even while an imported version is in use.
	}
	if problem.VersionID == 0 {
		return "", nil
	}
	current, err := c.Load(ctx, problem.VersionID)
	if err != nil {
		return "", err
	}
	return current.Builtin, nil
}

// Generate adds a version of a problem, made from a seed by a built-in problem's generators.
func (c *Catalog) Generate(ctx context.Context, problemID, builtin string, seed uint64, release store.Release) (*store.Version, error) {
	problem, err := problems.Generate(builtin, seed)
	if err != nil {
		return nil, err
	}
	problem.ID = problemID
	files, err := blobs.Survey(ctx, problem.Files)
	if err != nil {
		return nil, err
	}
	return c.Add(ctx, &Draft{Problem: problem, Files: files, seed: strconv.FormatUint(seed, 10)}, release)
}
