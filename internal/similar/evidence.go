package similar

import (
	"maps"
	"slices"
)

// Matches returns the lines of a source, counted from 1, of which most words lie in a long run that another source has
// too. What is common is left out.
func (x *Index) Matches(source, other int) []int {
	words, theirs := x.sources[source].words(), map[uint64]bool{}
	eachFeature(x.sources[other].words(), func(feature uint64, at span) {
		if at.to-at.from == longRun && !x.common[feature&^sourceMask] {
			theirs[feature] = true
		}
	})
	matches := make([]bool, len(words))
	eachFeature(words, func(feature uint64, at span) {
		for i := at.from; i < at.to && theirs[feature]; i++ {
			matches[i] = true
		}
	})
	balance := map[int]int{}
	for i, w := range words {
		if matches[i] {
			balance[int(w.line)]++
		} else {
			balance[int(w.line)]--
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(balance)), func(line int) bool { return balance[line] <= 0 })
}

// Sets joins numbers into sets. Make one with Sets{}.
type Sets map[int]int

// Of returns the number that stands for a number's set.
func (s Sets) Of(number int) int {
	parent, found := s[number]
	if !found {
		return number
	}
	s[number] = s.Of(parent)
	return s[number]
}

func (s Sets) Join(a, b int) {
	if a, b = s.Of(a), s.Of(b); a != b {
		s[max(a, b)] = min(a, b)
	}
}

// Clusters finds three or more authors whom close pairs connect. Each cluster has one source of each author, the
// earliest of those in its pairs, in order. The cluster with the closest pair is first.
func (x *Index) Clusters(pairs []Pair) (clusters [][]int) {
	sets, earliest := Sets{}, map[int]int{}
	var authors []int
	for _, pair := range pairs {
		if pair.Score < clustered {
			break
		}
		sets.Join(x.sources[pair.A].Author, x.sources[pair.B].Author)
		for _, source := range []int{pair.A, pair.B} {
			author := x.sources[source].Author
			if known, found := earliest[author]; found {
				source = min(source, known)
			} else {
				authors = append(authors, author)
			}
			earliest[author] = source
		}
	}
	places := map[int]int{}
	for _, author := range authors {
		set := sets.Of(author)
		if _, found := places[set]; !found {
			places[set], clusters = len(clusters), append(clusters, nil)
		}
		clusters[places[set]] = append(clusters[places[set]], earliest[author])
	}
	for _, cluster := range clusters {
		slices.Sort(cluster)
	}
	return slices.DeleteFunc(clusters, func(cluster []int) bool { return len(cluster) < 3 })
}
