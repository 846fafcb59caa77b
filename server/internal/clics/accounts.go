package clics

import (
	"context"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type account struct {
	identified
	Username string `json:"username"`
	Name     string `json:"name,omitempty"`
	// Type is null for a contestant who has not entered.
	Type   *string `json:"type"`
	TeamID *string `json:"team_id"`
}

// account describes a user, whose entrant may be nil.
func (v *view) account(user *store.User, entrant *store.Entrant) account {
	shown := account{identified: identified{idOf(user.Username)}, Username: user.Username, Name: user.Name, TeamID: orNull(v.accountTeamID(user, entrant))}
	switch person, scope := user.Person(), access.Contest(v.Contest.ID); {
	case person.Can(access.ManageContest, scope):
		shown.Type = new("admin")
	case person.Can(access.Rejudge, scope):
		shown.Type = new("judge")
	case person.DutyIn(v.Contest.ID) != "":
		shown.Type = new("staff")
	case shown.TeamID != nil:
		shown.Type = new("team")
	}
	return shown
}

func (v *view) accounts(ctx context.Context) (listed []account, err error) {
	known, err := v.Participants(ctx)
	for i := range known {
		listed = append(listed, v.account(&known[i].User, v.Entrant(known[i].EntrantID)))
	}
	return listed, err
}

func showAccount(r *request) error {
	return r.reply(http.StatusOK, r.view.account(r.viewer.User, r.view.Own))
}
