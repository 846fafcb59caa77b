package access

import (
	"slices"
	"testing"
)

func TestWhatEachRoleCan(t *testing.T) {
	all := slices.Concat([]Action{Browse, UseAccount, Compete}, staffActions)
	for role, want := range map[Role][]Action{
		Visitor:    {Browse},
		Contestant: {Browse, UseAccount, Compete},
		Organizer:  slices.Concat([]Action{Browse, UseAccount}, staffActions),
		Teacher:    {Browse, UseAccount, CreateContests, CreateProblems, ManageGroups},
		Assistant:  {Browse, UseAccount},
		"unknown":  {Browse, UseAccount},
	} {
		for _, scope := range []Scope{Site(), Contest("final"), Problem("word-game")} {
			if got := slices.DeleteFunc(slices.Clone(all), func(a Action) bool { return !role.Can(a, scope) }); !slices.Equal(got, want) {
				t.Errorf("%q can %v in %+v, want %v", role, got, scope, want)
			}
		}
		if got := role.Can(Compete, Contest(PracticeID)); got != (role != Visitor) {
			t.Errorf("%q competes in practice: %t", role, got)
		}
		if role.IsStaff() != (role == Organizer || role == Teacher) || role.SeesAll(Site()) != (role == Organizer) || role.Can("misspelt", Site()) {
			t.Errorf("%q is staff: %t, and sees all: %t", role, role.IsStaff(), role.SeesAll(Site()))
		}
	}
}

func TestANewRoleIsOneEntry(t *testing.T) {
	before := definitions
	t.Cleanup(func() { definitions = before })
	const helper Role = "helper"
	definitions = append(slices.Clip(before), definition{helper, "make_helper", []string{"helper"}, []Action{AnswerQuestions}})
	if !helper.Can(AnswerQuestions, Contest("final")) || helper.Can(Rejudge, Contest("final")) || !helper.IsStaff() || helper.SeesAll(Site()) {
		t.Error("the role does not have just its own actions")
	}
	if !slices.Contains(RolesThatCan(AnswerQuestions), helper) || slices.Contains(RolesThatCan(Compete), helper) || RoleOfListType("helper") != helper {
		t.Error("the lists of roles do not follow the table")
	}
}

func TestGrantsHoldOnlyInTheirScopeAndLapseWithTheRole(t *testing.T) {
	grants := Grants{Duties: map[string]Duty{"own": Manager, "judged": Jury}, Problems: []string{"mine"}}
	for _, c := range []struct {
		role  Role
		scope Scope
		want  []Action
	}{
		{Contestant, Site(), []Action{Compete}},
		{Contestant, Contest("judged"), juryActions},
		{Contestant, Contest("own"), []Action{Compete}},
		{Contestant, Problem("mine"), []Action{Compete}},
		{Teacher, Site(), nil},
		{Teacher, Contest("own"), append(slices.Clip(juryActions), ManageContest)},
		{Teacher, Contest("mine"), nil},
		{Teacher, Problem("mine"), []Action{EditProblems}},
		{Teacher, Problem("own"), nil},
	} {
		scoped := slices.Concat([]Action{Compete}, juryActions, []Action{ManageContest, EditProblems, ManageAccounts, ManageSite})
		if got := slices.DeleteFunc(scoped, func(a Action) bool { return !(Person{c.role, grants}).Can(a, c.scope) }); !slices.Equal(got, c.want) {
			t.Errorf("%s can %v in %+v, want %v", c.role, got, c.scope, c.want)
		}
	}
}
