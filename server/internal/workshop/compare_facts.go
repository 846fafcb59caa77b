package workshop

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// fact is something about a version. Facts of one part are paired by what they are about, and differ if their meanings
// do. The name and what is shown are only for the page.
type fact struct{ part, about, meaning, name, shown string }

func plainFact(part, name, shown string) fact { return fact{part, name, shown, name, shown} }

func (w *Workshop) factsOf(d *Draft) []fact {
	p := d.Problem
	p.Files = w.Blobs.Tree(d.FileList())
	plan := slices.Clone(p.Plan)
	for i := range plan {
		plan[i].Message = message.Message{} // It only translates the purpose.
	}
	facts := []fact{
		plainFact("time", "", p.Limits.Time.String()),
		plainFact("memory", "", fmt.Sprint(p.Limits.MemoryMiB, " MiB")),
		plainFact("output", "", fmt.Sprint(p.Limits.OutputMiB, " MiB")),
		{part: "plan", meaning: keyOf(plan)},
		{part: "rest", meaning: keyOf(
			p.Scoring, slices.Sorted(slices.Values(p.Languages)), p.Limits.SourceKiB, cmp.Or(p.Limits.ValidationTime, time.Minute),
			cmp.Or(p.Limits.ValidationMemoryMiB, 2048), d.filesOf(p.Attachments...), d.hashesOf(p.Dialogues...),
			d.filesOf(slices.Collect(maps.Values(p.Include))...))},
	}
	if flags, shared := d.SharedFlags(); shared && len(flags) > 0 {
		facts = append(facts, fact{part: "flags", meaning: d.meaningOfFlags(flags), shown: strings.Join(flags, " ")})
	}
	if p.Function != nil {
		facts = append(facts, fact{part: "function", meaning: keyOf(p.Function)})
	}
	for _, file := range []fact{plainFact("input_file", "", p.InputFile), plainFact("output_file", "", p.OutputFile)} {
		if file.shown != "" {
			facts = append(facts, file)
		}
	}
	if p.IsInteractive() {
		facts = append(facts, fact{part: "interactive"})
	}
	for _, language := range slices.Sorted(maps.Keys(p.Titles)) {
		facts = append(facts, plainFact("title", language, p.Titles[language]))
	}
	for _, group := range p.Groups {
		points := ""
		if group.MaxScore != nil {
			points = fmt.Sprint(*group.MaxScore)
		}
		if limits := group.Limits; limits != (problems.OwnLimits{}) {
			facts = append(facts, fact{"group_limits", group.Name, keyOf(limits), path.Join("data", group.Name), spellLimits(limits)})
			group.Limits = problems.OwnLimits{}
		}
		facts = append(facts, fact{"group", group.Name, keyOf(group), path.Join("data", group.Name), points})
	}
	for _, program := range d.Programs() {
		facts = append(facts, w.programFact(d, program))
	}
	// Programs lists the reference only once, but a package without extras has it only as a solution.
	for _, solution := range p.Solutions {
		if p.Reference != nil && solution.Path == p.Reference.Path {
			facts = append(facts, w.programFact(d, OwnProgram{Solution: solution, Role: RoleSolution}))
		}
	}
	return slices.Concat(facts, d.documentFacts("statement", p.Statements), d.documentFacts("editorial", p.Editorials))
}

func spellLimits(limits problems.OwnLimits) string {
	var lines []string
	if limits.Time != 0 {
		lines = append(lines, limits.Time.String())
	}
	if limits.MemoryMiB != 0 {
		lines = append(lines, fmt.Sprint(limits.MemoryMiB, " MiB"))
	}
	return strings.Join(lines, "\n")
}

// programFact has the same meaning when a program is saved again as it is, although that may state its language, and change
// its extension, its encoding and its line ends.
func (w *Workshop) programFact(d *Draft, program OwnProgram) fact {
	code, language := d.hashesOf(append([]string{program.Path}, program.Headers...)...), program.Language
	if files := d.SourceFiles(program.Program); len(files) == 1 && files[0].Size <= judge.MaxSourceSize {
		byName, _ := judge.LanguageOfFile(w.Languages, files[0].Path)
		language = cmp.Or(language, byName.ID)
		source, _ := fs.ReadFile(d.Problem.Files, files[0].Path) // A damaged file has no code, and goes by its hash.
		if text, _, err := (judge.Submission{Source: source, Encoding: cmp.Or(d.Problem.Encoding, w.Catalog.Encoding())}).Code(); err == nil {
			code = append(d.hashesOf(program.Headers...), keyOf(strings.TrimRight(text, "\n")))
		}
	}
	meaning := keyOf(code, language, program.Entry, convention.IDOf(program.Program), program.Expected, program.Rules, program.Function)
	return fact{part: string(program.Role), about: program.Name(), meaning: meaning, name: program.Path}
}

// meaningOfFlags is the same for all ways to spell a comparison.
func (d *Draft) meaningOfFlags(flags []string) string {
	if comparison, err := problems.ParseComparison(flags); err == nil && d.Problem.Checker == nil && len(flags) > 0 {
		return fmt.Sprint(comparison)
	}
	return fmt.Sprintf("%q", flags)
}

func (d *Draft) documentFacts(part string, documents map[string]problems.Document) (facts []fact) {
	for _, language := range slices.Sorted(maps.Keys(documents)) {
		document, images := documents[language], map[string][]string{}
		text := strings.TrimRight(strings.TrimLeft(lineEnds.Replace(document.Markdown), "\n"), " \t\n")
		for address, file := range document.Images {
			images[address] = d.hashesOf(file)
		}
		facts = append(facts, fact{part, language, keyOf(text, images, d.hashesOf(document.PDF)), language, text})
	}
	return facts
}

// hashesOf identifies the contents of files and folders, in whichever order they are named.
func (d *Draft) hashesOf(names ...string) []string {
	return d.identify(names, func(file blobs.File) string { return file.Hash })
}

// filesOf is hashesOf for files that a contestant or a program knows by their names.
func (d *Draft) filesOf(names ...string) []string {
	return d.identify(names, func(file blobs.File) string { return file.Hash + path.Base(file.Path) })
}

func (d *Draft) identify(names []string, idOf func(blobs.File) string) (ids []string) {
	for _, name := range names {
		if name == "" {
			continue
		}
		for _, file := range d.SourceFiles(problems.Program{Path: name}) {
			ids = append(ids, idOf(file))
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// testFacts are about inputs and groups, so that a new number or a folder that is no group does not count as a change.
func (d *Draft) testFacts() (facts []fact) {
	for _, test := range d.Problem.Tests {
		group, _ := d.folderOf(test)
		meaning := keyOf(d.hashesOf(test.Answer), d.filesOf(test.Extras), group, test.Args, d.meaningOfFlags(test.CheckerArgs), test.Points, test.Limits)
		facts = append(facts, fact{part: "test", about: d.Files[test.Input].Hash, meaning: meaning, shown: test.Name})
	}
	return facts
}
