package store

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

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

// Usernames lists the accounts with nothing but their usernames and organizations, oldest first.
func (s *Store) Usernames(ctx context.Context) ([]User, error) {
	return all[User](s.read(ctx).Select("username, organization").Order("id"))
}

// Founded is when the site got its first problem.
func (s *Store) Founded(ctx context.Context) (at time.Time, err error) {
	err = s.read(ctx).Raw("SELECT created_at FROM problems ORDER BY rowid LIMIT 1").Scan(&at).Error
	return at, err
}
