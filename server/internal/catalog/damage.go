package catalog

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Damage lists where problems have files that are known to be damaged. It does not search for more.
func (c *Catalog) Damage(ctx context.Context) ([]store.FileUse, error) {
	hashes, err := c.blobs.Damaged()
	if err != nil {
		return nil, err
	}
	return c.store.FileUses(ctx, hashes)
}

// CheckDamage fails while a version in use is known to have a damaged file. Its error names no file, since anyone may
// see it.
func (c *Catalog) CheckDamage(ctx context.Context) error {
	damage, err := c.Damage(ctx)
	if err != nil {
		return errors.New("the list of damaged files cannot be read: run umpire check")
	}
	if slices.ContainsFunc(damage, func(use store.FileUse) bool { return use.InUse }) {
		return errors.New("a stored file is damaged: see Manage, or run umpire check")
	}
	return nil
}

// Regenerate repairs the damaged files of generated versions, by making them again from their seeds. A file stays
// damaged if today's generators no longer make it.
func (c *Catalog) Regenerate(ctx context.Context, damage []store.FileUse) error {
	done := map[int64]bool{}
	for _, use := range damage {
		if use.Seed == "" || done[use.VersionID] {
			continue
		}
		done[use.VersionID] = true
		stored, err := c.Load(ctx, use.VersionID)
		if err != nil {
			return err
		}
		seed, err := strconv.ParseUint(use.Seed, 10, 64)
		if err != nil {
			return err
		}
		made, err := problems.Generate(stored.Builtin, seed)
		if err != nil {
			return err
		}
		files, err := blobs.Survey(ctx, made.Files)
		if err != nil {
			return err
		}
		if err := c.blobs.Put(ctx, made.Files, files); err != nil {
			return err
		}
	}
	return nil
}

// Repair stores again those of a package's files that the site should have, but has not whole.
func (c *Catalog) Repair(ctx context.Context, draft *Draft) error {
	for _, file := range draft.Files {
		if _, damaged := errors.AsType[*blobs.DamageError](c.blobs.Verify(file)); damaged {
			draft.Repaired = append(draft.Repaired, file.Path)
		}
	}
	if len(draft.Repaired) == 0 {
		return nil
	}
	return c.blobs.Put(ctx, draft.Problem.Files, draft.Files)
}

// Repairs has a warning for each file that was repaired.
func (draft *Draft) Repairs() (warnings []string) {
	for _, path := range draft.Repaired {
		warnings = append(warnings, "repaired "+path+", whose stored copy was damaged: rejudge the judge errors")
	}
	return warnings
}
