package contests_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestProjectorShowsWhatWentToAll(t *testing.T) {
	cup := sitetest.NewCup(t)
	const projector = sitetest.CupHome + "/scoreboard/projector"
	announce := func(text string) {
		cup.Admin.Post(sitetest.CupAdmin+"/questions", sitetest.Form("text", text)).Redirect()
	}
	cup.Ada.Post(sitetest.CupHome+"/join", nil).Redirect()
	cup.Ada.Post(sitetest.CupHome+"/questions", sitetest.Form("text", "Is it greedy?")).Redirect()
	cup.Admin.Post(sitetest.CupAdmin+"/questions/1/answer", sitetest.Form("text", "No comment.")).Redirect()
	screen := cup.Admin.Updates(projector + "/events")
	defer screen.Close()
	screen.Next().Lacks("greedy", "No comment")
	announce("Lunch is <ready>.")
	screen.Next().Want(http.StatusOK, "Lunch is &lt;ready&gt;.").Lacks("greedy", "No comment")
	for _, text := range []string{"Second.", "Third.", "Fourth."} {
		announce(text)
	}
	cup.Admin.Get(projector).Want(http.StatusOK, "Second.", "Third.", "Fourth.").Lacks("Lunch", "greedy", "Read the rest")
	announce(strings.Repeat("长", 2000))
	cup.Ada.Get(projector).Want(http.StatusOK, ">"+strings.Repeat("长", 300)+"…", "Read the rest").Lacks("Fourth.")
}

func TestProjectorKeepsAnAnnouncementAboutAProblemUntilTheStart(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin := site.Organizer()
	contest := site.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "word-game")
	admin.Post(sitetest.CupAdmin+"/questions", sitetest.Form("text", "Words are short.", "problem", "word-game")).Redirect()
	admin.Get(sitetest.CupHome + "/scoreboard/projector").Want(http.StatusOK).Lacks("Words are short.")
	site.Clock.Set(*contest.StartsAt)
	admin.Get(sitetest.CupHome+"/scoreboard/projector").Want(http.StatusOK, "Words are short.")
}

func TestUpsolvedProblemsAreMarked(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, ada, bob := site.Organizer(), site.Contestant("ada"), site.Contestant("bob")
	contest := site.Contest("cup", sitetest.Times{Start: -3 * time.Hour, End: -2 * time.Hour}, "word-game")
	site.Judged(contest, "ada", "word-game", 61*time.Minute, judge.WrongAnswer)
	ada.Get(sitetest.CupHome).Want(http.StatusOK, "Tried later").Lacks("Not tried", "Solved later")
	site.Judged(contest, "ada", "word-game", 62*time.Minute, judge.Accepted)
	site.Judged(contest, "ada", "word-game", 63*time.Minute, judge.WrongAnswer)
	ada.Get(sitetest.CupHome+"?status=solved").Want(http.StatusOK, "Solved later", `<td class="number">0<`).Lacks("Not tried")
	for _, other := range []*sitetest.Client{admin, bob} {
		other.Get(sitetest.CupHome).Want(http.StatusOK, "Not tried").Lacks("Tried later", "Solved later")
	}
	submitToCup(bob).Redirect() // Bob never entered.
	bob.Get(sitetest.CupHome).Want(http.StatusOK, "Tried later").Lacks("Not tried")
}

func TestAVersionsPageSaysWhoSeesTheProblem(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin := site.Organizer()
	admin.Post(sitetest.AdminWordGame+"/practice", sitetest.Form("included", "false")).Redirect()
	admin.Get(sitetest.AdminWordGame+"/versions/1").Want(http.StatusOK, "Contestants cannot see")
	site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "word-game")
	admin.Get(sitetest.AdminWordGame+"/versions/1").Want(http.StatusOK, "Contestants see it in the contests").Lacks("cannot see")
	admin.Get(sitetest.AdminWordGame).Want(http.StatusOK, "Only in contests").Lacks(">Hidden<")
}

func TestStoredIDsThatDifferOnlyInCaseStillWork(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin := site.Organizer()
	site.Contest("other", sitetest.Times{Start: time.Hour, End: 2 * time.Hour})
	sitetest.OpenDatabase(t, site).Run("UPDATE contests SET id = 'Practice' WHERE id = 'other'")
	admin.Post("/admin/contests/Practice/settings", cupSettings("name", "Warm-up", "start_now", "true")).Redirect()
	admin.Get("/contests/Practice").Want(http.StatusOK, "Warm-up").Lacks(sitetest.WordGame)
	admin.Get("/contests/practice").Want(http.StatusOK, sitetest.WordGame)
}
