package clics

import (
	"context"
	"fmt"
	"net/url"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
)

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

// runs lists those of one of a result's judgements.
func (v *view) runs(ctx context.Context, result visibility.History, index int) (listed []run, err error) {
	judged, of := result.Judgements[index], judgementID(v.submissionID(result), index)
	tests, err := v.Tests(ctx, result, judged)
	at, contestTime := timeOf(judged.CreatedAt), v.contestTime(judged.CreatedAt)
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
			if err != nil {
				return err
			}
			if err := emitAll(runs, emit); err != nil {
				return err
			}
		}
		return nil
	})
}
