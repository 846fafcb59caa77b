package store

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// Titles holds a problem's title by language tag.
type Titles map[string]string

// Problem is a problem as lists show it. Its content is in its versions.
type Problem struct {
	ID string
	// Number is given once, and never to another problem.
	Number int
	// VersionID names the version that submissions are judged on. It is 0 until one is published.
	VersionID     int64
	VersionNumber int
	TestCount     int
	Titles        Titles `gorm:"serializer:json"`
	InPractice    bool
	// InContest is set if a contest other than practice has the problem.
	InContest bool
	HasDraft  bool
	CreatedAt time.Time
}

// Title returns the best title for a reader of the given language.
func (p Problem) Title(language string) string {
	return (&problems.Problem{ID: p.ID, Titles: p.Titles}).Title(language)
}

const problemColumns = `problems.id, bank.number, problems.created_at, versions.id AS version_id,
	versions.number AS version_number, versions.test_count,
	COALESCE(versions.titles, (SELECT json_extract(CAST(content AS TEXT), '$.problem.titles') FROM drafts
		WHERE problem_id = problems.id)) AS titles,
	EXISTS (SELECT 1 FROM contest_problems WHERE problem_id = problems.id AND contest_id = '` + PracticeID + `') AS in_practice`

const stateColumns = `, EXISTS (SELECT 1 FROM drafts WHERE problem_id = problems.id) AS has_draft,
	EXISTS (SELECT 1 FROM contest_problems WHERE problem_id = problems.id AND contest_id <> '` + PracticeID + `') AS in_contest`

func (s *Store) problems(ctx context.Context) *gorm.DB {
	return s.read(ctx).Table("problems").Select(problemColumns + stateColumns).
		Joins("JOIN bank ON bank.problem_id = problems.id").Joins("LEFT JOIN versions ON versions.id = problems.version_id")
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

// Version is one immutable state of a problem.
type Version struct {
	ID        int64
	ProblemID string
	// Number counts a problem's versions from 1.
	Number      int
	Titles      Titles `gorm:"serializer:json"`
	TestCount   int
	Interactive bool
	Scoring     bool
	// MaxScore is nil unless the problem is a scoring one whose score has a bound.
	MaxScore *float64
	// Seed is empty unless the tests were generated, and Digest unless they were imported.
	Seed, Digest string
	Warnings     []string       `gorm:"serializer:json"`
	Messages     message.ByText `gorm:"serializer:json"`
	CreatedAt    time.Time
	PublishedAt  *time.Time
}

type VersionContent struct {
	// Definition is the JSON form of a problems.Problem.
	Definition []byte
	Files      []blobs.File
	// Stated is what the definition says of the problem. AddVersion takes it from a first version and from an imported one:
	// any other has it from an earlier version, and organizers may have changed it since.
	Stated Description
	// OwnerID is set if a teacher adds the version.
	OwnerID int64
}

// Release says how far a new version goes at once.
type Release int

// The steps of a release. Each includes those before it.
const (
	Unpublished Release = iota
	Published
	InPractice
)

type versionDefinition struct {
	VersionID int64
	Content   []byte
}

type versionFile struct {
	VersionID int64
	blobs.File
}

// AddVersion stores a version, and its problem if that is new, all or nothing. It sets the id and the number.
func (s *Store) AddVersion(ctx context.Context, version *Version, content VersionContent, release Release) error {
	return s.write(ctx, func(tx *gorm.DB) error { return addVersion(tx, version, content, release) })
}

func addVersion(tx *gorm.DB, version *Version, content VersionContent, release Release) error {
	if version.Titles == nil {
		version.Titles = Titles{}
	}
	err := ensureProblem(tx, version.ProblemID, content.OwnerID)
	if err != nil {
		return err
	}
	version.Number, err = scan[int](tx.Raw("SELECT COALESCE(MAX(number), 0) + 1 FROM versions WHERE problem_id = ?", version.ProblemID))
	if err != nil {
		return err
	}
	if err := tx.Create(version).Error; err != nil {
		return err
	}
	if err := tx.Create(&versionDefinition{version.ID, content.Definition}).Error; err != nil {
		return err
	}
	files := make([]versionFile, len(content.Files))
	for i, file := range content.Files {
		files[i] = versionFile{version.ID, file}
	}
	if err := tx.CreateInBatches(files, insertBatch).Error; err != nil {
		return err
	}
	if stated := content.Stated; (version.Number == 1 || version.Digest != "") && (stated.Tags != nil || stated.Source != "" || stated.Difficulty != 0) {
		if err := describe(tx, version.ProblemID, func(d *Description) error { d.take(stated); return nil }); err != nil {
			return err
		}
	}
	return release.apply(tx, version)
}

func (r Release) apply(tx *gorm.DB, version *Version) error {
	if r == Unpublished {
		return nil
	}
	if err := publish(tx, version); err != nil || r == Published {
		return err
	}
	return addContestProblem(tx, PracticeID, version.ProblemID)
}

// Release takes a stored version further. Once it is published, its problem's submissions are judged on it, except in
// the contests that keep another.
func (s *Store) Release(ctx context.Context, version *Version, release Release) error {
	return s.write(ctx, func(tx *gorm.DB) error { return release.apply(tx, version) })
}

func publish(tx *gorm.DB, version *Version) error {
	err := tx.Exec("UPDATE versions SET published_at = COALESCE(published_at, ?) WHERE id = ?", now(), version.ID).Error
	if err = cmp.Or(err, keepVersions(tx, version)); err != nil {
		return err
	}
	return tx.Exec("UPDATE problems SET version_id = ? WHERE id = ?", version.ID, version.ProblemID).Error
}

func (s *Store) Version(ctx context.Context, id int64) (*Version, error) {
	return one[Version](s.read(ctx).Where("id = ?", id))
}

func (s *Store) VersionByNumber(ctx context.Context, problemID string, number int64) (*Version, error) {
	return one[Version](s.read(ctx).Where("problem_id = ? AND number = ?", problemID, number))
}

// RecentVersionOf finds the version in use, or else the newest one, if it was imported from the given package.
func (s *Store) RecentVersionOf(ctx context.Context, problemID, digest string) (*Version, error) {
	return one[Version](s.read(ctx).Where("problem_id = ? AND digest = ?", problemID, digest).
		Where("id IN ((SELECT version_id FROM problems WHERE id = ?), (SELECT MAX(id) FROM versions WHERE problem_id = ?))",
			problemID, problemID).Order("id"))
}

// Versions lists a problem's versions, newest first.
func (s *Store) Versions(ctx context.Context, problemID string, page Page) ([]Version, error) {
	return all[Version](s.read(ctx).Where("problem_id = ?", problemID).Order("number DESC").
		Offset(page.Offset).Limit(page.Limit))
}

func (s *Store) VersionContent(ctx context.Context, id int64) (VersionContent, error) {
	definition, err := one[versionDefinition](s.read(ctx).Where("version_id = ?", id))
	if err != nil {
		return VersionContent{}, err
	}
	files, err := all[blobs.File](s.read(ctx).Table("version_files").Where("version_id = ?", id).Order("path"))
	return VersionContent{Definition: definition.Content, Files: files}, err
}
