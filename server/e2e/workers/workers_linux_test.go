package workers_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"

	"github.com/umpire-judge/umpire/internal/version"
	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func storedTests(t *testing.T, site *sitetest.Site, id string) store.TestResults {
	return sitetest.AskDatabase[store.TestResults](t, site, "SELECT tests FROM judgements WHERE submission_id = ?", id)
}

func asJSON(t *testing.T, tests store.TestResults) string {
	text, err := json.Marshal(tests)
	sitetest.Must(t, err)
	return string(text)
}

func TestWorkerGivesTheVerdictsOfTheLocalJudge(t *testing.T) {
	t.Parallel()
	broker := startBroker(t, natsserver.Options{JetStream: true})
	site := sitetest.Start(t, sitetest.Config(t, 1))
	f := &farm{Site: site, t: t, binary: sitetest.ServerBinary(t), ada: site.Contestant("ada")}
	judgeAll := func() (results []string) {
		for _, source := range []string{sitetest.RightProgram, strings.Replace(sitetest.RightProgram, "<= last", "< last", 1), "int main(（"} {
			id := path.Base(f.ada.Submit(source))
			sitetest.AwaitEmptyQueue(t, site)
			tests := storedTests(t, site, id)
			for i := range tests {
				tests[i].CPUMillis, tests[i].WallMillis, tests[i].MemoryKiB = 0, 0, 0
			}
			results = append(results, sitetest.AskDatabase[string](t, site, `SELECT JSON_ARRAY(verdict, score, hint, advice, compile_output, version_id, ?)
				FROM judgements WHERE submission_id = ?`, asJSON(t, tests), id))
		}
		return results
	}
	local := judgeAll()
	site.Config.Broker.URL = broker.url()
	site.Restart(0)
	order := sitetest.ServerOrder{DataDir: t.TempDir(), Worker: &server.WorkerConfig{Broker: site.Config.Broker, Workers: 2}}
	sitetest.OnlyLanguages(t, order.DataDir, "c: {}\n")
	f.spawnWorker(order)
	for i, remote := range judgeAll() {
		if want := []string{`["AC"`, `["WA"`, `["CE"`}[i]; remote != local[i] || !strings.HasPrefix(remote, want) {
			t.Errorf("a worker gives\n%s\nand the local judge\n%s", remote, local[i])
		}
	}
	site.Visitor().Get("/languages").Want(http.StatusOK, "gcc (")
}

func TestWorkers(t *testing.T) {
	sideBySide(t, map[string]func(*testing.T){
		"get only their languages":          workersGetOnlyTheirLanguages,
		"get only checkers that they run":   workersGetOnlyCheckersThatTheyRun,
		"add to the server's own languages": workersAddLanguages,
		"keep the queue's order":            workersKeepTheOrder,
		"send results of any size":          workersSendLargeResults,
		"keep unchanged results":            workersKeepResults,
		"report a broken checker":           workersReportBrokenCheckers,
		"do not trust a damaged file":       workersMeetDamagedFiles,
		"rest when their disk is full":      workersRestOnFullDisks,
	})
}

func workersGetOnlyTheirLanguages(t *testing.T) {
	f := newFarm(t, nil)
	f.addWorker("plain")
	rare := f.submit(f.ada, "bash", sitetest.ShellPrograms["AC"])
	f.ada.AwaitVerdict("/submissions/"+f.submit(f.ada, "sh", sitetest.ShellPrograms["AC"]), "AC")
	f.organizer.Get("/admin").Want(http.StatusOK, "1 submission waits for a worker that has Bash")
	f.addWorkerWith("rare", 1, bashEntry)
	f.wantJudgedOnce(map[string]string{rare: "AC"})
	f.awaitText(f.organizer, "/metrics", `umpire_verdicts_total{verdict="AC"} 2`).Want(http.StatusOK, "umpire_workers 2", "umpire_broker_up 1")
}

func (f *farm) withChecker(name, source string) {
	sitetest.MustImportTrusted(f.t, f.Site, sitetest.ShellPackage().With(sitetest.Files{"output_validator/" + name: source}))
}

func workersGetOnlyCheckersThatTheyRun(t *testing.T) {
	f := newFarm(t, nil)
	f.withChecker("check.bash", "exit 42")
	plain := f.addWorker("plain")
	id := f.submit(f.ada, "sh", sitetest.ShellPrograms["WA"])
	f.awaitText(f.organizer, "/admin", "1 submission waits for a worker that has Bash &#43; sh")
	f.addWorkerWith("both", 1, sitetest.ShellEntry+bashEntry)
	f.wantJudgedOnce(map[string]string{id: "AC"})
	if strings.Contains(plain.Log.String(), "submission=") {
		t.Error("the job went to a worker that cannot run its checker")
	}
}

func workersAddLanguages(t *testing.T) {
	f := newFarm(t, nil)
	f.restartWithoutBash()
	sitetest.SubmitEcho(f.ada, "bash", sitetest.ShellPrograms["AC"]).Want(http.StatusBadRequest)
	f.addWorkerWith("rare", 1, bashEntry)
	f.Visitor().Get("/languages").Want(http.StatusOK, "bash main.bash")
	local := f.submit(f.ada, "sh", sitetest.ShellPrograms["WA"])
	f.wantJudgedOnce(map[string]string{f.submit(f.ada, "bash", sitetest.ShellPrograms["AC"]): "AC"})
	sitetest.WantOneVerdict(t, f.Site, local, "WA")
}

func workersKeepTheOrder(t *testing.T) {
	f := newFarm(t, patient)
	worker := f.addWorker("one")
	f.wantJudgedOnce(f.backlog())
	caught := f.submitAndCatch(slowEcho(1000))
	f.organizer.Post("/admin/contests/practice/rejudge", url.Values{"verdict": {"WA"}}).Redirect()
	rejudged := sitetest.AskDatabase[string](t, f.Site, "SELECT submission_id FROM jobs WHERE rejudge_id <> 0")
	second, third := f.submit(f.ada, "sh", sitetest.ShellPrograms["AC"]), f.submit(f.ada, "sh", sitetest.ShellPrograms["RTE"])
	f.ada.Get("/submissions/"+third).Want(http.StatusOK, "Place in the queue: 2.")
	newcomer := f.submit(f.organizer, "sh", sitetest.ShellPrograms["AC"])
	// The newcomer passes those who wait. It then shares the slot, so its result may arrive before or after its neighbours'.
	taken := func(id string) bool { return strings.Contains(worker.Log.String(), "judging submission="+id+" ") }
	if sitetest.Await(t, "the worker has the newcomer", func() bool { return taken(newcomer) }); taken(second) || taken(third) {
		t.Error("the newcomer did not come before an account's further submissions")
	}
	wake(t, worker)
	sitetest.AwaitEmptyQueue(t, f.Site)
	got := sitetest.AskDatabase[string](t, f.Site, "SELECT GROUP_CONCAT(submission_id, ' ' ORDER BY id) FROM judgements WHERE id > ? AND submission_id <> ?",
		len(sitetest.ShellPrograms), newcomer)
	if want := caught + " " + second + " " + third + " " + rejudged; got != want {
		t.Errorf("the order was %s, want %s", got, want)
	}
}

func workersSendLargeResults(t *testing.T) {
	const maxPayload = 160 << 10
	broker := startBroker(t, natsserver.Options{JetStream: true, MaxPayload: maxPayload})
	f := farmOn(t, broker, server.Broker{URL: broker.url()}, nil)
	tests := sitetest.Files{"problem.yaml": "problem_format_version: 2025-09\ntype: scoring\nname: Echo\nuuid: e\nlimits: {time_limit: 10}\n"}
	for i := range 60 {
		tests[fmt.Sprintf("data/secret/%d.in", i)], tests[fmt.Sprintf("data/secret/%d.ans", i)] = fmt.Sprintln(i), "1\n"
	}
	sitetest.MustImport(t, f.Site, tests, false)
	f.addWorker("one")
	id := f.submit(f.ada, "sh", "printf '%4000s' '' | tr ' ' '<' >&2; exit 1")
	f.wantJudgedOnce(map[string]string{id: "RTE"})
	if size := len(asJSON(t, storedTests(t, f.Site, id))); size < maxPayload {
		t.Errorf("the result has only %d bytes", size)
	}
}

// The second submission's results are too large for a job's message.
func workersKeepResults(t *testing.T) {
	broker := startBroker(t, natsserver.Options{JetStream: true, MaxPayload: 160 << 10})
	f := farmOn(t, broker, server.Broker{URL: broker.url()}, nil)
	tests := sitetest.Files{"problem.yaml": "problem_format_version: 2025-09\ntype: scoring\nname: Echo\nuuid: e\nlimits: {time_limit: 10}\n"}
	publish := func(count int) {
		for i := range count {
			tests[fmt.Sprintf("data/secret/%d.in", i)], tests[fmt.Sprintf("data/secret/%d.ans", i)] = fmt.Sprintln(i), fmt.Sprintln(i)
		}
		sitetest.MustImport(t, f.Site, tests, false)
	}
	publish(12)
	f.addWorker("one")
	small, large := f.submit(f.ada, "sh", "cat"), f.submit(f.ada, "sh", "printf '%4000s' '' | tr ' ' '<' >&2; exit 1")
	f.wantJudgedOnce(map[string]string{small: "AC", large: "RTE"})
	publish(14)
	for id, kept := range map[string]string{small: "12 of 14.", large: "0 of 14."} {
		preview := f.organizer.Post("/admin/contests/practice/rejudge", url.Values{"submission": {id}, "keep": {"true"}}).Redirect()
		f.organizer.Get(preview+"/events").Want(http.StatusOK, "0 have a different verdict", "kept from before: "+kept)
	}
}

func workersReportBrokenCheckers(t *testing.T) {
	f := newFarm(t, nil)
	f.withChecker("check.sh", "exit 1")
	f.addWorker("one")
	id := f.submit(f.ada, "sh", sitetest.ShellPrograms["AC"])
	sitetest.AwaitEmptyQueue(t, f.Site)
	sitetest.WantOneVerdict(t, f.Site, id, "JE")
	f.organizer.Get("/submissions/"+id).Want(http.StatusOK, "on the worker one", "5 attempts")
}

func workersMeetDamagedFiles(t *testing.T) {
	f := newFarm(t, sitetest.Files{"data/secret/2.ans": "7 \n"})
	hash := sitetest.AskDatabase[string](t, f.Site, "SELECT hash FROM version_files WHERE path = 'data/secret/2.ans' ORDER BY version_id DESC")
	sitetest.Must(t, os.WriteFile(filepath.Join(datadir.Dir(f.Config.DataDir).Blobs(), hash), []byte("8 \n"), 0o600))
	f.addWorker("one")
	id := f.submit(f.ada, "sh", sitetest.ShellPrograms["AC"])
	sitetest.AwaitEmptyQueue(t, f.Site)
	sitetest.WantOneVerdict(t, f.Site, id, "JE")
	f.organizer.Get("/submissions/"+id).Want(http.StatusOK, "is damaged")
}

func workersRestOnFullDisks(t *testing.T) {
	f := newFarm(t, sitetest.Files{"data/secret/2.in": "7\n" + strings.Repeat("padding\n", 100<<17)})
	order := sitetest.ServerOrder{DataDir: t.TempDir(), SmallDisk: t.TempDir(), Worker: &server.WorkerConfig{Broker: f.Config.Broker, Name: "small", Workers: 1}}
	sitetest.OnlyLanguages(t, order.DataDir, sitetest.ShellEntry)
	f.spawnWorker(order)
	id := f.submit(f.ada, "sh", sitetest.ShellPrograms["AC"])
	f.awaitText(f.organizer, "/admin", "Resting").Want(http.StatusOK, "no space left")
	f.addWorker("large")
	f.wantJudgedOnce(map[string]string{id: "AC"})
}

func TestDashboardsListWorkers(t *testing.T) {
	t.Parallel()
	f := newFarm(t, patient)
	f.Contest("cup", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, sitetest.StoneGame())
	f.ada.Get("/admin/workers/events").Want(http.StatusForbidden)
	browser := f.Browser()
	browser.LogIn("admin")
	browser.Open("/admin/contests/cup")
	awaitRow := func(texts ...string) {
		sitetest.Await(t, fmt.Sprint("the dashboard says ", texts), func() bool {
			time.Sleep(100 * time.Millisecond)
			shown := browser.Text("#workers")
			return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(shown, text) })
		})
	}
	awaitRow("No worker has joined", f.broker.url())
	versioned := strings.Replace(sitetest.ShellEntry, "}\n", ", version: 'echo 1.0'}\n", 1)
	f.addWorkerWith("rack-2", 1, strings.Replace(versioned, "1.0", "0.9", 1)).Stop()
	f.addWorkerWith("<b>机房</b>", 4, versioned+bashEntry)
	f.submitAndCatch(slowEcho(1000))
	awaitRow("<b>机房</b>", "Working", "Bash", "1 / 4", "s ago", "rack-2", "Left", "sh differs", "Umpire "+version.String())
	f.organizer.Get("/admin").Want(http.StatusOK).Lacks("Not the server")
	browser.CheckLayout("workers-contest")
	browser.Open("/admin")
	awaitRow("<b>机房</b>")
	browser.CheckLayout("workers")
}
