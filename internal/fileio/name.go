package fileio

import (
	"regexp"
	"unicode/utf8"
)

var plainName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.+-]*$`)

// IsPlainName reports whether a name is fit for a problem's input or output file: it has no folder, no space and
// nothing that a string in a program would have to escape.
func IsPlainName(name string) bool {
	return utf8.RuneCountInString(name) <= 60 && plainName.MatchString(name)
}
