package store

import "context"

// Authored is a submission with what tells whose work it is.
type Authored struct {
	ID, UserID int64
	// EntrantID is 0 for a submission that is off the board.
	EntrantID          int64
	Language           string
	Team, Organization string
}

// AuthoredSubmissions lists the latest of a problem's submissions in one contest or, with "", in all. The newest is first.
// Unless within is nil, only the contests in it count.
func (s *Store) AuthoredSubmissions(ctx context.Context, contestID, problemID string, within []string, most int) ([]Authored, error) {
	filter := SubmissionFilter{ContestID: contestID, ProblemID: problemID}
	query := filter.apply(s.read(ctx).Table(filter.byScope()))
	if within != nil {
		query = query.Where("submissions.contest_id IN ?", within)
	}
	return all[Authored](query.
		Select("submissions.id, user_id, IFNULL(entrant_id, 0) AS entrant_id, submissions.language, users.team, users.organization").
		Joins("CROSS JOIN users ON users.id = submissions.user_id").Order("submissions.id DESC").Limit(most))
}
