package store

import (
	"context"
	"fmt"

	"gorm.io/gorm"
)

// NewVersion is what AddVersion takes.
type NewVersion struct {
	*Version
	Content VersionContent
	Release Release
	// First is set if the problem must not exist yet.
	First bool
}

// AddVersions is AddVersion for many, in one transaction.
func (s *Store) AddVersions(ctx context.Context, versions []NewVersion) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		for _, added := range versions {
			if err := addVersion(tx, added.Version, added.Content, added.Release); err != nil {
				return err
			}
			if added.First && added.Number != 1 {
				return fmt.Errorf("someone else made the problem %s meanwhile: import again", added.ProblemID)
			}
		}
		return nil
	})
}

// VersionOf finds the newest of a problem's versions that were imported from the given package.
func (s *Store) VersionOf(ctx context.Context, problemID, digest string) (*Version, error) {
	return one[Version](s.read(ctx).Where("problem_id = ? AND digest = ?", problemID, digest).Order("number DESC"))
}

// HasProblem is much cheaper than Problem.
func (s *Store) HasProblem(ctx context.Context, id string) (bool, error) {
	return scan[bool](s.read(ctx).Raw("SELECT EXISTS (SELECT 1 FROM problems WHERE id = ?)", id))
}
