package store_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

func TestResultsAreStoredSmallAndOldOnesAreRead(t *testing.T) {
	cup, random := storetest.NewCup(t), rand.New(rand.NewPCG(1, 2))
	tests := []judge.TestResult{{Name: "sample/1", Verdict: "WA", Diagnostic: "期望 <1>\x00", Message: message.New("id", "got %d", 2)}}
	for i := range 80 {
		tests = append(tests, judge.TestResult{
			Name: fmt.Sprintf("secret/%02d-random", i), Verdict: "AC", CPUMillis: random.Int64N(900), WallMillis: random.Int64N(900), MemoryKiB: random.Int64N(90_000),
		})
	}
	const setup = "0123456789abcdef0123456789abcdef"
	submission := cup.Submit(cup.Ada)
	cup.Must(cup.FinishJob(t.Context(), cup.Claim(), *store.NewJudgement(judge.Result{Verdict: "WA", Tests: tests, Setup: setup})))
	db, err := sql.Open("sqlite3", cup.Path)
	cup.Must(err)
	defer db.Close()
	var size int
	if cup.Must(db.QueryRow("SELECT octet_length(tests) + octet_length(setup) FROM judgements").Scan(&size)); size > 1500 {
		t.Errorf("the tests take %d bytes", size)
	}
	_, err = db.Exec(`INSERT INTO judgements (submission_id, version_id, is_current, verdict, score, cpu_millis, memory_kib, created_at, hint, fault, compile_output, tests)
		SELECT 1, 1, FALSE, 'AC', 0, 0, 0, created_at, '', '', '', value FROM judgements, json_each(json_array('[{"name":"old","cpu_ms":7}]', '[]'))`)
	cup.Must(err)
	for i, want := range []store.TestResults{tests, {{Name: "old", CPUMillis: 7}}, {}} {
		if got, err := cup.Judgement(t.Context(), int64(i+1)); err != nil || !reflect.DeepEqual(got.Tests, want) || i == 0 && got.Setup != setup {
			t.Errorf("judgement %d is %+v (%v)", i+1, got, err)
		}
	}
	if counts, err := cup.TestCounts(t.Context(), submission.ID); err != nil || !slices.Equal(counts, []int{81, 1, 0}) {
		t.Errorf("the counts of tests are %v (%v)", counts, err)
	}
	_, err = db.Exec("UPDATE judgements SET tests = substr(tests, 1, length(tests) - 1) WHERE id = 1")
	cup.Must(err)
	if _, err := cup.Judgement(t.Context(), 1); err == nil {
		t.Error("a result that lacks a byte was read")
	}
}
