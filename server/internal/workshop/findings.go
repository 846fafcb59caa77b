package workshop

import (
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// TestCheck is what the validators and the reference made of a test.
type TestCheck struct {
	// Seen identifies those programs, so that the test is checked again when one of them changes.
	Seen string `json:"seen,omitempty"`
	// Invalid is why a validator refuses the input.
	Invalid string `json:"invalid,omitempty"`
	// Supplied is a person's answer that the reference contradicts. The test has the reference's answer meanwhile, so
	// this file is not among the draft's Files.
	Supplied *blobs.File `json:"supplied,omitempty"`
	// Difference is how the reference contradicts Supplied, until an organizer chooses between them.
	Difference string `json:"difference,omitempty"`
	// ReasonMessage translates Invalid or Difference, of which at most one is set.
	ReasonMessage message.Message `json:"reason_message,omitzero"`
	// Compared identifies the checker and the flags that compared the answer with the reference's, if their bytes differ.
	Compared string `json:"compared,omitempty"`
	// Reference identifies the reference as it was when the test was last answered.
	Reference string `json:"reference,omitempty"`
}

// TestFlags is what needs an organizer's attention in one test.
type TestFlags struct {
	Unchecked           bool
	Invalid, Difference string
	ReasonMessage       message.Message
	// DuplicateOf is the name of an earlier test with the same input.
	DuplicateOf string
}

// TestFindings counts the tests that need attention.
type TestFindings struct{ Unchecked, Invalid, Contradicted, Duplicates int }

// Tools are what validates, generates and answers the draft's tests.
func (d *Draft) Tools() tools.Set { return tools.Of(d.Problem) }

// HasReference reports whether answers are computed.
func (d *Draft) HasReference() bool { return len(d.Tools().References()) > 0 }

// NeedsAnswers reports whether each test must come with its answer. An interactor may well do without.
func (d *Draft) NeedsAnswers() bool { return !d.HasReference() && !tools.CheckerTalks(d.Problem) }

// TestFlags has an entry for each of the problem's tests.
func (d *Draft) TestFlags() []TestFlags {
	flags := make([]TestFlags, len(d.Problem.Tests))
	programs, first := d.checkersDigest(), make(map[string]string, len(flags))
	checker := d.checkerKey()
	for i, test := range d.Problem.Tests {
		if check := d.Checks[test.Input]; check.Seen == seenBy(programs, test) &&
			(check.Compared == "" || check.Compared == shortDigest(checker, test.CheckerArgs)) {
			flags[i].Invalid, flags[i].Difference, flags[i].ReasonMessage = check.Invalid, check.Difference, check.ReasonMessage
		} else {
			flags[i].Unchecked = true
		}
		key := strings.Join(append([]string{d.Files[test.Input].Hash, test.Extras}, test.Args...), "\x00")
		if flags[i].DuplicateOf = first[key]; first[key] == "" {
			first[key] = test.Name
		}
	}
	return flags
}

// TestFindings is quick, and runs nothing.
func (d *Draft) TestFindings() TestFindings { return Tally(d.TestFlags()) }

func Tally(all []TestFlags) (findings TestFindings) {
	count := func(total *int, flagged bool) {
		if flagged {
			*total++
		}
	}
	for _, flags := range all {
		count(&findings.Unchecked, flags.Unchecked)
		count(&findings.Invalid, flags.Invalid != "")
		count(&findings.Contradicted, flags.Difference != "")
		count(&findings.Duplicates, flags.DuplicateOf != "")
	}
	return findings
}
