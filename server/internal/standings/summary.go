package standings

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// Total sums up one problem.
type Total struct {
	Solvers, Tries, Pending int
	Best                    float64
}

// summarize works out again only the sums that the fresh sheets bear on.
func (r *Ranking) summarize(earlier *Ranking, fresh map[int64]*sheet) {
	touched, moved, blank := make([]bool, len(r.problemIDs)), false, r.newSheet(Entrant{}, nil)
	for id, is := range fresh {
		was := earlier.sheet(id)
		if was == nil {
			was = blank
		} else if is == nil {
			is = blank
		}
		moved = moved || was.row.Organization != is.row.Organization
		for i := range touched {
			touched[i] = touched[i] || was.row.Cells[i] != is.row.Cells[i] || !reflect.DeepEqual(was.claims[i], is.claims[i])
		}
	}
	for column := range touched {
		if touched[column] {
			r.sumUp(column)
		}
	}
	if moved {
		r.listOrganizations()
	}
}

func (r *Ranking) sumUp(column int) {
	var total Total
	var earliest *Attempt
	for _, s := range r.sheets {
		cell := &s.row.Cells[column]
		total.Tries, total.Pending, total.Best = total.Tries+cell.Tries, total.Pending+cell.Pending, max(total.Best, cell.Score)
		if cell.Solved {
			total.Solvers++
		}
		if claim := s.claims[column]; claim != nil && (earliest == nil || byArrival(*claim, *earliest) < 0) {
			earliest = claim
		}
	}
	r.Totals[column], r.Solvers[column], r.firsts[column] = total, total.Solvers, nil
	if earliest != nil && !earliest.undecided() {
		r.firsts[column] = earliest
	}
}

func (r *Ranking) listOrganizations() {
	organizations := map[string]bool{}
	for _, s := range r.sheets {
		organizations[s.row.Organization] = true
	}
	delete(organizations, "")
	r.Organizations = slices.Sorted(maps.Keys(organizations))
	slices.SortStableFunc(r.Organizations, collate.New(language.AmericanEnglish).CompareString)
}

// Find returns an entrant's row, or nil.
func (r *Ranking) Find(entrantID int64) *Row {
	if place, ok := r.places()[entrantID]; ok {
		return &r.Rows[place]
	}
	return nil
}

// Search returns the rows of an organization whose name or organization holds a text, in any case or width. An empty
// argument selects all.
func (r *Ranking) Search(text, organization string) []Row {
	if text = fold(strings.TrimSpace(text)); text == "" && organization == "" {
		return r.Rows
	}
	var found []Row
	for place, s := range r.sheets {
		if (organization == "" || s.row.Organization == organization) && strings.Contains(s.folded, text) {
			found = append(found, r.Rows[place])
		}
	}
	return found
}

func fold(text string) string { return cases.Fold().String(norm.NFKC.String(text)) }

// Solution is an accepted attempt with its entrant's name.
type Solution struct {
	Attempt
	EntrantName string
}

// Fastest returns each entrant's fastest full solution of a problem, fastest first and at most limit of them.
// On equal times the earlier one wins.
func (r *Ranking) Fastest(problemID string, limit int) (fastest []Solution) {
	column := slices.Index(r.problemIDs, problemID)
	if column < 0 || limit <= 0 {
		return nil
	}
	for _, s := range r.sheets {
		own := s.fastest[column]
		if own == nil || len(fastest) == limit && bySpeed(&fastest[limit-1].Attempt, own) < 0 {
			continue
		}
		place, _ := slices.BinarySearchFunc(fastest, own, func(listed Solution, own *Attempt) int { return bySpeed(&listed.Attempt, own) })
		fastest = slices.Insert(fastest, place, Solution{*own, s.row.Name})
		fastest = fastest[:min(len(fastest), limit)]
	}
	return fastest
}

func fastestOf(attempts []Attempt, problemIDs []string) []*Attempt {
	fastest := make([]*Attempt, len(problemIDs))
	for i := range attempts {
		attempt, column := &attempts[i], slices.Index(problemIDs, attempts[i].ProblemID)
		if attempt.Solves() && (fastest[column] == nil || bySpeed(attempt, fastest[column]) < 0) {
			fastest[column] = attempt
		}
	}
	return fastest
}

func bySpeed(a, b *Attempt) int {
	if a.CPUMillis != b.CPUMillis {
		return cmp.Compare(a.CPUMillis, b.CPUMillis)
	}
	return byArrival(*a, *b)
}
