package derive

import (
	"regexp"
	"slices"
	"strconv"
)

// bisectingShare is the share of the inputs that close in on a threshold, while one is sought.
const bisectingShare = 0.4

var integers = regexp.MustCompile(`-?\d+`)

// threshold lies between two valid inputs that differ only in their numbers, and have different kinds of answer. A
// program that is off by one, or rounds badly, fails just beside it.
type threshold struct {
	// ends are the inputs, and look is that of the first one's answer.
	ends [2]string
	look string
}

// middle returns the input halfway between the ends. It is one of them if they are neighbours, or do not match.
func (t *threshold) middle() string {
	if !slices.Equal(integers.Split(t.ends[0], -1), integers.Split(t.ends[1], -1)) {
		return t.ends[0]
	}
	others := integers.FindAllString(t.ends[1], -1)
	return integers.ReplaceAllStringFunc(t.ends[0], func(word string) string {
		one, isOne := number(word, 0)
		other, isOther := number(others[0], 0)
		if others = others[1:]; !isOne || !isOther {
			return word
		}
		return strconv.FormatInt(one+(other-one)/2, 10)
	})
}

// bisect makes the middle of the threshold the last input, unless that is known already.
func (d *Deriver) bisect() bool {
	sought := d.threshold
	d.threshold = nil // It goes on only if the middle is valid.
	d.last = attempt{input: sought.middle(), halves: sought}
	return len(d.last.input) <= d.MaxBytes && d.isNew(d.last.input)
}

// narrow moves an end of the threshold to the last input, or takes the one between that input and its parent.
func (d *Deriver) narrow(look string) {
	switch last := d.last; {
	case last.halves != nil && look == last.halves.look:
		d.threshold = &threshold{[2]string{last.input, last.halves.ends[1]}, look}
	case last.halves != nil:
		d.threshold = &threshold{[2]string{last.halves.ends[0], last.input}, last.halves.look}
	case d.threshold == nil && last.parentLook != "" && last.parentLook != look && len(last.parent) <= smallInput:
		d.threshold = &threshold{[2]string{last.parent, last.input}, last.parentLook}
	}
}
