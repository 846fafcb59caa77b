package api_test

import (
	"fmt"
	"net/http"

	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestAccountsSeatsColoursCategoriesAndAwards(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "follows five feeds, and imports one")
	const api = sitetest.CupAPI
	c := sitetest.NewCup(t)
	c.Teacher("tom")
	c.Contestant("jo")
	c.Contestant("eve")
	callers, replicas := map[string]*sitetest.Client{}, map[string]*replica{}
	for _, name := range []string{"", "ada", "jo", "tom", "admin"} {
		callers[name], replicas[name] = sitetest.CallerOf(c.Site, name), newReplica(t)
	}
	feedsFollow := func(what string) {
		t.Helper()
		for name, r := range replicas {
			r.apply(r.missing(callers[name], api)...)
			if differences := r.differences(callers[name], api); differences != nil {
				t.Errorf("after %s, the feed of %q and the endpoints differ in %v", what, name, differences)
			}
		}
	}
	c.TryThrice()
	c.Teammate("owl1")
	feedsFollow("the first submissions")
	c.Teammate("owl2")
	feedsFollow("a new member")
	sitetest.Must(t, c.Store().Appoint(t.Context(), "cup", c.AccountID("tom"), access.Manager))
	sitetest.Must(t, c.Store().Appoint(t.Context(), "cup", c.AccountID("jo"), access.Jury))
	db := sitetest.OpenDatabase(t, c.Site)
	db.Run("UPDATE contest_problems SET rgb = '#ff0000', colour_name = 'Red' WHERE contest_id = 'cup'")
	db.Run("UPDATE entrants SET seat = IIF(name = 'ada', 'B12', 'A3'), category = IIF(name = 'ada', '女队', 'official') WHERE name <> 'Owls'")
	feedsFollow("duties and seats")
	c.Admin.Post(sitetest.CupAdmin+"/awards", sitetest.Form("gold", "1", "bronze", "1", "categories", "true")).Redirect()
	db.Run("UPDATE users SET name = 'Ada L' WHERE username = 'ada'")
	feedsFollow("awards and a name")

	everyone := "ada bob tom jo owl1 owl2"
	for name, want := range map[string]string{"": "", "ada": "ada", "jo": "jo", "tom": everyone, "admin": "admin " + everyone} {
		wantColumn(t, callers[name], api+"/accounts", "username", want)
		callers[name].Get(api+"/event-feed?stream=false").Lacks("password", "eve\"")
	}
	callers["ada"].Get(api + "/accounts/bob").Want(http.StatusNotFound)
	wantColumn(t, callers["admin"], api+"/accounts", "type", "admin team team admin judge team team")
	wantColumn(t, callers["admin"], api+"/accounts?team_id=3", "username", "owl1 owl2")
	wantColumn(t, callers["tom"], "/api/contests/practice/accounts", "username", "tom")
	wantColumn(t, callers["jo"], api+"/teams", "label", "B12 A3 3")
	wantColumn(t, callers["jo"], api+"/teams", "location", "map[rotation:0 x:24 y:3] map[rotation:0 x:6 y:0] <nil>")
	callers["ada"].Get(api+"/event-feed?stream=false").Lacks("B12", "location")

	c.Reschedule(c.Record, sitetest.Times{Start: -time.Hour, End: -time.Minute})
	c.Judged(c.Record, "owl1", "word-game", time.Minute, judge.WrongAnswer)
	feed := sitetest.WriteFile(t, t.TempDir(), "feed.ndjson", callers["admin"].Get(api+"/event-feed?stream=false").Body)
	_, err := server.ImportContest(t.Context(), feed, server.ImportOptions{DataDir: c.Config.DataDir, ContestID: "copy"})
	sitetest.Must(t, err)
	c.Admin.Post("/admin/contests/copy/awards", sitetest.Form("gold", "1", "bronze", "1", "categories", "true")).Redirect()
	for _, path := range []string{api, "/api/contests/copy"} {
		visitor := callers[""]
		wantColumn(t, visitor, path+"/problems", "rgb", "#ff0000")
		wantColumn(t, visitor, path+"/problems", "color", "Red")
		won := map[string]any{}
		for _, award := range decoded[[]apiObject](t, visitor.Get(path+"/awards"), http.StatusOK) {
			won[award["citation"].(string)] = award["team_ids"]
		}
		want := "map[Bronze medal:[1] First to solve problem A:[2] Gold medal:[2] Winner:[2] Winner of official:[2] Winner of 女队:[1]]"
		if got := fmt.Sprint(won); got != want {
			t.Errorf("%s has the awards %s, want %s", path, got, want)
		}
		for _, group := range decoded[[]apiObject](t, visitor.Get(path+"/groups"), http.StatusOK) {
			if group["name"] == "女队" {
				visitor.Get(fmt.Sprint(path, "/scoreboard?group_id=", group["id"])).Want(http.StatusOK, `"rank":1,"team_id":"1"`).Lacks(`"team_id":"2"`)
			}
		}
	}
}
