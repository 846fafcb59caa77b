package accountlist

import (
	"cmp"
	"context"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Action is what an import does with a row.
type Action string

const (
	Create Action = "create"
	Update Action = "update"
	Keep   Action = "keep"
)

// Step is a row, with the details that its account will have.
type Step struct {
	Account
	Action   Action
	existing store.User
	// listed is the seating that the row itself gives.
	listed store.Seating
}

// PasswordSource is "file", "generated" or "kept".
func (s Step) PasswordSource() string {
	switch {
	case s.Password != "":
		return "file"
	case s.Action == Create:
		return "generated"
	}
	return "kept"
}

// Plan is what an import would do.
type Plan struct {
	Steps    []Step
	Warnings Notes
	// New and Existing count the accounts.
	New, Existing int
	teacherID     int64
}

// Plan compares the list with a site's accounts. Its error is Notes.
func (l *List) Plan(users []store.User) (*Plan, error) {
	known := make(map[string]store.User, len(users))
	for _, user := range users {
		known[user.UsernameKey] = user
	}
	plan := &Plan{Warnings: slices.Clone(l.Warnings), teacherID: l.teacherID}
	for _, account := range l.Accounts {
		key := store.UsernameKey(account.Username)
		if user, exists := known[key]; exists {
			plan.addExisting(account, user)
			continue
		}
		if account.Role.IsStaff() {
			plan.warn(account, "new_organizer")
		} else if key == auth.AdminUsername {
			return nil, Notes{note(account.Row, "reserved", "Value", account.Username)}
		}
		plan.Steps = append(plan.Steps, Step{Account: account, Action: Create, listed: account.Seating})
		plan.New++
	}
	return plan, nil
}

func (p *Plan) warn(account Account, key string) {
	p.Warnings = append(p.Warnings, note(account.Row, key, "Value", account.Username))
}

func (p *Plan) addExisting(account Account, user store.User) {
	switch {
	case user.Role != access.Contestant && account.Role != user.Role:
		// A contestant's slip must never open a staff account. A teacher's groups are rights, so they stay too.
		p.warn(account, "is_organizer")
		account.Slip, account.Competes, account.Groups, account.Duty = auth.SlipOf(user, ""), false, nil, ""
	case user.Role != account.Role:
		p.warn(account, "not_promoted")
		account.Duty = "" // Anyone may have registered the judge's username.
	case user.Imported:
	case account.Password != "":
		p.warn(account, "taken_over")
	default:
		p.warn(account, "self_registered")
	}
	if user.Disabled {
		p.warn(account, "disabled")
	}
	account.Username, account.Role = user.Username, user.Role
	account.Name, account.Team = cmp.Or(account.Name, user.Name), cmp.Or(account.Team, user.Team)
	account.Organization = cmp.Or(account.Organization, user.Organization)
	step := Step{account, Update, user, account.Seating}
	if step.Seating = account.Or(user.Seating); step.Slip == auth.SlipOf(user, "") && account.Duty == "" && len(account.Groups) == 0 {
		step.Action = Keep
	}
	p.Steps = append(p.Steps, step)
	p.Existing++
}

// Apply carries out all of the plan or nothing, and enters those who compete into a contest, if one is named.
// It returns a slip for each password that it knows.
func (p *Plan) Apply(ctx context.Context, records *store.Store, accounts *auth.Service, contestID string) (slips []auth.Slip, err error) {
	credentials, changes := make([]auth.Credential, len(p.Steps)), make([]store.UserChange, len(p.Steps))
	for i, step := range p.Steps {
		if step.Action == Create && step.Password == "" {
			step.Password = auth.NewPassword()
		}
		if step.Password != "" {
			slips = append(slips, step.Slip)
		}
		credentials[i] = auth.Credential{Password: step.Password, Hash: step.existing.PasswordHash}
		changes[i] = store.UserChange{ID: step.existing.ID, Edit: func(user *store.User) { step.edit(user, credentials[i].Hash) }}
		changes[i].Groups, changes[i].TeacherID, changes[i].Duty = step.Groups, p.teacherID, step.Duty
		if step.Competes || step.Duty != "" {
			changes[i].EnterInto, changes[i].Seating = contestID, step.listed
		}
	}
	if err := accounts.Hash(ctx, credentials); err != nil {
		return nil, err
	}
	return slips, records.ChangeUsers(ctx, changes...)
}

func (s Step) edit(user *store.User, hash string) {
	if s.Action == Create {
		user.Username, user.Role = s.Username, s.Role
	}
	if s.Password != "" {
		user.PasswordHash, user.Imported = hash, true
	}
	user.Name, user.Team, user.Organization, user.Seating = s.Name, s.Team, s.Organization, s.Seating
}
