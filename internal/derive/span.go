package derive

import (
	"slices"
	"strconv"
	"strings"
)

// largest bounds the numbers, so that the difference of two does not overflow. A longer one is a word.
const largest = 4_000_000_000_000_000_000

// maxPlaces bounds the decimals of a number.
const maxPlaces = 9

// number reads a word as a multiple of 10^-places.
func number(word string, places int) (int64, bool) {
	whole, fraction, dotted := strings.Cut(word, ".")
	digits := strings.TrimPrefix(whole, "-")
	if digits == "" || digits[0] < '0' || digits[0] > '9' || digits[0] == '0' && len(digits) > 1 || len(fraction) > places || dotted && fraction == "" {
		return 0, false
	}
	value, err := strconv.ParseInt(whole+fraction+strings.Repeat("0", places-len(fraction)), 10, 64)
	return value, err == nil && -largest <= value && value <= largest
}

func placesOf(word string) int {
	_, fraction, _ := strings.Cut(word, ".")
	return min(len(fraction), maxPlaces)
}

func isNumber(word string) bool {
	_, ok := number(word, placesOf(word))
	return ok
}

// roundNumbers are the usual bounds in statements, in rising order.
var roundNumbers = func() []int64 {
	all := []int64{0, 1, 2, 3, 15, 25, 30, 250, 300, 3000, 300_000, 1<<31 - 1, 1e18}
	for power := int64(10); power < 1e18; power *= 10 {
		if all = append(all, power); power < 1e7 {
			all = append(all, 2*power, power/2)
		}
	}
	for _, positive := range all[1:] {
		all = append(all, -positive)
	}
	slices.Sort(all)
	return all
}()

// span is the range of a number, or of a length, in the valid inputs.
type span struct {
	low, high int64
	known     bool
	// ends are the searches for the lower and the upper bound.
	ends [2]end
	// refusals counts the probes on each side that failed.
	refusals [2]float64
}

// end is the search for one bound. The lower one is sought as the upper bound of the negated values.
type end struct {
	// refused is the nearest value that the validator is thought to refuse, if any is.
	refused   int64
	isRefused bool
	// tries counts the refusals of values that are not round.
	tries int
}

func (s *span) add(value int64) {
	if !s.known {
		s.low, s.high, s.known = value, value, true
	}
	s.low, s.high = min(s.low, value), max(s.high, value)
	for side := range s.ends {
		if e := &s.ends[side]; e.isRefused && e.refused <= s.reach(side) {
			*e = end{}
		}
	}
}

// likelyHigh is a little more than the highest count so far, unless that seems to be the bound. Samples are small, and a
// probe for a far larger count is often refused for another reason.
func (s *span) likelyHigh() int64 {
	high := max(s.high, min(2*s.high+2, 25))
	if e := s.ends[1]; e.isRefused {
		return max(s.high, min(high, e.refused-1))
	}
	return high
}

func sign(side int) int64 { return int64(2*side - 1) }

func (s *span) reach(side int) int64 { return [2]int64{-s.low, s.high}[side] }

// probe returns the next value to show the validator, up to a limit, unless the bound is known. It bisects the round
// numbers, and then tries those beside them, as for a bound of 999.
func (s *span) probe(side int, limit int64) (value int64, more bool) {
	e, reach := s.ends[side], s.reach(side)
	if e.isRefused {
		limit = min(limit, e.refused-1)
	}
	from, _ := slices.BinarySearch(roundNumbers, reach+1)
	to, _ := slices.BinarySearch(roundNumbers, limit+1)
	switch {
	case !s.known || limit <= reach:
		return 0, false
	case from < to && reach <= 0 && !e.isRefused && reach >= -1:
		value = roundNumbers[from] // Most numbers start at 1 or 0.
	case from < to && reach < -1:
		value = min(-1, roundNumbers[(from+to)/2])
	case from < to:
		value = roundNumbers[from+(to-from)/3]
	case !e.isRefused || e.tries > 3:
		return 0, false
	case slices.Contains(roundNumbers, reach) && e.tries == 0:
		value = reach + 1
	case e.tries == 0:
		value = limit
	default:
		value = reach + (limit-reach+1)/2
	}
	return sign(side) * value, true
}

func (s *span) refuse(side int, value int64) {
	e := &s.ends[side]
	s.refusals[side]++
	if e.refused, e.isRefused = sign(side)*value, true; !slices.Contains(roundNumbers, value) {
		e.tries++
	}
}
