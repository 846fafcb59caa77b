package load

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

const slowOrAccepted problems.Expectation = "time_limit_exceeded_or_accepted"

var polygonTags = map[string]problems.Expectation{
	"main": problems.Accepted, "accepted": problems.Accepted,
	"wrong-answer": problems.WrongAnswer, "presentation-error": problems.WrongAnswer,
	"time-limit-exceeded": problems.TimeLimitExceeded, "time-limit-exceeded-or-accepted": slowOrAccepted,
	"time-limit-exceeded-or-memory-limit-exceeded": problems.BruteForce, "memory-limit-exceeded": problems.RunTimeError,
	"rejected": problems.Rejected, "failed": problems.Rejected,
}

func polygonRule(expected problems.Expectation) problems.Rule {
	switch expected {
	case slowOrAccepted:
		return problems.Rule{Permitted: []string{"AC", "TLE"}}
	case problems.Accepted:
		return folderRules[expected]
	}
	return scoring.UsualRule(expected)
}

// readSolutions puts the main solution first, which makes it the one that writes answers.
func (p *polygon) readSolutions() {
	for _, stated := range p.xml.Assets.Solutions {
		expected, known := polygonTags[stated.Tag]
		if !known {
			p.warn(cmp.Or(stated.Source.Path, polygonConfig), "its tag %.60q names no verdict, so it is left out", stated.Tag)
			continue
		} else if !p.isFile(stated.Source.Path) {
			p.warn(cmp.Or(stated.Source.Path, polygonConfig), "this solution is missing, and is left out")
			continue
		}
		solution := problems.Solution{Program: p.program(stated.Source, "solution"), Expected: expected, Rules: p.rulesOf(stated)}
		// What a grader brings is laid over every submission anyway.
		solution.Headers = slices.DeleteFunc(solution.Headers, func(file string) bool {
			return slices.ContainsFunc(p.xml.Resources, func(r polygonResource) bool { return r.Path == file && r.serves("solution") })
		})
		if solution.Untimed = expected == slowOrAccepted; len(solution.Headers) == 0 {
			solution.Headers, solution.Entry = nil, ""
		}
		if stated.Source.Type == "python.3" {
			solution.Language = "python3"
		}
		if stated.Tag == "main" {
			p.problem.Solutions = slices.Insert(p.problem.Solutions, 0, solution)
		} else {
			p.problem.Solutions = append(p.problem.Solutions, solution)
		}
	}
	switch {
	case slices.ContainsFunc(p.problem.Solutions, func(s problems.Solution) bool { return s.Expected == problems.Accepted }):
	case len(p.problem.Recipes) > 0:
		p.refuse(polygonConfig, "answers are missing, and there is no main solution to write them")
	default:
		p.warn(polygonConfig, "there is no main solution, so nothing shows that the answers are right")
	}
}

// rulesOf is empty where a solution's expectation says it all.
func (p *polygon) rulesOf(solution polygonSolution) (rules []problems.Rule) {
	for _, extra := range solution.ExtraTags {
		expected, known := polygonTags[extra.Tag]
		if scope := p.scopes[extra.Group]; known && extra.Group != "" && scope != nil && cmp.Or(extra.Testset, p.testset.Name) == p.testset.Name {
			rule := polygonRule(expected)
			rule.Scope = scope
			rules = append(rules, rule)
		}
	}
	whole := polygonRule(polygonTags[solution.Tag])
	if len(rules) > 0 {
		whole.Permitted = nil // A group's own tag may allow other verdicts.
	} else if polygonTags[solution.Tag] != slowOrAccepted {
		return nil
	}
	return append([]problems.Rule{whole}, rules...)
}

func (r polygonResource) serves(role string) bool {
	return slices.Contains(r.Assets, polygonName{role})
}

// family is the language that a resource is for.
func (r polygonResource) family() string { return familyOf(cmp.Or(r.ForTypes, r.Type)) }

// familyOf turns a compiler such as "cpp.g++17", or a pattern such as "java*", into a language's id.
func familyOf(types string) string {
	kind := types[:len(types)-len(strings.TrimLeft(types, "abcdefghijklmnopqrstuvwxyz"))]
	return map[string]string{"c": "c", "cpp": "cpp", "h": "cpp", "java": "java", "python": "python3"}[kind]
}

// readGraders lays the resources that Polygon builds into every solution over each submission.
func (p *polygon) readGraders() {
	graded := map[string]bool{}
	p.files.Remove("include")
	for _, resource := range p.xml.Resources {
		file, family := resource.Path, resource.family()
		switch {
		case !resource.serves("solution"):
		case !p.isFile(file):
			p.refuse(cmp.Or(file, polygonConfig), "this part of the grader is missing")
		case family == "" || strings.ContainsAny(resource.ForTypes, ";,"):
			p.refuse(file, "it is built into solutions of the types %.40q, but Umpire takes a grader for one of C, C++, Java and Python", resource.ForTypes)
		case slices.Equal(resource.Stages, []polygonName{{"run"}}):
			p.refuse(file, "solutions open it while they run, which Umpire does not provide for")
		default:
			p.copyTo(path.Join(p.include(family), path.Base(file)), file)
			if isCOrCPP(file) || extension(file) == ".java" || path.Base(file) == "__main__.py" {
				graded[family] = true
			}
		}
	}
	// In another language, a program would read the secret input that the grader guards.
	p.problem.Languages = slices.Sorted(maps.Keys(graded))
}
