package markdown

import (
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/message"
)

func TestEachLimitHoldsAtItsValue(t *testing.T) {
	repeat := strings.Repeat
	for _, limit := range []struct {
		id   string
		most int
		text func(int) string
	}{
		{"size", maxMiB << 20, func(n int) string { return "```\n" + repeat("a", max(n-4, 0)) }},
		{"lines", maxLines, func(n int) string { return repeat("\n", n) }},
		{"nesting", maxNesting, func(n int) string { return repeat(">", n) + "a" }},
		{"nesting", maxNesting, func(n int) string { return repeat("1. ", n) + "a" }},
		{"nesting", maxNesting, func(n int) string { return repeat("[^a]: ", n) + "a" }},
		{"marks", maxMarks, func(n int) string { return repeat("[a](", n) + "\n\n*a*" }},
		{"marks", maxMarks, func(n int) string { return "# " + repeat("![a](", n) }},
		{"marks", maxMarks, func(n int) string { return repeat("*a_ ", n/2) + repeat("<", n%2) }},
		{"marks", maxMarks / 4, func(n int) string { return repeat("[a](", n) + repeat("a", 4*(longParagraph-n)) }},
		{"parts", maxParts - 100, func(n int) string { return repeat(repeat("[", n/100)+"\n\n", 99) + repeat("[", n/100+n%100) }},
		{"parts", maxParts / 10, func(n int) string { return repeat(repeat(">", 9)+"a\n\n", n) }},
		{"cells", maxCells/100 - 1, func(n int) string { return repeat("a|", 100) + "\n" + repeat("-|", 100) + repeat("\na", n) }},
		{"cells", maxCells - 2, func(n int) string { return "a\n-|\n`" + repeat(`\|`, n) }},
		{"footnotes", maxFootnotes, func(n int) string { return repeat("[^a]: b\n", n) }},
		{"formulas", maxFormulas, func(n int) string { return repeat("$a_1$ ", n) }},
		{"links", maxLinkGrowth, func(n int) string { return "[a]: " + repeat("b", 9000) + "\n\n" + repeat("[a] ", n) }},
	} {
		if _, err := Parse([]byte(limit.text(limit.most))); err != nil {
			t.Errorf("%.20q was refused at the limit: %v", limit.text(2), err)
		}
		if _, err := Parse([]byte(limit.text(limit.most + 1))); message.Of(err).ID != "markdown."+limit.id {
			t.Errorf("%.20q past the limit of %s gave %v", limit.text(2), limit.id, err)
		}
	}
}

func TestCodeCountsTowardsNoLimit(t *testing.T) {
	if _, err := Parse([]byte("```\n" + strings.Repeat(">>*[|-|", 5000) + "\n```\n")); err != nil {
		t.Error(err)
	}
}
