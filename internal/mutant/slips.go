package mutant

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var offByOne = map[string]string{"<": "<=", "<=": "<", ">": ">=", ">=": ">"}

// operators are swapped where they stand between two operands.
var operators = map[string][]string{
	"<": {">"}, ">": {"<"}, "<=": {"=="}, ">=": {"=="}, "==": {"!="}, "!=": {"=="}, "===": {"!=="}, "!==": {"==="},
	"+": {"-"}, "-": {"+"}, "*": {"+"}, "/": {"*"}, "+=": {"-=", "="}, "-=": {"+="}, "*=": {"+="}, "|=": {"="}, "^=": {"|="},
	"&&": {"||"}, "||": {"&&"}, "and": {"or"}, "or": {"and"}, "&": {"|"}, "|": {"&"}, "^": {"|"}, "<<": {">>"}, ">>": {"<<"},
}

// opposites are swapped either way.
var opposites = bothWays(
	"min", "max", "Min", "Max", "fmin", "fmax", "minOf", "maxOf", "min_element", "max_element", "lower_bound", "upper_bound",
	"bisect_left", "bisect_right", "floor", "ceil", "Floor", "Ceiling", "any", "all", "less", "greater", "front", "back",
	"true", "false", "True", "False", "break", "continue", "++", "--",
)

func bothWays(pairs ...string) map[string]string {
	swaps := map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		swaps[pair[0]], swaps[pair[1]] = pair[1], pair[0]
	}
	return swaps
}

// swap puts another operator or word in a token's place.
func (s *source) swap(i int) {
	t := s.tokens[i]
	if t.class == angle || t.is("<<", ">>") && s.lineHas(i, "cin", "cout", "cerr") {
		return
	}
	if other := offByOne[t.text]; other != "" {
		s.replace(Comparison, i, i, other)
	}
	switch {
	case s.isBinary(i):
		for _, other := range slices.Concat(operators[t.text], s.swaps[t.text]) {
			s.replace(Operator, i, i, other)
		}
	case t.is("!", "not"):
		s.replace(Operator, i, i, "")
	case t.is("inc", "dec") && s.swaps[t.text] != nil:
		s.replace(Opposite, i, i, s.swaps[t.text][0])
	}
	// If the program declares its own max, and no min, then min would not compile.
	if other := opposites[t.text]; other != "" && !s.isDeclaration(i) && (!s.isDeclared(t.text) || s.isDeclared(other)) {
		s.replace(Opposite, i, i, other)
	}
}

var declarers = strings.Fields("int long double float bool char void auto ll def func fn fun function let var val const mut")

func (s *source) isDeclaration(i int) bool {
	return s.at(i).class == name && s.at(i-1).is(declarers...)
}

func (s *source) isDeclared(word string) bool {
	return len(s.uses[word]) > 0 && s.isDeclaration(s.uses[word][0])
}

var (
	wholeNumber = regexp.MustCompile(`^(0[xXbB][\da-fA-F_']+|[\d_']+?)(_?[iu]\d+|_?usize|[uUlLn]*)$`)
	powerOfTen  = regexp.MustCompile(`^([\d.]+[eE][-+]?)(\d+)(\w*)$`)
)

const (
	// From leastArray on, a number in square brackets is more likely a size than an index.
	leastArray = 10
	// From leastBound on, a number is more likely a bound or an infinity than a part of a formula.
	leastBound = 100
)

func (s *source) changeNumber(i int) {
	t := s.tokens[i]
	// After a dot it names a tuple's field. After a failed read it is an exit status that no valid input leads to.
	if t.class != number || s.at(i-1).is(".") || s.at(i-1).is("return") && s.lineHas(i, "scanf") {
		return
	}
	kind := Constant
	if s.isArraySize(i) {
		kind = Array
	}
	if parts := powerOfTen.FindStringSubmatch(t.text); parts != nil {
		exponent, _ := strconv.Atoi(parts[2])
		for _, lower := range []int{exponent - 1, exponent / 2} {
			s.replace(kind, i, i, parts[1]+strconv.Itoa(max(lower, 0))+parts[3])
		}
		return
	}
	parts := wholeNumber.FindStringSubmatch(t.text)
	if parts == nil {
		return
	}
	digits, suffix := parts[1], parts[2]
	value, err := strconv.ParseUint(strings.ReplaceAll(strings.TrimSuffix(digits, "_"), "'", ""), 0, 63)
	if err != nil {
		return
	}
	if strings.ContainsAny(suffix, "lL") && value < 1<<31 {
		s.replace(Narrower, i, i, digits)
	}
	others := []uint64{value + 1, value - 1}
	switch {
	case value == 0:
		kind, others = Constant, others[:1]
	case value < leastArray:
		kind = Constant
	case kind == Array:
		others = []uint64{value - 1, value / 2}
	case value >= leastBound:
		others = []uint64{value - 1, value / 10}
	}
	for _, other := range others {
		s.replace(kind, i, i, strconv.FormatUint(other, 10)+suffix)
	}
}

// isArraySize reports whether a number stands in square brackets, or is the value of a name that does.
func (s *source) isArraySize(i int) bool {
	inBrackets := func(i int) bool { return s.at(i-1).is("[") || s.at(i+1).is("]") }
	named := s.at(i - 2)
	return inBrackets(i) || s.at(i-1).is("=") && named.class == name && slices.ContainsFunc(s.uses[named.text], inBrackets)
}

// shortenLoop ends a loop one step early, where the loop has no comparison to change.
func (s *source) shortenLoop(i int) {
	switch t := s.tokens[i]; {
	case t.is("range") && s.at(i+1).is("(") && s.at(i+1).partner > i+2:
		last, commas := s.at(i+1).partner-1, 0
		for j := i + 2; j <= last; j = max(j, s.at(j).partner) + 1 {
			if s.at(j).is(",") {
				commas++
			}
		}
		if commas < 2 && s.at(last).class != number {
			s.replace(Constant, last, last, s.tokens[last].text+" - 1")
		}
	case t.is("do") && s.ignoresCase && s.lineHas(i, "to"):
		s.replace(Constant, i, i, "- 1 do")
	}
}

// narrow makes the types of each line narrower, and then those of the whole source. Strict languages take only the latter.
func (s *source) narrow() {
	for _, narrower := range s.narrowings {
		everywhere := Mutant{Kind: Narrower}
		var lines []Mutant
		for i, t := range s.tokens {
			narrow := narrower[t.text]
			if narrow == "" || !s.isNarrowable(i) {
				continue
			}
			e := edit{t.start, t.end(), narrow}
			for j := i + 1; t.is("long") && s.at(j).is("long", "int"); j++ {
				e.end = s.at(j).end()
			}
			if len(lines) == 0 || lines[len(lines)-1].Line != t.line {
				declared := ""
				if next := strings.Fields(s.code[e.end:min(len(s.code), e.end+quotedBytes)]); len(next) > 0 && s.code[e.end] == ' ' {
					declared = " " + next[0]
				}
				lines = append(lines, Mutant{Kind: Narrower, Line: t.line, From: quote(s.code[e.start:e.end] + declared), To: e.text + declared})
			}
			last := &lines[len(lines)-1]
			last.edits, everywhere.edits = append(last.edits, e), append(everywhere.edits, e)
		}
		if len(lines) > 1 {
			first := everywhere.edits[0]
			everywhere.Line, everywhere.From, everywhere.To = lines[0].Line, quote(s.code[first.start:first.end]), first.text
			everywhere.Everywhere = true
			s.add(s.withNarrowFormats(everywhere))
		}
		for _, line := range lines {
			s.add(line)
		}
	}
}

// isNarrowable leaves out the later words of "long long int", the type of main, and the name that a typedef makes.
func (s *source) isNarrowable(i int) bool {
	before, after := s.at(i-1), s.at(i+1)
	return !before.is("long", "short") && !after.is("main", "double", "=") && !s.boilerplate[s.at(i).line]
}

var narrowFormats = map[string]*strings.Replacer{
	"int": strings.NewReplacer("%lld", "%d", "%ld", "%d", "%llu", "%u"), "short": strings.NewReplacer("%d", "%hd"),
	"float": strings.NewReplacer("%lf", "%f"),
}

// withNarrowFormats changes the formats of scanf and printf as someone would who had chosen the narrow type.
func (s *source) withNarrowFormats(m Mutant) Mutant {
	if formats := narrowFormats[m.To]; formats != nil {
		for _, t := range s.tokens {
			if narrow := formats.Replace(t.text); t.class == quoted && narrow != t.text {
				m.edits = append(m.edits, edit{t.start, t.end(), narrow})
			}
		}
		slices.SortFunc(m.edits, func(a, b edit) int { return a.start - b.start })
	}
	return m
}
