package judge

import (
	"context"
	"errors"
	"slices"
	"syscall"

	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

var shortages = []error{syscall.ENOSPC, syscall.EDQUOT, syscall.ENOMEM, syscall.EMFILE, syscall.ENFILE, syscall.EAGAIN}

// IsMachineFault reports whether an error comes from a missing or broken toolchain, or a shortage of disk, memory, descriptors or
// processes. It has nothing to do with the submission or the problem, so trying again at once is of no use.
//
// Deprecated: It is exported only for Umpire's own use.
func IsMachineFault(err error) bool {
	_, unavailable := errors.AsType[*toolchain.UnavailableError](err)
	return unavailable || slices.ContainsFunc(shortages, func(shortage error) bool { return errors.Is(err, shortage) })
}

// diagnose makes a failure a machine fault if a language that the run needed no longer passes its test. Otherwise a
// machine that broke would blame the submissions, one after another.
func (j *Judge) diagnose(ctx context.Context, problem *problems.Problem, languageID string, failure error) error {
	if ctx.Err() != nil || IsMachineFault(failure) {
		return failure
	}
	needed, _ := CheckerLanguages(j.languages, problem) // A checker that cannot be read is the failure itself.
	for _, installed := range j.toolchains {
		if id := installed.Spec.ID; id == languageID || slices.Contains(needed, id) {
			if fault := installed.Retest(ctx); fault != nil {
				return fault
			}
		}
	}
	return failure
}
