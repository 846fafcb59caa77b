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

// latestOf is a query for a contest's latest revision of a subject.
func latestOf(subject string) string {
	return "(SELECT COALESCE(MAX(revision), 0) FROM changes WHERE contest_id = @contest AND subject = '" + subject + "')"
}

// latestOfAccounts covers the site's, which are marked in practice, and who is a member or has a duty in the contest.
const latestOfAccounts = "(SELECT COALESCE(MAX(revision), 0) FROM changes WHERE contest_id IN (@contest , '" + PracticeID + "') AND subject = 'accounts')"

// orSwitch adds the subject "switch", which marks all the submissions and entrants of a large rejudge as it is applied.
func orSwitch(latest string) string { return "MAX(" + latest + ", " + latestOf("switch") + ")" }

// Revisions reads a contest's, all at one moment.
func (s *Store) Revisions(ctx context.Context, contestID string) (r Revisions, err error) {
	err = s.read(ctx).Raw("SELECT "+latestOf("entrant")+", "+orSwitch(latestOf("submission"))+", "+latestOf("messages")+", "+latestOfAccounts,
		map[string]any{"contest": contestID}).Row().Scan(&r.Entrants, &r.Submissions, &r.Messages, &r.Accounts)
	return r, err
}

// BoardRevision is that of the latest change to a contest's entrants and attempts.
func (s *Store) BoardRevision(ctx context.Context, contestID string) (int64, error) {
	return scan[int64](s.read(ctx).Raw("SELECT "+orSwitch(latestOf("board")), map[string]any{"contest": contestID}))
}

// ProblemsRevision is that of the latest change to the published problems, or to any contest's settings or problems.
func (s *Store) ProblemsRevision(ctx context.Context) (int64, error) {
	return scan[int64](s.read(ctx).Raw("SELECT "+latestOf("settings"), map[string]any{"contest": PracticeID}))
}

// SubmissionsChanged lists those that came, changed or were judged after a revision.
func (s *Store) SubmissionsChanged(ctx context.Context, contestID string, after int64) ([]int64, error) {
	return all[int64](changedIDs(s.read(ctx), contestID, "submission", after))
}

// changedIDs selects what changed after a revision: submissions, or for the subjects "entrant" and "board", entrants.
func changedIDs(db *gorm.DB, contestID, subject string, after int64) *gorm.DB {
	const marked = "SELECT subject_id FROM changes WHERE contest_id = ? AND subject = ? AND revision > ?"
	column, rejudged := map[string]string{"submission": "id", "board": "entrant_id"}[subject]
	if !rejudged {
		return db.Table("("+marked+") AS changed", contestID, subject, after).Select("subject_id")
	}
	return db.Table(`(`+marked+` UNION SELECT `+column+` FROM rejudge_items CROSS JOIN submissions ON id = submission_id
		WHERE rejudge_id IN (`+marked+`) AND `+column+` NOT NULL) AS changed`, contestID, subject, after, contestID, "switch", after).Select("subject_id")
}
