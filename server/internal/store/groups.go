package store

import (
	"context"
	"errors"
	"net/http"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

var ErrGroupExists = refusal.New(http.StatusConflict, "groups.error.taken").Saying("a group has this name already")

// Group is a set of accounts, such as a class. The teachers among its members teach it.
type Group struct {
	ID            int64
	Name, NameKey string
	Members       int `gorm:"->"`
}

func (Group) TableName() string { return "user_groups" }

// inGroupsOf selects the accounts that share a group with the one whose id is its argument.
const inGroupsOf = "SELECT user_id FROM group_members WHERE group_id IN (SELECT group_id FROM group_members WHERE user_id = ?)"

func groupsOf(db *gorm.DB, memberID int64) *gorm.DB {
	query := db.Select("*, (SELECT COUNT(*) FROM group_members WHERE group_id = user_groups.id) AS members")
	if memberID == 0 {
		return query
	}
	return query.Where("id IN (SELECT group_id FROM group_members WHERE user_id = ?)", memberID)
}

// Groups lists an account's groups by name, or all groups if the id is 0.
func (s *Store) Groups(ctx context.Context, memberID int64) ([]Group, error) {
	return all[Group](groupsOf(s.read(ctx), memberID).Order("name_key"))
}

// Group finds one of those that Groups lists.
func (s *Store) Group(ctx context.Context, memberID, id int64) (*Group, error) {
	return one[Group](groupsOf(s.read(ctx), memberID).Where("id = ?", id))
}

// GroupMembers lists the accounts in any of the groups by username.
func (s *Store) GroupMembers(ctx context.Context, groupIDs ...int64) ([]User, error) {
	return all[User](withGrants(s.read(ctx)).Where("id IN (SELECT user_id FROM group_members WHERE group_id IN ?)", groupIDs).Order("username_key"))
}

// GroupMates lists the accounts that share a group with one, by username.
func (s *Store) GroupMates(ctx context.Context, userID int64) ([]User, error) {
	return all[User](withGrants(s.read(ctx)).Where("id IN ("+inGroupsOf+")", userID).Order("username_key"))
}

// GroupNames returns the names of the accounts' groups, by account.
func (s *Store) GroupNames(ctx context.Context, groups []Group) (map[int64][]string, error) {
	ids, names := make([]int64, len(groups)), map[int64][]string{}
	for i, group := range groups {
		ids[i] = group.ID
	}
	type membership struct {
		UserID int64
		Name   string
	}
	memberships, err := scan[[]membership](s.read(ctx).Raw(
		"SELECT user_id, name FROM group_members JOIN user_groups ON id = group_id WHERE group_id IN ? ORDER BY name_key", ids))
	for _, each := range memberships {
		names[each.UserID] = append(names[each.UserID], each.Name)
	}
	return names, err
}

// CreateGroup adds a group with its teacher, or without one if the id is 0.
func (s *Store) CreateGroup(ctx context.Context, name string, teacherID int64) (group *Group, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		group, err = createGroup(tx, name, teacherID)
		return err
	})
	return group, err
}

func createGroup(tx *gorm.DB, name string, teacherID int64) (*Group, error) {
	group := &Group{Name: name, NameKey: UsernameKey(name)}
	if err := tx.Create(group).Error; err != nil || teacherID == 0 {
		return group, ifDuplicate(err, ErrGroupExists)
	}
	return group, addMember(tx, group.ID, teacherID)
}

func (s *Store) RenameGroup(ctx context.Context, id int64, name string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return ifDuplicate(tx.Model(&Group{ID: id}).Updates(Group{Name: name, NameKey: UsernameKey(name)}).Error, ErrGroupExists)
	})
}

// DeleteGroup keeps the accounts, and the contests that they have entered.
func (s *Store) DeleteGroup(ctx context.Context, id int64) error {
	return s.exec(ctx, "DELETE FROM user_groups WHERE id = ?", id)
}

func (s *Store) AddToGroup(ctx context.Context, groupID int64, users []User) error {
	return s.write(ctx, func(tx *gorm.DB) (err error) {
		for i := 0; err == nil && i < len(users); i++ {
			err = addMember(tx, groupID, users[i].ID)
		}
		return err
	})
}

func (s *Store) RemoveFromGroup(ctx context.Context, groupID, userID int64) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Exec("DELETE FROM group_members WHERE group_id = ? AND user_id = ?", groupID, userID).Error; err != nil {
			return err
		}
		return leaveHomework(tx, userID, unendedHomework(tx, groupID))
	})
}

func addMember(tx *gorm.DB, groupID, userID int64) error {
	added := tx.Exec("INSERT OR IGNORE INTO group_members (group_id, user_id) VALUES (?, ?)", groupID, userID)
	if added.RowsAffected == 0 {
		return added.Error
	}
	return joinHomework(tx, groupID, userID)
}

// joinGroup puts an account into the group with a name, which is made if need be. With a teacher, it must be the teacher's.
func joinGroup(tx *gorm.DB, name string, teacherID, userID int64) error {
	group, err := one[Group](groupsOf(tx, teacherID).Select("id").Where("name_key = ?", UsernameKey(name)))
	if errors.Is(err, ErrNotFound) {
		group, err = createGroup(tx, name, teacherID)
	}
	if err != nil {
		return err
	}
	return addMember(tx, group.ID, userID)
}
