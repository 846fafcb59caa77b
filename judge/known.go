package judge

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// maxSavedOutputs bounds the disk that one program's outputs take. Past it, a test that is checked differently runs again.
const maxSavedOutputs = 256 << 20

// knownRuns is what one program has done under one set of limits, so that no test runs twice. Its testers share it.
type knownRuns struct {
	keys *testKeys
	// earlier is not changed, so it needs no lock.
	earlier map[string]TestResult
	// savesOutputs is whether an output may be wanted again, for a test that is only checked differently.
	savesOutputs func() bool

	mutex sync.Mutex
	// runs is keyed by testKey.data.
	runs    map[string][]knownRun
	outputs *os.File
	saved   int64
}

type knownRun struct {
	testRun
	checking, name string
	// output is nil unless it was saved.
	output fileio.Opener
}

func newKnownRuns(problem *problems.Problem) *knownRuns {
	keys := newTestKeys(problem)
	return &knownRuns{keys: keys, runs: map[string][]knownRun{}, savesOutputs: sync.OnceValue(func() bool {
		first := keys.checking(problem.Tests[0])
		return !tools.CheckerTalks(problem) && slices.ContainsFunc(problem.Tests, func(test problems.Test) bool { return keys.checking(test) != first })
	})}
}

func (k *knownRuns) close() {
	if k.outputs != nil {
		_ = k.outputs.Close()
	}
}

func (k *knownRuns) keyOf(test problems.Test) testKey {
	if len(k.earlier) > 0 {
		return k.keys.of(test)
	}
	return k.keys.ifRepeated(test)
}

// mayServe keeps what was said of a secret test from being shown as a sample's.
func mayServe(name string, test problems.Test) bool {
	return !test.IsSample() || problems.Test{Name: name}.IsSample()
}

// find returns the test's run if that is known, or else one whose output only needs checking, if there is any.
func (k *knownRuns) find(key testKey, test problems.Test) (found knownRun, whole bool) {
	if result, kept := k.earlier[key.String()]; kept && mayServe(result.Name, test) {
		return knownRun{testRun: testRun{kept: &result, said: feedback{score: result.Score, share: result.Share}}}, true
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	for _, run := range k.runs[key.data] {
		switch problem := k.keys.problem; {
		case !mayServe(run.name, test):
		case run.checking == key.checking, !run.ranWell() && !tools.CheckerTalks(problem):
			return run, true
		case run.output != nil:
			found = run
		}
	}
	return found, false
}

func (k *knownRuns) add(key testKey, run knownRun) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.runs[key.data] = append(k.runs[key.data], run)
}

// save returns nil if there is no room for the output, which only costs time.
func (k *knownRuns) save(output *spool) fileio.Opener {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.saved+int64(len(output.start))+output.restSize > maxSavedOutputs {
		return nil
	}
	if k.outputs == nil {
		file, err := os.CreateTemp(output.folder, "outputs")
		if err != nil {
			return nil
		}
		k.outputs, _ = file, os.Remove(file.Name())
	}
	file, start := k.outputs, k.saved
	// A spool drops one byte-order mark, and this output has been through one already.
	size, err := io.Copy(file, io.MultiReader(strings.NewReader("\uFEFF"), output.reader()))
	if err != nil {
		k.saved = maxSavedOutputs + 1
		return nil
	}
	k.saved += size
	return func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(file, start, size)), nil }
}

// runStored gives the result of one of the problem's own tests, and does only the work that no equal test has done.
func (t *tester) runStored(ctx context.Context, test problems.Test) (testRun, error) {
	key := t.known.keyOf(test)
	run, whole := t.known.find(key, test)
	var err error
	switch {
	case whole:
		return run.testRun, inTest(test, run.fitsGroup(t.problem, test))
	case run.output != nil:
		err = inTest(test, toolchain.Yielding(ctx, func(ctx context.Context) (err error) {
			if run.said, err = t.checker.checkFile(ctx, storedCase(t.problem, test), run.output); err == nil {
				run.said, err = admitScore(t.problem, test, run.said)
			}
			return err
		}))
	default:
		run.testRun, err = t.run(ctx, storedCase(t.problem, test))
		if err == nil && key != (testKey{}) && run.ranWell() && t.known.savesOutputs() {
			run.output = t.known.save(t.checker.output)
		}
	}
	if err == nil && key != (testKey{}) {
		run.checking, run.name = key.checking, test.Name
		t.known.add(key, run)
	}
	return run.testRun, err
}

// fitsGroup checks the score against the group of the test that takes the run over, whose bounds may be other ones.
func (r testRun) fitsGroup(problem *problems.Problem, test problems.Test) error {
	if r.verdict() != Accepted {
		return nil
	}
	return scoring.CheckScore(scoring.GroupOf(problem, test), scoring.Test{Score: r.said.score, Share: r.said.share})
}
