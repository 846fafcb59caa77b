package judge

import (
	"context"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/problems"
)

// Terms are what a contest adds to a problem's rules. They hold for the submission alone, and not for the problem's
// own solutions, which go on using the streams.
//
// Deprecated: It is exported only for Umpire's own use.
type Terms struct {
	// BaseName, if set, makes the program read BaseName.in and write BaseName.out.
	BaseName string `json:",omitempty"`
	// Exam gives points for each test of a problem that has none of its own, and finds what wrong file names have cost.
	Exam bool `json:",omitempty"`
	// TimeFactors multiply every time limit, by the id of the submission's language.
	TimeFactors map[string]float64 `json:",omitempty"`
	// OnCompiled, if set, is called by Run before the first test.
	OnCompiled func() `json:"-"`
}

// WithFiles returns the problem with the files that the terms name. It stays as it is if it names its own, or if its
// interactor or included code does the reading and writing.
func (t Terms) WithFiles(problem *problems.Problem) *problems.Problem {
	if t.BaseName == "" || problem.InputFile+problem.OutputFile != "" || problem.IsInteractive() || len(problem.Include) > 0 {
		return problem
	}
	named := *problem
	named.InputFile, named.OutputFile = t.BaseName+".in", t.BaseName+".out"
	return &named
}

// sees returns the problem with the files or streams that the submission must use.
func (s Submission) sees(problem *problems.Problem) *problems.Problem {
	return onStreams(s.Terms.WithFiles(problem), s.Function)
}

// runExam is Run under an exam's terms.
func (j *Judge) runExam(ctx context.Context, problem *problems.Problem, submission Submission, progress Progress) (Result, error) {
	result, err := j.runForPoints(ctx, problem, submission, progress)
	if err != nil || !slices.ContainsFunc(result.Tests, func(test TestResult) bool { return test.Verdict != Accepted }) {
		return result, err
	}
	installed, unknown := j.toolchain(submission.Language)
	code, _, unreadable := submission.Code()
	if unknown != nil || unreadable != nil {
		return result, nil
	}
	if eased, code, differs := mendFileNames(problem, installed.Spec, code); differs {
		// This run never counts, so its failure must not cost the real result.
		mended, err := j.runForPoints(ctx, eased, Submission{Language: submission.Language, Source: []byte(code), Terms: Terms{TimeFactors: submission.Terms.TimeFactors}}, nil)
		if err == nil && mended.Score > result.Score {
			result.MendedScore = &mended.Score
		}
	}
	return result, ctx.Err()
}

// runForPoints shares 100 points equally among the secret tests, unless the problem gives points itself.
func (j *Judge) runForPoints(ctx context.Context, problem *problems.Problem, submission Submission, progress Progress) (Result, error) {
	if problem.Scoring {
		return j.run(ctx, problem, submission, progress)
	}
	whole := *problem
	if whole.Groups = slices.Clone(problem.Groups); len(whole.Groups) == 0 {
		whole.Groups = []problems.Group{{Aggregate: problems.Sum}}
	}
	for i := range whole.Groups {
		whole.Groups[i].Continue, whole.Groups[i].Requires = true, nil
	}
	result, err := j.run(ctx, &whole, submission, progress)
	if err != nil || len(result.Tests) == 0 {
		return result, err
	}
	counted := slices.DeleteFunc(slices.Clone(result.Tests), func(test TestResult) bool { return problems.Test{Name: test.Name}.IsSample() })
	if len(counted) == 0 {
		counted = slices.Clone(result.Tests)
	}
	total := len(counted)
	passed := len(slices.DeleteFunc(counted, func(test TestResult) bool { return test.Verdict != Accepted }))
	result.ByTest, result.Score = true, math.Round(1e8*float64(passed)/float64(total))/1e6
	return result, nil
}

// mendFileNames puts the problem's file names in the place of those that a source has instead. Where it has none, the
// problem gets the stream back.
func mendFileNames(problem *problems.Problem, spec *language.Spec, code string) (eased *problems.Problem, mended string, differs bool) {
	eased, mended = new(*problem), code
	live, others := otherFileNames(problem, spec, code)
	for _, file := range []struct {
		name            *string
		word, otherWord string
	}{{&eased.OutputFile, "out", "in"}, {&eased.InputFile, "in", "out"}} {
		if *file.name == "" || spells(live, *file.name) {
			continue
		}
		differs = true
		likely := slices.DeleteFunc(slices.Clone(others), func(name string) bool { return strings.EqualFold(path.Ext(name), "."+file.otherWord) })
		used := nearestName(*file.name, likely)
		if i := slices.IndexFunc(likely, func(name string) bool { return strings.Contains(strings.ToLower(name), file.word) }); used == "" && i >= 0 {
			used = likely[i] // Such as output.txt.
		}
		if used == "" {
			*file.name = ""
			continue
		}
		mended = strings.NewReplacer(`"`+used+`"`, `"`+*file.name+`"`, `'`+used+`'`, `'`+*file.name+`'`).Replace(mended)
		others = slices.DeleteFunc(others, func(name string) bool { return name == used })
	}
	return eased, mended, differs
}
