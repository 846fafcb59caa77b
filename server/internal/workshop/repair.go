package workshop

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/text"
)

// Repair names one way in which a file was changed. Each has a message "tests.repair.NAME".
type Repair string

// decode undoes how a file was saved, which never changes what it says.
func decode(raw []byte, encoding text.Encoding) (content string, repairs []Repair, err error) {
	content, guessed, err := encoding.Decode(raw)
	if err != nil {
		return "", nil, err
	}
	switch {
	case guessed != "":
		repairs = append(repairs, Repair("guessed_"+strings.ToLower(string(guessed))))
	case bytes.HasPrefix(raw, []byte("\uFEFF")):
		repairs = append(repairs, "bom")
	case bytes.IndexByte(raw, 0) >= 0 || !utf8.Valid(raw):
		repairs = append(repairs, "encoding")
	}
	if bytes.IndexByte(raw, '\r') >= 0 {
		repairs = append(repairs, "line_ends")
	}
	if content != "" && !strings.HasSuffix(content, "\n") {
		content, repairs = content+"\n", append(repairs, "last_newline")
	}
	return content, repairs, nil
}

// tidying removes one kind of white space that spreadsheets, web pages and text areas add.
type tidying struct {
	repair Repair
	apply  func(string) string
	// A bold step may change the input's format or line numbers, so the validator's complaint after it is not shown.
	bold bool
}

var (
	oddSpaces = tidying{repair: "odd_spaces", apply: plainSpaces}

	// tidyings could change what an input means, so they are tried, each on top of the last, only while the validator
	// refuses it.
	tidyings = []tidying{
		oddSpaces,
		{repair: "trailing_spaces", apply: eachLine(func(line string) string { return strings.TrimRight(line, " \t") })},
		{repair: "last_lines", apply: func(content string) string { return lastLines.ReplaceAllString(content, "\n") }},
		{repair: "spacing", apply: eachLine(func(line string) string { return strings.Join(strings.Fields(line), " ") }), bold: true},
		{repair: "empty_lines", apply: func(content string) string { return emptyLines.ReplaceAllString(content, "$1") }, bold: true},
	}

	lastLines  = regexp.MustCompile(`\n\n+$`)
	emptyLines = regexp.MustCompile(`(^|\n)\n+`)
)

// plainSpaces turns no-break and wide spaces into plain ones, and drops those that have no width.
func plainSpaces(content string) string {
	return strings.Map(func(character rune) rune {
		switch {
		case character < utf8.RuneSelf:
		case unicode.Is(unicode.Zs, character):
			return ' '
		case strings.ContainsRune("\u200B\u200E\u200F\u2060\uFEFF", character):
			return -1
		}
		return character
	}, content)
}

func eachLine(change func(string) string) func(string) string {
	return func(content string) string {
		var changed strings.Builder
		changed.Grow(len(content))
		for line := range strings.Lines(content) {
			changed.WriteString(change(strings.TrimSuffix(line, "\n")))
			changed.WriteByte('\n')
		}
		return changed.String()
	}
}

// tidyUntilValid returns the input as the validator accepts it, or else the reason why it does not.
func tidyUntilValid(input string, validate func(string) (message.Message, error)) (valid string, repairs []Repair, reason message.Message, err error) {
	if reason, err = validate(input); err != nil || reason.Text == "" {
		return input, nil, reason, err
	}
	for _, step := range tidyings {
		tidied := step.apply(input)
		if tidied == input {
			continue
		}
		input, repairs = tidied, append(repairs, step.repair)
		latest, err := validate(input)
		if err != nil || latest.Text == "" {
			return input, repairs, latest, err
		}
		if !step.bold {
			reason = latest
		}
	}
	return "", nil, reason, nil
}
