package contests_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestCorrectedAccountsReachOnlyContestsThatHaveNotStarted(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, ann := site.Organizer(), site.Contestant("ann")
	site.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	site.Contest("running", sitetest.Times{Start: -time.Hour, End: time.Hour})
	importList := func(rows string) {
		admin.Post("/admin/accounts/import", sitetest.Form("text", "username,name,team\n"+rows, "contest", "cup", "confirm", "true")).Want(http.StatusOK)
	}
	entrants := func(contestID string) (listing string, listed []store.ListedEntrant) {
		listed, err := site.Store().ListEntrants(t.Context(), contestID, "", store.Page{Limit: -1})
		if err != nil {
			t.Fatal(err)
		}
		for _, entrant := range listed {
			listing += fmt.Sprintf("%s (%s) %t; ", entrant.Name, entrant.Members, entrant.Unofficial)
		}
		return listing, listed
	}
	importList("ann,Anm,\nbo,,Owls\ncy,,Owls\ndi,,Larks\n")
	admin.Post("/admin/contests/running/entrants", sitetest.Form("all", "true")).Redirect()
	running, _ := entrants("running")
	_, listed := entrants("cup")
	admin.Post(fmt.Sprint(sitetest.CupAdmin, "/entrants/", listed[0].ID), sitetest.Form("action", "unofficial")).Redirect()
	ann.Post(sitetest.CupHome+"/questions", sitetest.Form("text", "Which room?")).Redirect()
	admin.Post(sitetest.CupAdmin+"/questions/1/answer", sitetest.Form("text", "The attic.")).Redirect()

	importList("ann,Ann,\nbo,,Owls\ncy,,Larks\ndi,Di,Larks\n")
	if got, _ := entrants("cup"); got != "Ann (ann) true; Larks (cy, di) false; Owls (bo) false; " {
		t.Errorf("the upcoming contest has %s", got)
	}
	if got, _ := entrants("running"); got != running {
		t.Errorf("the running contest has %s, want %s", got, running)
	}
	ann.Get(sitetest.CupHome+"/questions").Want(http.StatusOK, "Which room?", "The attic.")
}

func TestReceiptOfAnOutsiderAfterAnExtension(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, bob := site.Organizer(), site.Contestant("bob")
	site.Contest("cup", sitetest.Times{Start: -time.Hour, End: -time.Minute}, "word-game")
	late := submitToCup(bob).Redirect()
	admin.Post(sitetest.CupAdmin+"/extend", sitetest.Form("minutes", "30")).Redirect()
	bob.Get(late).Want(http.StatusOK, `data-standing="outsider"`, "submit again")
	admin.Get(submitToCup(admin).Redirect()).Want(http.StatusOK, `data-standing="organizer"`)
}
