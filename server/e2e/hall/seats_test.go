package hall_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const (
	settings = sitetest.CupAdmin + "/hall"
	board    = "/contests/cup/scoreboard"
)

var form = sitetest.Form

func entrantID(t *testing.T, site *sitetest.Site, contestID, username string) int64 {
	entrant, err := site.Store().EntrantOf(t.Context(), contestID, site.AccountID(username))
	sitetest.Must(t, err)
	return entrant.ID
}

func TestSeatsAndCategoriesComeFromTheListAndFilterTheBoard(t *testing.T) {
	sitetest.Slow(t, "waits for paced updates")
	t.Parallel()
	cup := sitetest.NewCup(t)
	const list = "用户名,队名,座位号,组别\nada,,A1,女队 & =new\nbob,,B2,Open\ncy,Owls,,\ndi,Owls,C3,Open\n"
	imports := func(text, contest string) *sitetest.Response {
		return cup.Admin.Post("/admin/accounts/import", form("text", text, "contest", contest, "confirm", "true"))
	}
	imports(list+"ed,,"+strings.Repeat("9", 31)+",\n", "cup").Want(http.StatusBadRequest, "at most 30 characters")
	cup.Admin.Post("/admin/accounts/import", form("text", list+"ed,Owls,C4,\n")).Want(http.StatusOK, "another seat or category")
	imports(list, "cup").Want(http.StatusOK)
	cup.TryThrice()
	cup.Admin.Get(settings).Want(http.StatusOK, `value="A1"`, `value="C3"`)
	cup.Ada.Get("/contests/cup").Want(http.StatusOK, "A1")

	girls := "?category=" + url.QueryEscape("女队 & =new")
	links := html.UnescapeString(cup.Ada.Get(board+girls).Want(http.StatusOK, "1 entrant matches").Body)
	for _, path := range []string{"", "/projector", ".csv", ".html"} {
		cup.Visitor().Get(board+path+girls).Want(http.StatusOK, "ada", "女队").Lacks("bob", "Owls", "A1")
		cup.Visitor().Get(board+path).Want(http.StatusOK, "ada", "bob", "Owls")
		if path != "" && !strings.Contains(links, board+path+girls) {
			t.Errorf("the link to %s drops the category", path)
		}
	}
	cup.Visitor().Get(board+".csv"+girls).Want(http.StatusOK, ",Category\r\n1,ada,")
	cup.Visitor().Get(board+"?category=Nobody").Want(http.StatusOK, "0 entrants match")
	events := html.UnescapeString(sitetest.Captures(`data-live="([^"]+)"`, cup.Visitor().Get(board+"/projector"+girls).Body)[0])
	projector := cup.Visitor().Updates(events)
	projector.Next().Want(http.StatusOK, "ada").Lacks("bob")

	bob := fmt.Sprint("category.", entrantID(t, cup.Site, "cup", "bob"))
	cup.Admin.Post(settings, form(bob, " 女队  & =new", "seen", bob+"=Open")).Redirect()
	projector.Next().Want(http.StatusOK, "bob")
	cup.Admin.Post(settings, form(bob, "Guests", "seen", bob+"=Open")).Want(http.StatusConflict)
	cup.Admin.Post(settings, form(bob, strings.Repeat("x", 201))).Want(http.StatusBadRequest, strings.Repeat("x", 201))
	cup.Ada.Post(settings, form(bob, "Guests")).Want(http.StatusForbidden)

	// An account's seat follows it until a contest starts, and a new name loses nothing.
	next := cup.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	imports("username\nada\nbob\n", next.ID).Want(http.StatusOK)
	cup.Admin.Post("/admin/contests/next/hall", form(fmt.Sprint("seat.", entrantID(t, cup.Site, "next", "bob")), "Z9")).Redirect()
	cup.Admin.Post(fmt.Sprint("/admin/accounts/", cup.AccountID("bob")), form("do", "edit", "name", "Robert")).Redirect()
	cup.Admin.Post(fmt.Sprint("/admin/accounts/", cup.AccountID("ada")), form("do", "edit", "seat", "D4")).Redirect()
	cup.Admin.Get("/admin/contests/next/hall").Want(http.StatusOK, `value="D4"`, `value="Z9"`, "Robert", "女队")
	cup.Admin.Get(settings).Want(http.StatusOK, `value="A1"`, `value="B2"`)
	imports("username,seat\nada,E5\n", "cup").Want(http.StatusOK)
	cup.Admin.Get(settings).Want(http.StatusOK, `value="E5"`)
	cup.Finalize()
	cup.Admin.Post(settings, form(bob, "Guests")).Want(http.StatusConflict)
}

func TestAColourNeedsAName(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	cup.Judged(cup.Record, "ada", "word-game", time.Minute, judge.Accepted)
	colour := func(rgb, name string, more ...string) *sitetest.Response {
		return cup.Admin.Post(settings, form(append(more, "rgb.word-game", rgb, "colour.word-game", name)...))
	}
	colour("#ff0000", "").Want(http.StatusBadRequest, "needs a name")
	colour(`red" onload="x`, "Red").Want(http.StatusBadRequest)
	cup.Ada.Get(board).Lacks("swatch")
	colour("#E02020", "<Cherry>").Redirect()
	cup.Admin.Post(sitetest.CupAdmin+"/problems", form("problem", sitetest.StoneGame())).Redirect()
	colour("#000000", "Black", "seen", "rgb.word-game=%23000000&colour.word-game=").Want(http.StatusConflict)
	colour("#e02020", "<Cherry>", "suggest", "true").Redirect()
	for _, path := range []string{"/contests/cup", "/contests/cup/booklet", board, board + "/projector", board + ".html"} {
		cup.Ada.Get(path).Want(http.StatusOK, `fill="#e02020"`, "&lt;Cherry&gt;", "Blue")
	}
	colour("#e02020", "").Redirect()
	cup.Ada.Get(board).Want(http.StatusOK, "Blue").Lacks("#e02020")
}
