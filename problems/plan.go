package problems

import "github.com/umpire-judge/umpire/internal/message"

// PlanRow asks one generator for tests. The same row always gives the same bytes.
type PlanRow struct {
	// Generator is the name of a built-in generator, or the Name of one of the problem's Generators.
	Generator string `json:"generator"`
	// Params are for a built-in generator, and Args for a program.
	Params map[string]string `json:"params,omitempty"`
	Args   []string          `json:"args,omitempty"`
	Count  int               `json:"count"`
	Seed   uint64            `json:"seed,string"`
	// Group is the name of the group that the tests join, if any.
	Group string `json:"group,omitempty"`
	// Purpose tells organizers what the tests are for. It does not change them.
	Purpose string `json:"purpose,omitempty"`
	// Message lets Umpire's pages translate a Purpose that Umpire wrote.
	Message message.Message `json:"message,omitzero"`
}
