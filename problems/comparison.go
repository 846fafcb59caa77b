package problems

import (
	"fmt"
	"math"
	"strconv"

	"github.com/umpire-judge/umpire/internal/spacing"
)

// Comparison is how an output is compared with the answer where there is no checker: token by token.
type Comparison struct {
	CaseSensitive  bool
	SpaceSensitive bool
	// Spacing, if set, is the flag of another judge's rule for white space, such as "spacing_hydro". SpaceSensitive overrides it.
	Spacing string
	// Tolerant compares numbers by value. Either tolerance suffices.
	Tolerant           bool
	Absolute, Relative float64
}

// ParseComparison reads a test's CheckerArgs, which are the flags of the package format's default validator, and
// the rules for Spacing.
func ParseComparison(flags []string) (Comparison, error) {
	var c Comparison
	for i := 0; i < len(flags); i++ {
		var tolerances []*float64
		switch flags[i] {
		case "case_sensitive":
			c.CaseSensitive = true
		case "space_change_sensitive":
			c.SpaceSensitive = true
		case "float_absolute_tolerance":
			tolerances = []*float64{&c.Absolute}
		case "float_relative_tolerance":
			tolerances = []*float64{&c.Relative}
		case "float_tolerance":
			tolerances = []*float64{&c.Absolute, &c.Relative}
		default:
			if !spacing.IsRule(flags[i]) {
				return c, fmt.Errorf("the comparison has no flag %q", flags[i])
			}
			c.Spacing = flags[i]
		}
		if tolerances == nil {
			continue
		}
		if i++; i == len(flags) {
			return c, fmt.Errorf("%s needs a number after it", flags[i-1])
		}
		value, err := strconv.ParseFloat(flags[i], 64)
		if err != nil || math.IsNaN(value) || value < 0 {
			return c, fmt.Errorf("%s needs a number that is 0 or more, not %q", flags[i-1], flags[i])
		}
		for _, tolerance := range tolerances {
			*tolerance, c.Tolerant = value, true
		}
	}
	return c, nil
}
