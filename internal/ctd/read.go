package ctd

import (
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/message"
)

var (
	endOfInput  = message.New("ctd.end", "the end of the input")
	whiteSpaces = map[string]message.Message{" ": message.New("ctd.space", "a space"), "\n": message.New("ctd.newline", "the end of the line")}
)

func quoted(content string) message.Message {
	if name, found := whiteSpaces[content]; found {
		return name
	}
	return message.Message{Text: strconv.Quote(clip.Bytes(content, 40))}
}

// expected refuses the input, and quotes the word that it has at an offset.
func (m *machine) expected(at int, wanted message.Message) {
	found, rest := endOfInput, m.input[at:min(at+200, len(m.input))]
	if end := strings.IndexAny(rest, " \n"); end >= 0 {
		found = quoted(rest[:max(end, 1)])
	} else if rest != "" {
		found = quoted(rest)
	}
	m.refuse(at, message.New("ctd.expected", "expected %v, but found %v", wanted, found))
}

func (m *machine) readEnd() {
	if m.at < len(m.input) {
		m.expected(m.at, endOfInput)
	}
}

func (m *machine) readText(wanted string) {
	if !strings.HasPrefix(m.input[m.at:], wanted) {
		m.expected(m.at, quoted(wanted))
	}
	m.at += len(wanted)
}

// skip passes the next character if it is one of those given.
func (m *machine) skip(characters string) bool {
	found := m.at < len(m.input) && strings.IndexByte(characters, m.input[m.at]) >= 0
	if found {
		m.at++
	}
	return found
}

func (m *machine) skipDigits() string {
	start := m.at
	for m.at < len(m.input) && m.input[m.at]-'0' <= 9 {
		m.at++
	}
	return m.input[start:m.at]
}

// isPlain reports whether there are digits, and no needless zero leads them.
func isPlain(digits string) bool { return digits == "0" || digits != "" && digits[0] != '0' }

func (m *machine) readInteger(low, high value) value {
	if !low.isInteger() || !high.isInteger() {
		m.fault("INT needs integer bounds, but has %v and %v", low, high)
	}
	start := m.at
	negative := m.skip("-")
	digits := m.skipDigits()
	if !isPlain(digits) || negative && digits == "0" {
		m.expected(start, message.New("ctd.integer", "an integer"))
	}
	// A number that is longer than both bounds is not worth parsing. A digit has more than 3 bits.
	if len(digits) > maxScale && 3*(len(digits)-1) > max(low.asInteger().BitLen(), high.asInteger().BitLen()) {
		m.outOfRange(start, low, high)
	}
	return m.within(start, parseInteger(m.input[start:m.at]), low, high)
}

func (m *machine) within(start int, number, low, high value) value {
	if m.compare(number, low) < 0 || m.compare(number, high) > 0 {
		m.outOfRange(start, low, high)
	}
	return number
}

func (m *machine) outOfRange(start int, low, high value) {
	m.refuse(start, message.New("ctd.range", "%s is not between %v and %v", abridged(m.input[start:m.at]), low, high))
}

// floatForm is how a number must be written.
type floatForm struct {
	// notation is FIXED, SCIENTIFIC or empty.
	notation       string
	countsDecimals bool
	fewest, most   int64
}

func (m *machine) readFloat(low, high value, form floatForm) value {
	if low.is(text) || high.is(text) {
		m.fault("FLOAT needs numbers as bounds, but has %v and %v", low, high)
	}
	start := m.at
	m.skip("-")
	whole, decimals := m.skipDigits(), ""
	wellFormed := isPlain(whole)
	if m.skip(".") {
		decimals = m.skipDigits()
		wellFormed = wellFormed && decimals != ""
	}
	scientific := form.notation != "FIXED" && m.skip("eE")
	if scientific {
		m.skip("+-")
		wellFormed = isPlain(m.skipDigits()) && wellFormed
	}
	switch count := int64(len(decimals)); {
	case !wellFormed:
		m.expected(start, message.New("ctd.number", "a number"))
	case form.notation == "SCIENTIFIC" && !scientific, form.countsDecimals && scientific && (len(whole) > 1 || whole == "0" || decimals == ""):
		m.expected(start, message.New("ctd.scientific", "a number in a form such as 1.5e3"))
	case form.countsDecimals && (count < form.fewest || count > form.most):
		m.expected(start, message.New("ctd.decimals", "a number with %d to %d decimals", form.fewest, form.most))
	}
	number, fits := parseFloat(m.input[start:m.at])
	if !fits {
		m.fault("a number has more than %d digits, or an exponent above %d", maxFloatDigits, maxFloatExponent)
	}
	return m.within(start, number, low, high)
}

func (m *machine) readPattern(wanted *pattern) value {
	start, end := m.at, wanted.match(m)
	if end < 0 {
		m.expected(start, message.New("ctd.pattern", "a match of %v", quoted(wanted.source)))
	}
	m.at = end
	return textValue(m.input[start:end])
}

// pattern compiles a regular expression that is known only now. The last one is kept, since it is usually the next too.
func (m *machine) pattern(source string) *pattern {
	if m.lastPattern == nil || m.lastPattern.source != source {
		left := maxStates
		compiled, err := compilePattern(source, &left)
		if err != nil {
			m.fault("%v", err)
		}
		m.step(len(source) + maxStates - left)
		m.lastPattern = compiled
	}
	return m.lastPattern
}
