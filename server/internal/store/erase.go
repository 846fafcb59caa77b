package store

import (
	"context"
	"encoding/json"
	"net/http"
	"path"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

var (
	ErrCompeted  = refusal.New(http.StatusConflict, "erase.error.competed").Saying("the account has competed, and can only be anonymised")
	ErrAnonymous = refusal.New(http.StatusConflict, "erase.error.anonymous").Saying("the account is anonymised, and cannot be changed")
)

// These, with an account's id, stand in for the person. Nobody can register a username with a tilde.
const (
	anonymousPrefix = "anonymous~"
	deletedPrefix   = "deleted~"
)

// IsAnonymous reports whether the account has been anonymised.
func (u User) IsAnonymous() bool { return strings.HasPrefix(u.Username, anonymousPrefix) }

// AnonymousName is the username that anonymising gives the account.
func (u User) AnonymousName() string { return anonymousPrefix + strconv.FormatInt(u.ID, 10) }

// DeletedName is what the audit log calls the account once it is deleted.
func (u User) DeletedName() string { return deletedPrefix + strconv.FormatInt(u.ID, 10) }

const entrantsOfUser = "SELECT entrant_id FROM members WHERE user_id = @user "

// HasCompeted reports whether an account has submitted or written a message, belongs to an entrant that has submitted,
// or is part of a final result.
func (s *Store) HasCompeted(ctx context.Context, userID int64) (bool, error) {
	return hasCompeted(s.read(ctx), userID)
}

func hasCompeted(db *gorm.DB, userID int64) (bool, error) {
	return scan[bool](db.Raw(`SELECT EXISTS (SELECT 1 FROM submissions WHERE user_id = @user )
		OR EXISTS (SELECT 1 FROM submissions WHERE entrant_id IN (`+entrantsOfUser+`))
		OR EXISTS (SELECT 1 FROM clarifications WHERE contest_id IN (SELECT id FROM contests) AND user_id = @user )
		OR EXISTS (SELECT 1 FROM members JOIN contests ON id = contest_id WHERE user_id = @user AND finalized_at NOT NULL)`,
		map[string]any{"user": userID}))
}

// DeleteUser removes an account that has never competed, with its entries and every mention of the person.
func (s *Store) DeleteUser(ctx context.Context, id int64) error {
	return s.erase(ctx, id, User.DeletedName, func(tx *gorm.DB, user *User, _ *mentions) error {
		if competed, err := hasCompeted(tx, id); err != nil {
			return err
		} else if competed {
			return ErrCompeted
		}
		if err := withdraw(tx, id, "SELECT id FROM contests"); err != nil {
			return err
		}
		// No trigger marks a deleted account.
		if err := tx.Exec("INSERT INTO change_marks VALUES (?, 'accounts', 0)", PracticeID).Error; err != nil {
			return err
		}
		return tx.Delete(user).Error
	})
}

// AnonymiseUser closes an account for good, and puts its AnonymousName in the place of the person. Its results stay,
// in final contests too. It leaves the contests that have not started.
func (s *Store) AnonymiseUser(ctx context.Context, id int64) error {
	return s.erase(ctx, id, User.AnonymousName, func(tx *gorm.DB, user *User, person *mentions) error {
		name := user.AnonymousName()
		err := tx.Select("*").Updates(&User{
			ID: id, Username: name, UsernameKey: name, Role: access.Contestant, Disabled: true, CreatedAt: user.CreatedAt,
		}).Error
		if err == nil {
			err = withdraw(tx, id, upcomingContests, tx.NowFunc())
		}
		for i := 0; err == nil && i < len(person.entrants); i++ {
			err = tx.Exec("UPDATE entrants SET name = ?, organization = '', seat = '' WHERE id = ?", name, person.entrants[i].ID).Error
		}
		if err == nil {
			err = tx.Exec("DELETE FROM hack_consents WHERE user_id = ?", id).Error
		}
		if err == nil {
			err = forgetFileNames(tx, id)
		}
		if err == nil { // A teacher's comment may well name the student.
			err = tx.Exec("UPDATE submissions SET comment = '', commented_at = NULL WHERE user_id = ? AND commented_at NOT NULL", id).Error
		}
		if err == nil {
			err = renameAuthor(tx, user.Username, name)
		}
		return err
	})
}

// erase does what deleting and anonymising share, and then the rest, all or nothing.
func (s *Store) erase(ctx context.Context, id int64, standIn func(User) string, rest func(*gorm.DB, *User, *mentions) error) error {
	return s.keepingAnOrganizer(ctx, func(tx *gorm.DB) error {
		user, err := one[User](tx.Where("id = ?", id))
		if err != nil {
			return err
		} else if user.IsAnonymous() {
			return ErrAnonymous
		}
		person, err := mentionsOf(tx, user, standIn(*user))
		if err == nil {
			err = person.replaceAll(tx)
		}
		if err == nil {
			err = tx.Where("user_id = ?", id).Delete(&session{}).Error
		}
		if err == nil {
			err = tx.Where("user_id = ?", id).Delete(&Token{}).Error
		}
		if err == nil {
			err = dropGrants(tx, id)
		}
		if err != nil {
			return err
		}
		return rest(tx, user, person)
	})
}

// withdraw takes an account out of the contests that a query selects, and removes the entrants that it leaves empty.
func withdraw(tx *gorm.DB, userID int64, contests string, arguments ...any) error {
	left, err := scan[[]int64](tx.Raw("DELETE FROM members WHERE contest_id IN ("+contests+") AND user_id = ? RETURNING entrant_id",
		append(arguments, userID)...))
	if err != nil {
		return err
	}
	return tx.Exec("DELETE FROM entrants WHERE id IN ? AND NOT EXISTS (SELECT 1 FROM members WHERE entrant_id = entrants.id)", left).Error
}

// forgetFileNames renames an account's files, which people often name after themselves. Judging does not use the names.
// It also marks each submission as changed, since in practice the API names a submission's team by the username.
func forgetFileNames(tx *gorm.DB, userID int64) error {
	submissions, err := all[Submission](tx.Select("id, file_name").Where("user_id = ?", userID))
	for i := 0; err == nil && i < len(submissions); i++ {
		err = tx.Model(&submissions[i]).Update("file_name", "main"+path.Ext(submissions[i].FileName)).Error
	}
	return err
}

// renameAuthor changes the username that hardening has noted beside a submission, in JSON.
func renameAuthor(tx *gorm.DB, old, name string) error {
	field := func(name string) string {
		quoted, _ := json.Marshal(name) // A string always encodes.
		return `"author":` + string(quoted)
	}
	for table, column := range map[string]string{"tasks": "result", "findings": "summary"} {
		text := "CAST(" + column + " AS TEXT)"
		err := tx.Exec("UPDATE "+table+" SET "+column+" = CAST(replace("+text+", ?, ?) AS BLOB) WHERE instr("+text+", ?)",
			field(old), field(name), field(old)).Error
		if err != nil {
			return err
		}
	}
	return nil
}
