package store

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"gorm.io/gorm"
)

// Entrant is a person or a team in one contest.
type Entrant struct {
	ID                 int64
	ContestID          string
	ExternalID         string
	Name, Organization string
	Seating
	IsTeam     bool
	Unofficial bool
	// A Disqualified entrant is off the board, and cannot submit.
	Disqualified bool
	// StartedAt is when the entrant pressed Start, or nil. It and ExtraMinutes are settings: ask Contest.Window.
	StartedAt    *time.Time
	ExtraMinutes int
	// RunEndsAt is set for a virtual entrant alone.
	RunEndsAt *time.Time
}

// EntrantOf finds the entrant that a user is, or is a member of.
func (s *Store) EntrantOf(ctx context.Context, contestID string, userID int64) (*Entrant, error) {
	return entrantOf(s.read(ctx), contestID, userID)
}

func entrantOf(db *gorm.DB, contestID string, userID int64) (*Entrant, error) {
	return one[Entrant](db.Where("id = (SELECT entrant_id FROM members WHERE contest_id = ? AND user_id = ?)", contestID, userID))
}

func (s *Store) ContestEntrant(ctx context.Context, contestID string, id int64) (*Entrant, error) {
	return one[Entrant](s.read(ctx).Where("contest_id = ? AND id = ?", contestID, id))
}

// CountEntrants counts the disqualified too.
func (s *Store) CountEntrants(ctx context.Context, contestID string) (int64, error) {
	return countOf(s.read(ctx).Model(&Entrant{}).Where("contest_id = ?", contestID))
}

type ListedEntrant struct {
	Entrant
	Members     string
	Submissions int
}

// ListEntrants lists a contest's entrants by name, keeping to those whose name, organization or members hold a text,
// in any case or width.
func (s *Store) ListEntrants(ctx context.Context, contestID, search string, page Page) ([]ListedEntrant, error) {
	listed := s.read(ctx).Table("entrants").Where("contest_id = ?", contestID).Select(`entrants.*,
		COALESCE((SELECT group_concat(username, ', ') FROM members JOIN users ON users.id = user_id WHERE entrant_id = entrants.id), '') AS members,
		(SELECT COUNT(*) FROM submissions WHERE entrant_id = entrants.id) AS submissions`)
	listed = listed.Order("name COLLATE NOCASE, id")
	if search == "" {
		return all[ListedEntrant](listed.Offset(page.Offset).Limit(page.Limit))
	}
	// SQLite folds the case of ASCII alone.
	found, err := all[ListedEntrant](listed)
	search = UsernameKey(search)
	found = slices.DeleteFunc(found, func(entrant ListedEntrant) bool {
		return !strings.Contains(UsernameKey(entrant.Name+" "+entrant.Organization+" "+entrant.Members), search)
	})
	if found = found[min(page.Offset, len(found)):]; page.Limit >= 0 {
		found = found[:min(page.Limit, len(found))]
	}
	return found, err
}

// EntrantList is a contest's entrants in order of id, the disqualified too. It is shared, and never changes.
type EntrantList []Entrant

// Find returns an entrant, or nil.
func (r EntrantList) Find(id int64) *Entrant {
	if i, found := slices.BinarySearchFunc(r, id, func(entrant Entrant, id int64) int { return cmp.Compare(entrant.ID, id) }); found {
		return &r[i]
	}
	return nil
}

type keptEntrants struct {
	mutex    sync.Mutex
	loaded   bool
	revision int64
	entrants EntrantList
}

// EntrantList returns the entrants with every change up to a revision. It keeps the list, and reads only the entrants
// that have changed since the last call.
func (s *Store) EntrantList(ctx context.Context, contestID string, revision int64) (EntrantList, error) {
	kept := Keep[keptEntrants](s, "entrants "+contestID)
	kept.mutex.Lock()
	defer kept.mutex.Unlock()
	if kept.loaded && kept.revision >= revision {
		return kept.entrants, nil
	}
	var staying EntrantList
	query := s.read(ctx).Where("contest_id = ?", contestID)
	if kept.loaded {
		changed, err := all[int64](changedIDs(s.read(ctx), contestID, "entrant", kept.revision))
		if err != nil {
			return nil, err
		}
		if len(changed) <= HistoryPage {
			query = query.Where("id IN ?", changed)
			staying = slices.DeleteFunc(slices.Clone(kept.entrants), func(entrant Entrant) bool { return slices.Contains(changed, entrant.ID) })
		}
	}
	fresh, err := all[Entrant](query)
	if err != nil {
		return nil, err
	}
	kept.loaded, kept.revision, kept.entrants = true, revision, slices.Concat(staying, fresh)
	slices.SortFunc(kept.entrants, func(a, b Entrant) int { return cmp.Compare(a.ID, b.ID) })
	return kept.entrants, nil
}
