package manage

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type groupsPage struct {
	Groups      kit.Paged[store.Group]
	Name, Error string
}

func ShowGroups(r *kit.Request) error { return renderGroups(r, "", nil) }

func renderGroups(r *kit.Request, name string, failure error) error {
	groups, err := r.Viewer.Groups(r.Ctx)
	if err != nil {
		return err
	}
	status, message := r.Explain(failure)
	return r.Render(status, "admin_groups", groupsPage{kit.PageOf(r, groups), name, message})
}

func groupPath(group *store.Group) string { return fmt.Sprint("/admin/groups/", group.ID) }

func readGroupName(posted kit.Form) (string, error) {
	names := accountlist.GroupsIn(posted.Get("name"))
	if len(names) != 1 || !accountlist.NamesFit(names...) {
		return "", refusal.New(http.StatusBadRequest, "groups.error.name", "Max", accountlist.MaxNameLength)
	}
	return names[0], nil
}

func CreateGroup(r *kit.Request, posted kit.Form) error {
	var group *store.Group
	name, err := readGroupName(posted)
	if err == nil {
		group, err = r.Store.CreateGroup(r.Ctx, name, r.Viewer.TeacherID())
	}
	if err != nil {
		return renderGroups(r, posted.Get("name"), err)
	}
	r.Audit("group.create", "name", name)
	return r.Redirect(groupPath(group))
}

type groupPage struct {
	*store.Group
	Accounts kit.Paged[groupMember]
	Form     url.Values
	Error    string
}

type groupMember struct {
	store.User
	// Managed tells that the viewer may open the account, and Removable that the viewer may take it out of the group.
	Managed, Removable bool
}

func FindGroup(r *kit.Request) (*store.Group, error) { return r.Viewer.Group(r.Ctx, r.Number("id")) }

func ShowGroup(r *kit.Request, group *store.Group) error { return renderGroup(r, group, nil, nil) }

func renderGroup(r *kit.Request, group *store.Group, sent url.Values, failure error) error {
	users, err := r.Store.GroupMembers(r.Ctx, group.ID)
	if err != nil {
		return err
	}
	members := make([]groupMember, len(users))
	for i, user := range users {
		members[i] = groupMember{user, r.Viewer.Person().Outranks(user.Person()), r.Viewer.TeacherID() == 0 || !user.Role.IsStaff()}
	}
	status, message := r.Explain(failure)
	return r.Render(status, "admin_group", groupPage{group, kit.PageOf(r, members), sent, message})
}

// ChangeGroup does what the form's button says: add, remove, rename or delete.
func ChangeGroup(r *kit.Request, group *store.Group) error {
	posted, err := r.ReadForm(contestFormBytes)
	next := groupPath(group)
	switch {
	case err != nil:
	case posted.Has("remove"):
		err = removeFromGroup(r, group, posted)
	case posted.Get("do") == "add":
		err = addToGroup(r, group, posted)
	case posted.Get("do") == "rename":
		err = renameGroup(r, group, posted)
	case posted.Get("do") == "delete":
		next = "/admin/groups"
		r.Audit("group.delete", "name", group.Name)
		if err = r.Confirm(posted, "confirm.delete_group", "Name", group.Name); err == nil {
			err = r.Store.DeleteGroup(r.Ctx, group.ID)
		}
	default:
		err = refusal.New(http.StatusBadRequest, "error.form")
	}
	if err != nil {
		return renderGroup(r, group, posted.Values, err)
	}
	return r.Redirect(next)
}

// addToGroup takes only the viewer's students, or a teacher could adopt any account and then reset its password.
func addToGroup(r *kit.Request, group *store.Group, posted kit.Form) error {
	students, err := r.Viewer.Students(r.Ctx)
	if err != nil {
		return err
	}
	chosen, unknown := contest.UsersNamed(slices.DeleteFunc(students, store.User.IsAnonymous), posted.Get("usernames"))
	if unknown != "" {
		return refusal.New(http.StatusBadRequest, "groups.error.usernames", "Names", unknown)
	}
	r.Audit("group.add", "name", group.Name, "accounts", len(chosen))
	return r.Store.AddToGroup(r.Ctx, group.ID, chosen)
}

func removeFromGroup(r *kit.Request, group *store.Group, posted kit.Form) error {
	students, err := r.Viewer.Students(r.Ctx)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(students, func(user store.User) bool { return fmt.Sprint(user.ID) == posted.Get("remove") })
	if at < 0 {
		return store.ErrNotFound
	}
	if err := r.Confirm(posted, "confirm.remove_member", "Username", students[at].Username, "Name", group.Name); err != nil {
		return err
	}
	r.Audit("group.remove", "name", group.Name, "Username", students[at].Username)
	return r.Store.RemoveFromGroup(r.Ctx, group.ID, students[at].ID)
}

func renameGroup(r *kit.Request, group *store.Group, posted kit.Form) error {
	name, err := readGroupName(posted)
	if err != nil {
		return err
	}
	r.Audit("group.rename", "from", group.Name, "name", name)
	return r.Store.RenameGroup(r.Ctx, group.ID, name)
}
