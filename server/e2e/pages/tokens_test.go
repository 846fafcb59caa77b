package pages_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// harmlessForms may be sent by anyone, any number of times.
var harmlessForms = []string{"/locale", "/logout"}

var formOpening = regexp.MustCompile(`(?i)<form\b([^>]*)>(<input type="hidden" name="_form\.\d+" value="\w+">)?`)

// checkTokens fails on a form that could count twice, or for another account. It is looser than the code that adds the
// tokens about how a form is written, so that it finds one which that code misses.
func checkTokens(t *testing.T, path, page string) {
	for _, form := range formOpening.FindAllStringSubmatch(page, -1) {
		posts := regexp.MustCompile(`(?i)method\s*=\W*post`).MatchString(form[1])
		harmless := slices.ContainsFunc(harmlessForms, func(action string) bool { return strings.Contains(form[1], `action="`+action+`"`) })
		if hasToken := form[2] != ""; hasToken != (posts && !harmless) {
			t.Errorf("%s: %s should have a token only if it posts", path, form[0])
		}
	}
	if strings.Contains(page, " formmethod=") {
		t.Errorf("%s: a button changes its form's method, and so escapes the token", path)
	}
}
