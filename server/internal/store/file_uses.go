package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"

	"gorm.io/gorm"
)

// FileUse is a place where a problem has a stored file.
type FileUse struct {
	Hash, ProblemID, Path string
	// VersionID and Number are 0 for a draft.
	VersionID int64
	Number    int
	// InUse tells that submissions are judged on this version.
	InUse bool
	// Seed is empty unless the version was generated.
	Seed string
}

const fileUsesQuery = `SELECT * FROM (
	SELECT hash, problem_id, path, versions.id AS version_id, number, versions.id IS problems.version_id OR versions.id IN (?) AS in_use, seed
		FROM version_files JOIN versions ON versions.id = version_files.version_id JOIN problems ON problems.id = problem_id
	UNION ALL SELECT value ->> '$.Hash', problem_id, key, 0, 0, FALSE, '' FROM drafts, json_each(CAST(content AS TEXT), '$.files')
	UNION ALL SELECT value ->> '$.supplied.Hash', problem_id, key || ' (supplied answer)', 0, 0, FALSE, ''
		FROM drafts, json_each(CAST(content AS TEXT), '$.checks')
) WHERE hash IN (SELECT value FROM json_each(?)) ORDER BY in_use DESC, problem_id, number DESC, path`

// FileUses finds every version and draft that has one of the hashes. The versions in use come first.
func (s *Store) FileUses(ctx context.Context, hashes []string) ([]FileUse, error) {
	return fileUses(s.read(ctx), hashes)
}

// FileUsesIn is FileUses for a database that is not open, and is not to be upgraded.
func FileUsesIn(ctx context.Context, path string, hashes []string) (uses []FileUse, err error) {
	err = asItIs(ctx, path, func(db *gorm.DB, _ *sql.DB) (err error) {
		uses, err = fileUses(db, hashes)
		return err
	})
	return uses, err
}

func fileUses(db *gorm.DB, hashes []string) ([]FileUse, error) {
	if len(hashes) == 0 {
		return nil, nil
	}
	list, err := json.Marshal(hashes)
	if err != nil {
		return nil, err
	}
	kept := db.Raw("SELECT 0")
	// A database that is not upgraded may lack the column.
	if keeps, err := scan[bool](db.Raw("SELECT COUNT(*) > 0 FROM pragma_table_info('contest_problems') WHERE name = 'kept_version_id'")); err != nil {
		return nil, err
	} else if keeps {
		kept = db.Raw("SELECT kept_version_id FROM contest_problems")
	}
	return scan[[]FileUse](db.Raw(fileUsesQuery, kept, string(list)))
}

func (u FileUse) String() string {
	if u.VersionID == 0 {
		return fmt.Sprintf("%s, draft, %s", u.ProblemID, u.Path)
	}
	return fmt.Sprintf("%s, version %d, %s", u.ProblemID, u.Number, u.Path)
}
