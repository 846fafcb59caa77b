package judge_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

func openBench(t *testing.T, problem *problems.Problem) *judge.Bench {
	t.Helper()
	bench, err := sharedJudge(t, "c", "python3").OpenBench(t.Context(), problem)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := bench.Close(); err != nil {
			t.Error(err)
		}
	})
	return bench
}

func holding(content string) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }
}

// script adds a shell script to a problem.
func script(problem *problems.Problem, name, body string) problems.Program {
	addFiles(problem, name+"/run", body)
	return problems.Program{Path: name}
}

func wantPhrases(t *testing.T, got any, phrases ...string) {
	t.Helper()
	said, _ := got.(string)
	if err, failed := got.(error); failed {
		said = err.Error()
	}
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			t.Errorf("no %q in %.300q", phrase, said)
		}
	}
}

func TestAGeneratorGetsItsArgumentsAndASeed(t *testing.T) {
	t.Parallel()
	problem := problemOf()
	problem.Generators = []problems.Program{script(problem, "echo", `printf '%s|' "$@"`)}
	bench := openBench(t, problem)
	generate := func(seed uint64, index int) string {
		var input strings.Builder
		if err := bench.Generate(t.Context(), problems.PlanRow{Generator: "echo", Args: []string{"a b", "$x"}, Seed: seed}, index, &input); err != nil {
			t.Fatal(err)
		}
		return input.String()
	}
	first := generate(1<<63, 0)
	if _, err := strconv.ParseUint(strings.TrimSuffix(strings.TrimPrefix(first, "a b|$x|"), "|"), 10, 31); err != nil {
		t.Errorf("got %q: %v", first, err)
	}
	if first != generate(1<<63, 0) || first == generate(1<<63, 1) || first == generate(0, 0) {
		t.Error("the input does not follow the seed and the index")
	}
	wantPhrases(t, bench.Generate(t.Context(), problems.PlanRow{Generator: "other"}, 0, io.Discard), `no generator "other"`)
}

func TestAFailedGeneratorIsQuoted(t *testing.T) {
	testenv.Slow(t, "runs programs for seconds")
	t.Parallel()
	for body, cause := range map[string]string{"exit 3": "status 3", "sleep 100": "the limit is 10s", "cat /dev/zero": "the limit is 256 MiB"} {
		problem := problemOf()
		problem.Generators = []problems.Program{script(problem, "broken", "echo begun; echo oops >&2; "+body)}
		err := openBench(t, problem).Generate(t.Context(), problems.PlanRow{Generator: "broken"}, 0, io.Discard)
		wantPhrases(t, err, "the generator broken", cause, "oops", "begun")
	}
}

func TestABenchStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	problem := problemOf()
	seconds := fmt.Sprint("100.", os.Getpid())
	problem.Generators = []problems.Program{script(problem, "slow", "sleep "+seconds)}
	bench := openBench(t, problem)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		awaitSleepers(ctx, seconds, 1)
		cancel()
	}()
	if err := bench.Generate(ctx, problems.PlanRow{Generator: "slow"}, 0, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBothKindsOfValidatorGiveTheirReasons(t *testing.T) {
	t.Parallel()
	problem := wordGameSamples(t)
	problem.Validators = append(problem.Validators, script(problem, "narrow", `read w; [ "$w" != "$1" ] && exit 42; echo banned >&2; exit 43`))
	bench, test := openBench(t, problem), problems.Test{ValidatorArgs: map[string][]string{"narrow": {"bad"}}}
	for input, want := range map[string]string{"cba\n": "", "\uFEFFcba\r\n": "", "abc\n": "line 1: ", "cba\nx\n": "line 2: ", "bad\n": "banned"} {
		if reason, err := bench.Validate(t.Context(), test, holding(input)); err != nil || !strings.HasPrefix(reason, want) || (reason == "") != (want == "") {
			t.Errorf("%q: got %q, %v, want %q", input, reason, err, want)
		}
	}
}

func TestAValidatorOfTheOtherConventionIsToldWhichStatusCounts(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]string{"echo fine": "must exit with 42", "exit 42": "must exit with 0"} {
		problem := problemOf()
		problem.Validators = []problems.Program{script(problem, "validator", body)}
		problem.Validators[0].Testlib = body == "exit 42"
		reason, err := openBench(t, problem).Validate(t.Context(), problems.Test{}, holding("1\n"))
		if err != nil {
			t.Fatal(err)
		}
		wantPhrases(t, reason, want)
	}
}

func TestAnswersComeFromTheBestSource(t *testing.T) {
	t.Parallel()
	answer := func(problem *problems.Problem, want string) {
		t.Helper()
		var got strings.Builder
		bench := openBench(t, problem)
		if err := bench.Answer(t.Context(), problems.Test{}, holding("bad\n"), &got); err != nil || got.String() != want || !bench.CanAnswer() {
			t.Errorf("got %q, %v, want %q", got.String(), err, want)
		}
	}
	problem := problemOf()
	if bench := openBench(t, problem); bench.CanAnswer() || !errors.Is(bench.Answer(t.Context(), problems.Test{}, holding(""), io.Discard), judge.ErrNoReference) {
		t.Error("there is an answer from nowhere")
	}
	addFiles(problem, "wrong.py", "print('wrong')", "right.hs", "main = undefined", "right.py", "print(input().upper())")
	addSolution(problem, "wrong.py", problems.WrongAnswer)
	addSolution(problem, "right.hs", problems.Accepted)
	addSolution(problem, "right.py", problems.Accepted)
	answer(problem, "BAD\n")
	problem.Builtin = "word-game"
	answer(problem, "1\n")
	problem.Reference = new(script(problem, "reference", "echo own"))
	answer(problem, "own\n")
	answer(guessing(), "")
}

func TestSuppliedAnswersAreHeldAgainstTheReference(t *testing.T) {
	t.Parallel()
	eitherSign := checkedBy(problemOf(), `read got; read want < "$2"; [ "${got#-}" = "$want" ] && exit 42; echo "no root" >&2; exit 43`)
	for _, c := range []struct {
		problem        *problems.Problem
		supplied, want string
	}{
		{problemOf(), "\xff\xfe2\x00\r\x00\n\x00", ""}, {problemOf(), "-2\n", `expected "2", got "-2"`}, {eitherSign, "-2\r\n", ""}, {eitherSign, "3\n", "no root"},
	} {
		got, err := openBench(t, c.problem).Contradicts(t.Context(), problems.Test{}, holding("4\n"), holding(c.supplied), holding("2\n"))
		if err != nil || !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%q: got %q, %v, want %q", c.supplied, got, err, c.want)
		}
	}
}

func TestCheckProgramsNamesEachThatDoesNotCompile(t *testing.T) {
	t.Parallel()
	problem := addFiles(problemOf(), "gen.c", "int main(void) { return lost; }", "ref.c", "int main(void) { return gone; }")
	problem.Generators, problem.Reference = []problems.Program{{Path: "gen.c"}}, &problems.Program{Path: "ref.c"}
	wantPhrases(t, openBench(t, problem).CheckPrograms(t.Context()), "the generator gen.c does not compile", "lost", "the reference ref.c", "gone")
}
