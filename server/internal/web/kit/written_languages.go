package kit

import (
	"cmp"
	"maps"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/umpire-judge/umpire/problems"
)

// WrittenLanguages names the site's languages, the problem's and any further ones. Target is the tag.
func WrittenLanguages(problem *problems.Problem, further ...string) (links []Link) {
	tags := slices.Concat([]string{"en", "zh"}, further, slices.Collect(maps.Keys(problem.Titles)),
		slices.Collect(maps.Keys(problem.Statements)), slices.Collect(maps.Keys(problem.Editorials)))
	slices.Sort(tags)
	for _, tag := range slices.Compact(tags) {
		links = append(links, Link{Name: cmp.Or(display.Self.Name(language.Make(tag)), tag), Target: tag})
	}
	return links
}
