package workshop

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// MistakesTask is the kind of the task that FindMistakes starts. Its result is a Diagnosis.
	MistakesTask = "mistakes"
	// MaxDiagnosed is how many different programs are tried, the newest first.
	MaxDiagnosed = 1000
	// Each program gets so much time and so many inputs, beside the inputs that broke others.
	diagnosisTime, diagnosisRuns = 3 * time.Second, 300
	maxCauseBytes                = 16 << 10
)

// Diagnosis is what small inputs have shown of a problem's submissions. It names no person.
type Diagnosis struct {
	Version  int         `json:"version"`
	Programs []Diagnosed `json:"programs"`
	// Inputs is keyed by hash.
	Inputs map[string][]byte `json:"inputs"`
	Doubt  judge.Doubt       `json:"doubt,omitzero"`
}

// Diagnosed is one source, with the submissions that have it.
type Diagnosed struct {
	Submissions []int64 `json:"submissions"`
	// Runs is 0 if it could not be run. Hash is that of the input that breaks it, if one was found.
	Runs  int    `json:"runs"`
	Hash  string `json:"hash,omitempty"`
	Catch Catch  `json:"catch,omitzero"`
}

// IsSolve reports whether a submission is fully accepted.
func IsSolve(submission store.SubmissionSummary) bool {
	return submission.Verdict == judge.Accepted && !submission.Partial
}

// CanDiagnose reports whether a submission has run.
func CanDiagnose(submission store.SubmissionSummary) bool {
	return !slices.Contains([]judge.Verdict{"", judge.CompileError, judge.JudgeError}, submission.Verdict)
}

// FindMistakes starts a task that tries submissions on small inputs for the version in use.
func (w *Workshop) FindMistakes(ctx context.Context, problemID string, submissions []store.SubmissionSummary) error {
	return w.start(ctx, problemID, MistakesTask, w.InUse, func(ctx context.Context, job Job) (any, error) {
		sources, err := w.bySource(ctx, submissions)
		if err != nil {
			return nil, err
		}
		sources = sources[:min(len(sources), MaxDiagnosed)]
		// The wrong ones go first, so that the accepted ones meet every known mistake in their one turn.
		sources = slices.Concat(
			slices.DeleteFunc(slices.Clone(sources), func(same []store.SubmissionSummary) bool { return IsSolve(same[0]) }),
			slices.DeleteFunc(sources, func(same []store.SubmissionSummary) bool { return !IsSolve(same[0]) }))
		return w.diagnose(ctx, job, sources)
	})
}

func (w *Workshop) diagnose(ctx context.Context, job Job, sources [][]store.SubmissionSummary) (_ *Diagnosis, err error) {
	programs := make([]judge.Submission, len(sources))
	for i, same := range sources {
		if programs[i], err = w.Catalog.Program(ctx, same[0].ID, same[0].Language, same[0].Function); err != nil {
			return nil, err
		}
	}
	job.Report(0, len(programs))
	found, doubt, err := job.Judge.Diagnose(ctx, job.Draft.Problem, programs, judge.StressOptions{
		Duration: diagnosisTime, MaxRuns: diagnosisRuns, MaxInput: maxCauseBytes, WrongAnswersOnly: true, AllTests: true,
		Seed:     rand.Uint64(), //nolint:gosec // The runtime seeds it unpredictably.
		Progress: func(done int) { job.Report(done, len(programs)) },
	})
	if err != nil {
		return nil, err
	}
	diagnosis := &Diagnosis{Version: job.Draft.Base, Inputs: map[string][]byte{}, Doubt: doubt}
	for i, failure := range found {
		program := Diagnosed{Runs: failure.Runs}
		for _, submission := range sources[i] {
			program.Submissions = append(program.Submissions, submission.ID)
		}
		if failure.Found {
			program.Hash, program.Catch = hashOfInput(failure.Input), catchOf(failure)
			diagnosis.Inputs[program.Hash] = []byte(failure.Input)
		}
		diagnosis.Programs = append(diagnosis.Programs, program)
	}
	return diagnosis, nil
}

// Cause is an input, with the submissions that it breaks. The Catch is of one of them.
type Cause struct {
	Hash            string
	Catch           Catch
	Wrong, Accepted []store.SubmissionSummary
}

func (c *Cause) Count() int { return len(c.Wrong) + len(c.Accepted) }

// Mistakes is a Diagnosis for one reader.
type Mistakes struct {
	// Causes has first those that break accepted submissions, and then the commonest.
	Causes []*Cause
	// Unexplained are the wrong submissions that no input broke, and NotRun those that could not be run.
	Unexplained, NotRun []store.SubmissionSummary
	// These count the accepted submissions that were broken and that were not, and all that were no part of the search.
	Exposed, Standing, Untried int
}

// Group leaves out all but the given submissions, and the inputs that break none of them.
func (d *Diagnosis) Group(readable []store.SubmissionSummary) (all Mistakes) {
	programs, causes := map[int64]*Diagnosed{}, map[string]*Cause{}
	for i, program := range d.Programs {
		for _, id := range program.Submissions {
			programs[id] = &d.Programs[i]
		}
	}
	for _, submission := range readable {
		switch program := programs[submission.ID]; {
		case program == nil:
			all.Untried++
		case program.Runs == 0:
			all.NotRun = append(all.NotRun, submission)
		case program.Hash == "" && IsSolve(submission):
			all.Standing++
		case program.Hash == "":
			all.Unexplained = append(all.Unexplained, submission)
		default:
			cause := causes[program.Hash]
			if cause == nil {
				cause = &Cause{Hash: program.Hash, Catch: program.Catch}
				cause.Catch.Submission = submission.ID
				causes[cause.Hash], all.Causes = cause, append(all.Causes, cause)
			}
			if IsSolve(submission) {
				cause.Accepted, all.Exposed = append(cause.Accepted, submission), all.Exposed+1
			} else {
				cause.Wrong = append(cause.Wrong, submission)
			}
		}
	}
	slices.SortStableFunc(all.Causes, func(a, b *Cause) int {
		return cmp.Or(cmp.Compare(min(len(b.Accepted), 1), min(len(a.Accepted), 1)), cmp.Compare(b.Count(), a.Count()))
	})
	return all
}
