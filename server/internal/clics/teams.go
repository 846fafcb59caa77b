package clics

import (
	"context"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// The main scoreboard is that of officialGroup, since the standard has no row without a rank.
	officialGroup   = "official"
	unofficialGroup = "unofficial"
	// offBoardTeam has the submissions that count for nobody, since the standard's schema demands a team.
	offBoardTeam = "_off-board"
)

type team struct {
	identified
	Name           string   `json:"name"`
	Label          string   `json:"label"`
	OrganizationID *string  `json:"organization_id"`
	GroupIDs       []string `json:"group_ids"`
	Hidden         bool     `json:"hidden"`
	organization   string
}

type organization struct {
	identified
	Name       string `json:"name"`
	FormalName string `json:"formal_name"`
}

type group struct {
	identified
	Name string `json:"name"`
	// teams is set for a group of an imported contest.
	teams []string
}

// teamID goes by the username in practice, so that an account has it before its first submission.
func (v *view) teamID(entrant *store.Entrant) string {
	switch {
	case v.Contest.IsPractice():
		return idOf(entrant.Name)
	case v.Contest.Archived:
		return importedID(entrant.ExternalID, entrant.ID)
	}
	return number(entrant.ID)
}

func (v *view) ownTeamID() string {
	switch {
	case v.Own != nil:
		return v.teamID(v.Own)
	case v.Contest.IsPractice() && v.Viewer.User != nil:
		return idOf(v.Viewer.User.Username)
	}
	return ""
}

func entryGroup(unofficial bool) string {
	if unofficial {
		return unofficialGroup
	}
	return officialGroup
}

func newTeam(id, name, organization string) team {
	shown := team{identified: identified{id}, Name: name, Label: id, GroupIDs: []string{}, organization: organization}
	if organization != "" {
		shown.OrganizationID = new(idOf(organization))
	}
	return shown
}

func (v *view) teams(ctx context.Context) (listed []team, err error) {
	groups, err := v.groups(ctx)
	if err != nil {
		return nil, err
	}
	imported, entered := map[string][]string{}, map[string]bool{}
	for _, g := range groups {
		for _, member := range g.teams {
			imported[member] = append(imported[member], g.ID)
		}
	}
	for _, entrant := range v.Entrants() {
		shown := newTeam(v.teamID(entrant), entrant.Name, entrant.Organization)
		if shown.Hidden = entrant.Disqualified; !shown.Hidden {
			shown.GroupIDs = append([]string{entryGroup(entrant.Unofficial)}, imported[entrant.ExternalID]...)
		}
		listed, entered[shown.ID] = append(listed, shown), true
	}
	if v.OffBoard {
		listed = append(listed, newTeam(offBoardTeam, "Off the board", ""))
		listed[len(listed)-1].Hidden = true
	}
	if !v.Contest.IsPractice() {
		return listed, nil
	}
	accounts, err := v.Viewer.Accounts(ctx)
	for _, user := range accounts {
		if id := idOf(user.Username); !entered[id] {
			listed = append(listed, newTeam(id, user.Username, user.Organization))
		}
	}
	return listed, err
}

func (v *view) organizations(ctx context.Context) (listed []organization, err error) {
	teams, err := v.teams(ctx)
	seen := map[string]bool{"": true}
	for _, member := range teams {
		if name := member.organization; !seen[name] {
			listed, seen[name] = append(listed, organization{identified{*member.OrganizationID}, name, name}), true
		}
	}
	return listed, err
}

func (v *view) groups(ctx context.Context) ([]group, error) {
	listed := []group{{identified{officialGroup}, "Official", nil}, {identified{unofficialGroup}, "Unofficial", nil}}
	if !v.Contest.Archived {
		return listed, nil
	}
	imported, err := v.service.Store.ArchivedGroups(ctx, v.Contest.ID)
	for _, g := range imported {
		if !slices.Contains([]string{officialGroup, unofficialGroup}, g.ID) {
			listed = append(listed, group{identified{idOf(g.ID)}, g.Name, g.Teams})
		}
	}
	return listed, err
}
