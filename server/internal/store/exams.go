package store

import (
	"context"
	"slices"

	"github.com/umpire-judge/umpire/judge"
)

// Terms are what the contest adds to the rules of a problem with a BaseName.
func (c Contest) Terms(baseName string) (terms judge.Terms) {
	terms.TimeFactors = c.TimeFactors
	if terms.Exam = c.Ranking.IsExam(); c.NamedFiles {
		terms.BaseName = baseName
	}
	return terms
}

// Takes reports whether the contest allows a language.
func (c Contest) Takes(languageID string) bool {
	return len(c.Languages) == 0 || slices.Contains(c.Languages, languageID)
}

// TermsOf returns the terms on which a submission is judged now.
func (s *Store) TermsOf(ctx context.Context, submissionID int64) (judge.Terms, error) {
	type terms struct {
		Contest
		BaseName string
	}
	found, err := one[terms](s.read(ctx).Table("submissions").Where("submissions.id = ?", submissionID).
		Select("ranking, named_files, time_factors, COALESCE(NULLIF(base_name, ''), submissions.problem_id) AS base_name").
		Joins("CROSS JOIN contests ON contests.id = submissions.contest_id").
		Joins("LEFT JOIN contest_problems USING (contest_id, problem_id)"))
	if err != nil {
		return judge.Terms{}, err
	}
	return found.Terms(found.BaseName), nil
}

// NoteCompiled records that a submission has compiled, whatever then becomes of its tests.
func (s *Store) NoteCompiled(ctx context.Context, submissionID int64) error {
	return s.exec(ctx, "UPDATE submissions SET compiled = TRUE WHERE id = ? AND NOT compiled", submissionID)
}
