package workshop

import (
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

func TestNewTestsFollowChangesDuringTheirTask(t *testing.T) {
	began, now := &Draft{}, &Draft{Problem: &problems.Problem{}}
	apply(t, now, Settings{Subtasks: []Subtask{{Name: "a"}, {Name: "b"}}})
	apply(t, now, Settings{Subtasks: []Subtask{{Name: "b", Was: "a"}, {Name: "a", Was: "b"}}})
	apply(t, now, Settings{Subtasks: []Subtask{{Name: "c", Was: "b"}, {Name: "a", Was: "a"}}, Flags: []string{"case_sensitive"}})
	ready := []admitted{{test: problems.Test{Name: "secret/a/0"}}, {test: problems.Test{Name: "secret/b/0"}}}
	addition{}.catchUp(began, now, ready)
	for i, want := range []string{"secret/c/0", "secret/a/0"} {
		if test := ready[i].test; test.Name != want || !slices.Equal(test.CheckerArgs, []string{"case_sensitive"}) {
			t.Errorf("got %+v, want %s with the new flags", test, want)
		}
	}

	edited := problems.Test{Name: "secret/a/01", Input: "1.in"}
	now.Problem.Tests, ready = []problems.Test{{Name: "sample/1", Input: "1.in"}}, []admitted{{test: edited}}
	if (addition{model: &edited}).catchUp(now, now, ready); !ready[0].test.IsSample() {
		t.Errorf("the edited test is %s, want it to stay a sample", ready[0].test.Name)
	}
}

func apply(t *testing.T, d *Draft, settings Settings) {
	t.Helper()
	if err := d.Apply(settings); err != nil {
		t.Fatal(err)
	}
}
