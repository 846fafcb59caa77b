package store_test

import (
	"context"
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/store"
)

// The queue is read for every job, so it must not cost more as submissions pile up.
func TestTheQueueFindsSubmissionsOnlyByTheirIDs(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	path, ctx := filepath.Join(t.TempDir(), "umpire.db"), t.Context()
	queries := map[string][]any{}
	records, err := store.Open(store.WithObserver(ctx, func(_ context.Context, query string, arguments []any) {
		queries[query] = arguments
	}), path)
	must(err)
	defer records.Close()
	clear(queries)
	for _, by := range []store.Claimant{{}, {Languages: []string{"c", "cpp"}, NotVersions: []int64{1}}, {Guest: true, Languages: []string{"c"}}} {
		_, _ = records.NextJob(ctx, by)
	}
	_, _ = records.SentJobs(ctx)
	_, _ = records.Demands(ctx)
	_, _ = records.OldestWaiting(ctx, store.PracticeID)

	db, err := sql.Open("sqlite3", path)
	must(err)
	defer db.Close()
	byID := 0
	check := func(query string, arguments []any) {
		rows, err := db.QueryContext(ctx, "EXPLAIN QUERY PLAN "+query, arguments...)
		must(err)
		defer rows.Close()
		for rows.Next() {
			var step string
			must(rows.Scan(new(int), new(int), new(int), &step))
			if strings.HasPrefix(step, "SEARCH submissions USING INTEGER PRIMARY KEY (rowid=?)") {
				byID++
			} else if strings.Contains(step, " submissions") {
				t.Errorf("%s:\n%s", step, query)
			}
		}
		must(rows.Err())
	}
	for query, arguments := range queries {
		check(query, arguments)
	}
	if byID != 6 {
		t.Errorf("%d of the 6 queries find submissions by id", byID)
	}
}
