package queue

import (
	"context"
	"errors"
	"fmt"

	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// locateDamage adds the problem and the version to a failure that names a damaged file.
func (q *Queue) locateDamage(ctx context.Context, job *store.ClaimedJob, cause error) error {
	if _, damaged := errors.AsType[*blobs.DamageError](cause); !damaged {
		return cause
	}
	version, err := q.store.Version(ctx, job.VersionID)
	if err != nil {
		return cause
	}
	return fmt.Errorf("%s, version %d: %w", version.ProblemID, version.Number, cause)
}
