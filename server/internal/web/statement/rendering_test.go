package statement

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

func TestADocumentIsRenderedOnceForEachAddress(t *testing.T) {
	document := problems.Document{Markdown: strings.Repeat("Print $n^2$.\n\n", 100) + "![](a.png)", Images: map[string]string{"a.png": "a.png"}}
	page := Page{Problem: &problems.Problem{Statements: map[string]problems.Document{"en": document}}, Language: "en"}
	gone, leave := context.WithCancel(t.Context())
	leave()
	if _, err := page.render(gone, document); !errors.Is(err, context.Canceled) {
		t.Errorf("a reader who left got %v", err)
	}
	for _, page.files = range []string{"/one", "/other"} {
		// The first run is not counted. Rendering allocates many times for each formula.
		allocations := testing.AllocsPerRun(3, func() {
			if shown, err := page.render(t.Context(), document); err != nil || !strings.Contains(string(shown.Text), page.files+"/a.png") {
				t.Errorf("below %s, got %.50q (%v)", page.files, shown.Text, err)
			}
		})
		if allocations > 100 {
			t.Errorf("a later view allocates %v times", allocations)
		}
	}
}
