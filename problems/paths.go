package problems

import (
	"maps"
	"slices"
)

// Paths lists the files and folders of Files that the problem names.
func (p *Problem) Paths() []string {
	paths := slices.Concat(p.Attachments, p.Dialogues, slices.Collect(maps.Values(p.Include)))
	for _, documents := range []map[string]Document{p.Statements, p.Editorials} {
		for _, document := range documents {
			paths = slices.AppendSeq(append(paths, document.PDF), maps.Values(document.Images))
		}
	}
	for _, test := range p.Tests {
		paths = append(paths, test.Input, test.Answer, test.Extras, test.ShownInput, test.ShownAnswer)
	}
	for _, test := range p.ValidationTests {
		paths = append(paths, test.Input, test.Answer, test.Extras, test.Output)
	}
	for _, program := range p.programs() {
		paths = append(append(paths, program.Path), program.Headers...)
	}
	if p.Function != nil {
		for _, driver := range p.Function.Drivers {
			paths = append(paths, driver.Files...)
		}
	}
	slices.Sort(paths)
	return slices.DeleteFunc(slices.Compact(paths), func(path string) bool { return path == "" })
}

func (p *Problem) programs() []Program {
	programs := slices.Concat(p.Validators, p.Generators)
	for _, solution := range p.Solutions {
		programs = append(programs, solution.Program)
	}
	if p.Checker != nil {
		programs = append(programs, p.Checker.Programs...)
	}
	if p.Reference != nil {
		programs = append(programs, *p.Reference)
	}
	return programs
}
