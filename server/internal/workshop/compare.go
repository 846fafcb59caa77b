package workshop

import (
	"context"

	"github.com/umpire-judge/umpire/server/internal/store"
)

// Difference is one thing in which two versions differ.
type Difference struct {
	// Part is the kind of thing, such as "time" or "statement", and Name tells which, if there can be several.
	Part, Name string
	// Change is "added", "removed" or "changed".
	Change string
	// Old and New are for showing, where the thing has a short form. A document's are its whole text.
	Old, New string
}

// Comparison is how a version differs from another.
type Comparison struct {
	Others, Tests []Difference
	// TestCounts is keyed by Change, or by "same".
	TestCounts map[string]int
}

// Compare goes by what contestants and the judge meet, and not by how a version spells it. It reads no test.
func (w *Workshop) Compare(ctx context.Context, older, newer *store.Version) (*Comparison, error) {
	before, err := w.draftOf(ctx, older)
	if err != nil {
		return nil, err
	}
	after, err := w.draftOf(ctx, newer)
	if err != nil {
		return nil, err
	}
	comparison := &Comparison{Others: compareFacts(w.factsOf(before), w.factsOf(after)), TestCounts: map[string]int{}}
	comparison.Tests = compareFacts(before.testFacts(), after.testFacts())
	for _, test := range comparison.Tests {
		comparison.TestCounts[test.Change]++
	}
	comparison.TestCounts["same"] = len(after.Problem.Tests) - len(comparison.Tests) + comparison.TestCounts["removed"]
	return comparison, nil
}

// compareFacts first pairs the facts that have not changed, since several may be about the same thing, as when two
// subtasks have the same input.
func compareFacts(before, after []fact) (differences []Difference) {
	partners, paired := map[int]int{}, map[int]bool{}
	for _, key := range []func(fact) [3]string{
		func(f fact) [3]string { return [3]string{f.part, f.about, f.meaning} },
		func(f fact) [3]string { return [3]string{f.part, f.about} },
	} {
		waiting := map[[3]string][]int{}
		for i, old := range before {
			if !paired[i] {
				waiting[key(old)] = append(waiting[key(old)], i)
			}
		}
		for i, now := range after {
			if _, done := partners[i]; !done && len(waiting[key(now)]) > 0 {
				partners[i], waiting[key(now)] = waiting[key(now)][0], waiting[key(now)][1:]
				paired[partners[i]] = true
			}
		}
	}
	for i, now := range after {
		if at, found := partners[i]; !found {
			differences = append(differences, Difference{now.part, now.name, "added", "", now.shown})
		} else if old := before[at]; old.meaning != now.meaning {
			differences = append(differences, Difference{now.part, now.name, "changed", old.shown, now.shown})
		}
	}
	for i, old := range before {
		if !paired[i] {
			differences = append(differences, Difference{old.part, old.name, "removed", old.shown, ""})
		}
	}
	return differences
}
