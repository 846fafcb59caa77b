package problems

import (
	"context"
	"errors"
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

// assembly is a built-in problem on its way from a definition to a Problem.
type assembly struct {
	definition *kit.Definition
	problem    *Problem
	files      fstest.MapFS
}

func assemble(definition *kit.Definition, seed uint64) (*Problem, error) {
	files := fstest.MapFS{}
	problem := &Problem{
		ID: definition.ID, Builtin: definition.ID, Titles: maps.Clone(definition.Titles), Limits: builtinLimits, Files: files,
	}
	a := assembly{definition: definition, problem: problem, files: files}
	var err error
	if problem.Statements, err = a.documents("statement"); err != nil {
		return nil, err
	}
	if problem.Editorials, err = a.documents("editorial"); err != nil {
		return nil, err
	}
	if err := errors.Join(a.addSamples(), a.addSecretTests(seed), a.addSolutions(), a.addDrivers(), a.addValidator(), a.addInteraction()); err != nil {
		return nil, err
	}
	return problem, nil
}

func (a assembly) documents(kind string) (map[string]Document, error) {
	documents := map[string]Document{}
	for language := range a.definition.Titles {
		markdown, err := fs.ReadFile(a.definition.Files, kind+"."+language+".md")
		if err != nil {
			return nil, err
		}
		documents[language] = Document{Markdown: string(markdown)}
	}
	return documents, nil
}

func (a assembly) addSamples() error {
	for i, input := range a.definition.Samples {
		answer, err := a.definition.Answer(input)
		if err != nil {
			return fmt.Errorf("sample %d: %w", i+1, err)
		}
		a.addTest(fmt.Sprintf("sample/%d", i+1), kit.Case{Input: input, Answer: answer, Purpose: message.New("purpose.sample", "Shown in the statement")})
	}
	return nil
}

func (a assembly) addSecretTests(seed uint64) error {
	cases, err := a.definition.Run(context.Background(), a.definition.Plan, seed)
	if err != nil {
		return err
	}
	digits := max(2, len(strconv.Itoa(len(cases))))
	for i, test := range cases {
		a.addTest(fmt.Sprintf("secret/%0*d", digits, i+1), test)
	}
	return nil
}

func (a assembly) addTest(name string, test kit.Case) {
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

func (a assembly) addSolutions() error {
	return a.eachFile("_submissions", func(folder, name string, source []byte) {
		solution := Solution{Program: Program{Path: a.addFile(path.Join("submissions", folder, name), source)}, Expected: Expectation(folder)}
		a.problem.Solutions = append(a.problem.Solutions, solution)
	})
}

func (a assembly) addDrivers() error {
	if a.definition.Function == "" {
		return nil
	}
	drivers := map[string]Driver{}
	a.problem.Function = &Function{Name: a.definition.Function, Drivers: drivers}
	return a.eachFile("_drivers", func(language, name string, content []byte) {
		driver := drivers[language]
		if name == "starter.txt" {
			driver.Starter = string(content)
		} else {
			driver.Files = append(driver.Files, a.addFile(path.Join("drivers", language, strings.TrimSuffix(name, ".txt")), content))
		}
		drivers[language] = driver
	})
}

func (a assembly) addValidator() error {
	source, err := a.definition.ValidatorSource()
	if err != nil {
		return err
	}
	a.problem.Validators = []Program{{Path: a.addFile("input_validators/validator.c", source)}}
	return nil
}

func (a assembly) addInteraction() error {
	if len(a.definition.Dialogues) == 0 {
		return nil
	}
	source, err := fs.ReadFile(a.definition.Files, "_programs/interactor.c")
	if err != nil {
		return err
	}
	interactor := Program{Path: a.addFile("output_validators/interactor.c", source)}
	a.problem.Checker = &Checker{Programs: []Program{interactor}, Interactive: true}
	for i, dialogue := range a.definition.Dialogues {
		a.problem.Dialogues = append(a.problem.Dialogues, a.addFile(fmt.Sprintf("data/sample/%d.interaction", i+1), []byte(dialogue)))
	}
	return nil
}

// eachFile visits the files in the subfolders of an embedded folder, whose underscore hides it from the Go tool.
func (a assembly) eachFile(top string, visit func(folder, name string, content []byte)) error {
	paths, err := fs.Glob(a.definition.Files, top+"/*/*")
	if err != nil {
		return err
	}
	for _, embedded := range paths {
		content, err := fs.ReadFile(a.definition.Files, embedded)
		if err != nil {
			return err
		}
		visit(path.Base(path.Dir(embedded)), path.Base(embedded), content)
	}
	return nil
}

func (a assembly) addFile(name string, content []byte) string {
	a.files[name] = &fstest.MapFile{Data: content, Mode: 0o644}
	return name
}
