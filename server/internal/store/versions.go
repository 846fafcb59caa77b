package store

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/blobs"
)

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
	Warnings     []string `gorm:"serializer:json"`
	CreatedAt    time.Time
	PublishedAt  *time.Time
}

type VersionContent struct {
	// Definition is the JSON form of a problems.Problem.
	Definition []byte
	Files      []blobs.File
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
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := createVersion(tx, version); err != nil {
			return err
		}
		if err := createContent(tx, version.ID, content); err != nil {
			return err
		}
		return release.apply(tx, version)
	})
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

func createVersion(tx *gorm.DB, version *Version) error {
	err := tx.Exec("INSERT OR IGNORE INTO problems (id, created_at) VALUES (?, ?)", version.ProblemID, now()).Error
	if err != nil {
		return err
	}
	err = tx.Raw("SELECT COALESCE(MAX(number), 0) + 1 FROM versions WHERE problem_id = ?", version.ProblemID).
		Scan(&version.Number).Error
	if err != nil {
		return err
	}
	if version.Titles == nil {
		version.Titles = Titles{}
	}
	return tx.Create(version).Error
}

func createContent(tx *gorm.DB, versionID int64, content VersionContent) error {
	if err := tx.Create(&versionDefinition{versionID, content.Definition}).Error; err != nil {
		return err
	}
	files := make([]versionFile, len(content.Files))
	for i, file := range content.Files {
		files[i] = versionFile{versionID, file}
	}
	return tx.CreateInBatches(files, 500).Error
}

// Release takes a stored version further. Once it is published, its problem's submissions are judged on it.
func (s *Store) Release(ctx context.Context, version *Version, release Release) error {
	return s.write(ctx, func(tx *gorm.DB) error { return release.apply(tx, version) })
}

func publish(tx *gorm.DB, version *Version) error {
	err := tx.Exec("UPDATE versions SET published_at = COALESCE(published_at, ?) WHERE id = ?", now(), version.ID).Error
	if err != nil {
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

// VersionContent reads a version's definition and its table of files.
func (s *Store) VersionContent(ctx context.Context, id int64) (VersionContent, error) {
	definition, err := one[versionDefinition](s.read(ctx).Where("version_id = ?", id))
	if err != nil {
		return VersionContent{}, err
	}
	files, err := all[blobs.File](s.read(ctx).Table("version_files").Where("version_id = ?", id).Order("path"))
	return VersionContent{definition.Content, files}, err
}
