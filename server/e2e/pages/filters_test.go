package pages_test

import (
	"fmt"
	"html"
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

func TestALongListOfSubmissionsIsPagedByIDAndItsProblemIsTyped(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada, organizer, db := site.Contestant("ada"), site.Organizer(), sitetest.OpenDatabase(t, site)
	submit := func(problems string) {
		db.Run(`INSERT INTO submissions (contest_id, problem_id, user_id, language, function, file_name, created_at)
			SELECT 'practice', id, 2, 'c', FALSE, '', created_at FROM problems WHERE id LIKE ?`, problems)
	}
	db.Run(`WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 100)
		INSERT INTO problems (id, created_at) SELECT 'p' || i, datetime() FROM n;
		INSERT INTO contest_problems (contest_id, problem_id, position, label) SELECT 'practice', id, rowid, '' FROM problems WHERE version_id IS NULL`)
	submit("p%")
	for _, client := range []*sitetest.Client{ada, organizer} {
		client.Get("/submissions").Want(http.StatusOK, `<option value="p100"`)
	}
	submit("word-game")
	submit("p%")
	for _, client := range []*sitetest.Client{ada, organizer} {
		client.Get("/submissions?problem=+p7").Want(http.StatusOK, `<input name="problem" value="p7"`).Lacks(`<option value="p1`)
		page := client.Get("/submissions?language=c&page=2")
		for _, step := range []struct{ link, want string }{
			{"next", "101 52 50"}, {"next", "51 2 50"}, {"next", "1 1 1"}, {"prev", "51 2 50"}, {"prev", "101 52 50"}, {"prev", "151 102 50"}, {"prev", "201 152 50"},
		} {
			link := html.UnescapeString(sitetest.Captures(`rel="`+step.link+`" href="([^"]*)"`, page.Body)[0])
			page = client.Get("/submissions" + link)
			ids := sitetest.Captures(`>#(\d+)<`, page.Body)
			if got := fmt.Sprintf("%s %s %d", ids[0], ids[len(ids)-1], len(ids)); got != step.want || ids[0] != "201" && !strings.Contains(link, "before") && !strings.Contains(link, "downto") {
				t.Errorf("%s has the first id, last id and count %s, want %s, found by id", link, got, step.want)
			}
		}
	}
}
