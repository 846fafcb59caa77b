package contests_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func wantEntrants(t *testing.T, site *sitetest.Site, contestID, want string) {
	t.Helper()
	listed, err := site.Store().ListEntrants(t.Context(), contestID, "", store.Page{Limit: -1})
	sitetest.Must(t, err)
	var got []string
	for _, entrant := range listed {
		got = append(got, fmt.Sprintf("%s (%s)", entrant.Name, entrant.Members))
	}
	if strings.Join(got, "; ") != want {
		t.Fatalf("%s has %q, want %s", contestID, got, want)
	}
}

func importAccounts(admin *sitetest.Client, rows string) {
	admin.Post("/admin/accounts/import", sitetest.Form("text", "username,team,organization\n"+rows, "confirm", "true")).Want(http.StatusOK)
}

func TestSubstitutesBeforeTheStart(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin := site.Organizer()
	site.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	site.Contest("running", sitetest.Times{Start: -time.Hour, End: time.Hour})
	importAccounts(admin, "ann,Owls,\nbo,Owls,\ncy,,\ndi,Reserves,\nel,Reserves,\n")
	for _, id := range []string{"cup", "running"} {
		admin.Post("/admin/contests/"+id+"/entrants", sitetest.Form("team", "Owls")).Redirect()
	}
	for _, step := range [][4]string{
		{"cy", "Owls", "Elsewhere", "Owls (ann, bo)"},
		{"cy", "Owls", "", "Owls (ann, bo, cy)"},
		{"bo", "", "", "Owls (ann, cy)"},
		{"cy", "Reserves", "", "Owls (ann)"},
		{"di", "Owls", "", "Owls (ann, di)"},
		{"ann", "Larks", "", "Larks (ann); Owls (di)"},
		{"di", "Larks", "", "Larks (ann, di)"},
	} {
		user, err := site.Store().UserByName(t.Context(), step[0])
		sitetest.Must(t, err)
		admin.Post(fmt.Sprint("/admin/accounts/", user.ID), sitetest.Form("do", "edit", "team", step[1], "organization", step[2])).Redirect()
		wantEntrants(t, site, "cup", step[3])
	}
	importAccounts(admin, "ann,Reserves,\ndi,Reserves,\nfay,Larks,\n")
	wantEntrants(t, site, "cup", "Larks (fay)")
	importAccounts(admin, "gus,Wrens,\nfay,Wrens,\n")
	wantEntrants(t, site, "cup", "Wrens (fay, gus)")
	wantEntrants(t, site, "running", "Owls (ann, bo)")
}

func TestTeamsOfOneNameAreEnteredApart(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin := site.Organizer()
	site.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	importAccounts(admin, "ann,Team 1,North\nbo,Team 1,North\ncy,Team 1,South\ndi,Team 1,\n")
	const entrants = sitetest.CupAdmin + "/entrants"
	page := admin.Get(entrants).Want(http.StatusOK, ">Team 1<", ">Team 1 · North<", ">Team 1 · South<")
	choices := sitetest.Captures(`<option value="(Team[^"]*)"`, page.Body)
	admin.Post(entrants, sitetest.Form("team", html.UnescapeString(choices[1]))).Redirect()
	wantEntrants(t, site, "cup", "Team 1 (ann, bo)")
	admin.Post(entrants, sitetest.Form("team", html.UnescapeString(choices[0]))).Redirect()
	wantEntrants(t, site, "cup", "Team 1 (ann, bo); Team 1 (di)")
}

func TestEntrantSearchIgnoresCaseAndWidth(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin := site.Organizer()
	site.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	importAccounts(admin, "ann,Élan,\nbo,Совы,\ncy,Owls,Straße\n")
	admin.Post(sitetest.CupAdmin+"/entrants", sitetest.Form("all", "true")).Redirect()
	for search, want := range map[string][]string{"éLAN": {"Élan"}, "СОВ": {"Совы"}, "STRASSE": {"Owls"}, "ＡＮＮ": {"Élan"}, "%": nil} {
		page := admin.Get(sitetest.CupAdmin + "/entrants?q=" + url.QueryEscape(search))
		if got := sitetest.Captures(`class="wrapped">\s*<bdi>([^<]*)`, page.Body); !slices.Equal(got, want) {
			t.Errorf("%s finds %q, want %q", search, got, want)
		}
	}
}
