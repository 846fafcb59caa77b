package catalog

import (
	"context"

	"github.com/umpire-judge/umpire/problems"
)

// Described returns a copy of a stored problem with the tags, source and difficulty that the site has for it now. Those in
// a version are only what its package said.
func (c *Catalog) Described(ctx context.Context, problem *problems.Problem) (*problems.Problem, error) {
	description, err := c.store.Description(ctx, problem.ID)
	if err != nil {
		return nil, err
	}
	described := *problem
	described.Tags, described.Source, described.Difficulty = description.Tags, description.Source, description.Difficulty
	return &described, nil
}
