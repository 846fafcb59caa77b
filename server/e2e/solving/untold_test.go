package solving_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/standings"
)

func TestAVerdictThatTheRuleKeepsLooksLikeOneThatWaits(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "word-game")
	ada := site.Contestant("ada")
	site.Judged(contest, "ada", "word-game", time.Minute, "WA")
	ada.Post("/contests/cup/problems/word-game/submit", sitetest.Form("language", "c", "source", "int a;")).Redirect()
	ada.Get("/submissions/2").Want(http.StatusOK, `id="place"`)

	sitetest.OpenDatabase(t, site).Run("UPDATE contests SET ranking = ? WHERE id = 'cup'", standings.OI)
	for _, path := range []string{"/submissions/1", "/submissions/2"} {
		ada.Get(path).Want(http.StatusOK, "when its results are published").Lacks(`id="place"`, "In the queue", "Wrong answer")
	}
}
