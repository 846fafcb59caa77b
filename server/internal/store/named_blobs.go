package store

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"gorm.io/gorm"
)

// blobQueries list, by table, the blobs that a database names. A backup holds only these, and a sweep removes all others.
var blobQueries = map[string]string{
	"version_files": "SELECT DISTINCT hash FROM version_files",
	"drafts": `SELECT hash FROM (
		SELECT value ->> '$.Hash' AS hash FROM drafts, json_each(CAST(content AS TEXT), '$.files') UNION
		SELECT value ->> '$.supplied.Hash' FROM drafts, json_each(CAST(content AS TEXT), '$.checks')) WHERE hash <> ''`,
}

// NamedBlobs returns the hashes of all the blobs that must be kept: those of the database, and those of the copies from
// before upgrades, to which an organizer may go back. If any of these cannot be read whole, it fails.
func (s *Store) NamedBlobs(ctx context.Context) (map[string]bool, error) {
	if s.damaged.Load() {
		return nil, ErrDamaged
	}
	hashes := map[string]bool{}
	if err := addNamedBlobs(s.read(ctx), hashes); err != nil {
		return nil, err
	}
	folder, name := filepath.Split(s.path)
	entries, err := os.ReadDir(filepath.Clean(folder))
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		format, isCopy := strings.CutPrefix(entry.Name(), name+copySuffix)
		if _, err := strconv.Atoi(format); !isCopy || err != nil {
			continue
		}
		err := asItIs(ctx, filepath.Join(folder, entry.Name()), func(db *gorm.DB, _ *sql.DB) error { return addNamedBlobs(db, hashes) })
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
	}
	return hashes, nil
}

// addNamedBlobs reads a database of any format.
func addNamedBlobs(db *gorm.DB, hashes map[string]bool) error {
	for table, query := range blobQueries {
		if present, err := hasTable(db, table); err != nil {
			return err
		} else if !present {
			continue
		}
		// A damaged table may leave out rows without any error.
		if err := checkIntegrity(db, table); err != nil {
			return err
		}
		named, err := scan[[]string](db.Raw(query))
		if err != nil {
			return err
		}
		for _, hash := range named {
			hashes[hash] = true
		}
	}
	return nil
}
