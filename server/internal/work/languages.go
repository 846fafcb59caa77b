package work

import (
	"context"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// ErrNoMachine ends a job that someone waits for, when no machine has the languages that it needs.
var ErrNoMachine = refusal.New(http.StatusServiceUnavailable, "run.error.no_worker").Saying("no machine can run the job now")

// Workers is what a scheduler knows of the remote workers.
type Workers interface {
	// Offers lists the languages of each worker that takes jobs.
	Offers() [][]string
	// Vacancies lists the languages of the workers that can be sent a submission now, other than as a guest.
	Vacancies() [][]string
	// Trouble is why no job can be sent now, or nil.
	Trouble() error
}

// RunsPrograms reports whether the site has a judge of its own, or may have workers.
func (s *Scheduler) RunsPrograms() bool { return s.Judge != nil || s.Shared }

// LocalLanguages lists those that the server's own judge has not found missing. It is never nil.
func (s *Scheduler) LocalLanguages() []string {
	ids := []string{}
	if s.Judge == nil {
		return ids
	}
	for _, toolchain := range s.Judge.Toolchains() {
		if toolchain.State != judge.Missing {
			ids = append(ids, toolchain.Language.ID)
		}
	}
	return ids
}

// localClaimant takes every job while nobody else could, so that a missing language is reported.
func (s *Scheduler) localClaimant() store.Claimant {
	if !s.Shared {
		return store.Claimant{}
	}
	return store.Claimant{Languages: s.LocalLanguages()}
}

// Needs lists the languages that a submission needs: its own, and those of its version's checker. A version that cannot be
// read needs none, and fails when it is judged.
func (s *Scheduler) Needs(ctx context.Context, language string, versionID int64) []string {
	if known, ok := s.needs.Load(versionID); ok {
		return append([]string{language}, known.([]string)...)
	}
	var checker []string
	problem, err := s.Catalog.Load(ctx, versionID)
	if err == nil {
		checker, err = judge.CheckerLanguages(s.Languages, problem)
	}
	if err == nil {
		s.needs.Store(versionID, checker)
	}
	return append([]string{language}, checker...)
}

// versionsBeyond lists the versions whose checker is known to need more than the given languages.
func (s *Scheduler) versionsBeyond(languages []string) (versions []int64) {
	for version, needs := range s.needs.Range {
		if !hasAll(languages, needs.([]string)) {
			versions = append(versions, version.(int64))
		}
	}
	return versions
}

// needsForNewInputs is Needs for a job that may also run the problem's validators, generators and reference. Their
// languages count only if some machine has them all, since the job may get by without, as on the samples.
func (s *Scheduler) needsForNewInputs(ctx context.Context, language string, versionID int64) ([]string, error) {
	if !s.Shared {
		return nil, nil
	}
	needs := s.Needs(ctx, language, versionID)
	problem, err := s.Catalog.Load(ctx, versionID)
	if err != nil {
		return nil, err
	} else if !s.canRun(needs) {
		return nil, ErrNoMachine
	}
	tools := slices.Concat(problem.Validators, problem.Generators)
	if problem.Reference != nil {
		tools = append(tools, *problem.Reference)
	} else if at := slices.IndexFunc(problem.Solutions, func(s problems.Solution) bool { return s.Expected == problems.Accepted }); at >= 0 {
		tools = append(tools, problem.Solutions[at].Program)
	}
	// The judge tells any program's language as it does a checker's. One that cannot be read fails when it is run.
	more, _ := judge.CheckerLanguages(s.Languages, &problems.Problem{Files: problem.Files, Checker: &problems.Checker{Programs: tools}})
	if all := slices.Concat(more, needs); s.canRun(all) {
		return all, nil
	}
	return needs, nil
}

func (s *Scheduler) canRun(needs []string) bool {
	return s.RunsHere(needs) || s.Workers.Trouble() == nil && s.RunsRemotely(needs)
}

// RunsHere reports whether the server's own judge takes a job that needs these languages.
func (s *Scheduler) RunsHere(needs []string) bool {
	return !s.Shared || hasAll(s.LocalLanguages(), needs)
}

// RunsRemotely reports whether some worker has all these languages.
func (s *Scheduler) RunsRemotely(needs []string) bool {
	return slices.ContainsFunc(s.Workers.Offers(), func(languages []string) bool { return hasAll(languages, needs) })
}

func hasAll(languages, needs []string) bool {
	return !slices.ContainsFunc(needs, func(need string) bool { return !slices.Contains(languages, need) })
}

// ExampleMemoryMiB is the limit for which a Language's commands are given.
const ExampleMemoryMiB = 256

// Language is a toolchain's version and commands, as one machine has it.
type Language struct{ ID, Version, Compile, Run string }

func LanguageOf(toolchain judge.Toolchain) Language {
	compile, run := toolchain.Commands(ExampleMemoryMiB)
	return Language{ID: toolchain.Language.ID, Version: toolchain.Version, Compile: compile, Run: run}
}
