package derive

import (
	"slices"
	"strconv"
	"strings"
)

type kind int

const (
	token  kind = iota // a number or a word
	line               // tokens, of which the last may be a list of tokens
	text               // a line that is one token, spaces and all
	list               // its one part, repeated
	group              // its parts, one after another
	choice             // the one of its lines that has the right number of tokens
)

// shape is a part of an input format.
type shape struct {
	kind  kind
	parts []*shape
	// slot numbers the tokens and lists of a format from 1, in the order in which they first occur.
	slot int
	count
	// spare is how many lines a list without a counter leaves to what follows it.
	spare int
}

// count says that a list's items, or a word's letters, number an earlier token's value and so many more.
type count struct {
	// counter is that token's slot, or 0 if nothing states the length.
	counter, plus int
	// doubled is set if the value counts pairs.
	doubled bool
}

// node is a part of an input.
type node struct {
	*shape
	word string
	kids []*node
	// countedBy is the token in the slot of the shape's counter.
	countedBy *node
	// pinned keeps a token or a list as it is, although it goes against what the valid inputs have shown.
	pinned bool
}

// length is what a counter states, or negative if it states none.
func (c count) length(counter *node) int {
	if counter == nil {
		return -1
	}
	value, err := strconv.ParseInt(counter.word, 10, 32)
	if err != nil {
		return -1
	}
	return int(value)*c.times() + c.plus
}

func (c count) times() int {
	if c.doubled {
		return 2
	}
	return 1
}

// all yields a node and those below it, in the order of the text.
func (n *node) all(yield func(*node) bool) bool {
	return yield(n) && !slices.ContainsFunc(n.kids, func(kid *node) bool { return !kid.all(yield) })
}

func (n *node) find(wanted func(*node) bool) (found []*node) {
	n.all(func(n *node) bool {
		if wanted(n) {
			found = append(found, n)
		}
		return true
	})
	return found
}

func (n *node) clone() *node {
	twin := &node{shape: n.shape, word: n.word, kids: make([]*node, len(n.kids))}
	for i, kid := range n.kids {
		twin.kids[i] = kid.clone()
	}
	return twin
}

func (n *node) String() string { return string(n.appendTo(nil)) }

func (n *node) appendTo(out []byte) []byte {
	if n.kind == token && len(out) > 0 && out[len(out)-1] != '\n' {
		out = append(out, ' ')
	}
	out = append(out, n.word...)
	for _, kid := range n.kids {
		out = kid.appendTo(out)
	}
	if n.kind == line || n.kind == text {
		out = append(out, '\n')
	}
	return out
}

// cut removes a stretch of the items or letters, from this node and from all that share its counter, and lowers that.
func (n *node) cut(root *node, from, to int) {
	n.resize(root, from-to, func(other *node) {
		if letters := []rune(other.word); other.kind == token {
			other.word = string(slices.Delete(letters, min(from, len(letters)), min(to, len(letters))))
		} else {
			other.kids = slices.Delete(other.kids, min(from, len(other.kids)), min(to, len(other.kids)))
		}
	})
}

// repeat is the opposite of cut: it puts a copy of the stretch after it.
func (n *node) repeat(root *node, from, to int) {
	n.resize(root, to-from, func(other *node) {
		if letters := []rune(other.word); other.kind == token && to <= len(letters) {
			other.word = string(slices.Insert(letters, to, letters[from:to]...))
		} else if to <= len(other.kids) {
			other.kids = slices.Insert(other.kids, to, (&node{kids: other.kids[from:to]}).clone().kids...)
		}
	})
}

func (n *node) resize(root *node, change int, apply func(*node)) {
	if n.countedBy == nil {
		apply(n)
		return
	}
	n.countedBy.word = strconv.Itoa(count{plus: change / n.times()}.length(n.countedBy))
	// Inner ones come first, so that an outer one copies items that already have their new size.
	for _, other := range slices.Backward(root.find(func(other *node) bool { return other.countedBy == n.countedBy })) {
		apply(other)
	}
}

// size is the number of a list's items or of a word's letters.
func (n *node) size() int { return len(n.kids) + len([]rune(n.word)) }

// row is a line of an input.
type row struct {
	whole  string
	tokens []string
}

func split(input string) (rows []row) {
	for whole := range strings.Lines(input) {
		whole = strings.TrimSuffix(whole, "\n")
		rows = append(rows, row{whole, strings.Fields(whole)})
	}
	return rows
}

// reader reads an input by a shape.
type reader struct {
	rows []row
	// latest holds the last token that was read into each slot.
	latest [maxSlots]*node
	// work, if set, is lowered for each token.
	work *int
}

// parse returns nil unless the whole input has the shape.
func parse(s *shape, input string) *node {
	r := reader{rows: split(input)}
	if root := r.read(s); len(r.rows) == 0 {
		return root
	}
	return nil
}

// read returns nil if the next lines do not have the shape.
func (r *reader) read(s *shape) *node {
	n := &node{shape: s, countedBy: r.latest[s.counter]}
	add := func(part *shape) bool {
		kid := r.read(part)
		n.kids = append(n.kids, kid)
		return kid != nil
	}
	ok := true
	switch {
	case s.kind == group:
		for i := 0; ok && i < len(s.parts); i++ {
			ok = add(s.parts[i])
		}
	case s.kind == list && s.counter == 0:
		// An item that reads no line would repeat for ever.
		for before := -1; ok && len(r.rows) > s.spare; {
			ok, before = before != len(r.rows), len(r.rows)
			ok = ok && add(s.parts[0])
		}
	case s.kind == list:
		length := s.length(n.countedBy)
		for ok = length >= 0 && length <= len(r.rows); ok && len(n.kids) < length; {
			ok = add(s.parts[0])
		}
	case len(r.rows) == 0:
		ok = false
	case s.kind == choice:
		at := slices.IndexFunc(s.parts, func(part *shape) bool { return len(part.parts) == len(r.rows[0].tokens) })
		ok = at >= 0 && add(s.parts[at])
	default:
		tokens := r.rows[0].tokens
		if s.kind == text {
			tokens = []string{r.rows[0].whole}
		}
		if r.rows = r.rows[1:]; r.work != nil {
			*r.work -= 1 + len(tokens)
		}
		ok = r.readTokens(n, tokens)
	}
	if !ok {
		return nil
	}
	return n
}

func (r *reader) readTokens(n *node, tokens []string) bool {
	for _, part := range n.parts {
		kid := &node{shape: part, countedBy: r.latest[part.counter]}
		switch {
		case part.kind == list:
			for _, word := range tokens {
				kid.kids = append(kid.kids, &node{shape: part.parts[0], word: word})
			}
			tokens = nil
		case len(tokens) == 0:
			return false
		default:
			kid.word, tokens, r.latest[part.slot] = tokens[0], tokens[1:], kid
		}
		if n.kids = append(n.kids, kid); part.counter != 0 && kid.size() != part.length(kid.countedBy) {
			return false
		}
	}
	return len(tokens) == 0
}
