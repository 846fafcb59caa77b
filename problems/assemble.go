package problems

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strconv"
	"strings"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

var builtinLimits = Limits{Time: 3 * time.Second, MemoryMiB: 256, OutputMiB: 8}

// assembly is a built-in problem on its way from a definition to a Problem. It keeps the first error.
type assembly struct {
	definition *kit.Definition
	problem    *Problem
	files      fstest.MapFS
	err        error
}

func assemble(definition *kit.Definition, seed uint64) (*Problem, error) {
	files := fstest.MapFS{}
	problem := &Problem{
		ID: definition.ID, Builtin: definition.ID, Titles: maps.Clone(definition.Titles), Limits: builtinLimits, Files: files,
	}
	a := assembly{definition: definition, problem: problem, files: files}
	problem.Statements, problem.Editorials = a.documents("statement"), a.documents("editorial")
	a.addTests(seed)
	a.addPrograms()
	if definition.Function != "" {
		a.addDrivers()
	}
	if len(definition.Dialogues) > 0 {
		a.addInteraction()
	}
	return problem, a.err
}

func (a *assembly) fail(err error) { a.err = cmp.Or(a.err, err) }

func (a *assembly) read(name string) []byte {
	content, err := fs.ReadFile(a.definition.Files, name)
	a.fail(err)
	return content
}

func (a *assembly) documents(kind string) map[string]Document {
	documents := map[string]Document{}
	for language := range a.definition.Titles {
		documents[language] = Document{Markdown: string(a.read(kind + "." + language + ".md"))}
	}
	return documents
}

func (a *assembly) addTests(seed uint64) {
	for i, input := range a.definition.Samples {
		answer, err := a.definition.Answer(input)
		if err != nil {
			a.fail(fmt.Errorf("sample %d: %w", i+1, err))
		}
		a.addTest(fmt.Sprintf("sample/%d", i+1), kit.Case{Input: input, Answer: answer, Purpose: message.New("purpose.sample", "Shown in the statement")})
	}
	cases, err := a.definition.Run(context.Background(), a.definition.Plan, seed)
	a.fail(err)
	digits := max(2, len(strconv.Itoa(len(cases))))
	for i, test := range cases {
		a.addTest(fmt.Sprintf("secret/%0*d", digits, i+1), test)
	}
}

func (a *assembly) addTest(name string, test kit.Case) {
	var comparison []string
	if len(a.definition.Dialogues) == 0 {
		comparison = []string{"case_sensitive"}
	}
	a.problem.Tests = append(a.problem.Tests, Test{
		Name:        name,
		Input:       a.addFile("data/"+name+".in", []byte(test.Input)),
		Answer:      a.addFile("data/"+name+".ans", []byte(test.Answer)),
		Description: test.Purpose.Text,
		Message:     test.Purpose,
		CheckerArgs: comparison,
	})
}

func (a *assembly) addPrograms() {
	a.eachFile("_submissions", func(folder, name string, source []byte) {
		solution := Solution{Program: Program{Path: a.addFile(path.Join("submissions", folder, name), source)}, Expected: Expectation(folder)}
		a.problem.Solutions = append(a.problem.Solutions, solution)
	})
	source, err := a.definition.ValidatorSource()
	a.fail(err)
	a.problem.Validators = []Program{{Path: a.addFile("input_validators/validator.c", source)}}
}

func (a *assembly) addDrivers() {
	drivers := map[string]Driver{}
	a.problem.Function = &Function{Name: a.definition.Function, Drivers: drivers}
	a.eachFile("_drivers", func(language, name string, content []byte) {
		driver := drivers[language]
		if name == "starter.txt" {
			driver.Starter = string(content)
		} else {
			driver.Files = append(driver.Files, a.addFile(path.Join("drivers", language, strings.TrimSuffix(name, ".txt")), content))
		}
		drivers[language] = driver
	})
}

func (a *assembly) addInteraction() {
	interactor := Program{Path: a.addFile("output_validators/interactor.c", a.read("_programs/interactor.c"))}
	a.problem.Checker = &Checker{Programs: []Program{interactor}, Interactive: true}
	for i, dialogue := range a.definition.Dialogues {
		a.problem.Dialogues = append(a.problem.Dialogues, a.addFile(fmt.Sprintf("data/sample/%d.interaction", i+1), []byte(dialogue)))
	}
}

// eachFile visits the files in the subfolders of an embedded folder, whose underscore hides it from the Go tool.
func (a *assembly) eachFile(top string, visit func(folder, name string, content []byte)) {
	paths, err := fs.Glob(a.definition.Files, top+"/*/*")
	a.fail(err)
	for _, embedded := range paths {
		visit(path.Base(path.Dir(embedded)), path.Base(embedded), a.read(embedded))
	}
}

func (a *assembly) addFile(name string, content []byte) string {
	a.files[name] = &fstest.MapFile{Data: content, Mode: 0o644}
	return name
}
