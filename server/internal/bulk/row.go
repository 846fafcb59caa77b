package bulk

import (
	"fmt"
	"slices"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

// A row keeps this many faults of its proof, and this much of each.
const maxFaults, maxFaultRunes = 20, 1000

// Outcome is what becomes of a problem of an archive. Each has the message "archive.outcome.NAME".
type Outcome string

const (
	Added     Outcome = "new"
	Updated   Outcome = "updated"
	Unchanged Outcome = "unchanged"
	Refused   Outcome = "refused"
)

// Row is one problem's line in the table of an import.
type Row struct {
	// Path is the problem's place in the archive.
	Path    string
	Outcome Outcome
	// ID is the problem's on the site. It is empty if the problem is refused.
	ID string `json:",omitempty"`
	// WantedID is set if the problem could not keep its own id, which another problem has.
	WantedID string            `json:",omitempty"`
	Titles   map[string]string `json:",omitempty"`
	// Format is empty if the problem could not be read.
	Format  string `json:",omitempty"`
	Refusal string `json:",omitempty"`
	// Warnings say what is lost.
	Warnings []string `json:",omitempty"`
	// Unpublished is set for a new version that waits, because a contest that has not ended has the problem.
	Unpublished bool `json:",omitempty"`
	// OffersTestlib is set in a dry run if the problem brings a testlib.h, and the site has none.
	OffersTestlib bool `json:",omitempty"`
	// Met, Unmet and Skipped count the solutions that a dry run tried. Faults say what went wrong in it.
	Met, Unmet, Skipped int      `json:",omitempty"`
	Faults              []string `json:",omitempty"`
	// Messages let pages translate the Refusal and the Warnings.
	Messages message.ByText `json:",omitempty"`
}

// Title is for a reader of the given language.
func (row Row) Title(language string) string {
	return (&problems.Problem{ID: row.ID, Titles: row.Titles}).Title(language)
}

// NeedsAttention reports whether the problem does not simply come in as it is.
func (row Row) NeedsAttention() bool {
	return row.Outcome == Refused || row.Outcome == Updated || row.WantedID != "" || len(row.Faults) > 0
}

func (row *Row) refuse(cause error) {
	row.Outcome, row.Refusal, row.ID, row.WantedID, row.Unpublished = Refused, row.Messages.Add(cause.Error(), message.Of(cause)), "", "", false
}

func (row *Row) addProof(report judge.Verification, failure error) {
	fault := func(format string, args ...any) {
		if len(row.Faults) < maxFaults {
			row.Faults = append(row.Faults, clip.Runes(fmt.Sprintf(format, args...), maxFaultRunes))
		}
	}
	if failure != nil {
		fault("%v", failure)
		return
	}
	for _, solution := range report.Solutions {
		switch {
		case solution.Skipped:
			row.Skipped++
			row.Warnings = append(row.Warnings, row.Messages.Add(solution.Path+": "+solution.Reason, solution.Message))
		case solution.OK:
			row.Met++
		default:
			row.Unmet++
			fault("%s: %s", solution.Path, solution.Reason)
		}
	}
	for _, invalid := range report.InvalidInputs {
		fault("test %s is refused by %s: %s", invalid.Test, invalid.Validator, invalid.Reason)
	}
	for _, failure := range report.Failures {
		fault("%s", failure)
	}
	for _, warning := range report.Warnings {
		if !slices.Contains(row.Warnings, warning) {
			row.Warnings = append(row.Warnings, warning)
		}
	}
}

// Tally counts rows.
type Tally struct {
	Added, Updated, Unchanged, Refused int
	// Unproved counts the problems whose own solutions or validators found a fault.
	Unproved int
	// TestlibFrom is the path of the first problem that offers a testlib.h.
	TestlibFrom string
}

func (t *Tally) Count(row Row) {
	switch row.Outcome {
	case Added:
		t.Added++
	case Updated:
		t.Updated++
	case Unchanged:
		t.Unchanged++
	case Refused:
		t.Refused++
	}
	if len(row.Faults) > 0 {
		t.Unproved++
	}
	if row.OffersTestlib && t.TestlibFrom == "" {
		t.TestlibFrom = row.Path
	}
}
