package clics

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
)

type judgementType struct {
	identified
	Name    string `json:"name"`
	Penalty bool   `json:"penalty"`
	Solved  bool   `json:"solved"`
}

func (*view) judgementTypes(context.Context) ([]judgementType, error) {
	return []judgementType{
		{identified{"AC"}, "Accepted", false, true},
		{identified{"WA"}, "Wrong answer", true, false},
		{identified{"TLE"}, "Time limit exceeded", true, false},
		{identified{"MLE"}, "Memory limit exceeded", true, false},
		{identified{"OLE"}, "Output limit exceeded", true, false},
		{identified{"RTE"}, "Run-time error", true, false},
		{identified{"CE"}, "Compile error", false, false},
		{identified{"JE"}, "Judge error", false, false},
	}, nil
}

// judgement appears only with its verdict. Only that moment is stored, so it is both the start and the end.
type judgement struct {
	identified
	SubmissionID     string   `json:"submission_id"`
	TypeID           string   `json:"judgement_type_id"`
	Current          bool     `json:"current"`
	Start            string   `json:"start_time"`
	StartContestTime string   `json:"start_contest_time"`
	End              string   `json:"end_time"`
	EndContestTime   string   `json:"end_contest_time"`
	MaxRunTime       *float64 `json:"max_run_time,omitempty"`
	Score            *float64 `json:"score,omitempty"`
	// A board that takes each subtask's best cannot be rebuilt without these two.
	Subtasks []judge.GroupResult `json:"umpire_subtasks,omitempty"`
	Partial  *bool               `json:"umpire_partial,omitempty"`
}

// judgementID counts within the submission. The database's ids would count hidden judgements too.
func judgementID(submissionID string, index int) string {
	if index == 0 {
		return submissionID
	}
	return fmt.Sprintf("%s-%d", submissionID, index+1)
}

func (v *view) judgements(result visibility.History) (listed []judgement) {
	submissionID := v.submissionID(result)
	for i, judged := range result.Judgements {
		at, contestTime := timeOf(judged.CreatedAt), v.entrantTime(result.EntrantID, judged.CreatedAt)
		shown := judgement{
			identified: identified{judgementID(submissionID, i)}, SubmissionID: submissionID, TypeID: string(judged.Verdict),
			Current: judged.IsCurrent, Start: at, StartContestTime: contestTime, End: at, EndContestTime: contestTime,
		}
		if result.Readable {
			shown.MaxRunTime = new(seconds(judged.CPUMillis))
		}
		if v.isScored() || judged.Scoring {
			shown.Score = &judged.Score
		}
		if v.isScored() {
			shown.Subtasks = unnamed(judged.Subtasks)
		}
		if v.isScored() && judged.Verdict == judge.Accepted {
			shown.Partial = &judged.Partial
		} else if judged.Partial {
			shown.TypeID = string(judge.WrongAnswer) // It does not solve the problem, and AC would say that it does.
		}
		listed = append(listed, shown)
	}
	return listed
}

// unnamed replaces subtasks' names by digests. The names are part of the statement, which may be hidden from the caller.
func unnamed(subtasks []judge.GroupResult) []judge.GroupResult {
	subtasks = slices.Clone(subtasks)
	for i := range subtasks {
		subtasks[i].Name = digestOf(subtasks[i].Name)[:8]
	}
	return subtasks
}

func (v *view) listJudgements(ctx context.Context, filters url.Values, emit func(object) error) error {
	return v.eachHistory(ctx, v.narrowTo(filters, "id", "submission_id"), func(result visibility.History) error {
		return emitAll(v.judgements(result), emit)
	})
}

type run struct {
	identified
	JudgementID string  `json:"judgement_id"`
	Ordinal     int     `json:"ordinal"`
	TypeID      string  `json:"judgement_type_id"`
	Time        string  `json:"time"`
	ContestTime string  `json:"contest_time"`
	RunTime     float64 `json:"run_time"`
}

func runID(judgementID string, index int) string { return fmt.Sprintf("%s.%d", judgementID, index+1) }

func (v *view) runs(ctx context.Context, result visibility.History, index int) (listed []run, err error) {
	judged, of := result.Judgements[index], judgementID(v.submissionID(result), index)
	tests, err := v.Tests(ctx, result, judged)
	at, contestTime := timeOf(judged.CreatedAt), v.entrantTime(result.EntrantID, judged.CreatedAt)
	for i, test := range tests {
		listed = append(listed, run{identified{runID(of, i)}, of, i + 1, string(test.Verdict), at, contestTime, seconds(test.CPUMillis)})
	}
	return listed, err
}

func (v *view) listRuns(ctx context.Context, filters url.Values, emit func(object) error) error {
	if v.Viewer.User == nil {
		return nil // Spares a walk that would find nothing.
	}
	return v.eachHistory(ctx, v.narrowTo(filters, "id", "judgement_id"), func(result visibility.History) error {
		for i := range result.Judgements {
			runs, err := v.runs(ctx, result, i)
			if err := cmp.Or(err, emitAll(runs, emit)); err != nil {
				return err
			}
		}
		return nil
	})
}
