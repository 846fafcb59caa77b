package judge

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

// testKey stands for all about a test that can change its result. Its name is no part of that. The zero key matches nothing.
type testKey struct {
	// data covers the files, the limits and the program's arguments. checking covers how the output is checked and scored.
	data, checking string
}

func (k testKey) String() string { return k.data + k.checking }

// digest stands for values that hold no pointers.
func digest(values ...any) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v", values))
	return hex.EncodeToString(sum[:16])
}

// testKeys works out the keys of one problem's tests. It is safe for concurrent use.
type testKeys struct {
	problem *problems.Problem
	// hashes holds each file's, by path.
	hashes sync.Map
	// inputSizes counts the tests for each size of input.
	inputSizes func() map[int64]int
	// testlibs has an entry for each checking program that is given testlib's options.
	testlibs func() ([]testlibOptions, error)
}

func newTestKeys(problem *problems.Problem) *testKeys {
	k := &testKeys{problem: problem}
	k.inputSizes = sync.OnceValue(func() map[int64]int {
		sizes := map[int64]int{}
		for _, test := range problem.Tests {
			sizes[k.inputSize(test)]++
		}
		return sizes
	})
	k.testlibs = sync.OnceValues(func() (all []testlibOptions, faults error) {
		if problem.Checker == nil {
			return nil, nil
		}
		for i, program := range problem.Checker.Programs {
			if follows, _ := convention.Of(program); follows.Reply == convention.TestlibStatus && (i > 0 || !problem.IsInteractive()) {
				options, err := testlibOptionsOf(problem, program)
				all, faults = append(all, options), errors.Join(faults, err)
			}
		}
		return all, faults
	})
	return k
}

// of returns the zero key if a file cannot be read. Running the test then reports that.
func (k *testKeys) of(test problems.Test) testKey {
	extras, faults := extraFiles(k.problem, test)
	data := []any{test.Args, scoring.LimitsOf(k.problem, test)}
	add := func(role, name string) {
		hash, err := k.hash(name)
		data, faults = append(data, role, hash), errors.Join(faults, err)
	}
	add("input", test.Input)
	add("answer", test.Answer)
	for _, extra := range extras {
		add(extra.name, test.Extras+"/"+extra.name)
	}
	if _, err := k.testlibs(); err != nil || faults != nil {
		return testKey{}
	}
	return testKey{digest(data...), k.checking(test)}
}

// ifRepeated is of, but spares reading a test that no other can equal.
func (k *testKeys) ifRepeated(test problems.Test) testKey {
	if k.inputSizes()[k.inputSize(test)] < 2 {
		return testKey{}
	}
	return k.of(test)
}

// checking covers what the checker is told, and the rules by which admitScore reads its reply.
func (k *testKeys) checking(test problems.Test) string {
	told := []any{test.CheckerArgs}
	if k.problem.Checker != nil {
		group := scoring.GroupOf(k.problem, test)
		told = append(told, group.Aggregate == problems.PassFail, scoring.IsStrict(group))
	}
	testlibs, _ := k.testlibs()
	for _, options := range testlibs {
		told = append(told, options.checkerArgs(test))
	}
	return digest(told...)
}

func (k *testKeys) inputSize(test problems.Test) int64 {
	info, err := fs.Stat(k.problem.Files, test.Input)
	if err != nil {
		return -1
	}
	return info.Size()
}

// hash reads a file only if its file system, unlike the server's, does not know the hash.
func (k *testKeys) hash(name string) (any, error) {
	if hash, found := k.hashes.Load(name); found {
		return hash, nil
	}
	info, err := fs.Stat(k.problem.Files, name)
	if stored, ok := info.(interface{ SHA256() string }); ok && err == nil {
		return stored.SHA256(), nil
	}
	sum := sha256.New()
	if err := fileio.Read(fileio.In(k.problem.Files, name), fileio.CopyTo(sum)); err != nil {
		return nil, err
	}
	hash := hex.EncodeToString(sum.Sum(nil))
	k.hashes.Store(name, hash)
	return hash, nil
}
