package workshop

import (
	"fmt"
	"path"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// The ending of an answer's path tells where it came from, since nothing else outlasts publishing. An ending that is
// not listed here is a package's, and counts as supplied.
const (
	// suppliedSuffix is for an answer that a person gave.
	suppliedSuffix = ".ans"
	// keptSuffix is for a supplied answer that an organizer chose over the reference's. It is not compared again.
	keptSuffix = ".kept"
	// computedSuffix is for an answer that the reference wrote. Another reference writes it anew.
	computedSuffix = ".ref"
)

func suffixOf(test problems.Test) string {
	if suffix := path.Ext(test.Answer); suffix == keptSuffix || suffix == computedSuffix {
		return suffix
	}
	return suppliedSuffix
}

// orphanedAnswers counts the answers that a reference wrote, if it is gone and nothing can write them again.
func (d *Draft) orphanedAnswers() (count int) {
	if !d.NeedsAnswers() {
		return 0
	}
	for _, test := range d.Problem.Tests {
		if suffixOf(test) == computedSuffix {
			count++
		}
	}
	return count
}

// SuppliedAnswer returns the answer that a person gave for a test, or nil.
func (d *Draft) SuppliedAnswer(test problems.Test) *blobs.File {
	if file, stored := d.Files[test.Answer]; stored && suffixOf(test) != computedSuffix {
		return &file
	}
	return d.Checks[test.Input].Supplied
}

// recorded returns what record has stored about a test.
func (d *Draft) recorded(test problems.Test) examined {
	found := examined{TestCheck: d.Checks[test.Input], suffix: suffixOf(test)}
	if file, stored := d.Files[test.Answer]; stored {
		found.answer = &file
	}
	return found
}

// record stores what was found out about a test. It is the only place where an answer changes.
func (d *Draft) record(test *problems.Test, found examined) {
	if found.answer != nil && (d.Files[test.Answer].Hash != found.answer.Hash || suffixOf(*test) != found.suffix) {
		test.Answer = d.Put(strings.TrimSuffix(test.Input, ".in")+found.suffix, *found.answer)
	}
	if d.Checks == nil {
		d.Checks = map[string]TestCheck{}
	}
	d.Checks[test.Input] = found.TestCheck
}

// withSupplied makes the supplied answer the test's again, if the reference's has been standing in for it.
func (e examined) withSupplied(suffix string) examined {
	if e.Supplied != nil {
		e.answer, e.suffix, e.Supplied, e.Difference, e.ReasonMessage = e.Supplied, suffix, nil, "", message.Message{}
	}
	return e
}

// ChooseAnswers settles contradictions for the supplied answers, or for the reference's. Other tests stay as they are.
func (d *Draft) ChooseAnswers(inputs []string, supplied bool) error {
	flags := d.TestFlags()
	for _, input := range inputs {
		index, err := d.TestIndex(input)
		if err != nil {
			return fmt.Errorf("choosing an answer: %w", err)
		}
		choice := d.recorded(d.Problem.Tests[index])
		// The page does not show an outdated contradiction, so the organizer cannot have meant to drop this supplied answer.
		if choice.Difference == "" || !supplied && flags[index].Unchecked {
			continue
		}
		if supplied {
			choice = choice.withSupplied(keptSuffix)
		}
		choice.Supplied, choice.Difference, choice.Compared, choice.ReasonMessage = nil, "", "", message.Message{}
		d.record(&d.Problem.Tests[index], choice)
	}
	return nil
}

// restoreSupplied gives each test whose contradiction nobody has settled its supplied answer.
func (d *Draft) restoreSupplied() {
	for i, test := range d.Problem.Tests {
		d.record(&d.Problem.Tests[i], d.recorded(test).withSupplied(suppliedSuffix))
	}
	d.prune()
}

// adoptAnswers completes the checks that name no reference: those of a draft that has just begun from a version, and
// those that an older Umpire stored. That one replaced every supplied answer, unless an organizer chose to keep it.
func (d *Draft) adoptAnswers() {
	reference, programs, hasReference := d.referenceKey(), d.checkersDigest(), d.HasReference()
	adopted := false
	for i, test := range d.Problem.Tests {
		found := d.recorded(test)
		if found.Reference != "" {
			continue
		}
		found.Reference, adopted = reference, true
		switch {
		case found.suffix == suppliedSuffix && hasReference && found.Seen == seenBy(programs, test) && found.Invalid == "":
			found.suffix = keptSuffix
		case found.Difference == "":
			found = found.withSupplied(suppliedSuffix)
		}
		d.record(&d.Problem.Tests[i], found)
	}
	if adopted {
		d.prune()
	}
}
