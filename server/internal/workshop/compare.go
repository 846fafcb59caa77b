package workshop

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Difference is one thing in which two versions differ.
type Difference struct {
	// Part is the kind of thing, such as "time" or "statement", and Name tells which, if there can be several.
	Part, Name string
	// Change is "added", "removed" or "changed".
	Change string
	// Old and New are for showing, where the thing has a short form. A document's are its whole text.
	Old, New string
}

// Comparison is how a version differs from another.
type Comparison struct {
	Others, Tests []Difference
	// TestCounts is keyed by Change, or by "same".
	TestCounts map[string]int
}

// Compare goes by hashes, and reads no file.
func (w *Workshop) Compare(ctx context.Context, older, newer *store.Version) (*Comparison, error) {
	before, err := w.draftOf(ctx, older)
	if err != nil {
		return nil, err
	}
	after, err := w.draftOf(ctx, newer)
	if err != nil {
		return nil, err
	}
	comparison := &Comparison{Others: compareFacts(before.facts(), after.facts()), TestCounts: map[string]int{}}
	comparison.Tests = compareFacts(before.testFacts(), after.testFacts())
	for _, test := range comparison.Tests {
		comparison.TestCounts[test.Change]++
	}
	comparison.TestCounts["same"] = len(after.Problem.Tests) - len(comparison.Tests) + comparison.TestCounts["removed"]
	return comparison, nil
}

const testPart = "test"

// fact is something about a version. It changes with what is hidden and, unless it is a test, with what is shown.
type fact struct{ part, name, shown, hidden string }

func (f fact) key() string { return f.part + "/" + f.name }

func compareFacts(before, after []fact) (differences []Difference) {
	unmatched := map[string]fact{}
	for _, old := range before {
		unmatched[old.key()] = old
	}
	for _, now := range after {
		if old, found := unmatched[now.key()]; !found {
			differences = append(differences, Difference{now.part, now.name, "added", "", now.shown})
		} else if old.hidden != now.hidden || old.shown != now.shown && now.part != testPart {
			differences = append(differences, Difference{now.part, now.name, "changed", old.shown, now.shown})
		}
		delete(unmatched, now.key())
	}
	for _, old := range before {
		if _, left := unmatched[old.key()]; left {
			differences = append(differences, Difference{old.part, old.name, "removed", old.shown, ""})
		}
	}
	return differences
}

func (d *Draft) facts() []fact {
	p := d.Problem
	facts := []fact{
		{part: "time", shown: p.Limits.Time.String()},
		{part: "memory", shown: fmt.Sprint(p.Limits.MemoryMiB, " MiB")},
		{part: "output", shown: fmt.Sprint(p.Limits.OutputMiB, " MiB")},
		{part: "plan", hidden: keyOf(p.Plan)},
		{part: "rest", hidden: keyOf(p.Scoring, p.Languages, p.Limits.SourceKiB, p.Limits.ValidationTime, p.Limits.ValidationMemoryMiB, p.Function, d.hashesOf(
			slices.Concat(p.Attachments, p.Dialogues, slices.Sorted(maps.Values(p.Include)))...))},
	}
	if flags, shared := d.SharedFlags(); shared && len(flags) > 0 {
		facts = append(facts, fact{part: "flags", shown: strings.Join(flags, " ")})
	}
	if p.IsInteractive() {
		facts = append(facts, fact{part: "interactive"})
	}
	for _, language := range slices.Sorted(maps.Keys(p.Titles)) {
		facts = append(facts, fact{part: "title", name: language, shown: p.Titles[language]})
	}
	for _, group := range p.Groups {
		points := ""
		if group.MaxScore != nil {
			points = fmt.Sprint(*group.MaxScore)
		}
		facts = append(facts, fact{"group", path.Join("data", group.Name), points, keyOf(group)})
	}
	for _, program := range d.Programs() {
		hashes := d.hashesOf(append([]string{program.Path}, program.Headers...)...)
		facts = append(facts, fact{string(program.Role), program.Path, "", keyOf(program.Solution, hashes)})
	}
	return slices.Concat(facts, d.documentFacts("statement", p.Statements), d.documentFacts("editorial", p.Editorials))
}

func (d *Draft) documentFacts(part string, documents map[string]problems.Document) (facts []fact) {
	for _, language := range slices.Sorted(maps.Keys(documents)) {
		document := documents[language]
		facts = append(facts, fact{part, language, document.Markdown, d.hashesOf(append(slices.Sorted(maps.Values(document.Images)), document.PDF)...)})
	}
	return facts
}

// hashesOf identifies the contents of files and folders.
func (d *Draft) hashesOf(names ...string) string {
	var hashes strings.Builder
	for _, name := range names {
		if name == "" {
			continue
		}
		for _, file := range d.SourceFiles(problems.Program{Path: name}) {
			hashes.WriteString(file.Hash)
		}
	}
	return hashes.String()
}

// testFacts names tests by their inputs, so that a new number alone does not count as a change.
func (d *Draft) testFacts() (facts []fact) {
	copies := map[string]int{}
	for _, test := range d.Problem.Tests {
		input := d.hashesOf(test.Input)
		copies[input]++
		meaning := keyOf(d.hashesOf(test.Answer, test.Extras), path.Dir(test.Name), test.Args, test.CheckerArgs)
		facts = append(facts, fact{testPart, fmt.Sprint(input, "/", copies[input]), test.Name, meaning})
	}
	return facts
}
