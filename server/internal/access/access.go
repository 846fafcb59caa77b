// Package access is the only place that knows what a role may do. Pages, templates and the API ask Can about an
// action, and never compare roles. Its package visibility reads the store under the same rule.
package access

import "slices"

// Action is something that not every role may do. Templates name it by its text.
type Action string

const (
	// Arrive reaches what is open even on a site that requires a login, such as the form for it.
	Arrive Action = "arrive"
	// Browse reads the public pages. UseAccount submits, and reads and changes what is the account's own.
	Browse     Action = "browse"
	UseAccount Action = "use_account"
	// Compete is being an entrant, and so having a row on a leaderboard.
	Compete Action = "compete"

	// Preview reads a contest's problems before its start and without entering, and submits to them off the board.
	Preview Action = "preview"
	// SeeFrozen shows the verdicts that a leaderboard hides from the public.
	SeeFrozen Action = "see_frozen"
	// ReadSubmissions opens everyone's submissions, with what the judge has to say to organizers.
	ReadSubmissions Action = "read_submissions"
	AnswerQuestions Action = "answer_questions"
	Rejudge         Action = "rejudge"
	// RunBalloons opens a contest's queue of balloons, which has only what the public leaderboard has.
	RunBalloons Action = "run_balloons"
	// ManageContest sets a contest's times, problems and entrants, and publishes its result.
	ManageContest Action = "manage_contest"

	// EditProblems includes reading their secret tests, and having their editorials during a contest.
	EditProblems Action = "edit_problems"
	// Whoever creates a contest or a problem manages it from then on.
	CreateContests Action = "create_contests"
	CreateProblems Action = "create_problems"
	// ManageGroups reaches one's own groups, and the contestants in them. ManageAccounts reaches all.
	ManageGroups   Action = "manage_groups"
	ManageAccounts Action = "manage_accounts"
	// ManageSite opens the page Manage, the audit log and the metrics, and lifts the limit on submitting.
	ManageSite Action = "manage_site"
)

// staffActions are those that a contestant never has.
var staffActions = []Action{
	Preview, SeeFrozen, ReadSubmissions, AnswerQuestions, Rejudge, RunBalloons, ManageContest, EditProblems,
	CreateContests, CreateProblems, ManageGroups, ManageAccounts, ManageSite,
}

// Exists tells an action from a misspelt one.
func (a Action) Exists() bool {
	return a == Arrive || a == Browse || a == UseAccount || a == Compete || slices.Contains(staffActions, a)
}

// PracticeID names the contest that every site has, and that is always open.
const PracticeID = "practice"

// Scope is what an action is done to. A role holds on the whole site, and a grant in one contest or for one problem.
type Scope struct{ ContestID, ProblemID string }

// Site is the scope of an action that concerns no single contest or problem.
func Site() Scope { return Scope{} }

func Contest(id string) Scope { return Scope{ContestID: id} }

func Problem(id string) Scope { return Scope{ProblemID: id} }

// Can answers for the role alone. To ask about someone, use Person.Can.
func (r Role) Can(action Action, scope Scope) bool {
	switch {
	case action == Arrive, action == Browse:
		return true
	case action == UseAccount, action == Compete && scope.ContestID == PracticeID:
		return r != Visitor
	}
	return slices.Contains(r.definition().actions, action)
}
