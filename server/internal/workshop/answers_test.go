package workshop

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// olderDraft is in the form that Umpire stored before checks named their reference. The hashes say whose an answer is.
const olderDraft = `{
	"problem": {"id": "p", "builtin": "word-game", "tests": [
		{"name": "secret/01", "input": "passed.in", "answer": "passed.ref"},
		{"name": "secret/02", "input": "contradicted.in", "answer": "contradicted.ref"},
		{"name": "secret/03", "input": "chosen.in", "answer": "chosen.ans"},
		{"name": "secret/04", "input": "computed.in", "answer": "computed.ref"},
		{"name": "secret/05", "input": "unchecked.in", "answer": "unchecked.out"}]},
	"files": {},
	"checks": {
		"passed.in": {"seen": %[1]q, "supplied": %[2]s},
		"contradicted.in": {"seen": %[1]q, "supplied": %[2]s, "difference": "line 1"},
		"chosen.in": {"seen": %[1]q},
		"computed.in": {"seen": %[1]q}}
}`

func wantAnswers(t *testing.T, d *Draft, want ...string) {
	t.Helper()
	for i, test := range d.Problem.Tests {
		if got := test.Answer + " " + d.Files[test.Answer].Hash; got != want[i] {
			t.Errorf("%s has the answer %q, want %q", test.Name, got, want[i])
		}
	}
}

func openOlderDraft(t *testing.T) *Draft {
	t.Helper()
	supplied, err := json.Marshal(blobs.File{Hash: "person"})
	if err != nil {
		t.Fatal(err)
	}
	d, seen := &Draft{}, (&Draft{Problem: &problems.Problem{Builtin: "word-game"}}).checkersDigest()
	if err := json.Unmarshal(fmt.Appendf(nil, olderDraft, seen, supplied), d); err != nil {
		t.Fatal(err)
	}
	for _, test := range d.Problem.Tests {
		d.Put(test.Answer, blobs.File{Hash: map[bool]string{true: "reference", false: "person"}[suffixOf(test) == computedSuffix]})
	}
	d.adoptAnswers()
	return d
}

func TestOlderDraftGetsItsAnswersBack(t *testing.T) {
	d := openOlderDraft(t)
	wantAnswers(t, d, "passed.ans person", "contradicted.ref reference", "chosen.kept person", "computed.ref reference", "unchecked.out person")
	if found := d.TestFindings(); found.Contradicted != 1 || found.Unchecked != 1 {
		t.Errorf("the findings are %+v, want one contradicted and one unchecked", found)
	}
	d.adoptAnswers()
	d.restoreSupplied()
	wantAnswers(t, d, "passed.ans person", "contradicted.ans person", "chosen.kept person", "computed.ref reference", "unchecked.out person")
}

func TestChoiceDuringARecheckStands(t *testing.T) {
	d := openOlderDraft(t)
	test := d.Problem.Tests[1]
	results := rechecked{test.Input: {d.recorded(test), d.recorded(test)}}
	if err := d.ChooseAnswers([]string{test.Input}, true); err != nil {
		t.Fatal(err)
	}
	if err := results.apply(d); err != nil || d.Problem.Tests[1].Answer != "contradicted.kept" {
		t.Errorf("the answer is %s, with the error %v", d.Problem.Tests[1].Answer, err)
	}
}

func TestHiddenContradictionIsNotSettledForTheReference(t *testing.T) {
	d := openOlderDraft(t)
	d.Problem.Builtin = "another"
	if err := d.ChooseAnswers([]string{"contradicted.in"}, false); err != nil || d.SuppliedAnswer(d.Problem.Tests[1]) == nil {
		t.Errorf("the supplied answer is lost, with the error %v", err)
	}
}

func TestSubtaskOfTheSameNameKeepsItsTests(t *testing.T) {
	d := &Draft{Problem: &problems.Problem{}}
	apply(t, d, Settings{Subtasks: []Subtask{{Name: "a", Points: 1}}})
	d.Problem.Tests = []problems.Test{{Name: "secret/a/01"}}
	if apply(t, d, Settings{Subtasks: []Subtask{{Name: "a", Points: 2}}}); d.Problem.Tests[0].Name != "secret/a/01" {
		t.Errorf("the test became %s", d.Problem.Tests[0].Name)
	}
}
