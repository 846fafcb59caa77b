package visibility

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// BankFilter selects problems. A zero field selects all. Texts are compared whatever their case and width.
type BankFilter struct {
	// Search is a problem's number, or words that are each in its id, titles, source or tags.
	Search string
	// Tag is a whole tag, and Source a part of the source.
	Tag, Source string
	// Rate is the acceptance rate, in percent.
	Difficulty, Rate *Range
	// Status is "solved", "unsolved" or "tried", of the viewer.
	Status string
	// State is "practice", "hidden" or "draft".
	State string
	// Sort is one of BankSorts, with a dash in front for the reverse order.
	Sort string
}

// Range includes both ends.
type Range struct{ Least, Most int }

func (r *Range) admits(value int, known bool) bool {
	return r == nil || known && r.Least <= value && value <= r.Most
}

// BankSorts are what problems can be ordered by.
var BankSorts = []string{"number", "difficulty", "rate", "solvers", "source", "tag"}

// Select returns the problems that pass a filter, in its order.
func (b *Bank) Select(ctx context.Context, f BankFilter) (found []*store.BankProblem, err error) {
	by, reversed := strings.CutPrefix(f.Sort, "-")
	ranking := &standings.Ranking{}
	if f.Rate != nil || by == "rate" || by == "solvers" { // Only these wait for practice to be ranked.
		results, err := b.viewer.Standings(ctx, b.practice)
		if err != nil {
			return nil, err
		}
		ranking = results.Ranking
	}
	search, tag, source := store.UsernameKey(f.Search), store.UsernameKey(f.Tag), store.UsernameKey(f.Source)
	words, numbered := strings.Fields(search), b.whole.Numbered(search)
	for _, p := range b.Problems {
		total := ranking.TotalOf(p.ID)
		if (p == numbered || b.hasWords(p, words)) && (tag == "" || slices.Contains(p.TagKeys, tag)) && strings.Contains(p.SourceKey, source) &&
			f.Difficulty.admits(p.Difficulty, p.Difficulty > 0) && f.Rate.admits(total.Percent(), total.Tries > 0) &&
			b.hasStatus(p, f.Status) && hasState(p, f.State) {
			found = append(found, p)
		}
	}
	b.sort(found, by, reversed, ranking)
	if i := slices.Index(found, numbered); i > 0 { // Whoever types a number wants that problem first.
		found = slices.Insert(slices.Delete(found, i, i+1), 0, numbered)
	}
	return found, nil
}

func (b *Bank) hasWords(p *store.BankProblem, words []string) bool {
	for _, word := range words {
		holds := func(key string) bool { return strings.Contains(key, word) }
		if !holds(p.NamesKey) && !holds(p.SourceKey) && (!b.showsTags(p) || !slices.ContainsFunc(p.TagKeys, holds)) {
			return false
		}
	}
	return true
}

func (b *Bank) hasStatus(p *store.BankProblem, status string) bool {
	switch status {
	case "solved", "unsolved":
		return b.own[p.ID].Solved == (status == "solved")
	case "tried":
		return !b.own[p.ID].Solved && b.own[p.ID].Tries > 0
	}
	return true
}

func hasState(p *store.BankProblem, state string) bool {
	switch state {
	case "practice", "hidden":
		return p.InPractice == (state == "practice")
	case "draft":
		return p.HasDraft
	}
	return true
}

// sortKey is what one problem is ordered by. Those whose key is unknown come last, in both directions.
type sortKey struct {
	problem *store.BankProblem
	unknown bool
	figure  float64
	text    string
}

func (b *Bank) sort(problems []*store.BankProblem, by string, reversed bool, ranking *standings.Ranking) {
	if by == "" || by == "number" {
		if reversed {
			slices.Reverse(problems)
		}
		return
	}
	keys := make([]sortKey, len(problems))
	for i, p := range problems {
		key, total := sortKey{problem: p}, ranking.TotalOf(p.ID)
		switch by {
		case "difficulty":
			key.figure, key.unknown = float64(p.Difficulty), p.Difficulty == 0
		case "rate":
			key.figure, key.unknown = float64(total.Solvers)/float64(max(total.Tries, 1)), total.Tries == 0
		case "solvers":
			key.figure = float64(total.Solvers)
		case "source":
			key.text, key.unknown = p.SourceKey, p.Source == ""
		case "tag":
			if key.unknown = len(p.Tags) == 0 || !b.showsTags(p); !key.unknown {
				key.text = p.TagKeys[0]
			}
		}
		keys[i] = key
	}
	slices.SortFunc(keys, func(x, y sortKey) int {
		order := cmp.Or(cmp.Compare(x.figure, y.figure), strings.Compare(x.text, y.text))
		switch {
		case x.unknown && !y.unknown:
			return 1
		case y.unknown && !x.unknown:
			return -1
		case reversed:
			order = -order
		}
		return cmp.Or(order, x.problem.Number-y.problem.Number)
	})
	for i, key := range keys {
		problems[i] = key.problem
	}
}

// TagCount says how many problems have a tag.
type TagCount struct {
	Tag   string
	Count int
}

// Choices are what there is to filter a bank by.
type Choices struct {
	// Tags are the most used ones, in that order.
	Tags                     []TagCount
	HasSource, HasDifficulty bool
}

// maxTagChoices keeps a page light. Any other tag can still be typed.
const maxTagChoices = 200

func (b *Bank) Choices() (choices Choices) {
	counts := map[string]*TagCount{}
	for _, p := range b.Problems {
		choices.HasSource, choices.HasDifficulty = choices.HasSource || p.Source != "", choices.HasDifficulty || p.Difficulty > 0
		for i, key := range p.TagKeys {
			if counts[key] == nil {
				counts[key] = &TagCount{Tag: p.Tags[i]}
			}
			counts[key].Count++
		}
	}
	sorted := slices.SortedFunc(maps.Values(counts), func(x, y *TagCount) int { return cmp.Or(y.Count-x.Count, strings.Compare(x.Tag, y.Tag)) })
	for _, tag := range sorted[:min(len(sorted), maxTagChoices)] {
		choices.Tags = append(choices.Tags, *tag)
	}
	return choices
}
