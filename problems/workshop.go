package problems

import (
	"bytes"
	"context"
	"io"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/builtin"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

// Generator describes one of a built-in problem's generators.
type Generator struct {
	Name, Help string
	Params     []Param
	// Message lets Umpire's pages translate Help.
	Message message.Message
}

// Param is one of Choices if there are any, and otherwise a whole number from Min to Max.
type Param struct {
	Name, Help, Default string
	Choices             []string
	Min, Max            int
	// Message lets Umpire's pages translate Help.
	Message message.Message
}

// BuiltinGenerators returns nil for an id that is not built in.
func BuiltinGenerators(id string) (generators []Generator) {
	tools := BuiltinTools(id)
	if tools == nil {
		return nil
	}
	for _, generator := range tools.definition.Generators {
		described := Generator{Name: generator.Name, Help: generator.Help.Text, Message: generator.Help}
		for _, param := range generator.Params {
			described.Params = append(described.Params, Param{
				Name: param.Name, Help: param.Help.Text, Message: param.Help, Default: param.Default,
				Choices: slices.Clone(param.Choices), Min: param.Min, Max: param.Max,
			})
		}
		generators = append(generators, described)
	}
	return generators
}

// DefaultPlan returns the rows of a built-in problem's default tests, each with a seed of its own.
// They give tests of the same kinds as [Generate] does, but not the same bytes.
func DefaultPlan(id string, seed uint64) (plan []PlanRow) {
	tools := BuiltinTools(id)
	if tools == nil {
		return nil
	}
	seeds := kit.NewRand(id+" plan", seed, 0, 0)
	for _, row := range tools.definition.Plan {
		plan = append(plan, PlanRow{
			Generator: row.Generator, Params: maps.Clone(row.Args), Count: row.Count,
			Seed: uint64(seeds.Below(math.MaxInt32)), Purpose: row.Purpose.Text, Message: row.Purpose,
		})
	}
	return plan
}

// Tools are a built-in problem's validator, solver and generators. They need no sandbox, and are safe for concurrent use.
//
// Deprecated: It is exported only for Umpire's own use.
type Tools struct{ definition *kit.Definition }

// BuiltinTools returns nil for an id that is not built in.
func BuiltinTools(id string) *Tools {
	for _, definition := range builtin.All() {
		if definition.ID == id {
			return &Tools{definition}
		}
	}
	return nil
}

// maxBuiltinInput is far more than any valid input of a built-in problem.
const maxBuiltinInput = 4 << 20

// Validate returns the line and the reason if the input is not valid, and otherwise "".
func (t *Tools) Validate(input io.Reader) (reason string, err error) {
	invalid, err := t.ValidateMessage(input)
	return invalid.Text, err
}

// ValidateMessage is Validate for Umpire's pages, which translate the reason.
func (t *Tools) ValidateMessage(input io.Reader) (reason message.Message, err error) {
	content, err := io.ReadAll(io.LimitReader(input, maxBuiltinInput+1))
	if err != nil {
		return reason, err
	}
	if len(content) > maxBuiltinInput {
		return message.New("input.too_large", "the input has more than %d MiB, which no valid one has", maxBuiltinInput>>20), nil
	}
	return message.Of(t.definition.Validate(string(content))), nil
}

// IsValidator reports whether source is the program that does what Validate does, and so need not be run as well.
func (t *Tools) IsValidator(source []byte) bool {
	own, err := t.definition.ValidatorSource()
	return err == nil && bytes.Equal(own, source)
}

// Answer solves a valid input.
func (t *Tools) Answer(input io.Reader) (string, error) {
	content, err := io.ReadAll(io.LimitReader(input, maxBuiltinInput))
	if err != nil {
		return "", err
	}
	return t.definition.Answer(string(content))
}

// Generate makes one input of a row. It depends only on the row's generator, parameters and seed, and on index.
func (t *Tools) Generate(ctx context.Context, row PlanRow, index int) (string, error) {
	source := kit.NewRand(t.definition.ID+" "+row.Generator, row.Seed, 0, index)
	return t.definition.Make(ctx, row.Generator, row.Params, source)
}

// Draw makes the input with the given number, from 0, in a search for a failure. Small inputs come first, then the
// special ones, and then mostly the largest. With readable set, all are small enough to be worked through by hand.
func (t *Tools) Draw(ctx context.Context, seed uint64, number int, readable bool) (string, error) {
	return t.definition.Draw(ctx, seed, number, readable)
}

// InputHelp explains an input whose form the statement does not give. It serves Umpire's own pages.
func (t *Tools) InputHelp() message.Message { return t.definition.InputHelp }

// Simpler yields valid inputs that are shorter than a valid input, or have plainer values. The boldest come first.
func (t *Tools) Simpler(input string) iter.Seq[string] { return t.definition.Simpler(input) }

// PlanRow asks one generator for tests. The same row always gives the same bytes.
type PlanRow struct {
	// Generator is the name of a built-in generator, or the Name of one of the problem's Generators.
	Generator string `json:"generator"`
	// Params are for a built-in generator, and Args for a program.
	Params map[string]string `json:"params,omitempty"`
	Args   []string          `json:"args,omitempty"`
	// Count is 0 in a row that only serves searches.
	Count int    `json:"count"`
	Seed  uint64 `json:"seed,string"`
	// Group is the name of the group that the tests join, if any.
	Group string `json:"group,omitempty"`
	// Purpose tells organizers what the tests are for. It does not change them.
	Purpose string `json:"purpose,omitempty"`
	// Message lets Umpire's pages translate a Purpose that Umpire wrote.
	Message message.Message `json:"message,omitzero"`
}
