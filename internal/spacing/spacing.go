// Package spacing names the rules by which other judges compare the white space of an output. Each is a flag of the
// comparison that only Umpire knows.
package spacing

import "slices"

// The rules are stored with problems, so their names never change.
const (
	// CMS wants the same words on each line.
	CMS = "spacing_cms"
	// Hydro wants the same lines, apart from the white space at their ends.
	Hydro = "spacing_hydro"
	// HydroStrict wants the same lines, but the last needs no line end.
	HydroStrict = "spacing_hydro_strict"
	// HUSTOJ wants gaps of the same length, apart from the white space before a line end.
	HUSTOJ = "spacing_hustoj"
)

// Rules lists them all.
var Rules = []string{CMS, Hydro, HydroStrict, HUSTOJ}

// IsRule reports whether a flag is one of the Rules.
func IsRule(flag string) bool { return slices.Contains(Rules, flag) }

// Split parts a comparison's flags into its rule, which may be empty, and the flags that the package format has.
func Split(flags []string) (rule string, others []string) {
	for _, flag := range flags {
		if IsRule(flag) {
			rule = flag
		} else {
			others = append(others, flag)
		}
	}
	return rule, others
}
