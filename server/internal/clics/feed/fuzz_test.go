package feed

import (
	"strings"
	"testing"
)

func FuzzReadGivesAConsistentArchive(f *testing.F) {
	f.Add(`{"type":"teams","op":"delete","data":{"id":"t"}}`)
	for line := range strings.Lines(sample) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, more string) {
		archive, _, err := Read(t.Context(), strings.NewReader(sample+more))
		if err != nil {
			return
		}
		teams, problems := map[string]bool{}, map[string]bool{}
		for _, entrant := range archive.Entrants {
			teams[entrant.ExternalID] = true
		}
		for _, problem := range archive.Problems {
			problems[problem.ID] = true
		}
		for i, attempt := range archive.Attempts {
			if !teams[attempt.Team] || !problems[attempt.ProblemID] || i > 0 && attempt.SubmittedAt.Before(archive.Attempts[i-1].SubmittedAt) {
				t.Errorf("%+v is out of order, or has no team or problem", attempt)
			}
		}
	})
}
