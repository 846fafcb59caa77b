package access

import "slices"

// Role is stored with each account. The message "accounts.roles.ROLE" names it.
type Role string

// The roles that the site itself hands out. Whoever registers is a Contestant, and the first account is an Organizer.
const (
	// Visitor is the role of someone who is not logged in.
	Visitor    Role = ""
	Contestant Role = "contestant"
	Organizer  Role = "organizer"
	Teacher    Role = "teacher"
	// An Assistant enters no contest, and has no rights but those of its duties.
	Assistant Role = "assistant"
)

type definition struct {
	role Role
	// verb is the value of the button that gives an account the role. The message "accounts.VERB" labels it.
	verb string
	// listTypes are the types of ICPC's accounts.tsv that get the role.
	listTypes []string
	// actions are those beyond Browse, UseAccount and competing in practice, which every account has.
	actions []Action
}

// definitions has one entry for each role that an account can have.
var definitions = []definition{
	{Contestant, "demote", []string{"team", "analyst", "staff", "balloon"}, []Action{Compete}},
	{Assistant, "make_assistant", nil, nil},
	{Teacher, "make_teacher", nil, []Action{CreateContests, CreateProblems, ManageGroups}},
	{Organizer, "promote", []string{"admin", "judge", "jury"}, staffActions},
}

// definition is empty for an unknown role, which may then do only what every account may.
func (r Role) definition() definition {
	if at := slices.IndexFunc(definitions, func(d definition) bool { return d.role == r }); at >= 0 {
		return definitions[at]
	}
	return definition{}
}

// Roles lists those that an account can have.
func Roles() (roles []Role) {
	for _, d := range definitions {
		roles = append(roles, d.role)
	}
	return roles
}

// RolesThatCan lists the roles that may do an action on the whole site.
func RolesThatCan(action Action) []Role {
	return slices.DeleteFunc(Roles(), func(r Role) bool { return !r.Can(action, Site()) })
}

// RoleOfListType returns the role for a type of ICPC's accounts.tsv, or Visitor if the type is unknown.
func RoleOfListType(kind string) Role {
	for _, d := range definitions {
		if slices.Contains(d.listTypes, kind) {
			return d.role
		}
	}
	return Visitor
}

// DutyOfListType returns the duty that a type of ICPC's accounts.tsv can have in place of its role, if any.
func DutyOfListType(kind string) Duty {
	return map[string]Duty{"judge": Jury, "jury": Jury, "balloon": Runner}[kind]
}

// Verb is the value of the button that gives an account the role.
func (r Role) Verb() string { return r.definition().verb }

// IsStaff reports whether the role may do anything that a contestant may not. What such an account does is audited.
func (r Role) IsStaff() bool {
	return slices.ContainsFunc(staffActions, func(action Action) bool { return r.Can(action, Site()) })
}

// SeesAll reports whether nothing of a contest is hidden from the role, so that all who have it can share one view.
func (r Role) SeesAll(scope Scope) bool {
	secrets := []Action{Preview, SeeFrozen, ReadSubmissions, AnswerQuestions, ManageContest, ManageAccounts}
	return !slices.ContainsFunc(secrets, func(action Action) bool { return !r.Can(action, scope) })
}
