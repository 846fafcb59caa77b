package homework_test

import (
	"encoding/csv"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// class is a site that judges nothing, with a teacher whose group has ada and bob. The problem echo has subtasks.
type class struct {
	*sitetest.Site
	t                 *testing.T
	teacher, ada, bob *sitetest.Client
	group             int64
	start             time.Time
}

func newClass(t *testing.T) *class {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	c := &class{Site: site, t: t, start: site.Clock.Now().Truncate(time.Minute)}
	c.teacher, c.ada, c.bob = site.Teacher("tess"), site.Contestant("ada"), site.Contestant("bob")
	c.group = c.newGroup("7A", "tess", "ada", "bob")
	return c
}

func (c *class) newGroup(name string, usernames ...string) int64 {
	group, err := c.Store().CreateGroup(c.t.Context(), name, 0)
	sitetest.Must(c.t, err)
	c.join(group.ID, usernames...)
	return group.ID
}

func (c *class) join(group int64, usernames ...string) {
	c.Organizer().Post(fmt.Sprint("/admin/groups/", group), sitetest.Form("do", "add", "usernames", strings.Join(usernames, " "))).Redirect()
}

// form asks for word-game and echo, due in an hour, with one more hour at 20% less. Pairs replace its fields.
func (c *class) form(pairs ...string) url.Values {
	form := sitetest.Form("name", "Week 1", "group", fmt.Sprint(c.group), "problems", "word-game echo", "zone", "UTC",
		"deadline", c.start.Add(time.Hour).UTC().Format(contest.WallLayout), "late_hours", "1", "late_percent", "20", "offers_help", "true")
	maps.Copy(form, sitetest.Form(pairs...))
	return form
}

// assign returns the homework's id.
func (c *class) assign(pairs ...string) string {
	c.t.Helper()
	return path.Base(path.Dir(c.teacher.Post("/admin/homework/new", c.form(pairs...)).Redirect()))
}

// submit gives the submission a verdict and a score, and returns its address.
func (c *class) submit(student *sitetest.Client, contestID, problemID string, verdict judge.Verdict, score float64) string {
	c.t.Helper()
	address := student.Post("/contests/"+contestID+"/problems/"+problemID+"/submit", sitetest.Form("language", "c", "source", sitetest.RightProgram)).Redirect()
	c.judge(verdict, score)
	return address
}

func (c *class) judge(verdict judge.Verdict, score float64) {
	c.t.Helper()
	var job *store.ClaimedJob
	sitetest.Await(c.t, "a job is queued", func() bool {
		job, _ = c.Store().ClaimJob(c.t.Context(), store.Claimant{}) // Until then it is not found.
		return job != nil
	})
	sitetest.Must(c.t, c.Store().FinishJob(c.t.Context(), job, *store.NewJudgement(judge.Result{Verdict: verdict, Score: score})))
}

// wantCSV compares the rows below the header, with their cells joined by commas.
func (c *class) wantCSV(client *sitetest.Client, address string, want ...string) {
	c.t.Helper()
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(client.Get(address).Want(http.StatusOK).Body, "\uFEFF"))).ReadAll()
	sitetest.Must(c.t, err)
	var got []string
	for _, record := range records[1:] {
		got = append(got, strings.Join(record, ","))
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		c.t.Errorf("%s has %q, want %q", address, got, want)
	}
}

func (c *class) entrant(contestID, username string) string {
	entrant, err := c.Store().EntrantOf(c.t.Context(), contestID, c.AccountID(username))
	sitetest.Must(c.t, err)
	return fmt.Sprint(entrant.ID)
}
