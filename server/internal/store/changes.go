package store

import (
	"context"

	"gorm.io/gorm"
)

// Change is a row of the table changes, which holds the latest change to each subject. Triggers fill it, so it is
// complete whichever process wrote. It has hidden changes too, so no reply may show a revision.
type Change struct {
	// Revision grows with every change to the site.
	Revision  int64
	ContestID string
	// Subject is the kind of thing that changed, such as "submission". SubjectID is 0 if a contest has only one.
	Subject   string
	SubjectID int64
}

// LatestRevision is that of the site's latest change.
func (s *Store) LatestRevision(ctx context.Context) (int64, error) {
	return scan[int64](s.read(ctx).Raw("SELECT COALESCE(MAX(revision), 0) FROM changes"))
}

// Changes lists the site's changes after a revision, oldest first.
func (s *Store) Changes(ctx context.Context, after int64) ([]Change, error) {
	return all[Change](s.read(ctx).Where("revision > ?", after).Order("revision"))
}

// Written is signalled after this process has written. It is meant for one receiver.
func (s *Store) Written() <-chan struct{} { return s.written }

// Revisions are those of a contest's latest change of each kind.
type Revisions struct{ Entrants, Submissions, Messages, Accounts int64 }

// latestOf starts a query for a contest's latest revision. The subject and a closing bracket must follow.
const latestOf = "(SELECT COALESCE(MAX(revision), 0) FROM changes WHERE contest_id = @contest AND subject = "

// Revisions reads a contest's, all at one moment.
func (s *Store) Revisions(ctx context.Context, contestID string) (r Revisions, err error) {
	err = s.read(ctx).Raw("SELECT "+latestOf+"'entrant'), "+latestOf+"'submission'), "+latestOf+"'messages'), "+latestOf+"'accounts')",
		map[string]any{"contest": contestID}).Row().Scan(&r.Entrants, &r.Submissions, &r.Messages, &r.Accounts)
	return r, err
}

// BoardRevision is that of the latest change to a contest's entrants and attempts.
func (s *Store) BoardRevision(ctx context.Context, contestID string) (int64, error) {
	return scan[int64](s.read(ctx).Raw("SELECT "+latestOf+"'board')", map[string]any{"contest": contestID}))
}

// SubmissionsChanged lists those that came, changed or were judged after a revision.
func (s *Store) SubmissionsChanged(ctx context.Context, contestID string, after int64) ([]int64, error) {
	return all[int64](changedIDs(s.read(ctx), contestID, "submission", after))
}

func changedIDs(db *gorm.DB, contestID, subject string, after int64) *gorm.DB {
	return db.Table("changes").Select("subject_id").Where("contest_id = ? AND subject = ? AND revision > ?", contestID, subject, after)
}
