package kit

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
)

// Generator makes inputs of one kind.
type Generator struct {
	Name   string
	Help   message.Message
	Params []Param
	// Make returns one input, which depends on nothing but the source and the values.
	Make func(context.Context, *Rand, Values) (string, error)
}

// Param declares a parameter: one of Choices if there are any, and otherwise a whole number from Min to Max.
type Param struct {
	Name     string
	Help     message.Message
	Default  string
	Choices  []string
	Min, Max int
}

// IntParam declares a whole number.
func IntParam(name string, help message.Message, low, high, fallback int) Param {
	return Param{Name: name, Help: help, Min: low, Max: high, Default: strconv.Itoa(fallback)}
}

// ChoiceParam declares one of several words. The first is the default.
func ChoiceParam(name string, help message.Message, choices ...string) Param {
	return Param{Name: name, Help: help, Choices: choices, Default: choices[0]}
}

// Args are parameters by name, as a form gives them. One that is left out has its default.
type Args map[string]string

// Values are checked parameters. Only a generator's declared parameters may be asked for.
type Values struct {
	ints    map[string]int
	choices map[string]string
}

// Int returns the value of an [IntParam].
func (v Values) Int(name string) int { return declared(v.ints, name) }

// Choice returns the value of a [ChoiceParam].
func (v Values) Choice(name string) string { return declared(v.choices, name) }

func declared[T any](values map[string]T, name string) T {
	value, ok := values[name]
	if !ok {
		panic(fmt.Sprintf("kit: no %T parameter %q is declared", value, name))
	}
	return value
}

// run holds args against the declared parameters, fills in the defaults, and makes an input.
func (g Generator) run(ctx context.Context, args Args, source *Rand) (string, error) {
	for _, name := range slices.Sorted(maps.Keys(args)) {
		if !slices.ContainsFunc(g.Params, func(p Param) bool { return p.Name == name }) {
			return "", fmt.Errorf("generator %q has no parameter %q", g.Name, name)
		}
	}
	values := Values{ints: map[string]int{}, choices: map[string]string{}}
	for _, param := range g.Params {
		given, ok := args[param.Name]
		if !ok {
			given = param.Default
		}
		if err := values.set(param, given); err != nil {
			return "", err
		}
	}
	return g.Make(ctx, source, values)
}

func (v Values) set(param Param, given string) error {
	if len(param.Choices) > 0 {
		if !slices.Contains(param.Choices, given) {
			return fmt.Errorf("%s is %q, not one of %s", param.Name, given, strings.Join(param.Choices, ", "))
		}
		v.choices[param.Name] = given
		return nil
	}
	number, err := strconv.Atoi(given)
	if err != nil || number < param.Min || number > param.Max {
		return fmt.Errorf("%s is %q, not a whole number from %d to %d", param.Name, given, param.Min, param.Max)
	}
	v.ints[param.Name] = number
	return nil
}
