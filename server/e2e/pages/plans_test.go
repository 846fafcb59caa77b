package pages_test

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// smallTables do not grow with a site's problems, accounts or submissions. Every other table counts as one that does.
var smallTables = strings.Fields("contests jobs registration rejudges topic_lists")

// pagedScans go through a table in the list's order and stop at the end of the page. Each is a method of the store, and the table.
var pagedScans = []string{"AuditEntries audit_entries", "Founded problems", "Problems problems", "Submissions submissions", "Users users"}

// wholeScans have to read all of a table. Only organizers cause them, or their changes.
var wholeScans = map[string]string{
	"ContestActivity submissions": "the dashboard counts a contest's submissions, and practice has no dashboard",
	"CountUsers users":            "SQLite keeps no count",
	"Groups user_groups":          "every group is offered",
	"Bank bank":                   "all problems are read once, and kept until one changes",
	"Participants users":          "the API lists every organizer among a contest's accounts",
	"RejudgeCounts versions":      "any old version may have judged",
	"SearchUsers users":           "a search looks inside names",
	"Usernames users":             "the API lists them all",
}

var (
	tableStep    = regexp.MustCompile(`^(SCAN|SEARCH) (\w+)`)
	subqueryStep = regexp.MustCompile(`^(?:CO-ROUTINE|MATERIALIZE) (\w+)`)
)

// scannedTables names the tables that grow and that a plan goes through.
func scannedTables(query sitetest.Query, plan []string) (tables []string) {
	subqueries := map[string]bool{"CONSTANT": true, "json_each": true}
	for _, step := range plan {
		if match := subqueryStep.FindStringSubmatch(step); match != nil {
			subqueries[match[1]] = true
		}
		match := tableStep.FindStringSubmatch(step)
		if match == nil || slices.Contains(smallTables, match[2]) || subqueries[match[2]] && !strings.Contains(step, "INDEX") {
			continue
		}
		// Practice has nearly all submissions, so a contest's are as many as the site's. MIN takes one step in an index.
		wholeContest := match[2] == "submissions" && strings.HasSuffix(step, "(contest_id=?)") && !strings.Contains(step, "off_board")
		takesLeast := strings.Contains(query.SQL, "MIN(") && strings.Contains(step, "COVERING INDEX")
		if match[1] == "SCAN" || strings.Contains(step, "AUTOMATIC") || strings.Contains(step, "ANY(") ||
			(wholeContest || !strings.Contains(step, "(")) && !takesLeast {
			tables = append(tables, match[2])
		}
	}
	return tables
}

// checkPlans reads the plan of each query that a page or one of the API's lists runs.
func checkPlans(t *testing.T, site *sitetest.Site, clients [3]*sitetest.Client, stops []tourStop) {
	site.Restart(site.Config.Workers) // Nothing is in a cache.
	db, met := sitetest.OpenDatabase(t, site), map[string]bool{}
	visit := func(client *sitetest.Client, path string) (steps []string) {
		for _, query := range site.QueriesOf(func() { client.In(t).Get(path).Want(http.StatusOK) }) {
			plan := db.Plan(query)
			for _, table := range scannedTables(query, plan) {
				scan := query.Method + " " + table
				paged := slices.Contains(pagedScans, scan) && strings.Contains(query.SQL, "LIMIT")
				if !paged && wholeScans[scan] == "" && !met[scan] {
					t.Errorf("for %s, %s scans %s:\n%s\n%s", path, query.Method, table, query.SQL, strings.Join(plan, "\n"))
				}
				met[scan] = true
			}
			if query.Method == "Submissions" && strings.Contains(query.SQL, "OFFSET") {
				steps = append(steps, plan...)
			}
		}
		return steps
	}
	for _, stop := range append(stops, tourStop{asOrganizer, "/admin/accounts?search=ad"}) {
		for _, client := range clients[stop.role:] {
			visit(client, stop.path)
		}
	}
	for _, caller := range []*sitetest.Client{site.Visitor(), sitetest.CallerOf(site, "ada"), sitetest.CallerOf(site, "admin")} {
		for _, list := range append([]string{"scoreboard", "event-feed?stream=false"}, sitetest.APICollections...) {
			visit(caller, "/api/contests/cup/"+list)
			visit(caller, "/api/contests/practice/"+list)
		}
	}
	for filter, columns := range everyFilter() {
		wantFoundBy(t, filter, visit(clients[asOrganizer], "/submissions?"+filter), columns...)
		wantFoundBy(t, filter, visit(clients[asOrganizer], "/submissions?user=ada&"+filter), "user_id")
		wantFoundBy(t, filter, visit(clients[asContestant], "/submissions?"+filter), "(user_id|entrant_id)")
	}
	for scan := range wholeScans {
		if !met[scan] {
			t.Errorf("no query is the scan %q: remove it from the list", scan)
		}
	}
}

// everyFilter returns the filters of submissions in each combination, with the columns that they test.
func everyFilter() map[string][]string {
	fields := [][3]string{{"contest", "practice", "contest_id"}, {"problem", "word-game", "problem_id"}, {"language", "c", "language"}, {"verdict", "AC", "current_verdict"}}
	filters := map[string][]string{}
	for chosen := 1; chosen < 1<<len(fields); chosen++ {
		query, columns := url.Values{}, []string{}
		for i, field := range fields {
			if chosen>>i&1 == 1 {
				query.Set(field[0], field[1])
				columns = append(columns, field[2])
			}
		}
		filters[query.Encode()] = columns
	}
	return filters
}

// wantFoundBy checks that an index answers for all the columns. Otherwise a filter that few rows pass would be a scan.
func wantFoundBy(t *testing.T, filter string, plan []string, columns ...string) {
	t.Helper()
	searches := slices.DeleteFunc(plan, func(step string) bool {
		return !strings.Contains(step, " submissions") || strings.Contains(step, "(rowid=?)")
	})
	for _, column := range columns {
		tested := regexp.MustCompile(column + `=\?`)
		if len(searches) == 0 || slices.ContainsFunc(searches, func(step string) bool { return !tested.MatchString(step) }) {
			t.Errorf("for %s, submissions are not found by %s: %q", filter, column, searches)
		}
	}
}
