package visibility

import (
	"cmp"
	"context"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// TeacherID is the account whose groups bound what the viewer manages. It is 0 for those who manage all accounts.
func (v Viewer) TeacherID() int64 {
	switch {
	case v.Can(access.ManageAccounts, access.Site()):
		return 0
	case v.Can(access.ManageGroups, access.Site()):
		return v.User.ID
	}
	return -1 // Nobody's.
}

// Groups lists those that the viewer manages.
func (v Viewer) Groups(ctx context.Context) ([]store.Group, error) {
	return v.store.Groups(ctx, v.TeacherID())
}

// Group finds one that the viewer manages.
func (v Viewer) Group(ctx context.Context, id int64) (*store.Group, error) {
	return v.store.Group(ctx, v.TeacherID(), id)
}

// Students lists the accounts that the viewer can group and enter into contests, by username: all for an organizer,
// and for a teacher the contestants in the teacher's groups.
func (v Viewer) Students(ctx context.Context) ([]store.User, error) {
	if v.TeacherID() == 0 {
		return v.store.SearchUsers(ctx, "")
	}
	mates, err := v.store.GroupMates(ctx, v.TeacherID())
	return slices.DeleteFunc(mates, func(user store.User) bool { return user.Role != access.Contestant }), err
}

// Appointable finds an account to which the viewer may give a duty. A teacher cannot give one to someone else's student,
// whose own teacher could then no longer reset the password.
func (v Viewer) Appointable(ctx context.Context, username string) (*store.User, error) {
	user, err := v.store.UserByName(ctx, username)
	switch {
	case err != nil:
		return nil, err
	case user.Disabled:
		return nil, store.ErrNotFound
	case v.TeacherID() == 0 || user.Role == access.Teacher || user.Role == access.Assistant:
		return user, nil
	}
	students, err := v.Students(ctx)
	if !slices.ContainsFunc(students, func(student store.User) bool { return student.ID == user.ID }) {
		return nil, cmp.Or[error](err, store.ErrNotFound)
	}
	return user, nil
}

// ManagedAccounts lists the Students whose details and passwords the viewer may change.
func (v Viewer) ManagedAccounts(ctx context.Context) ([]store.User, error) {
	users, err := v.Students(ctx)
	return slices.DeleteFunc(users, func(user store.User) bool { return !v.Person().Outranks(user.Person()) }), err
}

// ManagedAccount finds one of ManagedAccounts.
func (v Viewer) ManagedAccount(ctx context.Context, id int64) (*store.User, error) {
	if v.TeacherID() == 0 {
		return v.store.UserByID(ctx, id)
	}
	users, err := v.ManagedAccounts(ctx)
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(users, func(user store.User) bool { return user.ID == id }); at >= 0 {
		return &users[at], nil
	}
	return nil, store.ErrNotFound
}
