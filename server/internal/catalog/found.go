package catalog

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/store"
)

// foundPurposes are the descriptions of the tests that came from a hack or a search.
var foundPurposes = []string{"purpose.hack", "purpose.cause", "purpose.mutants", "purpose.catches"}

// WarnOfLostTests warns in the draft if it lacks tests that hacks or searches added to a problem's version in use.
func (c *Catalog) WarnOfLostTests(ctx context.Context, draft *Draft, record *store.Problem) error {
	lost, err := c.lostTests(ctx, draft, record)
	if lost != "" {
		draft.Warnings = append(draft.Warnings, fmt.Sprintf(
			"this package lacks tests that hacks or searches added to version %d (%s): download that version, and copy them into the package",
			record.VersionNumber, lost))
	}
	return err
}

// lostTests names those tests, or returns "".
func (c *Catalog) lostTests(ctx context.Context, draft *Draft, record *store.Problem) (string, error) {
	const mostNamed = 10
	if record.VersionID == 0 {
		return "", nil
	}
	inUse, files, err := c.peek(ctx, record.VersionID)
	if err != nil {
		return "", err
	}
	offered, stored, inputs := hashesByPath(draft.Files), hashesByPath(files), map[string]bool{}
	for _, test := range draft.Problem.Tests {
		inputs[offered[test.Input]] = true
	}
	var lost []string
	for _, test := range inUse.Tests {
		if slices.Contains(foundPurposes, test.Message.ID) && !inputs[stored[test.Input]] {
			lost = append(lost, test.Name)
		}
	}
	if len(lost) > mostNamed {
		lost = append(lost[:mostNamed], fmt.Sprintf("and %d more", len(lost)-mostNamed))
	}
	return strings.Join(lost, ", "), nil
}

// keepsFoundTests reports whether the version in use should stay, since an earlier version came from the same package,
// and publishing that again would drop tests that were found since. The draft then says so.
func (c *Catalog) keepsFoundTests(ctx context.Context, draft *Draft, record *store.Problem) (bool, error) {
	if known, err := c.HasPackage(ctx, draft); !known {
		return false, err
	}
	lost, err := c.lostTests(ctx, draft, record)
	if lost != "" {
		draft.Warnings = append(draft.Warnings, fmt.Sprintf(
			"version %d stays in use, since hacks or searches added tests to it (%s): to go back to the package, roll back", record.VersionNumber, lost))
	}
	return lost != "", err
}
