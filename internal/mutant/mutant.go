// Package mutant makes copies of a right solution that each have one of the slips that people make. It works on tokens,
// and knows no grammar, so some mutants do not compile and some are still right.
package mutant

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/message"
)

const (
	// MaxSourceKiB bounds the time that lexing takes.
	MaxSourceKiB = 64
	// quotedBytes is how much of the changed text a Mutant quotes.
	quotedBytes = 120
)

// Kind is a family of slips.
type Kind string

const (
	Comparison Kind = "comparison"
	Operator   Kind = "operator"
	Opposite   Kind = "opposite"
	Constant   Kind = "constant"
	Narrower   Kind = "narrower"
	Array      Kind = "array"
	Statement  Kind = "statement"
	Modulus    Kind = "modulus"
	Memo       Kind = "memo"
)

// Mutant is a source with one slip.
type Mutant struct {
	Kind Kind `json:"kind"`
	// Line counts from 1. A slip that is made throughout the source has the line of its first place.
	Line int `json:"line"`
	// From and To quote the text before and after. To is empty if the text is dropped.
	From string `json:"from"`
	To   string `json:"to,omitempty"`
	// Everywhere says that the same slip is made on later lines too.
	Everywhere bool `json:"everywhere,omitempty"`

	edits []edit
}

// edit replaces the bytes of a source from start up to end.
type edit struct {
	start, end int
	text       string
}

// Change describes the slip in a few words.
func (m Mutant) Change() string {
	switch {
	case m.To == "":
		return "drop " + m.From
	case m.Everywhere:
		return m.From + " → " + m.To + ", everywhere"
	}
	return m.From + " → " + m.To
}

// Apply makes the slip in the code that the mutant was made from.
func (m Mutant) Apply(code string) string {
	for _, e := range slices.Backward(m.edits) {
		code = code[:e.start] + e.text + code[e.end:]
	}
	return code
}

// Of returns the code's mutants in the order of their places, and always the same ones. If there are more than most,
// it takes from each kind in turn, and from all over the source. The language is the id of a language's family, and the
// file's name tells more about one that is unknown.
func Of(ctx context.Context, code, language, fileName string, most int) ([]Mutant, error) {
	if len(code) > MaxSourceKiB<<10 {
		return nil, message.New("task.mutant_size", "mutants are made of sources of up to %d KiB", MaxSourceKiB)
	}
	s, err := read(ctx, code, language, fileName)
	if err != nil {
		return nil, err
	}
	for i, t := range s.tokens {
		if t.class != quoted && !s.boilerplate[t.line] {
			s.swap(i)
			s.changeNumber(i)
			s.shortenLoop(i)
			s.dropModulus(i)
			s.dropMemo(i)
			s.dropStatement(i)
		}
	}
	s.narrow()
	chosen := choose(s.mutants, most)
	slices.SortStableFunc(chosen, func(a, b Mutant) int { return cmp.Compare(a.edits[0].start, b.edits[0].start) })
	return chosen, ctx.Err()
}

func choose(all []Mutant, most int) (chosen []Mutant) {
	var kinds []Kind
	byKind, shares := map[Kind][]Mutant{}, map[Kind]int{}
	for _, m := range all {
		if byKind[m.Kind] == nil {
			kinds = append(kinds, m.Kind)
		}
		byKind[m.Kind] = append(byKind[m.Kind], m)
	}
	for turn, left := 0, min(most, len(all)); left > 0; turn++ {
		if kind := kinds[turn%len(kinds)]; shares[kind] < len(byKind[kind]) {
			shares[kind]++
			left--
		}
	}
	for _, kind := range kinds {
		for i := range shares[kind] {
			chosen = append(chosen, byKind[kind][i*len(byKind[kind])/shares[kind]])
		}
	}
	return chosen
}

// replace adds the mutant that has other text in the place of the tokens from first to last. It quotes a neighbour on
// each side, which tells the places of one line apart.
func (s *source) replace(kind Kind, first, last int, text string) {
	e := edit{s.tokens[first].start, s.tokens[last].end(), text}
	before, after := "", ""
	if t := s.at(first - 1); t.line == s.tokens[first].line {
		before = s.code[t.start:e.start]
	}
	if t := s.at(last + 1); t.line == s.tokens[last].line {
		after = s.code[e.end:t.end()]
	}
	s.add(Mutant{
		Kind: kind, Line: s.tokens[first].line, edits: []edit{e},
		From: quote(before + s.code[e.start:e.end] + after), To: quote(before + text + after),
	})
}

// drop is replace for whole statements. The filler keeps the source well formed.
func (s *source) drop(kind Kind, first, last int, filler string) {
	e := edit{s.tokens[first].start, s.tokens[last].end(), filler}
	s.add(Mutant{Kind: kind, Line: s.tokens[first].line, From: quote(s.code[e.start:e.end]), edits: []edit{e}})
}

func (s *source) add(m Mutant) {
	first := m.edits[0]
	if key := (editsKey{first, len(m.edits)}); !s.made[key] && first.text != s.code[first.start:first.end] {
		s.made[key], s.mutants = true, append(s.mutants, m)
	}
}

// editsKey tells mutants apart.
type editsKey struct {
	first edit
	count int
}

func quote(text string) string {
	if text = strings.Join(strings.Fields(text), " "); len(text) > quotedBytes {
		return clip.Start(text, quotedBytes) + "…"
	}
	return text
}
