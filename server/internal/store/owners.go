package store

import (
	"context"
	"net/http"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// CheckOwner refuses an id whose problem exists and has another owner. An ownerID of 0 stands for the organizers. A
// package that became a version of such a problem would show its tests to the wrong people.
func (s *Store) CheckOwner(ctx context.Context, problemID string, ownerID int64) error {
	return checkOwner(s.read(ctx), problemID, ownerID)
}

func checkOwner(db *gorm.DB, problemID string, ownerID int64) error {
	foreign := db.Table("problems").Where("id = ? AND COALESCE((SELECT user_id FROM problem_owners WHERE problem_id = problems.id), 0) <> ?", problemID, ownerID)
	return refuseAt(1, foreign, refusal.New(http.StatusConflict, "owner.error.taken", "ID", problemID).
		Saying("someone else's problem has the id %q", problemID))
}

// OwnerName returns the username of a problem's owner, or "".
func (s *Store) OwnerName(ctx context.Context, problemID string) (string, error) {
	return scan[string](s.read(ctx).Raw("SELECT username FROM problem_owners JOIN users ON id = user_id WHERE problem_id = ?", problemID))
}

func (s *Store) SetOwner(ctx context.Context, problemID string, ownerID int64) error {
	return s.write(ctx, func(tx *gorm.DB) error { return setOwner(tx, problemID, ownerID) })
}

func setOwner(tx *gorm.DB, problemID string, ownerID int64) error {
	if ownerID == 0 {
		return tx.Exec("DELETE FROM problem_owners WHERE problem_id = ?", problemID).Error
	}
	return tx.Exec("INSERT OR REPLACE INTO problem_owners (problem_id, user_id) VALUES (?, ?)", problemID, ownerID).Error
}

// ensureProblem adds a problem unless it exists. With an ownerID, it must be new or that account's.
func ensureProblem(tx *gorm.DB, id string, ownerID int64) error {
	added := tx.Exec("INSERT OR IGNORE INTO problems (id, created_at) VALUES (?, ?)", id, now())
	switch {
	case added.Error != nil || ownerID == 0:
		return added.Error
	case added.RowsAffected == 0:
		return checkOwner(tx, id, ownerID)
	}
	return setOwner(tx, id, ownerID)
}
