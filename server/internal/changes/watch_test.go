package changes

import (
	"database/sql"
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestAnotherWritersChangesWakeTheirSubjects(t *testing.T) {
	path, hub := filepath.Join(t.TempDir(), "umpire.db"), &Hub{}
	records, err := store.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	defer records.Close()
	other, err := sql.Open("sqlite3", path)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	defer hub.Watch(t.Context(), records, slog.Default())()
	for _, c := range []struct {
		subject   Subject
		statement string
	}{
		{Contest("cup"), "INSERT INTO contest_problems (contest_id, problem_id, position, label) VALUES ('cup', 'p', 1, 'A')"},
		{Contest("practice"), "UPDATE contests SET name = 'Training'"},
		{Submission(7), "INSERT INTO submissions (id, contest_id, problem_id, user_id, language, function, file_name, created_at) VALUES (7, 'cup', 'p', 1, 'c', 0, '', 0)"},
		// The judgements do not exist, so OR IGNORE passes over the trigger that compares them.
		{Rejudge(3), "INSERT INTO rejudge_items (rejudge_id, submission_id, old_judgement_id, is_open) VALUES (3, 7, 1, TRUE); UPDATE OR IGNORE rejudge_items SET new_judgement_id = 2"},
	} {
		changed, cancel := hub.Subscribe(c.subject)
		if _, err := other.ExecContext(t.Context(), c.statement); err != nil {
			t.Fatal(err)
		}
		select {
		case <-changed:
		case <-time.After(time.Minute):
			t.Fatalf("%s did not wake %s", c.statement, c.subject)
		}
		cancel()
	}
}
