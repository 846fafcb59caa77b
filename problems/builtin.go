package problems

import (
	"errors"
	"fmt"
	"strings"

	"github.com/umpire-judge/umpire/problems/internal/builtin"
)

// DefaultSeed gives the tests that the command line uses. It is public, so a site draws its own.
const DefaultSeed uint64 = 1

// ErrUnknownBuiltin is wrapped by the error for an id that [Builtins] does not list.
var ErrUnknownBuiltin = errors.New("unknown built-in problem")

// Builtins returns the ids of the built-in problems, in display order.
func Builtins() []string {
	var ids []string
	for _, definition := range builtin.All() {
		ids = append(ids, definition.ID)
	}
	return ids
}

// Generate makes a built-in problem with its default tests. The same seed always gives the same bytes.
//
// Files is in memory, and holds data/, submissions/ and the validators, laid out as in a package.
func Generate(id string, seed uint64) (*Problem, error) {
	tools := BuiltinTools(id)
	if tools == nil {
		return nil, fmt.Errorf("%w %q (choose from: %s)", ErrUnknownBuiltin, id, strings.Join(Builtins(), ", "))
	}
	problem, err := assemble(tools.definition, seed)
	if err != nil {
		return nil, fmt.Errorf("generate %s: %w", id, err)
	}
	return problem, nil
}
