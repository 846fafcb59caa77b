package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/umpire-judge/umpire/internal/similar"
	"github.com/umpire-judge/umpire/judge"
)

// measureSimilarity compares a class with one of four times its size. A ratio of 4 is linear growth, and 16 quadratic.
func measureSimilarity(s *session) error {
	table, err := judge.LoadLanguages("")
	if err != nil {
		return err
	}
	cpp, _ := judge.LanguageOfFile(table, "main.cpp")
	language, random := similar.NewLanguage(cpp.Family, cpp.Extensions, cpp.Syntax), rand.New(rand.NewPCG(1, 1))
	sources := make([]similar.Source, 8000)
	for i := range sources {
		sources[i] = similar.Source{Code: strings.Replace(splitInCpp, "    return 0;", randomLines(random, 60)+"    return 0;", 1), Language: language, Author: i}
		if i%100 == 1 {
			sources[i].Code = strings.ReplaceAll(sources[i-1].Code, "answer", "result")
		}
	}
	class := func(size int) contender {
		return timed(func() error {
			index, err := similar.NewIndex(s.ctx, sources[:size])
			if err != nil {
				return err
			}
			if found := len(index.Pairs(similar.Notable)); found != size/100 {
				return fmt.Errorf("%d pairs are found among %d sources, of which %d are copies", found, size, size/100)
			}
			return nil
		})
	}
	if err := compare("2,000 sources of 100 lines", "500 sources", 1, class(2000), class(500)); err != nil {
		return err
	}
	return compare("8,000 sources of 100 lines", "2,000 sources", 1, class(8000), class(2000))
}

// randomLines draws from few names and forms, so that many sources share each piece by chance, which is the costly case.
func randomLines(random *rand.Rand, count int) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	operand := func() string {
		return pick("n", "answer", "stones[n]", "sums[answer]", "total(n, 1)", fmt.Sprint(random.IntN(30)))
	}
	sum := func() string { return operand() + pick(" + ", " - ", " * ", " % ") + operand() }
	var lines strings.Builder
	for range count {
		fmt.Fprintf(&lines, pick("    answer += max(%s, %s);\n", "    if (%s < %s) n++;\n", "    sums[%s] = %s;\n", "    while (%s > %s) n /= 2;\n"), sum(), sum())
	}
	return lines.String()
}
