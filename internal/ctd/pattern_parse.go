package ctd

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// builder adds the states of a piece of a pattern, given the one that follows it, and returns its first.
type builder func(next int32) int32

type patternParser struct {
	source  string
	at      int
	left    *int
	pattern *pattern
}

var (
	// classes are ranges of bytes, each given by its first and its last.
	classes = map[string]string{
		"alpha": "azAZ", "digit": "09", "alnum": "azAZ09", "upper": "AZ", "lower": "az", "xdigit": "09afAF", "space": "\t\r  ",
		"blank": "\t\t  ", "punct": "!/:@[`{~", "print": " ~", "graph": "!~", "cntrl": "\x00\x1f\x7f\x7f",
		"d": "09", "w": "azAZ09__", "s": "\t\r  ",
	}
	// escapedLetters are not POSIX, but older releases of DOMjudge's program took them.
	escapedLetters = map[string]string{"d": classes["d"], "w": classes["w"], "s": classes["s"], "n": "\n\n", "t": "\t\t", "r": "\r\r"}
	counts         = regexp.MustCompile(`^\{(\d{1,9})(,?)(\d{0,9})\}`)
)

func (p *patternParser) accept(text string) bool {
	found := strings.HasPrefix(p.source[p.at:], text)
	if found {
		p.at += len(text)
	}
	return found
}

func (p *patternParser) next(missing string) byte {
	if p.at == len(p.source) {
		p.reject("%s", missing)
	}
	p.at++
	return p.source[p.at-1]
}

// spend also counts pieces that need no state, since repeating those takes time.
func (p *patternParser) spend() {
	if *p.left--; *p.left < 0 {
		p.reject("too many parts or repetitions: a script's may take %d states together", maxStates)
	}
}

func (p *patternParser) add(added state) int32 {
	p.spend()
	p.pattern.states = append(p.pattern.states, added)
	return int32(len(p.pattern.states) - 1)
}

func (p *patternParser) alternatives(depth int) builder {
	if depth > maxExpressionDepth {
		p.reject("groups that are nested more than %d deep", maxExpressionDepth)
	}
	choices := []builder{p.sequence(depth)}
	for p.accept("|") {
		choices = append(choices, p.sequence(depth))
	}
	return func(next int32) int32 {
		first := choices[0](next)
		for _, choice := range choices[1:] {
			first = p.add(state{next: choice(next), other: first})
		}
		return first
	}
}

func (p *patternParser) sequence(depth int) builder {
	var pieces []builder
	for p.at < len(p.source) && p.source[p.at] != '|' && p.source[p.at] != ')' {
		pieces = append(pieces, p.repetitions(p.atom(depth)))
	}
	p.spend()
	return func(next int32) int32 {
		p.spend()
		for _, piece := range slices.Backward(pieces) {
			next = piece(next)
		}
		return next
	}
}

func (p *patternParser) repetitions(piece builder) builder {
	const unbounded = -1
	for {
		p.spend()
		switch {
		case p.accept("*"):
			piece = p.repeat(piece, 0, unbounded)
		case p.accept("+"):
			piece = p.repeat(piece, 1, unbounded)
		case p.accept("?"):
			piece = p.repeat(piece, 0, 1)
		case strings.HasPrefix(p.source[p.at:], "{"):
			parts := counts.FindStringSubmatch(p.source[p.at:min(p.at+32, len(p.source))])
			if parts == nil || parts[2] == "" && parts[3] != "" {
				p.reject("a { that starts no count")
			}
			p.at += len(parts[0])
			least, _ := strconv.Atoi(parts[1])
			most, err := strconv.Atoi(parts[3])
			switch {
			case parts[2] == "":
				most = least
			case err != nil:
				most = unbounded
			case most < least:
				p.reject("the count %s, which ends before it starts", parts[0])
			}
			piece = p.repeat(piece, least, most)
		default:
			return piece
		}
	}
}

// repeat takes a negative most for no bound.
func (p *patternParser) repeat(piece builder, least, most int) builder {
	return func(next int32) int32 {
		p.spend()
		first, required := next, least
		if most < 0 {
			first = p.add(state{other: next})
			again := piece(first)
			if p.pattern.states[first].next = again; least > 0 {
				first, required = again, least-1
			}
		}
		for range most - least {
			first = p.add(state{next: piece(first), other: next})
		}
		for range required {
			first = piece(first)
		}
		return first
	}
}

func (p *patternParser) atom(depth int) builder {
	set := &byteSet{}
	switch character := p.next(""); character {
	case '(':
		inner := p.alternatives(depth + 1)
		p.next("a ( that is not closed")
		return inner
	case '^', '$':
		return func(next int32) int32 { return p.add(state{next: next, other: next, anchor: character}) }
	case '*', '+', '?', '{':
		p.reject("a %c with nothing to repeat", character)
	case '.':
		set = set.inverse()
	case '[':
		set = p.bracket()
	case '\\':
		set = p.escaped()
	default:
		set.add(string([]byte{character, character}))
	}
	return func(next int32) int32 { return p.add(state{set: set, next: next}) }
}

func (p *patternParser) escaped() *byteSet {
	set, character := &byteSet{}, p.next("a backslash at its end")
	if ranges, known := escapedLetters[string(rune(character))]; known {
		return set.add(ranges)
	}
	if strings.IndexByte("DWS", character) >= 0 {
		return set.add(escapedLetters[strings.ToLower(string(rune(character)))]).inverse()
	}
	if new(byteSet).add(classes["alnum"]).has(character) {
		p.reject(`the unknown escape \%c`, character)
	}
	return set.add(string([]byte{character, character}))
}

// bracket reads a set of bytes, in which a backslash stands for itself.
func (p *patternParser) bracket() *byteSet {
	const unclosed = "a [ that is not closed"
	set, inverted := &byteSet{}, p.accept("^")
	for first := true; first || !p.accept("]"); first = false {
		p.spend()
		if p.accept("[:") {
			name, _, closed := strings.Cut(p.source[p.at:], ":]")
			if !closed || classes[name] == "" {
				p.reject("the unknown class %.20q", name)
			}
			set.add(classes[name])
			p.at += len(name) + len(":]")
			continue
		}
		if p.accept("[.") || p.accept("[=") {
			p.reject("a collating element, which Umpire does not take")
		}
		low := p.next(unclosed)
		high := low
		if !strings.HasPrefix(p.source[p.at:], "-]") && p.accept("-") {
			if high = p.next(unclosed); high < low {
				p.reject("the range %q, which ends before it starts", p.source[p.at-3:p.at])
			}
		}
		set.add(string([]byte{low, high}))
	}
	if inverted {
		return set.inverse()
	}
	return set
}
