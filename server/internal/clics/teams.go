package clics

import (
	"context"
	"maps"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// The main scoreboard is that of officialGroup, since the standard has no row without a rank.
	officialGroup   = "official"
	unofficialGroup = "unofficial"
	categoryType    = "category"
	// offBoardTeam has the submissions that count for nobody, since the standard's schema demands a team.
	offBoardTeam = "_off-board"
)

type team struct {
	identified
	Name           string    `json:"name"`
	Label          string    `json:"label"`
	OrganizationID *string   `json:"organization_id"`
	GroupIDs       []string  `json:"group_ids"`
	Hidden         bool      `json:"hidden"`
	Location       *location `json:"location,omitempty"`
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
	Type string `json:"type,omitempty"`
	// category is set if the group is one.
	category string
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

func (v *view) ownTeamID() string { return v.accountTeamID(v.Viewer.User, v.Own) }

// accountTeamID is empty if an account has no team. Either argument may be nil.
func (v *view) accountTeamID(user *store.User, entrant *store.Entrant) string {
	switch {
	case entrant != nil:
		return v.teamID(entrant)
	case v.Contest.IsPractice() && user != nil:
		return idOf(user.Username)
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
	var seats map[string]*location
	if v.SeesSeats() {
		seats = floorPlan(v.Entrants())
	}
	for _, entrant := range v.Entrants() {
		shown := newTeam(v.teamID(entrant), entrant.Name, entrant.Organization)
		if shown.Location = seats[entrant.Seat]; shown.Location != nil {
			shown.Label = entrant.Seat
		}
		if shown.Hidden = entrant.Disqualified; !shown.Hidden {
			shown.GroupIDs = append([]string{entryGroup(entrant.Unofficial)}, imported[entrant.ExternalID]...)
			if entrant.Category != "" && !v.Contest.Archived {
				shown.GroupIDs = append(shown.GroupIDs, categoryID(entrant.Category))
			}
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

func isEntryGroup(id string) bool { return id == officialGroup || id == unofficialGroup }

// categoryID is short enough to be part of the id of its winner's award.
func categoryID(category string) string {
	if idOf(category) == category && keptID.MatchString(groupWinner+category) && !isEntryGroup(category) {
		return category
	}
	return "_" + digestOf(category)
}

// groups has the categories of the entrants that the viewer sees. An imported contest's are among the groups of its feed.
func (v *view) groups(ctx context.Context) ([]group, error) {
	listed := []group{{identified: identified{officialGroup}, Name: "Official"}, {identified: identified{unofficialGroup}, Name: "Unofficial"}}
	categories := map[string]bool{}
	for _, entrant := range v.Entrants() {
		if entrant.Category != "" {
			categories[entrant.Category] = true
		}
	}
	if !v.Contest.Archived {
		for _, name := range slices.Sorted(maps.Keys(categories)) {
			listed = append(listed, group{identified: identified{categoryID(name)}, Name: name, Type: categoryType, category: name})
		}
		return listed, nil
	}
	imported, err := v.service.Store.ArchivedGroups(ctx, v.Contest.ID)
	for _, g := range imported {
		shown := group{identified: identified{idOf(g.ID)}, Name: g.Name, teams: g.Teams}
		if isEntryGroup(g.ID) {
			continue
		} else if categories[g.Name] {
			shown.Type, shown.category = categoryType, g.Name
		}
		listed = append(listed, shown)
	}
	return listed, err
}
