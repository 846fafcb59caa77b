package sitetest

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/datadir"
)

// StubbornSender sends each submission again, with the same token, until it is acknowledged.
type StubbornSender struct {
	Cookie string
	// Acknowledged has the right verdict of each submission, by id.
	Acknowledged map[string]string
}

func (s *StubbornSender) Send(t testing.TB, address string) {
	number := len(s.Acknowledged)
	verdict := []string{"AC", "WA", "AC", "RTE", "CE"}[number%5]
	form := url.Values{"language": {"sh"}, "token": {fmt.Sprint(number)}, "source": {fmt.Sprintf("# %d\n%s\n", number, ShellPrograms[verdict])}}
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, address+EchoPage+"/submit", strings.NewReader(form.Encode()))
	request.Header = http.Header{"Cookie": {s.Cookie}, "Content-Type": {"application/x-www-form-urlencoded"}}
	reply, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return // The server was killed.
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusSeeOther {
		t.Errorf("a submission got the status %d", reply.StatusCode)
		return
	}
	s.Acknowledged[path.Base(reply.Header.Get("Location"))] = verdict
}

// WantOneVerdict also fails if the submission was judged twice.
func WantOneVerdict(t testing.TB, site *Site, id, want string) {
	t.Helper()
	got := AskDatabase[string](t, site, `SELECT COALESCE(GROUP_CONCAT(verdict || IIF(is_current, '', ' (old)')), 'none')
		FROM judgements WHERE submission_id = ?`, id)
	if got != want {
		t.Errorf("submission %s has the verdicts %s, want %s", id, got, want)
	}
}

func AwaitEmptyQueue(t testing.TB, site *Site) {
	t.Helper()
	Await(t, "the queue is empty", func() bool { return AskDatabase[int](t, site, "SELECT COUNT(*) FROM jobs") == 0 })
}

// ShellPrograms are submissions to the echo problem, by the verdict that they earn.
var ShellPrograms = map[string]string{
	"AC": "read n; echo $n", "WA": "read n; echo 1", "RTE": "exit 3", "CE": "if then (",
}

func ShellPackage() Files {
	return Files{
		"problem.yaml":     "problem_format_version: 2025-09\nname: Echo\nuuid: e\nlimits: {time_limit: 10}\n",
		"data/secret/1.in": "1\n", "data/secret/1.ans": "1\n", "data/secret/2.in": "7\n", "data/secret/2.ans": "7\n",
	}
}

const ShellEntry = "sh: {extensions: [.sh], compile: 'sh -n {source}', run: 'sh {main}'}\n"

// OnlyLanguages leaves a data folder no languages but those of the table.
func OnlyLanguages(t testing.TB, dataDir, table string) {
	builtin, err := judge.LoadLanguages("")
	Must(t, err)
	for _, language := range builtin {
		if !strings.Contains("\n"+table, "\n"+language.ID+":") {
			table += language.ID + ": {disabled: true}\n"
		}
	}
	Must(t, os.WriteFile(datadir.Dir(dataDir).Languages(), []byte(table), 0o600))
}
