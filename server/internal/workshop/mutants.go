package workshop

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/mutant"
	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// mutantsKey is the run key of a problem's last Mutants, and the suspect of their findings.
const mutantsKey = "mutants"

// Mutants tells what a draft's tests make of the slips in one right solution. Its JSON form is stored.
type Mutants struct {
	Solution string `json:"solution"`
	// Code is the text whose lines the mutants name, and Language its family.
	Code     string   `json:"code"`
	Language string   `json:"language"`
	All      []Mutant `json:"all"`
	// Inputs counts those that the search drew, and Obstacle says why there was no search.
	Inputs   int             `json:"inputs"`
	Obstacle message.Message `json:"obstacle,omitzero"`
	Doubt    judge.Doubt     `json:"doubt,omitzero"`
	// Basis identifies the programs and limits, and Tests the tests. Known spares the next run some work.
	Basis string       `json:"basis"`
	Tests string       `json:"tests"`
	Known mutant.Known `json:"known"`

	// Outdated is set if the Basis is no longer the draft's. Nothing else then holds.
	Outdated bool `json:"-"`
	// Stale is set if the tests have changed in another way than by adding those that the mutants asked for.
	Stale bool `json:"-"`
}

// Mutant is what became of one slip.
type Mutant struct {
	mutant.Mutant
	Status mutant.Status `json:"status"`
	Proof  *Catch        `json:"proof,omitempty"`
	// RejectedBy holds the hashes of the findings that reject it.
	RejectedBy []string `json:"rejected_by,omitempty"`
}

func (m *Mutants) Count(status mutant.Status) (count int) {
	for _, one := range m.All {
		if one.Status == status {
			count++
		}
	}
	return count
}

// Wrong counts the provably wrong mutants. A survivor may be right, so it is not among them.
func (m *Mutants) Wrong() int { return m.Count(mutant.Rejected) + m.Count(mutant.ProvedWrong) }

// Percent is the share of those that the tests reject. It is rounded down, so that 100 means all.
func (m *Mutants) Percent() int { return 100 * m.Count(mutant.Rejected) / max(m.Wrong(), 1) }

// Searched reports whether each mutant that passes the tests has been tried on other inputs.
func (m *Mutants) Searched() bool { return m.Inputs > 0 || m.Count(mutant.Survived) == 0 }

// Wants reports whether a finding rejects a mutant that the tests do not.
func (m *Mutants) Wants(finding *Counterexample) bool {
	return !m.Outdated && slices.ContainsFunc(m.All, func(one Mutant) bool {
		return one.Status == mutant.ProvedWrong && slices.Contains(one.RejectedBy, finding.Hash)
	})
}

// RightSolutions are those of which mutants can be made.
func (d *Draft) RightSolutions() []problems.Solution {
	return slices.DeleteFunc(slices.Clone(d.Problem.Solutions), func(s problems.Solution) bool { return s.Expected != problems.Accepted })
}

// mutantsFrom returns nil if there has been no run. A mutant whose finding has become a test counts as rejected.
func (d *Draft) mutantsFrom(content []byte, testKeys []string) (m *Mutants, err error) {
	if content == nil {
		return nil, nil
	}
	if err := json.Unmarshal(content, &m); err != nil {
		return nil, err
	}
	isTest := map[string]bool{}
	for _, test := range d.Problem.Tests {
		isTest[d.Files[test.Input].Hash] = true
	}
	for i, one := range m.All {
		if slices.ContainsFunc(one.RejectedBy, func(hash string) bool { return isTest[hash] }) {
			m.All[i].Status = mutant.Rejected
		}
	}
	m.Outdated, m.Stale = m.Basis != d.basisOf(Suspect{Solution: m.Solution}), m.Tests != m.otherTests(d, testKeys)
	return m, nil
}

// otherTests identifies the tests that are not the mutants' findings.
func (m *Mutants) otherTests(d *Draft, testKeys []string) string {
	found := map[string]bool{}
	for _, one := range m.All {
		for _, hash := range one.RejectedBy {
			found[hash] = true
		}
	}
	var others []string
	for i, test := range d.Problem.Tests {
		if !found[d.Files[test.Input].Hash] {
			others = append(others, testKeys[i])
		}
	}
	slices.Sort(others)
	return keyOf(others)
}

// RunMutants replaces a draft's Mutants, and their findings: a few inputs that reject all that are proved wrong.
func (w *Workshop) RunMutants(ctx context.Context, job Job, solution problems.Solution, options judge.MutationOptions) error {
	draft := job.Draft
	strength, err := w.Strength(ctx, draft)
	if err != nil {
		return err
	}
	if strength.Mutants != nil {
		options.Known = strength.Mutants.Known
	}
	watched, stop := reportSteps(ctx, job)
	report, err := job.Judge.Mutate(watched, draft.Problem, judge.Candidate{Solution: &solution}, options)
	if stop(); err != nil {
		return err
	}
	suspect := Suspect{Solution: solution.Path}
	m := Mutants{
		Solution: solution.Path, Code: report.Code, Language: report.Language, Inputs: report.Inputs, Obstacle: report.Obstacle,
		Doubt: report.Doubt, Basis: draft.basisOf(suspect), Known: report.Known,
	}
	for _, result := range report.Mutants {
		one := Mutant{Mutant: result.Mutant, Status: result.Status}
		if result.Proof.Found {
			one.Proof = new(catchOf(result.Proof))
		}
		m.All = append(m.All, one)
	}
	// The report and its findings belong together, so a late cancel must not part them.
	ctx = context.WithoutCancel(ctx)
	if err := w.Store.DeleteFindingsOf(ctx, draft.Problem.ID, mutantsKey); err != nil {
		return err
	}
	for _, test := range report.Cover {
		suspect.Mutants = len(test.Mutants)
		if err := w.addFinding(ctx, draft, suspect, test.Counterexample); err != nil {
			return err
		}
		for _, index := range test.Mutants {
			m.All[index].RejectedBy = append(m.All[index].RejectedBy, hashOfInput(test.Input))
		}
	}
	m.Tests = m.otherTests(draft, draft.testKeys())
	content, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return w.Store.SaveSolutionRun(ctx, store.SolutionRun{ProblemID: draft.Problem.ID, RunKey: mutantsKey, Content: content})
}

// reportSteps moves the progress bar with the step that the work under the returned context is in.
func reportSteps(ctx context.Context, job Job) (_ context.Context, stop func()) {
	ctx, watcher := progress.Watch(ctx, "")
	return ctx, eachSecond(func(int) {
		step := watcher.Latest()
		job.Report(int(step.Done), int(step.Total))
	})
}

// mutantsPoint is advice, since a search can always find one more gap.
func mutantsPoint(m *Mutants) Point {
	point := Point{Name: "mutants", Tab: "strength", Advice: true}
	if m == nil || m.Outdated || m.Stale {
		return point.judged(true)
	}
	point.Count = m.Count(mutant.ProvedWrong)
	return point.judged(!m.Searched())
}
