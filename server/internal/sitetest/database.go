package sitetest

import (
	"database/sql"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/datadir"
)

// Database changes a site's records as another process would, and as no page can.
type Database struct {
	*sql.DB
	t testing.TB
}

func OpenDatabase(t testing.TB, site *Site) Database {
	db, err := sql.Open("sqlite3", datadir.Dir(site.Config.DataDir).Database()+"?_busy_timeout=10000&_synchronous=OFF")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	db.SetMaxOpenConns(1)
	return Database{db, t}
}

func (d Database) Run(query string, arguments ...any) int64 {
	d.t.Helper()
	result, err := d.Exec(query, arguments...)
	if err != nil {
		d.t.Fatal(err)
	}
	id, _ := result.LastInsertId()
	return id
}

func AskDatabase[T any](t testing.TB, site *Site, query string, arguments ...any) (answer T) {
	t.Helper()
	ScanDatabase(t, site, []any{&answer}, query, arguments...)
	return answer
}

// ScanDatabase keeps no connection open, so that a new server has to recover the log of a dead one.
func ScanDatabase(t testing.TB, site *Site, into []any, query string, arguments ...any) {
	t.Helper()
	database, err := sql.Open("sqlite3", datadir.Dir(site.Config.DataDir).Database()+"?_busy_timeout=10000")
	Must(t, err)
	defer database.Close()
	Must(t, database.QueryRowContext(t.Context(), query, arguments...).Scan(into...))
}
