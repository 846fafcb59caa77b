// Package similar finds programs that are more alike than others that solve the same problem.
//
// A program is cut into tokens (scan.go) and statements (statements.go), loses its unused code (unused.go), and becomes
// a set of features that renaming does not change (features.go). A feature weighs less the more authors have it, and a
// pair's score is the share of its weight that it has in common.
package similar

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// Source is one program. Those of one author are not paired, and count once towards how common a feature is.
type Source struct {
	Code     string
	Language *Language
	Author   int
}

// Pair names two sources by their indexes, with A before B. Its score is from 0 to 1.
type Pair struct {
	A, B  int
	Score float64
}

const (
	// Notable is the score from which a pair is worth a look, and clustered the one from which it joins a cluster.
	Notable, clustered = 0.3, 0.5
	// MaxSources is as many as sourceBits can number.
	MaxSources = 1 << sourceBits
	// A feature's low bits are replaced by the index of its source.
	sourceBits = 16
	sourceMask = MaxSources - 1
	// maxSharers is the most authors that a feature can have and still count. It keeps the cost linear.
	maxSharers = 64
	// commonBelow is the weight under which a feature is not marked as a match.
	commonBelow = 0.2
	// leastWeight is what a program is taken to weigh at least, so that a few shared lines never make a high score.
	leastWeight = 80.0
	// smallerShare says how far a score is measured against the smaller program, which padding does not change.
	smallerShare = 0.7
)

// Index holds which sources have which features.
type Index struct {
	sources []Source
	// entries are features with their sources, in order, so that the sources of one feature stand together.
	entries []uint64
	// shared lists, for each source, its features that count and that a later source has too.
	shared [][]sharing
	// weights are those of whole sources.
	weights []float64
	// common holds the features that so many share that they are not marked as a match.
	common map[uint64]bool
}

// sharing is a feature's weight, and the stretch of entries that has its later sources.
type sharing struct {
	from, to int32
	weight   float32
}

// NewIndex reads at most MaxSources. They should solve one problem, since what counts as common is learnt from them.
func NewIndex(ctx context.Context, sources []Source) (*Index, error) {
	x := &Index{sources: sources, shared: make([][]sharing, len(sources)), weights: make([]float64, len(sources)), common: map[uint64]bool{}}
	authors := map[int]int{}
	authorOf := make([]int, len(sources))
	for i, source := range sources {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if authors[source.Author] == 0 {
			authors[source.Author] = len(authors) + 1
		}
		authorOf[i] = authors[source.Author]
		eachFeature(source.words(), func(feature uint64, _ span) { x.entries = append(x.entries, feature&^sourceMask|uint64(i)) })
	}
	slices.Sort(x.entries)
	x.entries = slices.Compact(x.entries)
	// countedUpTo holds, for each author, the end of the last feature's entries in which they were counted.
	countedUpTo := make([]int, len(authors)+1)
	for from, to := 0, 0; from < len(x.entries); from = to {
		feature, sharers := x.entries[from]&^sourceMask, 0
		for ; to < len(x.entries) && x.entries[to]&^sourceMask == feature; to++ {
			author := authorOf[x.entries[to]&sourceMask]
			if countedUpTo[author] <= from {
				sharers++
			}
			countedUpTo[author] = to + 1
		}
		weight := weigh(sharers, len(authors))
		if weight < commonBelow {
			x.common[feature] = true
		}
		for i := from; i < to && weight > 0; i++ {
			source := x.entries[i] & sourceMask
			if x.weights[source] += float64(weight); sharers > 1 && i+1 < to {
				x.shared[source] = append(x.shared[source], sharing{int32(i + 1), int32(to), weight})
			}
		}
	}
	return x, ctx.Err()
}

func (s Source) words() []word { return s.Language.words(s.Code) }

// weigh gives a feature's weight. It stays high for a ring of a few, and falls steeply beyond a sixth of the authors.
func weigh(sharers, authors int) float32 {
	if sharers <= 2 {
		return 1
	} else if sharers > maxSharers {
		return 0
	}
	others, ring := float64(sharers-2), min(max(float64(authors)/6, 3), maxSharers/4)
	without := (float64(authors-sharers) + 0.5) / (float64(authors-2) + 0.5)
	rings := others / ring
	return float32(without / (1 + rings*rings*rings) / math.Pow(others+1, 0.25))
}

// Pairs lists those with at least some score, highest first. Two authors are listed once, by their closest sources,
// and of those by the earliest.
func (x *Index) Pairs(least float64) []Pair {
	best := map[[2]int]Pair{}
	inCommon := make([]float64, len(x.sources))
	var partners []int
	for a, features := range x.shared {
		partners = partners[:0]
		for _, feature := range features {
			for _, entry := range x.entries[feature.from:feature.to] {
				b := int(entry & sourceMask)
				if inCommon[b] == 0 {
					partners = append(partners, b)
				}
				inCommon[b] += float64(feature.weight)
			}
		}
		if least <= 0 {
			partners = partners[:0]
			for b := a + 1; b < len(x.sources); b++ {
				partners = append(partners, b)
			}
		}
		for _, b := range partners {
			first, second := x.sources[a].Author, x.sources[b].Author
			if first != second && inCommon[b] >= least*min(x.weights[a], x.weights[b]) {
				pair, key := Pair{a, b, x.score(a, b, inCommon[b])}, [2]int{min(first, second), max(first, second)}
				if known, found := best[key]; pair.Score >= least && (!found || byScore(pair, known) < 0) {
					best[key] = pair
				}
			}
			inCommon[b] = 0
		}
	}
	pairs := make([]Pair, 0, len(best))
	for _, pair := range best {
		pairs = append(pairs, pair)
	}
	slices.SortFunc(pairs, byScore)
	return pairs
}

func (x *Index) score(a, b int, inCommon float64) float64 {
	smaller, larger := max(min(x.weights[a], x.weights[b]), leastWeight), max(x.weights[a], x.weights[b], leastWeight)
	return math.Round(1e4*inCommon/(math.Pow(smaller, smallerShare)*math.Pow(larger, 1-smallerShare))) / 1e4
}

func byScore(p, q Pair) int {
	return cmp.Or(cmp.Compare(q.Score, p.Score), cmp.Compare(p.A, q.A), cmp.Compare(p.B, q.B))
}
