package mutant

import "slices"

// Status is what became of a mutant.
type Status string

const (
	// Rejected means that it fails one of the tests.
	Rejected Status = "rejected"
	// ProvedWrong means that it passes the tests, and fails on another valid input. That is a gap in the tests.
	ProvedWrong Status = "proved_wrong"
	// Survived means that nothing made it fail. It may well be right.
	Survived    Status = "survived"
	NotCompiled Status = "not_compiled"
)

// Known is what an earlier run learned from the tests. Mutants and tests are named by digests of their content, and of
// all else that a verdict depends on, so nothing in it can be out of date. Its JSON form is stored.
type Known struct {
	Tests []string `json:"tests,omitempty"`
	// Mutants holds the test that rejects each, or NotCompiled, or Survived for one that passes all of the Tests.
	Mutants map[string]string `json:"mutants,omitempty"`
}

// Cover chooses a few of the sets that together hold every member of any. It gives the index of each chosen set, those
// that add most first. Of equally good sets it takes the earliest.
func Cover(sets [][]int) (chosen []int) {
	holders := map[int]int{}
	for {
		best, most := -1, 0
		for index, set := range sets {
			if added := len(slices.DeleteFunc(slices.Clone(set), func(member int) bool { return holders[member] > 0 })); added > most {
				best, most = index, added
			}
		}
		if best < 0 {
			break
		}
		chosen = append(chosen, best)
		for _, member := range sets[best] {
			holders[member]++
		}
	}
	// Later choices may have left an earlier one with nothing of its own.
	return slices.DeleteFunc(chosen, func(index int) bool {
		if slices.ContainsFunc(sets[index], func(member int) bool { return holders[member] == 1 }) {
			return false
		}
		for _, member := range sets[index] {
			holders[member]--
		}
		return true
	})
}
