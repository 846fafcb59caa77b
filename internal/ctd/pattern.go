package ctd

import "fmt"

// maxStates bounds a script's regular expressions together. [a-z]{1,100000} takes 200,000.
const maxStates = 1 << 18

// pattern is a POSIX extended regular expression on bytes, as an automaton. Package regexp would not do: it refuses
// a count above 1,000, which scripts use for the lengths of words, and its work cannot be interrupted.
type pattern struct {
	source string
	// states start with the one that accepts.
	states []state
	start  int32

	// These are kept between matches, so that none allocates. A state is on a list if its mark is the round's.
	round      uint64
	now, stack []int32
}

// state takes a byte of its set and goes on to next. Without a set, it goes to next and to other without taking one.
type state struct {
	set         *byteSet
	next, other int32
	// anchor is '^' or '$' if the state may be passed only at the match's start or the input's end.
	anchor byte
	mark   uint64
}

// compilePattern takes the states that it needs from those that are left.
func compilePattern(source string, left *int) (compiled *pattern, err error) {
	defer catch(&Result{}, &err)
	p := &patternParser{source: source, left: left, pattern: &pattern{source: source, states: []state{{}}}}
	build := p.alternatives(0)
	if p.at < len(source) {
		p.reject("a ) that closes nothing")
	}
	p.pattern.start = build(0)
	return p.pattern, nil
}

func (p *patternParser) reject(format string, args ...any) {
	panic(&stop{err: fmt.Errorf("the regular expression %.40q has %s", p.source, fmt.Sprintf(format, args...))})
}

// match returns the end of the longest match where the machine is, or -1.
func (p *pattern) match(m *machine) (end int) {
	end = -1
	p.stack = append(p.stack[:0], p.start)
	for at := m.at; len(p.stack) > 0; at++ {
		if p.follow(m, at) {
			end = at
		}
		if at == len(m.input) {
			break
		}
		for _, index := range p.now {
			if current := &p.states[index]; current.set.has(m.input[at]) {
				p.stack = append(p.stack, current.next)
			}
		}
	}
	return end
}

// follow empties the stack into the list of states that can take the byte at an offset, and reports whether one accepts.
func (p *pattern) follow(m *machine, at int) (accepts bool) {
	p.round++
	p.now = p.now[:0]
	for len(p.stack) > 0 {
		m.step(1)
		index := p.stack[len(p.stack)-1]
		p.stack = p.stack[:len(p.stack)-1]
		current := &p.states[index]
		if current.mark == p.round {
			continue
		}
		switch current.mark = p.round; {
		case index == 0:
			accepts = true
		case current.set != nil:
			p.now = append(p.now, index)
		case current.anchor == 0, current.anchor == '^' && at == m.at, current.anchor == '$' && at == len(m.input):
			p.stack = append(p.stack, current.next, current.other)
		}
	}
	return accepts
}

type byteSet [4]uint64

func (s *byteSet) has(b byte) bool { return s[b/64]&(1<<(b%64)) != 0 }

// add takes ranges as pairs of a first and a last byte.
func (s *byteSet) add(ranges string) *byteSet {
	for ; ranges != ""; ranges = ranges[2:] {
		for b := int(ranges[0]); b <= int(ranges[1]); b++ {
			s[b/64] |= 1 << (b % 64)
		}
	}
	return s
}

func (s *byteSet) inverse() *byteSet { return &byteSet{^s[0], ^s[1], ^s[2], ^s[3]} }
