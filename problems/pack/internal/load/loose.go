package load

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

// LooseTests finds inputs, with or without answers, and lists the files that are neither.
func LooseTests(files *tree.FS) (tests []problems.Test, others []string, err error) {
	l := &loader{files: files, warned: map[string]bool{}, problem: &problems.Problem{}}
	all := l.filesIn(".")
	inputsAreMarked := slices.ContainsFunc(all, func(file string) bool {
		_, role := plainRole(file)
		return role == ".in"
	})
	pairs := l.plainPairs(func(file string) (name, role string) {
		name, role = plainRole(file)
		if role == "" && name != "" && !inputsAreMarked && !strings.HasPrefix(strings.ToLower(path.Base(file)), "readme") {
			role = ".in"
		}
		return name, role
	})
	used := map[string]bool{}
	for _, name := range slices.SortedFunc(maps.Keys(pairs), compareNaturally) {
		if pair := pairs[name]; pair[".in"] != "" {
			test := problems.Test{Name: name, Input: pair[".in"], Answer: cmp.Or(pair[".ans"], pair[".out"])}
			tests, used[test.Input], used[test.Answer] = append(tests, test), true, true
		}
	}
	return tests, slices.DeleteFunc(all, func(file string) bool { return used[file] }), l.err
}
