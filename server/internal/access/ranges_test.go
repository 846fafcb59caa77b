package access

import (
	"strings"
	"testing"
)

func TestRanges(t *testing.T) {
	ranges, wrong := ParseRanges(" 192.0.2.77/28,\r\n198.51.100.9 - 198.51.100.20；203.0.113.5\n2001:db8::/48 ")
	if wrong != "" {
		t.Fatalf("%q is refused", wrong)
	}
	for address, want := range map[string]bool{
		"192.0.2.64": true, "192.0.2.80": false, "::ffff:192.0.2.65": true, "198.51.100.9": true, "198.51.100.20": true, "198.51.100.100": false,
		"203.0.113.5": true, "203.0.113.50": false, "2001:db8::1%eth0": true, "2001:db8:1::1": false, "": false,
	} {
		if ranges.Hold(address) != want || !Ranges("").Hold(address) {
			t.Errorf("%q is held: want %t", address, want)
		}
	}
	for _, typed := range strings.Fields("192.0.2.* 192.0.2.1-50 192.0.2.9-192.0.2.1 192.0.2.1-::1 192.0.2.0/33 192.0.2 lab ::ffff:192.0.2.0/120") {
		if _, wrong := ParseRanges("192.0.2.1 " + typed); wrong != typed {
			t.Errorf("%q is not refused by name, but %q is", typed, wrong)
		}
	}
	if _, wrong := ParseRanges(strings.Repeat("192.0.2.1 ", MaxRanges+1)); wrong == "" {
		t.Error("too many ranges are taken")
	}
}
