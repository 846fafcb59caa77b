package store

import (
	"context"
	"errors"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Errors of starting a draft.
var (
	ErrProblemExists = refusal.New(http.StatusConflict, "editor.error.exists").Saying("a problem has this id already")
	ErrDraftExists   = refusal.New(http.StatusConflict, "editor.error.draft_exists").Saying("the problem has a draft already")
)

type draft struct {
	ProblemID string
	Content   []byte
	UpdatedAt time.Time
}

// CreateProblem adds a problem that has only a draft.
func (s *Store) CreateProblem(ctx context.Context, id string, content []byte) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		err := tx.Exec("INSERT INTO problems (id, created_at) VALUES (?, ?)", id, now()).Error
		if err != nil {
			return ifDuplicate(err, ErrProblemExists)
		}
		return tx.Create(&draft{ProblemID: id, Content: content}).Error
	})
}

func (s *Store) CreateDraft(ctx context.Context, problemID string, content []byte) error {
	return ifDuplicate(s.create(ctx, &draft{ProblemID: problemID, Content: content}), ErrDraftExists)
}

func (s *Store) Draft(ctx context.Context, problemID string) ([]byte, error) {
	found, err := one[draft](s.read(ctx).Where("problem_id = ?", problemID))
	if err != nil {
		return nil, err
	}
	return found.Content, nil
}

// SaveDraft replaces a problem's draft.
func (s *Store) SaveDraft(ctx context.Context, problemID string, content []byte) error {
	return s.exec(ctx, "UPDATE drafts SET content = ?, updated_at = ? WHERE problem_id = ?", content, now(), problemID)
}

// DeleteDraft removes a problem's draft with its tasks, and the problem too if it has no version.
func (s *Store) DeleteDraft(ctx context.Context, problemID string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return errors.Join(
			tx.Exec("DELETE FROM drafts WHERE problem_id = ?", problemID).Error,
			tx.Exec("DELETE FROM tasks WHERE problem_id = ?", problemID).Error,
			tx.Exec("DELETE FROM problems WHERE id = ? AND NOT EXISTS (SELECT 1 FROM versions WHERE problem_id = ?)", problemID, problemID).Error)
	})
}
