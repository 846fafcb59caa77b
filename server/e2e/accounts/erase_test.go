package accounts_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func accountPath(t *testing.T, site *sitetest.Site, username string) string {
	user, err := site.Store().UserByName(t.Context(), username)
	sitetest.Must(t, err)
	return fmt.Sprint("/admin/accounts/", user.ID)
}

// wantNoTrace looks for some words in every value of the database.
func wantNoTrace(t *testing.T, site *sitetest.Site, words ...string) {
	t.Helper()
	columns := sitetest.AskDatabase[string](t, site, `SELECT group_concat(tables.name || '.' || columns.name, ' ')
		FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'`)
	for column := range strings.FieldsSeq(columns) {
		table, name, _ := strings.Cut(column, ".")
		values := sitetest.AskDatabase[string](t, site, fmt.Sprintf(`SELECT COALESCE(group_concat(CAST(%q AS TEXT)), '') FROM %q`, name, table))
		for _, word := range words {
			if strings.Contains(strings.ToLower(values), strings.ToLower(word)) {
				t.Errorf("%s still holds %q: %.300s", column, word, values)
			}
		}
	}
}

func TestAnonymisingKeepsResultsAndNothingOfThePerson(t *testing.T) {
	cup := sitetest.NewCup(t)
	admin, zoe := cup.Admin, cup.Contestant("zquist")
	account, traces := accountPath(t, cup.Site, "zquist"), []string{"zquist", "Zoë Quarles", "周小雨", "Xenon College"}
	edit := func(name string) {
		admin.Post(account, sitetest.Form("do", "edit", "name", name, "organization", "Xenon College")).Redirect()
	}
	edit("Zoë Quarles")
	cup.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	for _, id := range []string{"cup", "next"} {
		admin.Post("/admin/contests/"+id+"/entrants", sitetest.Form("usernames", "ada zquist")).Redirect()
	}
	edit("周小雨")
	solved := cup.Judged(cup.Record, "zquist", "word-game", 10*time.Minute, judge.Accepted)
	cup.Judged(cup.Record, "ada", "word-game", 20*time.Minute, judge.Accepted)
	cup.Judged(sitetest.PracticeOf(), "zquist", "word-game", time.Minute, judge.Accepted)
	zoe.Post(sitetest.CupHome+"/questions", sitetest.Form("text", "ZOË QUARLES here (zquist). 我是周小雨。")).Redirect()
	admin.Post(sitetest.CupAdmin+"/questions/1/answer", sitetest.Form("text", "Yes, zquist.")).Redirect()
	for _, action := range []string{"unofficial", "official"} {
		admin.Post(fmt.Sprint(sitetest.CupAdmin, "/entrants/", *solved.EntrantID), sitetest.Form("action", action)).Redirect()
		admin.Post(fmt.Sprint("/admin/submissions/", solved.ID, "/ignore"), sitetest.Form("ignored", fmt.Sprint(action == "unofficial"))).Redirect()
	}
	admin.Post(account, sitetest.Form("do", "promote")).Redirect()
	zoe.Post("/tokens", sitetest.Form("name", "zquist's laptop"))
	database := sitetest.OpenDatabase(t, cup.Site)
	database.Run("UPDATE submissions SET file_name = 'zquist_a.c' WHERE id = ?", solved.ID)
	database.Run(`INSERT INTO tasks (problem_id, kind, state, failure, result, created_at)
		VALUES ('word-game', 'harden', 'done', '', CAST('[{"submission":1,"author":"zquist"}]' AS BLOB), CURRENT_TIMESTAMP)`)
	cup.Finalize()
	api := sitetest.CallerOf(cup.Site, "admin")
	everything := func() string {
		var all strings.Builder
		for _, id := range []string{"cup", "next", "practice"} {
			for _, page := range []string{"", "/scoreboard", "/scoreboard/projector", "/scoreboard.csv", "/scoreboard.html", "/questions"} {
				all.WriteString(admin.Get("/contests/"+id+page).Body + cup.Visitor().Get("/contests/"+id+page).Body)
			}
			for _, collection := range append([]string{"scoreboard", "event-feed?stream=false"}, sitetest.APICollections...) {
				all.WriteString(api.Get("/api/contests/" + id + "/" + collection).Body)
			}
		}
		for _, page := range []string{
			"/admin/audit", "/admin/accounts", account, "/submissions", fmt.Sprint("/submissions/", solved.ID),
			sitetest.CupAdmin + "/entrants", sitetest.CupAdmin + "/questions", sitetest.WordGame,
		} {
			all.WriteString(admin.Get(page).Want(http.StatusOK).Body)
		}
		return all.String()
	}
	before := everything() // This fills every cache too.

	admin.Post(account+"/erase", sitetest.Form("do", "delete", "username", "zquist")).Want(http.StatusConflict, "Anonymise it instead")
	admin.Post(account+"/erase", sitetest.Form("do", "anonymise", "username", "ada")).Want(http.StatusBadRequest, "nothing was done")
	cup.Ada.Post(account+"/erase", sitetest.Form("do", "anonymise", "username", "zquist")).Want(http.StatusForbidden)
	admin.Get(admin.Post(account+"/erase", sitetest.Form("do", "anonymise", "username", " ZQuist")).Redirect()).Want(http.StatusOK, "is anonymised")

	after := everything()
	for _, trace := range traces {
		if at := strings.Index(after, trace); at >= 0 || !strings.Contains(before, trace) {
			t.Errorf("%q was not shown, or still is: %.400s", trace, after[max(0, at-200):])
		}
	}
	wantNoTrace(t, cup.Site, traces...)
	if rows := cup.PublicRows(); len(rows) != 2 || rows[0].Name != "anonymous~4" || rows[0].Rank != 1 || rows[1].Name != "ada" {
		t.Errorf("the final result is now %+v", rows)
	}
	admin.Get("/admin/contests/next/entrants").Want(http.StatusOK, "1 entrant").Lacks("anonymous")
	admin.Get(sitetest.CupAdmin+"/questions").Want(http.StatusOK, "anonymous~4 here (anonymous~4). 我是anonymous~4。")
	admin.Get("/admin/audit").Want(http.StatusOK, "Anonymised an account", "usernames: [ada anonymous~4]", "entrant: anonymous~4")
	admin.Get("/users/anonymous~4").Want(http.StatusOK)

	zoe.Get("/tokens").Redirect()
	cup.Visitor().Post("/login", sitetest.Account("anonymous~4", sitetest.Password)).Want(http.StatusUnauthorized)
	admin.Post(account, sitetest.Form("do", "enable")).Want(http.StatusConflict)
	admin.Post("/admin/accounts/reset", sitetest.Form("all", "true")).Want(http.StatusOK, "ada").Lacks("anonymous")
	if _, err := server.ResetPassword(t.Context(), cup.Config.DataDir, "anonymous~4", true); !errors.Is(err, store.ErrAnonymous) {
		t.Errorf("a reset gives %v", err)
	}
	cup.Contestant("zquist").Get("/submissions").Want(http.StatusOK).Lacks("/submissions/1")
}

func TestATeamKeepsItsNameUntilAllAreAnonymous(t *testing.T) {
	cup := sitetest.NewCup(t)
	cup.Teammate("max").Post(sitetest.CupHome+"/questions", sitetest.Form("text", "Max asks: is maximum n?")).Redirect()
	cup.Teammate("n")
	cup.Judged(cup.Record, "max", "word-game", time.Minute, judge.Accepted)
	cup.Admin.Get(accountPath(t, cup.Site, "n")).Want(http.StatusOK, `value="anonymise"`).Lacks(`value="delete"`)
	for _, step := range [][2]string{{"max", "Owls"}, {"n", "anonymous~5"}} {
		cup.Admin.Post(accountPath(t, cup.Site, step[0])+"/erase", sitetest.Form("do", "anonymise", "username", step[0])).Redirect()
		if name := cup.PublicRows()[0].Name; name != step[1] {
			t.Errorf("without %s the team is %s, want %s", step[0], name, step[1])
		}
	}
	cup.Admin.Get(sitetest.CupAdmin+"/questions").Want(http.StatusOK, "anonymous~4 asks: is maximum n?")
}

func TestDeletingAnAccountThatNeverCompeted(t *testing.T) {
	cup := sitetest.NewCup(t)
	zoe, account := cup.Contestant("zquist"), accountPath(t, cup.Site, "zquist")
	zoe.Post("/tokens", sitetest.Form("name", "zquist's laptop"))
	cup.Admin.Post(account, sitetest.Form("do", "edit", "name", "Zoë Quarles")).Redirect()
	cup.Admin.Post(sitetest.CupAdmin+"/entrants", sitetest.Form("all", "true")).Redirect()
	api := sitetest.CallerOf(cup.Site, "admin")
	api.Get("/api/contests/practice/event-feed?stream=false").Want(http.StatusOK, "zquist")
	cup.Admin.Get(account).Want(http.StatusOK, `value="delete"`).Lacks(`value="anonymise"`)
	cup.Admin.Post(account+"/erase", sitetest.Form("do", "delete", "username", "zquist")).Redirect()

	wantNoTrace(t, cup.Site, "zquist", "Quarles")
	cup.Admin.Get(account).Want(http.StatusNotFound)
	zoe.Get("/tokens").Redirect()
	api.Get("/api/contests/practice/event-feed?stream=false").Want(http.StatusOK, "ada").Lacks("zquist")
	cup.Admin.Get(sitetest.CupHome+"/scoreboard").Want(http.StatusOK, "ada").Lacks("Quarles")
	cup.Admin.Get("/admin/audit").Want(http.StatusOK, "Deleted an account", "[ada bob deleted~4]")

	cup.Finalize()
	cup.Admin.Post(accountPath(t, cup.Site, "bob")+"/erase", sitetest.Form("do", "delete", "username", "bob")).Want(http.StatusConflict)
}

func TestTheLastOrganizerCannotBeErased(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin := site.Organizer()
	for _, do := range []string{"delete", "anonymise"} {
		admin.Post(accountPath(t, site, "admin")+"/erase", sitetest.Form("do", do, "username", "admin")).Want(http.StatusConflict, "your own account")
	}
	// Two organizers who erase each other at once both pass that check.
	for _, err := range []error{site.Store().DeleteUser(t.Context(), 1), site.Store().AnonymiseUser(t.Context(), 1)} {
		if !errors.Is(err, store.ErrLastOrganizer) {
			t.Errorf("got %v", err)
		}
	}
	admin.Get("/admin").Want(http.StatusOK)
}
