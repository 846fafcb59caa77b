package standings

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"
	"unique"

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

// summarize adds the fresh sheets to the sums, in place of the earlier ones. It starts over only if a best score or an
// earliest claim is gone, since any entrant may have the next.
func (r *Ranking) summarize(earlier *Ranking, fresh map[int64]*sheet) {
	lost, moved := false, false
	for id, is := range fresh {
		was, is := cmp.Or(earlier.sheet(id), &sheet{}), cmp.Or(is, &sheet{})
		moved = moved || was.row.Organization != is.row.Organization || was.row.Category != is.row.Category
		for _, cell := range was.row.cells {
			r.Totals[cell.Column].add(cell, -1)
			lost = lost || cell.Score == r.Totals[cell.Column].Best && cell.Score > is.row.Cell(cell.Column).Score
		}
		for i, claim := range was.claims {
			if r.firsts[claim.column].claim == &was.claims[i] {
				r.firsts[claim.column], lost = first{}, lost || !slices.Contains(is.claims, claim)
			}
		}
		r.add(is)
	}
	if lost {
		clear(r.Totals)
		clear(r.firsts)
		for _, s := range r.sheets {
			r.add(s)
		}
	}
	if moved {
		r.Organizations = r.distinct(func(row *Row) string { return row.Organization })
		r.Categories = r.distinct(func(row *Row) string { return row.Category })
	}
}

func (r *Ranking) add(s *sheet) {
	for _, cell := range s.row.cells {
		r.Totals[cell.Column].add(cell, 1)
	}
	for i, claim := range s.claims {
		if earliest := &r.firsts[claim.column]; earliest.claim == nil || claim.compare(earliest.arrival) < 0 {
			*earliest = first{&s.claims[i], s.row.ID}
		}
	}
}

// add counts a cell with the sign 1, and takes it out with -1, which leaves Best as it is.
func (t *Total) add(cell Cell, sign int) {
	t.Tries, t.Pending, t.Best = t.Tries+sign*cell.Tries, t.Pending+sign*cell.Pending, max(t.Best, cell.Score)
	if cell.Solved {
		t.Solvers += sign
	}
}

// distinct lists the values that the rows have in a field, in alphabetical order and without the empty one.
func (r *Ranking) distinct(field func(*Row) string) []string {
	found := map[string]bool{}
	for _, s := range r.sheets {
		found[field(&s.row)] = true
	}
	delete(found, "")
	values := slices.Sorted(maps.Keys(found))
	slices.SortStableFunc(values, collate.New(language.AmericanEnglish).CompareString)
	return values
}

// TotalOf is zero for a problem that the ranking lacks.
func (r *Ranking) TotalOf(problemID string) Total {
	if column, listed := r.columns[problemID]; listed {
		return r.Totals[column]
	}
	return Total{}
}

// Percent is the acceptance rate: the share of the tries that solved the problem, rounded.
func (t Total) Percent() int { return (200*t.Solvers + t.Tries) / max(2*t.Tries, 1) }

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

// Solution is an entrant's fastest full solution of a problem.
type Solution struct {
	SubmissionID, EntrantID, CPUMillis int64
	EntrantName, Language              string
}

// solution is as much of a Solution as a sheet keeps.
type solution struct {
	arrival
	column    int
	cpuMillis int64
	language  unique.Handle[string]
}

func (s *sheet) findFastest(column int) (place int, found bool) {
	return sort.Find(len(s.fastest), func(i int) int { return column - s.fastest[i].column })
}

// noteSpeed takes attempts in order of arrival.
func (s *sheet) noteSpeed(column int, attempt *Attempt) {
	if !attempt.Solves() {
		return
	}
	own := solution{attempt.arrival(), column, attempt.CPUMillis, unique.Make(attempt.Language)}
	if place, found := s.findFastest(column); !found {
		s.fastest = slices.Insert(s.fastest, place, own)
	} else if own.cpuMillis < s.fastest[place].cpuMillis {
		s.fastest[place] = own
	}
}

// Fastest returns each entrant's fastest full solution of a problem, fastest first and at most limit of them.
// On equal times the earlier one wins.
func (r *Ranking) Fastest(problemID string, limit int) (fastest []Solution) {
	column, listed := r.columns[problemID]
	if !listed {
		return nil
	}
	var best []*solution
	for _, s := range r.sheets {
		i, solved := s.findFastest(column)
		if !solved {
			continue
		}
		own := &s.fastest[i]
		if place, _ := slices.BinarySearchFunc(best, own, bySpeed); place < limit {
			best = slices.Insert(best, place, own)[:min(len(best)+1, limit)]
			fastest = slices.Insert(fastest, place, Solution{own.submissionID, s.row.ID, own.cpuMillis, s.row.Name, own.language.Value()})[:len(best)]
		}
	}
	return fastest
}

func bySpeed(a, b *solution) int {
	return cmp.Or(cmp.Compare(a.cpuMillis, b.cpuMillis), a.compare(b.arrival))
}
