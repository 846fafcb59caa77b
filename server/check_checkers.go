package server

import (
	"context"
	"fmt"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// checkers probes the checker of each version in use.
func (c *siteCheck) checkers(ctx context.Context) error {
	languages, err := loadLanguages(c.options.LanguagesFile, c.dir)
	if err != nil {
		return err
	}
	subject := func(id string, number int) string { return fmt.Sprintf("problem %s, version %d", id, number) }
	audit := c.catalog.NewCheckerAudit(judgeLender(nil, judge.Options{Languages: languages, Hide: []string{string(c.dir)}}))
	err = audit.Probe(ctx, func(record store.Problem, err error) {
		c.report(Finding{
			Subject: subject(record.ID, record.VersionNumber), Text: "its checker cannot be probed: " + err.Error(),
			Fix: "mend that cause, and check again; umpire doctor says what this machine lacks",
		})
	})
	if err != nil {
		return err
	}
	failing, err := audit.Failing(ctx)
	for _, version := range failing {
		c.report(Finding{
			Subject: subject(version.ProblemID, version.Number), Text: version.Fault,
			Fix: "import the package again, or change the checker's settings in a draft and publish it; then rejudge",
		})
	}
	return err
}
