package store

import (
	"context"
	"time"
)

// AuditEntry is something that an organizer did.
type AuditEntry struct {
	ID        int64
	CreatedAt time.Time
	Username  string
	// ContestID is empty unless the action concerns one contest.
	ContestID string
	// Path is where the form was sent. Action and Details may be empty.
	Path, Action, Details string
}

// AddAuditEntry appends to the audit log, from which no entry is ever removed.
func (s *Store) AddAuditEntry(ctx context.Context, entry *AuditEntry) error {
	return s.create(ctx, entry)
}

// AuditEntries lists the log, newest first: one contest's, or all of it if contestID is empty.
func (s *Store) AuditEntries(ctx context.Context, contestID string, page Page) ([]AuditEntry, error) {
	return all[AuditEntry](s.read(ctx).Where(&AuditEntry{ContestID: contestID}).Order("id DESC").Offset(page.Offset).Limit(page.Limit))
}
