package workshop

import (
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

func TestReferenceIsASolutionAgainWithoutInteraction(t *testing.T) {
	checker := problems.Program{Path: "checker.c"}
	for way, end := range map[string]func(*Draft) error{
		"settings":        func(d *Draft) error { return d.Apply(Settings{}) },
		"deleted checker": func(d *Draft) error { return d.DeleteProgram(checker.Path) },
		"another checker": func(d *Draft) error {
			d.place(NewProgram{Role: RoleChecker}, checker)
			return nil
		},
	} {
		d := &Draft{Problem: &problems.Problem{}}
		d.place(NewProgram{Role: RoleReference}, problems.Program{Path: "reference.c"})
		d.place(NewProgram{Role: RoleChecker}, checker)
		if apply(t, d, Settings{Interactive: true}); len(d.Problem.Solutions) > 0 {
			t.Errorf("the interactive problem has the solutions %v", d.Problem.Solutions)
		}
		err := end(d)
		if got := d.Problem.Solutions; err != nil || len(got) != 1 || got[0].Path != "reference.c" || got[0].Expected != problems.Accepted {
			t.Errorf("%s: the solutions are %v, with the error %v", way, got, err)
		}
	}
}
