package store

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/problems"
)

// Titles holds a problem's title by language tag.
type Titles map[string]string

// Problem is a problem as lists show it. Its content is in its versions.
type Problem struct {
	ID string
	// VersionID names the version that submissions are judged on. It is 0 until one is published.
	VersionID     int64
	VersionNumber int
	TestCount     int
	Titles        Titles `gorm:"serializer:json"`
	InPractice    bool
	HasDraft      bool
	CreatedAt     time.Time
}

// Title returns the best title for a reader of the given language.
func (p Problem) Title(language string) string {
	return (&problems.Problem{ID: p.ID, Titles: p.Titles}).Title(language)
}

const problemColumns = `problems.id, problems.created_at, problems.version_id,
	versions.number AS version_number, versions.test_count,
	COALESCE(versions.titles, (SELECT json_extract(CAST(content AS TEXT), '$.problem.titles') FROM drafts
		WHERE problem_id = problems.id)) AS titles,
	problems.id IN (SELECT problem_id FROM drafts) AS has_draft,
	problems.id IN (SELECT problem_id FROM contest_problems WHERE contest_id = '` + PracticeID + `') AS in_practice`

func (s *Store) problems(ctx context.Context) *gorm.DB {
	return s.read(ctx).Table("problems").Select(problemColumns).
		Joins("LEFT JOIN versions ON versions.id = problems.version_id")
}

func (s *Store) Problem(ctx context.Context, id string) (*Problem, error) {
	return one[Problem](s.problems(ctx).Where("problems.id = ?", id))
}

// Problems lists the problems, oldest first.
func (s *Store) Problems(ctx context.Context, page Page) ([]Problem, error) {
	return all[Problem](s.problems(ctx).Order("problems.rowid").Offset(page.Offset).Limit(page.Limit))
}

// Founded is when the site got its first problem.
func (s *Store) Founded(ctx context.Context) (time.Time, error) {
	return scan[time.Time](s.read(ctx).Raw("SELECT created_at FROM problems ORDER BY rowid LIMIT 1"))
}
