package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/templates"
)

// ImportedAccount is what became, or would become, of a row.
type ImportedAccount struct {
	Username, Name, Team, Organization, Role string
	// Action is "create", "update" or "keep". PasswordSource is "file", "generated" or "kept".
	Action, PasswordSource string
	// GeneratedPassword is stored nowhere. A dry run has none.
	GeneratedPassword string
	// Groups are those that the row adds the account to, joined by "; ".
	Groups string
}

// ImportAccounts imports an .xlsx, CSV, TSV or accounts.tsv file into a site, whose server may be running. A file with a
// fault changes nothing.
func ImportAccounts(ctx context.Context, path string, options ImportOptions) (imported []ImportedAccount, warnings []string, err error) {
	messages, err := locale.Load(templates.Files)
	if err != nil {
		return nil, nil, err
	}
	plan, err := planAccounts(ctx, path, options)
	if faults, refused := errors.AsType[accountlist.Notes](err); refused {
		return nil, nil, fmt.Errorf("%s: nothing was imported\n%s", path, strings.Join(faults.In(messages.Match("en")), "\n"))
	} else if err != nil {
		return nil, nil, err
	}
	passwords := map[string]string{}
	if !options.DryRun {
		err = withAccounts(ctx, options.DataDir, func(records *store.Store, accounts *auth.Service) error {
			slips, err := plan.Apply(ctx, records, accounts, "")
			for _, slip := range slips {
				passwords[slip.Username] = slip.Password
			}
			return err
		})
	}
	if err != nil {
		return nil, nil, err
	}
	for _, step := range plan.Steps {
		account := ImportedAccount{
			Username: step.Username, Name: step.Name, Team: step.Team, Organization: step.Organization,
			Role: string(step.Role), Action: string(step.Action), PasswordSource: step.PasswordSource(), Groups: strings.Join(step.Groups, "; "),
		}
		if step.Password == "" {
			account.GeneratedPassword = passwords[step.Username]
		}
		imported = append(imported, account)
	}
	return imported, plan.Warnings.In(messages.Match("en")), nil
}

func planAccounts(ctx context.Context, path string, options ImportOptions) (*accountlist.Plan, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, accountlist.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	encoding, err := options.encoding(ctx)
	if err != nil {
		return nil, err
	}
	content, guesses, err := accountlist.Decode(raw, encoding)
	if err != nil {
		return nil, err
	}
	list, err := accountlist.Parse(content)
	if err != nil {
		return nil, err
	}
	list.Warnings = append(guesses, list.Warnings...)
	var users []store.User
	if hasSite(options.DataDir) {
		err = options.withStore(ctx, func(_ datadir.Dir, records *store.Store) error {
			users, err = records.SearchUsers(ctx, "")
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	return list.Plan(users)
}

// ResetPassword gives an account a new password, enables it, and ends its sessions. It can also make it an organizer.
func ResetPassword(ctx context.Context, dataDir, username string, organizer bool) (password string, err error) {
	if _, err := existingSite(dataDir); err != nil {
		return "", err
	}
	password = auth.NewPassword()
	return password, withAccounts(ctx, dataDir, func(records *store.Store, accounts *auth.Service) error {
		user, err := records.UserByName(ctx, username)
		if errors.Is(err, store.ErrNotFound) {
			return unknownAccount(ctx, records, username)
		} else if err != nil {
			return err
		}
		credentials := []auth.Credential{{Password: password}}
		if err := accounts.Hash(ctx, credentials); err != nil {
			return err
		}
		return records.ChangeUsers(ctx, store.UserChange{ID: user.ID, Edit: func(user *store.User) {
			user.PasswordHash, user.Disabled = credentials[0].Hash, false
			if organizer {
				user.Role = access.Organizer
			}
		}})
	})
}

func unknownAccount(ctx context.Context, records *store.Store, username string) error {
	users, err := records.SearchUsers(ctx, "")
	var organizers []string
	for _, user := range users {
		if user.Role.Can(access.ManageAccounts, access.Site()) {
			organizers = append(organizers, user.Username)
		}
	}
	return errors.Join(fmt.Errorf("there is no account %q; the organizers are %q", username, organizers), err)
}

func withAccounts(ctx context.Context, dataDir string, work func(*store.Store, *auth.Service) error) error {
	return withStore(ctx, dataDir, func(_ datadir.Dir, records *store.Store) error {
		accounts, err := auth.New(ctx, records)
		if err != nil {
			return err
		}
		return work(records, accounts)
	})
}
