package similar

// word is a token in the form that a disguise does not change.
type word struct {
	// hash stands for the text. It is the same for all of the program's own names.
	hash uint64
	// name numbers the program's own names from 1. It is 0 for any other word.
	name int32
	line int32
	// starts marks the first word of a statement.
	starts bool
}

var (
	// noise is what can be added or left out at will.
	noise = setOf("( ) { } ] ; : , :: std const constexpr static inline register final public private protected " +
		"signed unsigned begin end then do this self mut")
	synonyms = map[string]string{
		">": "<", ">=": "<=", "<>": "!=", ":=": "=", "and": "&&", "or": "||", "not": "!", "while": "for", "->": ".",
		"true": "1", "True": "1", "false": "0", "False": "0", "endl": `"\n`, "auto": anyType, "var": anyType, "let": anyType,
	}
	arithmetic  = setOf("+ - * / % ^ | &")
	commutative = setOf("+ * == !=")
	// edges can stand at either end of an expression.
	edges = setOf(") ] ; , : = ? && ||")
)

const anyType, anyName, largeNumber = "a type", "a name", "a large number"

// words reads a program.
func (l *Language) words(code string) (words []word) {
	program := l.usedStatements(code)
	own := ownNames(program)
	walk(program, func(s *statement) {
		starts, previous := true, ""
		for _, t := range spellOut(putInOrder(s.head)) {
			w, text := word{line: t.line, starts: starts}, t.text
			switch {
			case noise[text]:
				continue
			case synonyms[text] != "":
				text = synonyms[text]
			case t.class == typeName:
				text = anyType
			case t.class == number && len(text) > 2: // The size of an array can be changed freely.
				text = largeNumber
			case t.class == name && own[text] != 0:
				w.name, text = own[text], anyName
			}
			if text != anyType || previous != anyType {
				w.hash = hashOf(text)
				words, starts, previous = append(words, w), false, text
			}
		}
	})
	return words
}

// ownNames numbers the names that the author could have changed. A name that is only ever called, such as printf, is the library's.
func ownNames(program []*statement) map[string]int32 {
	own := map[string]int32{}
	walk(program, func(s *statement) {
		for i, t := range s.head {
			if t.class == name && own[t.text] == 0 && (s.word(i+1) != "(" || t.text == s.defines) {
				own[t.text] = int32(len(own) + 1)
			}
		}
	})
	return own
}

// putInOrder swaps the operands of "n > i", whose sign counts as "<", and writes "1 + i" as "i + 1". It changes the tokens in place.
func putInOrder(tokens []token) []token {
	isOperand := func(i int) bool { return tokens[i].class == name || tokens[i].class == number }
	isEdge := func(i int) bool {
		return i < 0 || i >= len(tokens) || edges[tokens[i].text] || tokens[i].class == keyword
	}
	for i := 1; i+1 < len(tokens); i++ {
		sign := tokens[i].text
		isReversed := sign == ">" || sign == ">=" || tokens[i-1].class == number && commutative[sign]
		if isReversed && isOperand(i-1) && isOperand(i+1) && (isEdge(i-2) || tokens[i-2].text == "(" || tokens[i-2].text == "[") && isEdge(i+2) {
			tokens[i-1], tokens[i+1] = tokens[i+1], tokens[i-1]
		}
	}
	return tokens
}

// spellOut writes "i++", "++i" and "i = i + 1" all as "i += 1".
func spellOut(tokens []token) []token {
	spelt := make([]token, 0, len(tokens)+2)
	for i := 0; i < len(tokens); i++ {
		t, rest := tokens[i], tokens[i+1:]
		switch {
		case t.text == "++" || t.text == "--":
			if len(rest) > 0 && rest[0].class == name {
				spelt, i = append(spelt, rest[0]), i+1
			}
			spelt = append(spelt, token{text: t.text[:1] + "=", line: t.line}, token{text: "1", class: number, line: t.line})
		case t.class == name && len(rest) > 2 && (rest[0].text == "=" || rest[0].text == ":=") && rest[1].text == t.text && arithmetic[rest[2].text]:
			spelt, i = append(spelt, t, token{text: rest[2].text + "=", line: t.line}), i+3
		default:
			spelt = append(spelt, t)
		}
	}
	return spelt
}

// These are the lengths of the runs of words that are compared. Short runs survive edits, and long ones are seldom shared by chance.
const shortRun, longRun = 4, 8

// span is the words from one index up to another.
type span struct{ from, to int }

// eachFeature visits what programs are compared by: runs of words, and links from one use of a name to its next.
// A link survives when other statements are moved or put between the two.
func eachFeature(words []word, visit func(feature uint64, at span)) {
	// distance says how far back each word's name was last used, which describes names without spelling them.
	distance, last := make([]int, len(words)), map[int32]int{}
	for i, w := range words {
		if w.name != 0 {
			if before, found := last[w.name]; found {
				distance[i] = i - before
			}
			last[w.name] = i
		}
	}
	run := func(at span) (hash uint64) {
		for i := at.from; i < at.to; i++ {
			if hash = mix(hash, words[i].hash); distance[i] <= i-at.from {
				hash += uint64(distance[i])
			}
		}
		return mix(hash, 0)
	}
	around := func(i int) span {
		at := span{i, i + 1}
		for at.from > max(0, i-linkContext) && !words[at.from].starts {
			at.from--
		}
		for at.to < min(len(words), i+1+linkContext) && !words[at.to].starts {
			at.to++
		}
		return at
	}
	for i := range words {
		for _, length := range [...]int{shortRun, longRun} {
			if at := (span{i, i + length}); at.to <= len(words) {
				visit(run(at), at)
			}
		}
		if distance[i] > 0 {
			visit(mix(run(around(i-distance[i])), run(around(i))), span{i, i})
		}
	}
}

// linkContext is how many words on each side of a name belong to its use.
const linkContext = 2

func hashOf(text string) (hash uint64) {
	for i := range len(text) {
		hash = mix(hash, uint64(text[i]))
	}
	return hash
}

// mix has no random seed, unlike the standard library's fast hashes, so that results can be repeated.
func mix(hash, value uint64) uint64 {
	hash = (hash*31 + value + 1) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}
