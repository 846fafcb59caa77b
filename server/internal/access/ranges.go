package access

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"unicode"
)

// MaxRanges bounds the entries of Ranges.
const MaxRanges = 1000

// Ranges are sets of addresses, one a line. Each is an address, a prefix such as 10.0.0.0/8, or FIRST-LAST.
// Empty Ranges hold every address.
type Ranges string

// ParseRanges tidies what was typed. If that is no list of ranges, it returns the first entry that is wrong.
func ParseRanges(typed string) (ranges Ranges, wrong string) {
	var entries []string
	for entry := range strings.FieldsFuncSeq(strings.ReplaceAll(typed, " - ", "-"), isRangeSeparator) {
		if _, ok := parseRange(entry); !ok || len(entries) == MaxRanges {
			return "", fmt.Sprintf("%.60s", entry)
		}
		entries = append(entries, entry)
	}
	return Ranges(strings.Join(entries, "\n")), ""
}

func isRangeSeparator(c rune) bool {
	return unicode.IsSpace(c) || strings.ContainsRune(",;，；、", c)
}

// Hold reports whether an address lies in any of the ranges.
func (r Ranges) Hold(address string) bool {
	parsed, err := netip.ParseAddr(address)
	return r == "" || err == nil && slices.ContainsFunc(strings.Fields(string(r)), func(entry string) bool {
		holds, ok := parseRange(entry)
		return ok && holds(parsed.Unmap().WithZone(""))
	})
}

func parseRange(entry string) (holds func(netip.Addr) bool, ok bool) {
	if prefix, err := netip.ParsePrefix(entry); err == nil {
		return prefix.Contains, !prefix.Addr().Is4In6()
	}
	from, to, isSpan := strings.Cut(entry, "-")
	if !isSpan {
		to = from
	}
	first, firstErr := netip.ParseAddr(from)
	last, lastErr := netip.ParseAddr(to)
	first, last = first.Unmap().WithZone(""), last.Unmap().WithZone("")
	return func(address netip.Addr) bool { return first.Compare(address) <= 0 && address.Compare(last) <= 0 },
		firstErr == nil && lastErr == nil && first.Is4() == last.Is4() && first.Compare(last) <= 0
}
