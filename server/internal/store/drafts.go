package store

import (
	"context"
	"errors"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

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
func (s *Store) CreateProblem(ctx context.Context, id string, ownerID int64, content []byte) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		err := tx.Exec("INSERT INTO problems (id, created_at) VALUES (?, ?)", id, now()).Error
		if err != nil {
			return ifDuplicate(err, ErrProblemExists)
		}
		if err := setOwner(tx, id, ownerID); err != nil {
			return err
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

// SolutionRun holds a solution's results, as JSON.
type SolutionRun struct {
	ProblemID string
	RunKey    string
	Content   []byte
}

func (s *Store) SolutionRuns(ctx context.Context, problemID string) ([]SolutionRun, error) {
	return all[SolutionRun](s.read(ctx).Where("problem_id = ?", problemID))
}

// SaveSolutionRun adds a run, or replaces the one with its key.
func (s *Store) SaveSolutionRun(ctx context.Context, run SolutionRun) error {
	return s.create(ctx, &run, orReplace)
}

// KeepSolutionRuns deletes a problem's runs, apart from those with the given keys.
func (s *Store) KeepSolutionRuns(ctx context.Context, problemID string, keys []string) error {
	// An empty list would read as NULL, and delete nothing.
	return s.exec(ctx, "DELETE FROM solution_runs WHERE problem_id = ? AND run_key NOT IN ?", problemID, append([]string{""}, keys...))
}

// Finding is an input on which a program, the suspect, fails. It goes with the problem's draft.
type Finding struct {
	ProblemID string
	InputHash string
	Suspect   string
	// Summary is JSON.
	Summary []byte
	Input   []byte
}

// AddFinding records a finding, in the place of one with the same input and suspect.
func (s *Store) AddFinding(ctx context.Context, finding Finding) error {
	return s.create(ctx, &finding, orReplace)
}

// Findings lists a draft's findings, newest first, without their inputs.
func (s *Store) Findings(ctx context.Context, problemID string) ([]Finding, error) {
	return all[Finding](s.read(ctx).Omit("input").Where("problem_id = ?", problemID).Order("id DESC"))
}

func (s *Store) FindingInput(ctx context.Context, problemID, hash string) ([]byte, error) {
	found, err := one[Finding](s.read(ctx).Where("problem_id = ? AND input_hash = ?", problemID, hash))
	if err != nil {
		return nil, err
	}
	return found.Input, nil
}

func (s *Store) DeleteFindings(ctx context.Context, problemID string) error {
	return s.exec(ctx, "DELETE FROM findings WHERE problem_id = ?", problemID)
}

func (s *Store) DeleteFindingsOf(ctx context.Context, problemID, suspect string) error {
	return s.exec(ctx, "DELETE FROM findings WHERE problem_id = ? AND suspect = ?", problemID, suspect)
}
