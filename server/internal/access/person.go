package access

import (
	"maps"
	"slices"
	"strings"
)

// ReplaySuffix ends the id of a contest's replay, which holds its virtual runs.
const ReplaySuffix = "~virtual"

// Duty is what an account does in one contest. The message "duty.DUTY" names it.
type Duty string

const (
	// Manager is the duty of a teacher in a contest of their own. It lapses with the role.
	Manager Duty = "manager"
	Jury    Duty = "jury"
	// A Runner brings balloons, and in all else is an outsider.
	Runner Duty = "runner"
)

var juryActions = []Action{Preview, SeeFrozen, ReadSubmissions, AnswerQuestions, Rejudge, RunBalloons}

// dutyActions has one entry for each duty, with what it allows in its contest.
var dutyActions = map[Duty][]Action{
	Manager: append(slices.Clip(juryActions), ManageContest),
	Jury:    juryActions,
	Runner:  {RunBalloons},
}

// Duties lists those that can be handed out.
func Duties() []Duty { return slices.Sorted(maps.Keys(dutyActions)) }

// CanHold reports whether the role is enough for a duty.
func (r Role) CanHold(duty Duty) bool {
	return dutyActions[duty] != nil && (duty != Manager || r.Can(CreateContests, Site()))
}

// Grants are an account's rights beyond its role.
type Grants struct {
	// Duties are keyed by contest.
	Duties map[string]Duty `json:"duties"`
	// Problems are the ids of the account's own. They lapse with the role.
	Problems []string `json:"problems"`
}

// Person is all that decides what someone may do. The zero value is a visitor.
type Person struct {
	Role Role
	Grants
}

func (p Person) Can(action Action, scope Scope) bool {
	duty := p.DutyIn(scope.ContestID)
	switch {
	case action == Compete && duty != "":
		return false
	case action == ManageContest && strings.HasSuffix(scope.ContestID, ReplaySuffix): // A replay only follows its contest.
		return false
	case action == EditProblems && p.Role.Can(CreateProblems, scope) && slices.Contains(p.Problems, scope.ProblemID):
		return true
	}
	return p.Role.Can(action, scope) || slices.Contains(dutyActions[duty], action)
}

// DutyIn is empty if the person has none in the contest. A contest's staff are those of its replay too.
func (p Person) DutyIn(contestID string) Duty {
	contestID, inReplay := strings.CutSuffix(contestID, ReplaySuffix)
	if duty := p.Duties[contestID]; p.Role.CanHold(duty) && (!inReplay || duty != Runner) {
		return duty
	}
	return ""
}

// IsStaffOf reports whether the person is trusted with a contest's problems, and so may know of it. A runner is not.
func (p Person) IsStaffOf(contestID string) bool { return p.Can(Preview, Contest(contestID)) }

// dutiesWhere lists the contests in which the person has a duty that passes a test.
func (p Person) dutiesWhere(passes func(contestID string) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.Duties)), func(id string) bool { return p.DutyIn(id) == "" || !passes(id) })
}

// StaffedContests lists those in which a duty makes the person staff.
func (p Person) StaffedContests() []string { return p.dutiesWhere(p.IsStaffOf) }

// RunnerIn lists the contests in which the person is a runner.
func (p Person) RunnerIn() []string {
	return p.dutiesWhere(func(id string) bool { return p.Duties[id] == Runner })
}

// Outranks reports whether the person would gain nothing by taking over another's account. A reset password is such
// a takeover. Rights that have lapsed count too, since they come back with the role.
func (p Person) Outranks(other Person) bool {
	if p.Can(ManageAccounts, Site()) {
		return true
	}
	return other.Role == Contestant && len(other.Problems) == 0 &&
		!slices.ContainsFunc(slices.Collect(maps.Keys(other.Duties)), func(id string) bool { return !p.Can(ManageContest, Contest(id)) })
}

// HasLost reports whether the person lacks a right that they had before. A stream that began then must end.
func (p Person) HasLost(before Person) bool {
	return p.Role != before.Role ||
		len(before.dutiesWhere(func(id string) bool { return p.Duties[id] != before.Duties[id] })) > 0 ||
		!slices.Equal(p.Problems, before.Problems) && slices.ContainsFunc(before.Problems, func(id string) bool { return !slices.Contains(p.Problems, id) })
}

// Audience says who may know of a contest, or see its leaderboard. The message "audience.NAME" describes it.
type Audience string

// Each audience includes those after it.
const (
	Everyone Audience = ""
	Entrants Audience = "entrants"
	Staff    Audience = "staff"
)

// Audiences lists them from the widest.
func Audiences() []Audience { return []Audience{Everyone, Entrants, Staff} }
