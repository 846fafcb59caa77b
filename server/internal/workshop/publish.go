package workshop

import (
	"context"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// PointState is how a point of the readiness list stands.
type PointState string

const (
	Met       PointState = "met"
	Unmet     PointState = "unmet"
	Unchecked PointState = "unchecked"
)

var metIf = map[bool]PointState{true: Met, false: Unmet}

// Point is one thing that should hold before a draft is published.
type Point struct {
	// Name identifies the point, and Tab the page on which to mend it.
	Name, Tab string
	State     PointState
	// Count or Names tell what is at fault.
	Count int
	Names []string
	// Vital points cannot be overridden.
	Vital bool
	// Advice needs no override.
	Advice bool
}

// Readiness is the list for one state of a draft, which Digest identifies.
type Readiness struct {
	Points []Point
	Digest string
}

// Open returns the points that are needed, and not known to hold.
func (r Readiness) Open() []Point {
	return slices.DeleteFunc(slices.Clone(r.Points), func(p Point) bool { return p.State == Met || p.Advice })
}

// Blocked reports whether not even an override would publish the draft.
func (r Readiness) Blocked() bool {
	return slices.ContainsFunc(r.Open(), func(p Point) bool { return p.Vital })
}

// Readiness runs nothing, and reads no test.
func (w *Workshop) Readiness(ctx context.Context, d *Draft) (Readiness, error) {
	strength, err := w.Strength(ctx, d)
	if err != nil {
		return Readiness{}, err
	}
	findings := d.TestFindings()
	emptySubtasks, outside := d.LooseEnds()
	points := append(d.contentPoints(), d.programPoints()...)
	points = append(points,
		Point{Name: "inputs", Tab: "tests", Count: findings.Invalid}.judged(findings.Unchecked > 0),
		Point{Name: "answers", Tab: "tests", Count: findings.Contradicted + d.orphanedAnswers()}.judged(findings.Unchecked > 0),
		Point{Name: "right", Tab: "strength", Names: strength.FailingRight}.judged(strength.Stale),
		Point{Name: "wrong", Tab: "harden", Names: strength.SurvivingWrong}.judged(strength.Stale))
	if slices.ContainsFunc(strength.Rows, func(row *Row) bool { return row.ExpectedScore() != nil }) {
		scores := Point{Name: "scores", Tab: "strength"}
		for _, row := range strength.Rows {
			if row.isOffItsScore() {
				scores.Names = append(scores.Names, row.Path)
			}
		}
		points = append(points, scores.judged(strength.Stale))
	}
	if len(emptySubtasks) > 0 || outside > 0 {
		points = append(points, Point{Name: "subtasks", Tab: "tests", Names: emptySubtasks, Count: outside}.judged(false))
	}
	if count := d.testsWithoutPoints(); count > 0 {
		points = append(points, Point{Name: "test_points", Tab: "tests", Count: count}.judged(false))
	}
	if len(d.RightSolutions()) > 0 {
		points = append(points, mutantsPoint(strength.Mutants))
	}
	return Readiness{points, d.digest()}, nil
}

func (p Point) judged(unchecked bool) Point {
	switch {
	case p.Count > 0 || len(p.Names) > 0:
		p.State = Unmet
	case unchecked:
		p.State = Unchecked
	default:
		p.State = Met
	}
	return p
}

func (d *Draft) contentPoints() []Point {
	hasSample := len(d.Problem.Dialogues) > 0 || slices.ContainsFunc(d.Problem.Tests, problems.Test.IsSample)
	hasSecret := slices.ContainsFunc(d.Problem.Tests, func(test problems.Test) bool { return !test.IsSample() })
	points := []Point{
		{Name: "statement", Tab: "statement", State: metIf[len(d.Problem.Statements) > 0]},
		{Name: "tests", Tab: "tests", State: metIf[len(d.Problem.Tests) > 0], Vital: true},
		{Name: "sample", Tab: "tests", State: metIf[hasSample]},
		{Name: "secret", Tab: "tests", State: metIf[hasSecret]},
	}
	if d.PlannedTests() < PlanSize(d.Problem.Plan) {
		points = append(points, Point{Name: "plan", Tab: "plan", State: Unmet})
	}
	return points
}

func (d *Draft) programPoints() []Point {
	compiles := func(point Point, checker bool) Point {
		untried := false
		for _, program := range d.Programs() {
			if (program.Role == RoleChecker) != checker || program.Partial {
				continue
			}
			if untried = untried || !program.Tried; program.Broken() {
				point.Names = append(point.Names, program.Path)
			}
		}
		return point.judged(untried)
	}
	points := []Point{compiles(Point{Name: "programs", Tab: "programs"}, false)}
	if d.Problem.Checker != nil {
		points = append(points, compiles(Point{Name: "checker", Tab: "programs", Vital: true}, true))
	}
	// The probe is on the list once it has run. Until then, publishing runs it.
	if probe := d.CurrentProbe(); probe != nil {
		points = append(points, Point{Name: "probe", Tab: "programs", State: metIf[probe.Fault == ""]})
	}
	// With no validator or no right solution, the points about inputs and solutions would be met without testing anything.
	if !d.Tools().HasValidator() {
		points = append(points, Point{Name: "validator", Tab: "programs", State: Unmet})
	}
	if len(d.RightSolutions()) == 0 {
		points = append(points, Point{Name: "solution", Tab: "programs", State: Unmet})
	}
	return points
}

// Check runs whatever the readiness list has not seen. It stops early if a program that the rest needs is broken.
func (w *Workshop) Check(ctx context.Context, job Job) (err error) {
	// The solutions run on the new answers before those are saved, so that a cancelled check changes none.
	recheckAndRun := func(ctx context.Context, job Job) error { return w.recheckThen(ctx, job, w.RunSolutions) }
	for _, step := range []func(context.Context, Job) error{w.Compile, w.ProbeChecker, recheckAndRun} {
		if err := step(ctx, job); err != nil {
			return err
		}
		if job.Draft, err = w.Draft(ctx, job.Draft.Problem.ID); err != nil {
			return err
		}
		if slices.ContainsFunc(job.Draft.Programs(), func(p OwnProgram) bool { return p.Broken() && p.Role != RoleSolution && p.Role != RoleGenerator }) ||
			len(job.Draft.Problem.Tests) == 0 {
			break
		}
	}
	return nil
}

// Publication is an organizer's decision to publish.
type Publication struct {
	// Digest is that of the readiness list which the organizer saw.
	Digest   string
	Override bool
	Release  store.Release
	// Describe words an overridden point, for the version's warnings.
	Describe func(Point) string
}

// Publish turns a draft into its problem's version in use.
func (w *Workshop) Publish(ctx context.Context, problemID string, order Publication) (*store.Version, error) {
	w.changing.Lock()
	defer w.changing.Unlock()
	if err := w.EnsureIdle(ctx, problemID); err != nil {
		return nil, err
	}
	draft, err := w.Draft(ctx, problemID)
	if err != nil {
		return nil, err
	}
	readiness, err := w.Readiness(ctx, draft)
	switch {
	case err != nil:
		return nil, err
	case readiness.Digest != order.Digest:
		return nil, refusal.New(http.StatusConflict, "publish.error.changed")
	case readiness.Blocked():
		return nil, refusal.New(http.StatusConflict, "publish.error.blocked")
	case len(readiness.Open()) > 0 && !order.Override:
		return nil, refusal.New(http.StatusConflict, "publish.error.not_ready")
	}
	warnings, err := w.admitChecker(ctx, draft)
	if err != nil {
		return nil, err
	}
	for _, point := range readiness.Open() {
		warnings = append(warnings, order.Describe(point))
	}
	draft.restoreSupplied()
	version, err := w.Catalog.Add(ctx, &catalog.Draft{Problem: draft.Problem, Files: draft.FileList(), Warnings: warnings}, order.Release)
	if err != nil {
		return nil, err
	}
	return version, w.deleteDraft(context.WithoutCancel(ctx), problemID)
}
