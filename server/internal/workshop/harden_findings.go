package workshop

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const findingExcerptBytes = 1 << 10

// Counterexample is an input that hardening found, with those whom it catches.
type Counterexample struct {
	// Hash is the input's.
	Hash    string
	Catches []Catch
	// Test names the draft's test that has this input, if any.
	Test string
}

// Catch is how a suspect failed. Its JSON form is stored.
type Catch struct {
	Suspect
	Verdict    judge.Verdict `json:"verdict"`
	Cause      judge.Cause   `json:"cause,omitempty"`
	ExitStatus int           `json:"exit_status,omitempty"`
	Signal     string        `json:"signal,omitempty"`
	File       string        `json:"file,omitempty"`
	Detail     string        `json:"detail,omitempty"`
	Input      Excerpt       `json:"input"`
	Expected   Excerpt       `json:"expected"`
	Got        Excerpt       `json:"got"`
	// Unvalidated and Group are as in a judge.Counterexample.
	Unvalidated bool   `json:"unvalidated,omitempty"`
	Group       string `json:"group,omitempty"`
	// Basis identifies the programs and limits of the search. Outdated is set if they are no longer the draft's.
	Basis    string `json:"basis,omitempty"`
	Outdated bool   `json:"-"`
}

// Excerpt is the start of a text of Size bytes.
type Excerpt struct {
	Start string `json:"start"`
	Size  int    `json:"size"`
	Cut   bool   `json:"cut,omitempty"`
}

func excerptOf(text string) Excerpt {
	return Excerpt{Start: clip.Start(text, findingExcerptBytes), Size: len(text), Cut: len(text) > findingExcerptBytes}
}

func (d *Draft) basisOf(suspect Suspect) string {
	var solution problems.Solution
	if at := slices.IndexFunc(d.Problem.Solutions, func(s problems.Solution) bool { return s.Path == suspect.Solution }); at >= 0 {
		solution = d.Problem.Solutions[at]
	}
	flags, _ := d.SharedFlags()
	key := d.runKey(solution)
	if d.HasOwnLimits() {
		key = keyOf(key, scoring.WidestLimits(d.Problem, ""))
	}
	return shortDigest(key, d.checkersDigest(), strings.Join(flags, " "))
}

func (s Suspect) name() string {
	if s.Submission != 0 {
		return fmt.Sprintf("submission %d", s.Submission)
	}
	return path.Base(s.Solution)
}

func catchOf(found judge.Counterexample) Catch {
	return Catch{
		Verdict: found.Verdict, Detail: excerptOf(found.Detail).Start,
		Cause: found.Cause, ExitStatus: found.ExitStatus, Signal: found.Signal, File: found.File,
		Input: excerptOf(found.Input), Expected: excerptOf(found.Expected), Got: excerptOf(found.Got),
		Unvalidated: found.Unvalidated, Group: found.Group,
	}
}

func hashOfInput(input string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(input))) }

func (w *Workshop) addFinding(ctx context.Context, draft *Draft, suspect Suspect, found judge.Counterexample) error {
	catch, key := catchOf(found), keyOf(suspect.Solution, suspect.Submission)
	if catch.Basis, catch.Suspect = draft.basisOf(suspect), suspect; suspect.Mutants > 0 {
		key = mutantsKey
	}
	summary, err := json.Marshal(catch)
	if err != nil {
		return err
	}
	return w.Store.AddFinding(ctx, store.Finding{
		ProblemID: draft.Problem.ID, InputHash: hashOfInput(found.Input), Suspect: key, Summary: summary, Input: append([]byte{}, found.Input...),
	})
}

// Counterexamples lists what hardening has found for a draft, newest first.
func (w *Workshop) Counterexamples(ctx context.Context, draft *Draft) (found []*Counterexample, err error) {
	records, err := w.Store.Findings(ctx, draft.Problem.ID)
	if err != nil {
		return nil, err
	}
	byHash := map[string]*Counterexample{}
	for _, record := range records {
		var catch Catch
		if err := json.Unmarshal(record.Summary, &catch); err != nil {
			return nil, err
		}
		catch.Outdated = catch.Basis != draft.basisOf(catch.Suspect)
		example := byHash[record.InputHash]
		if example == nil {
			example = &Counterexample{Hash: record.InputHash}
			byHash[example.Hash], found = example, append(found, example)
		}
		example.Catches = append(example.Catches, catch)
	}
	for _, test := range draft.Problem.Tests {
		if example := byHash[draft.Files[test.Input].Hash]; example != nil {
			example.Test = test.Name
		}
	}
	return found, nil
}

// AddCounterexamples makes secret tests of findings, in the given group if it is not empty. One that is valid only in
// another group goes there.
func (w *Workshop) AddCounterexamples(ctx context.Context, job Job, examples []*Counterexample, group string) (AddReport, error) {
	tests := make([]NewTest, len(examples))
	for i, example := range examples {
		input, err := w.Store.FindingInput(ctx, job.Draft.Problem.ID, example.Hash)
		if err != nil {
			return AddReport{}, err
		}
		description := example.description()
		tests[i] = NewTest{Name: description.Text, Group: group, Description: description.Text, Message: description}
		if only := example.Catches[0].Group; slices.Contains(job.Draft.TestGroups(), only) {
			tests[i].Group = only
		}
		if tests[i].Input, err = job.Batch.Add(bytes.NewReader(input)); err != nil {
			return AddReport{}, err
		}
	}
	return w.AddTests(ctx, job, tests)
}

func (c *Counterexample) description() message.Message {
	const mostNamed = 3
	if first := c.Catches[0]; first.Mutants > 0 {
		return message.New("purpose.mutants", "Catches mutants of %s", first.name())
	}
	var names []string
	for _, catch := range c.Catches[:min(len(c.Catches), mostNamed)] {
		names = append(names, catch.name())
	}
	return message.New("purpose.catches", "Catches %s", strings.Join(names, ", "))
}
