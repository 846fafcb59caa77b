package kit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
)

// InputError says where and why an input is invalid.
type InputError struct {
	Line int
	message.Message
}

func (e *InputError) Unwrap() error { return e.Message }

// Reader takes an input line by line, and allows exactly one layout: single spaces between values, a line feed
// after each line, and nothing else. It keeps the first fault, after which every read gives a zero value.
type Reader struct {
	rest  string
	line  int
	fault error
}

// NewReader starts at the first line of input.
func NewReader(input string) *Reader { return &Reader{rest: input} }

// Fail refuses the input for a fault in the line that was read last.
func (r *Reader) Fail(reason error) {
	if r.fault == nil {
		r.fault = &InputError{Line: r.line, Message: message.New("input.line", "line %d: %v", r.line, reason)}
	}
}

// Word reads a line that holds one token. Errors call it by name.
func (r *Reader) Word(name message.Message) string {
	if tokens := r.tokens(name, 1); tokens != nil {
		return tokens[0]
	}
	return ""
}

// Int reads a line that holds one whole number from low to high.
func (r *Reader) Int(name message.Message, low, high int) int {
	if numbers := r.Ints(name, 1, low, high); numbers != nil {
		return numbers[0]
	}
	return 0
}

// Ints reads a line that holds count whole numbers from low to high.
func (r *Reader) Ints(name message.Message, count, low, high int) []int {
	tokens := r.tokens(name, count)
	numbers := slices.Grow([]int(nil), len(tokens))
	var plain [20]byte
	for _, token := range tokens {
		number, err := strconv.Atoi(token)
		if err != nil || string(strconv.AppendInt(plain[:0], int64(number), 10)) != token || number < low || number > high {
			r.Fail(message.New("input.number", "%s: %.24q is not a plainly written whole number from %d to %d", name, token, low, high))
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// Finish requires the end of the input, and returns the first fault.
func (r *Reader) Finish() error {
	if r.rest != "" {
		r.line++
		r.Fail(message.New("input.surplus", "expected the end of the input, found %.24q", r.rest))
	}
	return r.fault
}

func (r *Reader) tokens(name message.Message, count int) []string {
	r.line++
	line, rest, ended := strings.Cut(r.rest, "\n")
	r.rest = rest
	found := strings.Count(line, " ") + 1
	switch {
	case line == "" && !ended:
		r.Fail(message.New("input.ended", "expected %s, found the end of the input", name))
	case line == "":
		r.Fail(message.New("input.empty_line", "expected %s, found an empty line", name))
	case strings.ContainsAny(line, "\r\t"):
		r.Fail(message.New("input.tab", "the line holds a carriage return or a tab"))
	case line[0] == ' ' || line[len(line)-1] == ' ' || strings.Contains(line, "  "):
		r.Fail(message.New("input.space", "the line has an extra space"))
	case found != count:
		r.Fail(message.New("input.count", "%s: found %d values, expected %d", name, found, count))
	case !ended:
		r.Fail(message.New("input.line_feed", "the line does not end with a line feed"))
	}
	if r.fault != nil {
		return nil
	}
	return strings.Split(line, " ")
}
