package load

import (
	"cmp"
	"maps"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

// hydroSubtask is a subtask before its points are shared out. A score of zero, here or in a test, is one to work out.
type hydroSubtask struct {
	subtask
	id       int
	score    float64
	requires []string
}

func (r *hydroReader) readTests() {
	var parts []*hydroSubtask
	if cases := r.readCases(r.settings); len(cases) > 0 {
		parts = []*hydroSubtask{{id: 1, subtask: subtask{aggregate: problems.Sum, tests: cases}}}
	} else {
		for i, s := range r.settings.children("subtasks") {
			parts = append(parts, r.readSubtask(s, i+1))
		}
	}
	if !slices.ContainsFunc(parts, func(part *hydroSubtask) bool { return len(part.tests) > 0 }) {
		parts = r.findTests(parts)
	}
	if r.settings.has("score") {
		r.settings.warnWith("score", message.New("import.hydro.ignored", "is ignored, as in Hydro"))
	}
	if len(parts) == 0 {
		r.refuseWith(r.settings.file, message.New("import.hydro.no_tests", "it lists no tests, and %s/ holds none that Hydro would find, such as 1.in with 1.out", r.folder))
	}
	if r.err != nil {
		return
	}
	slices.SortStableFunc(parts, func(a, b *hydroSubtask) int { return cmp.Compare(a.id, b.id) })
	r.addSubtasks(r.settings.file, r.scored(parts))
	for i := range r.problem.Groups {
		r.problem.Groups[i].RoundsDown = r.givesShares()
	}
	r.warnOfUnusedTests()
	r.compareTokens(r.flags...)
}

func (r *hydroReader) readSubtask(s *section, place int) *hydroSubtask {
	s.expect("id type score time memory if cases")
	part := &hydroSubtask{id: int(s.number("id", float64(place))), score: hydroScore(s), requires: s.names("if")}
	part.aggregate, part.limits, part.tests = problems.Aggregate(cmp.Or(s.word("type"), "min")), hydroLimits(s), r.readCases(s)
	if !slices.Contains([]problems.Aggregate{problems.Minimum, problems.Maximum, problems.Sum}, part.aggregate) {
		s.refuse("type", "must be min, max or sum, not %.40q", part.aggregate)
	}
	return part
}

func hydroScore(s *section) float64 {
	score := s.number("score", 0)
	if score < 0 {
		s.refuse("score", "must not be negative")
	}
	return score
}

func (r *hydroReader) readCases(parent *section) (tests []problems.Test) {
	for _, s := range parent.children("cases") {
		s.expect("id input output score time memory")
		tests = append(tests, problems.Test{
			Input: r.caseFile(s, "input"), Answer: r.caseFile(s, "output"), Description: s.text("input"),
			Points: new(hydroScore(s)), Limits: hydroLimits(s),
		})
	}
	return tests
}

func (r *hydroReader) caseFile(s *section, key string) string {
	const empty = "data/empty"
	if name := s.text(key); name != "" && name != "/dev/null" {
		return r.dataFile(s, key, name)
	}
	if !r.isFile(empty) {
		r.addFile(empty, "")
	}
	return empty
}

// hydroPatterns are tried in order. An answer's name is a template of the input's match.
var hydroPatterns = []struct {
	input   *regexp.Regexp
	answers string
}{
	{
		regexp.MustCompile(`^(?P<stem>[\w.-]*?(?:(?P<subtask>\d*)[-_])?(?P<id>\d+))\.(?:in|IN|txt|TXT|in\.txt|IN\.TXT)$`),
		"$stem.out $stem.OUT $stem.out.txt $stem.OUT.TXT $stem.ans $stem.ANS $stem.ans.txt $stem.ANS.TXT $stem.txt",
	},
	{regexp.MustCompile(`^(?P<stem>\D*)\.(?:in|IN)(?P<id>\d+)$`), "$stem.ou$id $stem.out$id $stem.OU$id $stem.OUT$id"},
	{regexp.MustCompile(`^(?P<stem>\D*(?P<subtask>\d+)[-_](?P<id>\d+))\.(?:in|IN)$`), "$stem.out $stem.ans $stem.OUT $stem.ANS"},
	{regexp.MustCompile(`^(?P<stem>(?P<id>\d+)[-_].*)\.(?:in|IN)$`), "$stem.out $stem.ans $stem.OUT $stem.ANS"},
}

var inputToOutput = strings.NewReplacer("input", "output", "INPUT", "OUTPUT")

// matchTest finds the answer to a file as Hydro does, and the numbers in its name. The subtask's may be empty.
func (r *hydroReader) matchTest(name string) (answer, subtask string, id int) {
	for _, pattern := range hydroPatterns {
		match := pattern.input.FindStringSubmatchIndex(name)
		if match == nil {
			continue
		}
		expand := func(template string) string { return string(pattern.input.ExpandString(nil, template, name, match)) }
		for template := range strings.FieldsSeq(pattern.answers) {
			candidates := []string{expand(template), inputToOutput.Replace(expand(template))}
			if template == "$stem.txt" {
				candidates = candidates[1:]
			}
			answer = first(candidates, func(other string) bool { return other != name && r.isFile(path.Join(r.folder, other)) })
			if answer != "" && (template != "$stem.txt" || answer != expand(template)) {
				id, _ = strconv.Atoi(expand("$id")) // A number that overflows sorts last.
				return path.Join(r.folder, answer), expand("$subtask"), id
			}
		}
	}
	return "", "", 0
}

// findTests pairs the files by their names. Those like 2-1.in make subtasks, and join a stated subtask of that id.
func (r *hydroReader) findTests(stated []*hydroSubtask) []*hydroSubtask {
	parts, ids := map[int]*hydroSubtask{}, map[string]int{}
	for _, part := range stated {
		parts[part.id] = part
	}
	for _, file := range r.filesIn(r.folder) {
		name := strings.TrimPrefix(file, r.folder+"/")
		answer, number, id := r.matchTest(name)
		if answer == "" {
			continue
		}
		at, aggregate := 1, problems.Sum
		if number != "" {
			at, _ = strconv.Atoi(number)
			aggregate = problems.Minimum
		}
		if parts[at] == nil {
			parts[at] = &hydroSubtask{id: at, subtask: subtask{aggregate: aggregate}}
		}
		ids[file] = id
		parts[at].tests = append(parts[at].tests, problems.Test{Input: file, Answer: answer, Description: name, Points: new(0.0)})
	}
	for _, part := range parts {
		slices.SortStableFunc(part.tests, func(a, b problems.Test) int { return cmp.Compare(ids[a.Input], ids[b.Input]) })
	}
	return slices.Collect(maps.Values(parts))
}

// scored works out the points and requirements of subtasks that are in order.
func (r *hydroReader) scored(parts []*hydroSubtask) (subtasks []subtask) {
	var scores []*float64
	places := map[string]int{}
	for i, part := range parts {
		part.name = "subtask" + strconv.Itoa(part.id)
		if _, taken := places[part.name]; taken {
			r.settings.refuse("subtasks", "has two with the id %d", part.id)
		}
		places[part.name], scores = i, append(scores, &part.score)
	}
	shareOut(100, scores)
	for i, part := range parts {
		r.scoreTests(part)
		for _, id := range part.requires {
			if at, known := places["subtask"+id]; !known {
				r.settings.warn("subtasks", "has an if that names %.40q, which is no subtask", id)
			} else if at >= i {
				r.settings.refuseWith("subtasks", message.New("import.hydro.later", "has an if by which %d depends on %s, but a subtask can depend only on earlier ones", part.id, id))
			} else {
				part.subtask.requires = append(part.subtask.requires, "subtask"+id)
			}
		}
		subtasks = append(subtasks, part.subtask)
	}
	return subtasks
}

func (r *hydroReader) scoreTests(part *hydroSubtask) {
	var points []*float64
	for _, test := range part.tests {
		if points = append(points, test.Points); part.aggregate != problems.Sum {
			*test.Points = cmp.Or(*test.Points, part.score)
		}
		if part.aggregate == problems.Minimum {
			*test.Points = min(*test.Points, part.score)
		}
	}
	if part.aggregate != problems.Sum { // Hydro itself skips such a subtask if it is worth nothing.
		return
	}
	if shareOut(part.score, points); slices.ContainsFunc(points, func(p *float64) bool { return *p == 0 }) {
		r.settings.refuseWith("subtasks", message.New("import.hydro.worthless", "leaves a test of %s without points. Hydro rejects a submission that fails it, "+
			"but here the full score is accepted: give the test a score", part.name))
	}
}

// shareOut gives what is left of a total to the scores that are zero, in whole points, with the odd ones going to the
// last. Where there are too few points for that, it gives fractions, so that every test still counts.
func shareOut(total float64, scores []*float64) {
	var open []*float64
	for _, score := range scores {
		if total -= *score; *score == 0 {
			open = append(open, score)
		}
	}
	total = max(total, 0)
	count := float64(len(open))
	for i, score := range open {
		if *score = total / count; *score >= 1 && total == math.Floor(total) {
			*score = math.Floor((total + float64(i)) / count)
		}
	}
}

func (r *hydroReader) warnOfUnusedTests() {
	used := map[string]bool{}
	for _, test := range r.problem.Tests {
		used[test.Input], used[test.Answer] = true, true
	}
	unused := slices.DeleteFunc(r.filesIn(r.folder), func(file string) bool { return used[file] || !hasExtension(file, ".in", ".out", ".ans") })
	if len(unused) > 0 {
		r.warnWith(firstFew(unused), message.New("import.hydro.unused", "not judged, as in Hydro, which finds no test of it"))
	}
}
