package load

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
)

// section is a map of settings. Its getters take any spelling whose meaning is clear, and refuse the others.
type section struct {
	loader       *loader
	file, prefix string
	values       map[string]any
	// spellings maps each key's usual form to the one in the file.
	spellings map[string]string
}

var unknownKey = message.New("import.unknown_key", "is unknown, and ignored")

var keySeparators = strings.NewReplacer("-", "_", " ", "_")

func usualKey(key string) string { return keySeparators.Replace(strings.ToLower(key)) }

func (l *loader) newSection(file, name string, value any) *section {
	values, ok := value.(map[string]any)
	if !ok && value != nil {
		l.refuse(file, "%s", strings.TrimSpace(name+` must consist of "key: value" lines`))
	}
	s := &section{loader: l, file: file, values: values, spellings: map[string]string{}}
	if name != "" {
		s.prefix = name + "."
	}
	for _, key := range s.keys() {
		s.spellings[usualKey(key)] = key
	}
	return s
}

func (s *section) keys() []string { return slices.Sorted(maps.Keys(s.values)) }

func (s *section) refuse(key, format string, args ...any) {
	s.refuseWith(key, fmt.Errorf(format, args...))
}

func (s *section) warn(key, format string, args ...any) { s.warnWith(key, fmt.Errorf(format, args...)) }

func (s *section) refuseWith(key string, cause error) {
	s.loader.refuse(s.file, "%s%s %w", s.prefix, key, cause)
}

func (s *section) warnWith(key string, cause error) {
	s.loader.warn(s.file, "%s%s %w", s.prefix, key, cause)
}

// expect warns of keys other than the known ones, which are parted by spaces.
func (s *section) expect(known string) {
	for _, key := range s.keys() {
		switch usual := usualKey(key); {
		case !slices.Contains(strings.Fields(known), usual):
			s.warnWith(key, unknownKey)
		case s.spellings[usual] != key:
			s.refuse(usual, "is set twice")
		case usual != key:
			s.warn(key, "is read as %s", usual)
		}
	}
}

// expectAnySpelling is expect for a format whose own keys have capitals.
func (s *section) expectAnySpelling(known string) {
	for _, key := range s.keys() {
		if !slices.Contains(strings.Fields(known), usualKey(key)) {
			s.warnWith(key, unknownKey)
		}
	}
}

func (s *section) get(key string) any {
	if spelling, ok := s.spellings[key]; ok {
		return s.values[spelling]
	}
	return nil
}

func (s *section) has(keys ...string) bool { return s.firstKey(keys...) != "" }

func (s *section) firstKey(keys ...string) string {
	return first(keys, func(key string) bool { return s.get(key) != nil })
}

func (s *section) child(key string) *section {
	return s.loader.newSection(s.file, s.prefix+key, s.get(key))
}

// children reads a list of maps.
func (s *section) children(key string) (sections []*section) {
	for i, item := range asList(s.get(key)) {
		sections = append(sections, s.loader.newSection(s.file, fmt.Sprintf("%s%s[%d]", s.prefix, key, i+1), item))
	}
	return sections
}

// list is words for values that may hold spaces.
func (s *section) list(key string) []string { return s.wordsOf(key, asList(s.get(key))) }

func (s *section) text(key string) string {
	value, ok := s.get(key).(string)
	if !ok && s.has(key) {
		s.refuse(key, "must be a single value")
	}
	return strings.TrimSpace(value)
}

func (s *section) word(key string) string { return strings.ToLower(s.text(key)) }

// words reads a list, or a string of words.
func (s *section) words(key string) []string { return s.wordsOf(key, s.get(key)) }

func (s *section) wordsOf(key string, value any) (words []string) {
	if line, ok := value.(string); ok {
		return strings.Fields(line)
	}
	for _, item := range asList(value) {
		word, ok := item.(string)
		if !ok {
			s.refuse(key, "must be words, or a list of them")
		}
		words = append(words, word)
	}
	return words
}

// names is words for values that hold neither commas nor spaces.
func (s *section) names(key string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(s.words(key), " "), ",", " "))
}

// number returns the fallback if the key is not set.
func (s *section) number(key string, fallback float64) float64 {
	if s.text(key) == "" {
		return fallback
	}
	value, ok := parseNumber(s.text(key))
	if !ok || math.Abs(value) > maxScore {
		s.refuse(key, "must be a number of at most %g, not %.40q", maxScore, s.text(key))
	}
	return value
}

// decimalComma leaves out "1,000", which has two meanings.
var decimalComma = regexp.MustCompile(`^(-?\d+),(\d\d?)$`)

func parseNumber(written string) (float64, bool) {
	value, err := strconv.ParseFloat(decimalComma.ReplaceAllString(written, "$1.$2"), 64)
	return value, err == nil && !math.IsNaN(value)
}

func isYes(word string) bool { return slices.Contains([]string{"true", "yes", "on", "y", "1"}, word) }
func isNo(word string) bool  { return slices.Contains([]string{"false", "no", "off", "n", "0"}, word) }
