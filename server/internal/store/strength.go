package store

import (
	"context"
)

// SolutionRun holds a solution's results, as JSON.
type SolutionRun struct {
	ProblemID string
	RunKey    string
	Content   []byte
}

// SolutionRuns lists what is stored for a problem.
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

// FindingInput reads the input with the given hash.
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
