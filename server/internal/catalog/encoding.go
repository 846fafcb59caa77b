package catalog

import (
	"context"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
)

// Encoding is the declared one of the site's legacy files. It applies to every source, and to each problem that was
// not imported with an encoding of its own.
func (c *Catalog) Encoding() text.Encoding {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.encoding
}

// LoadEncoding reads the declaration that the site has stored.
func (c *Catalog) LoadEncoding(ctx context.Context) (err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.encoding, err = c.store.Encoding(ctx)
	return err
}

// SetEncoding declares the encoding, or with "" returns to guessing.
func (c *Catalog) SetEncoding(ctx context.Context, encoding text.Encoding) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if encoding == c.encoding {
		return nil
	}
	err := c.store.SetEncoding(ctx, encoding)
	if err == nil {
		c.encoding = encoding
	}
	return err
}

// WithEncoding returns the problem itself, or a copy that falls back on a site's encoding.
func WithEncoding(problem *problems.Problem, site text.Encoding) *problems.Problem {
	if problem.Encoding != "" || site == "" {
		return problem
	}
	declared := *problem
	declared.Encoding = site
	return &declared
}

// Program returns what a judge needs of a stored submission.
func (c *Catalog) Program(ctx context.Context, submissionID int64, language string, function bool) (judge.Submission, error) {
	source, err := c.store.Source(ctx, submissionID)
	return judge.Submission{Language: language, Source: source, Function: function, Encoding: c.Encoding()}, err
}
