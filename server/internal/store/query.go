package store

import (
	"errors"

	"gorm.io/gorm"
)

// one returns the record that a query selects, or ErrNotFound.
func one[T any](query *gorm.DB) (*T, error) {
	var record T
	if err := query.Take(&record).Error; errors.Is(err, gorm.ErrRecordNotFound) {
		return nil, ErrNotFound
	} else if err != nil {
		return nil, err
	}
	return &record, nil
}

func all[T any](query *gorm.DB) ([]T, error) {
	var records []T
	err := query.Find(&records).Error
	return records, err
}

// scan returns what a raw query selects, or the zero value if it selects no row.
func scan[T any](query *gorm.DB) (value T, err error) {
	err = query.Scan(&value).Error
	return value, err
}

// whereSet selects the rows that have a value in a column, or all if the value is zero.
func whereSet[T comparable](query *gorm.DB, column string, value T) *gorm.DB {
	if value == *new(T) {
		return query
	}
	return query.Where(column+" = ?", value)
}

// distinct lists a column's values in order: all of them if limit is -1. It hops through an index, one step a value.
func distinct(query *gorm.DB, column string, limit int) ([]string, error) {
	least := query.Select("MIN(" + column + ")").Session(&gorm.Session{})
	return scan[[]string](query.Session(&gorm.Session{NewDB: true}).Raw(`WITH RECURSIVE used (value) AS
		(? UNION ALL SELECT (?) FROM used WHERE value NOT NULL LIMIT ?) SELECT value FROM used WHERE value NOT NULL`,
		least, least.Where(column+" > used.value"), limit))
}

// Page selects a part of a list.
type Page struct {
	Offset, Limit int
	// A list of submissions can start below the id Before, or end at the id DownTo. Unlike an Offset, neither has
	// to step over the earlier pages.
	Before, DownTo int64
}

func countOf(query *gorm.DB) (count int64, err error) {
	err = query.Count(&count).Error
	return count, err
}

func exists(query *gorm.DB) (bool, error) {
	count, err := countOf(query)
	return count > 0, err
}

// refuseAt returns the reason if a query selects that many rows, or more.
func refuseAt(limit int64, query *gorm.DB, reason error) error {
	if count, err := countOf(query); err != nil || count < limit {
		return err
	}
	return reason
}

func ifDuplicate(err, meaning error) error {
	if errors.Is(err, gorm.ErrDuplicatedKey) {
		return meaning
	}
	return err
}
