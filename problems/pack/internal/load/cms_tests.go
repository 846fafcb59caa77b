package load

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/spacing"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

const cmsPlan = "gen/GEN"

var testCount = measure{least: 1, most: tree.MaxFiles / 2}

// cmsSubtask names its tests by their numbers, which start at 0.
type cmsSubtask struct {
	points float64
	tests  []int
}

func (r *cmsReader) readTests() {
	s := r.task
	count := s.size("n_input", testCount, 0)
	var parts []cmsSubtask
	overridden := s.has("score_type") && s.has("score_type_parameters") && count > 0
	if !overridden && s.has("score_type", "score_type_parameters") {
		s.warn("score_type", "is ignored, as in CMS, unless score_type, score_type_parameters and n_input are all set")
	}
	if !overridden && r.isFile(cmsPlan) {
		stated := count
		if parts, count = r.readPlan(); stated != 0 && stated != count {
			s.refuse("n_input", "is %d, but %s lists %d tests", stated, cmsPlan, count)
		}
	}
	tests := r.numberedTests(count)
	each := s.number("total_value", 100) / float64(count)
	switch kind := s.text("score_type"); {
	case !overridden:
	case kind == "Sum":
		each = s.number("score_type_parameters", 0)
	case kind == "GroupMin", kind == "GroupMul" && r.problem.Checker == nil: // A product of zeros and ones is their minimum.
		parts = r.readScoreParameters(tests)
	default:
		s.refuse("score_type", "%.40q is not supported: Sum and GroupMin are, and GroupMul without a checker", kind)
	}
	if r.err != nil {
		return
	}
	var subtasks []subtask
	for i, part := range parts {
		next := subtask{name: "subtask" + strconv.Itoa(i+1), aggregate: problems.Minimum}
		for _, number := range part.tests {
			test := tests[number]
			test.Points = &part.points
			next.tests = append(next.tests, test)
		}
		subtasks = append(subtasks, next)
	}
	if len(parts) == 0 {
		for i := range tests {
			tests[i].Points = &each
		}
		subtasks = []subtask{{aggregate: problems.Sum, tests: tests}}
	}
	r.addSubtasks(cmsFile, subtasks)
	r.compareTokens("case_sensitive", spacing.CMS)
}

func (r *cmsReader) numberedTests(count int) (tests []problems.Test) {
	if count == 0 {
		r.refuse(cmsFile, "this CMS task has no tests: it needs n_input or %s", cmsPlan)
	}
	for i := 0; i < count && r.err == nil; i++ {
		test := problems.Test{Name: fmt.Sprintf("%03d", i), Input: fmt.Sprintf("input/input%d.txt", i), Answer: fmt.Sprintf("output/output%d.txt", i)}
		for _, file := range []string{test.Input, test.Answer} {
			if !r.isFile(file) {
				r.refuse(file, "it is missing: build the task's tests first, as with cmsMake")
			}
		}
		tests = append(tests, test)
	}
	if extra := fmt.Sprintf("input/input%d.txt", count); r.isFile(extra) {
		r.warn(extra, "it is not judged, as in CMS, because the task has %d tests", count)
	}
	return tests
}

// readPlan counts the tests of gen/GEN, in which a line is a test, "#COPY: file" is one too, and "#ST: points" starts a subtask.
func (r *cmsReader) readPlan() (parts []cmsSubtask, count int) {
	for i, line := range strings.Split(r.readText(cmsPlan), "\n") {
		arguments, comment, _ := strings.Cut(line, "#")
		comment = strings.TrimSpace(comment)
		if written, starts := strings.CutPrefix(comment, "ST:"); starts {
			points, ok := parseNumber(strings.TrimSpace(written))
			if !ok || points < 0 || points > maxScore || !isBlank(arguments) || len(parts) == 0 && count > 0 {
				r.refuse(cmsPlan, `line %d: "#ST:" needs a line of its own with the points, and no test may come before the first`, i+1)
			}
			parts = append(parts, cmsSubtask{points: points})
		} else if !isBlank(arguments) || strings.HasPrefix(comment, "COPY:") {
			if last := len(parts) - 1; last >= 0 {
				parts[last].tests = append(parts[last].tests, count)
			}
			count++
		}
	}
	return parts, count
}

// readScoreParameters reads each subtask's points, and its tests as a count, a regular expression or a list of names.
func (r *cmsReader) readScoreParameters(tests []problems.Test) (parts []cmsSubtask) {
	const key = "score_type_parameters"
	entries := asList(r.task.get(key))
	if len(entries) == 0 || len(entries) > maxSubtasks {
		r.task.refuse(key, "must list 1 to %d subtasks", maxSubtasks)
	}
	next, total := 0, 0
	for i := 0; i < len(entries) && r.err == nil; i++ {
		entry := entries[i]
		if pair, ok := entry.([]any); ok && len(pair) >= 2 {
			entry = map[string]any{"max_score": pair[0], "testcases": pair[1]}
		}
		s := r.newSection(cmsFile, fmt.Sprintf("%s[%d]", key, i+1), entry)
		part := cmsSubtask{points: s.number("max_score", -1)}
		written, _ := s.get("testcases").(string)
		// A test's name, such as "007", is a pattern although it looks like a count.
		if count, err := strconv.Atoi(written); err == nil && !strings.HasPrefix(written, "0") {
			for ; count > 0 && next < len(tests); count, next = count-1, next+1 {
				part.tests = append(part.tests, next)
			}
		} else {
			part.tests = matchingTests(s, tests)
		}
		if total += len(part.tests); part.points < 0 || total > tree.MaxFiles {
			s.refuse("max_score", "must be 0 or more, and the subtasks may have %d tests in all", tree.MaxFiles)
		}
		parts = append(parts, part)
	}
	return parts
}

func matchingTests(s *section, tests []problems.Test) (numbers []int) {
	written, isPattern := s.get("testcases").(string)
	if !isPattern {
		names := s.list("testcases")
		for i, name := range names {
			names[i] = regexp.QuoteMeta(name) + "$"
		}
		written = strings.Join(names, "|")
	}
	pattern, err := regexp.Compile("^(?:" + written + ")")
	if err != nil || written == "" {
		s.refuse("testcases", "%.40q is no count, list or regular expression that Umpire can read", written)
		return nil
	}
	for i, test := range tests {
		if pattern.MatchString(test.Name) {
			numbers = append(numbers, i)
		}
	}
	return numbers
}
