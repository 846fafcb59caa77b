package pages_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestListsAreFiltered(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada, bob, organizer := site.Contestant("ada"), site.Contestant("bob"), site.Organizer()
	old := site.Contest("old", sitetest.Times{Start: -2 * time.Hour, End: -time.Hour}, "word-game")
	site.Judged(sitetest.PracticeOf(), "ada", "word-game", time.Minute, judge.Accepted)
	site.Judged(sitetest.PracticeOf(), "ada", sitetest.StoneGame(), time.Minute, judge.WrongAnswer)
	site.Judged(old, "bob", "word-game", time.Minute, judge.WrongAnswer)

	for _, list := range []struct {
		client      *sitetest.Client
		query, want string
	}{
		{organizer, "contest=&problem=&verdict=&language=&user=", "3 2 1"}, {organizer, "user=+ADA", "2 1"}, {organizer, "user=nobody", ""},
		{organizer, "contest=old", "3"}, {organizer, "problem=word-game&verdict=WA", "3"}, {organizer, "language=rust", ""},
		{ada, "language=c", "2 1"}, {bob, "user=ada", "3"}, {bob, "problem=%27%22%3E%3Cb%3E", ""},
	} {
		page := list.client.Get("/submissions?" + list.query).Want(http.StatusOK).Lacks("<b>")
		if got := strings.Join(sitetest.Captures(`>#(\d+)<`, page.Body), " "); got != list.want {
			t.Errorf("%s lists %q, want %q", list.query, got, list.want)
		}
	}
	bob.Get("/submissions").Want(http.StatusOK, `value="word-game"`).Lacks(sitetest.StoneGame(), `name="user"`)
	ada.Get("/submissions?verdict=AC&page=7").Want(http.StatusOK, "ends before this page", `href="?page=1&amp;verdict=AC"`)

	for query, want := range map[string]int{"": 9, "q=+ＷＯＲＤ": 1, "q=%25": 0, "status=solved": 1, "status=unsolved": 8, "q=word-game&status=unsolved": 0} {
		if got := sitetest.Captures(`/problems/([\w-]+)"`, ada.Get("/?"+query).Want(http.StatusOK).Body); len(got) != want {
			t.Errorf("%s lists %v, want %d problems", query, got, want)
		}
	}

	site.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "word-game")
	ada.Get("/submissions").Want(http.StatusOK).Lacks("word-game")
	ada.Get("/contests/old?q=word").Want(http.StatusOK, "No problem matches")
}
