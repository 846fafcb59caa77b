package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"gorm.io/gorm"
)

// collectedPrefix begins the Token of a submission that staff have handed in. A form's token has only hexadecimal digits.
const collectedPrefix = "collected "

// CollectedToken is the same whenever the same file is handed in for the same problem.
func CollectedToken(contestID, problemID string, source []byte) string {
	return fmt.Sprintf("%s%x", collectedPrefix, sha256.Sum256(append(fmt.Appendf(nil, "%q %q ", contestID, problemID), source...)))
}

// IsCollected reports whether staff handed the submission in. Its time then says nothing of when it was written.
func (s Submission) IsCollected() bool { return strings.HasPrefix(s.Token, collectedPrefix) }

// Collected is a submission that is about to be handed in.
type Collected struct {
	Submission
	Source []byte
}

// AddCollected is AddSubmission for many, of which it stores all or none. It returns ErrResultFinal after finalizing.
func (s *Store) AddCollected(ctx context.Context, contestID string, collected []*Collected, maxJobs int64) error {
	return s.changeWindows(ctx, contestID, func(tx *gorm.DB) error {
		for _, one := range collected {
			if err := addSubmission(tx, &one.Submission, one.Source, maxJobs); err != nil {
				return err
			}
			// A later press of Start would leave the submission before the entrant's window.
			if err := startEntrant(tx, *one.EntrantID, one.CreatedAt); err != nil {
				return err
			}
		}
		return nil
	})
}
