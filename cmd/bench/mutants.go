package main

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/internal/mutant"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

// mutantSearch is how long each problem's survivors are searched.
const mutantSearch = 5 * time.Second

// splitInCpp solves stone-game-5 in 40 lines.
const splitInCpp = `#include <bits/stdc++.h>
using namespace std;
const int N = 505;
long long sums[N], score[N][N], fromLeft[N][N], fromRight[N][N];

long long total(int first, int last) { return sums[last + 1] - sums[first]; }

long long solve(const vector<int>& stones) {
    int n = stones.size();
    if (n <= 2) return n < 2 ? 0 : min(stones[0], stones[1]);
    for (int i = 0; i < n; i++) sums[i + 1] = sums[i] + stones[i];
    for (int i = n - 1; i >= 0; i--) {
        fromLeft[i][i] = fromRight[i][i] = stones[i];
        int cut = i;
        for (int j = i + 1; j < n; j++) {
            long long whole = total(i, j), best = 0;
            while (2 * total(i, cut) < whole) cut++;
            if (2 * total(i, cut) == whole) {
                best = max(fromLeft[i][cut], fromRight[cut + 1][j]);
            } else {
                if (cut > i) best = max(best, fromLeft[i][cut - 1]);
                if (cut < j) best = max(best, fromRight[cut + 1][j]);
            }
            score[i][j] = best;
            fromLeft[i][j] = max(fromLeft[i][j - 1], best + whole);
            fromRight[i][j] = max(fromRight[i + 1][j], best + whole);
        }
    }
    return score[0][n - 1];
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> stones(n);
    for (int& stone : stones) cin >> stone;
    cout << solve(stones) << endl;
    return 0;
}
`

// measureMutants counts for Umpire all of the work: compiling, the tests, the search and what follows it.
func measureMutants(s *session) error {
	const count = 100
	problem, err := problems.Generate("stone-game-5", problems.DefaultSeed)
	if err != nil {
		return err
	}
	// The first verdict builds the precompiled header, which a site does once.
	if _, err = s.accept(problem, "cpp", splitInCpp, nil); err != nil {
		return err
	}
	var own, plain times
	compileTwice := func() error {
		compile := func() error { return s.command("g++", "-O2", "-std=gnu++20", "-o", "main", "main.cpp") }
		return errors.Join(plain.add(compile), plain.add(compile))
	}
	var report judge.Mutation
	err = errors.Join(s.write("main.cpp", splitInCpp), compileTwice(), own.add(func() (err error) {
		right := judge.Candidate{Submission: &judge.Submission{Language: "cpp", Source: []byte(splitInCpp)}}
		report, err = s.judge.Mutate(s.ctx, problem, right, judge.MutationOptions{Duration: mutantSearch, Most: count})
		return err
	}), compileTwice())
	if err == nil && len(report.Mutants) != count {
		err = fmt.Errorf("the solution has only %d mutants", len(report.Mutants))
	}
	if err == nil {
		printRow("100 mutants of a 40-line C++ solution", own[0].Seconds(), "100 plain compiles", count*plain.median().Seconds(), "s")
		fmt.Println("   ", tally(report))
	}
	return err
}

func tally(report judge.Mutation) string {
	counts := map[mutant.Status]int{}
	for _, m := range report.Mutants {
		counts[m.Status]++
	}
	return fmt.Sprintf("%d rejected, %d proved wrong, %d survived, %d not compiled",
		counts[mutant.Rejected], counts[mutant.ProvedWrong], counts[mutant.Survived], counts[mutant.NotCompiled])
}

// measureRebuiltSets cuts each built-in problem down to two samples, and adds the tests that its C solution's mutants ask for.
func measureRebuiltSets(s *session) error {
	var allBefore, allAfter, allWrong int
	for _, id := range problems.Builtins() {
		problem, err := problems.Generate(id, problems.DefaultSeed)
		if err != nil {
			return err
		}
		problem.Tests = slices.DeleteFunc(problem.Tests, func(test problems.Test) bool { return !test.IsSample() })
		problem.Tests = problem.Tests[:min(2, len(problem.Tests))]
		wrong := slices.DeleteFunc(slices.Clone(problem.Solutions), func(s problems.Solution) bool { return s.Expected == problems.Accepted })
		passBefore, err := s.passing(problem, wrong)
		if err != nil {
			return err
		}
		inC := slices.IndexFunc(problem.Solutions, func(s problems.Solution) bool { return s.Expected == problems.Accepted && path.Ext(s.Path) == ".c" })
		report, err := s.judge.Mutate(s.ctx, problem, judge.Candidate{Solution: &problem.Solutions[inC]}, judge.MutationOptions{Duration: mutantSearch})
		if err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
		files := problem.Files.(fstest.MapFS)
		for i, found := range report.Cover {
			name := "secret/found" + strconv.Itoa(i)
			files[name+".in"], files[name+".ans"] = &fstest.MapFile{Data: []byte(found.Input)}, &fstest.MapFile{Data: []byte(found.Expected)}
			problem.Tests = append(problem.Tests, problems.Test{Name: name, Input: name + ".in", Answer: name + ".ans", CheckerArgs: problem.Tests[0].CheckerArgs})
		}
		passAfter, err := s.passing(problem, passBefore)
		if err != nil {
			return err
		}
		before, after := len(wrong)-len(passBefore), len(wrong)-len(passAfter)
		fmt.Printf("%-14s of %d wrong solutions, two samples reject %d, and with %d more tests %d (mutants: %s)\n", id, len(wrong), before, len(report.Cover), after, tally(report))
		for _, solution := range passAfter {
			fmt.Println("    still passes:", solution.Path)
		}
		allBefore, allAfter, allWrong = allBefore+before, allAfter+after, allWrong+len(wrong)
	}
	fmt.Printf("%-14s of %d wrong solutions, two samples reject %d, and the rebuilt sets %d\n", "all", allWrong, allBefore, allAfter)
	return nil
}

// passing returns the solutions that the problem's tests accept.
func (s *session) passing(problem *problems.Problem, solutions []problems.Solution) (accepted []problems.Solution, err error) {
	languages, err := judge.LoadLanguages("")
	if err != nil {
		return nil, err
	}
	for _, solution := range solutions {
		language, _ := judge.LanguageOfFile(languages, solution.Path)
		source := problem.Files.(fstest.MapFS)[solution.Path].Data
		result, err := s.judge.Run(s.ctx, problem, judge.Submission{Language: language.ID, Source: source}, nil)
		if err != nil || result.Verdict == judge.CompileError {
			return nil, errors.Join(err, fmt.Errorf("%s was not judged: %s", solution.Path, result.CompileOutput))
		}
		if result.Verdict == judge.Accepted {
			accepted = append(accepted, solution)
		}
	}
	return accepted, nil
}
