package workers_test

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const runEcho = sitetest.EchoPage + "/run?part=result"

func TestServerWithoutAJudge(t *testing.T) {
	sideBySide(t, map[string]func(*testing.T){
		"runs before submitting":           runsOnWorkers,
		"keeps a contest's answers back":   runsBlindOnWorkers,
		"cancels a run that is abandoned":  abandonedRunIsCancelled,
		"searches for a failing input":     searchesOnWorkers,
		"runs a hack with a large input":   hacksOnWorkers,
		"judges with named files":          namedFilesOnWorkers,
		"applies a time factor":            timeFactorOnWorkers,
		"judges an exam":                   examOnWorkers,
		"refuses another protocol":         otherProtocolIsRefused,
		"gives no job to another protocol": otherProtocolGetsNoJob,
		"judges what the release had sent": releasesJobsAreJudged,
	})
}

// withTools lets the echo problem check and answer new inputs. Only its validator needs bash.
var withTools = sitetest.Files{
	"data/sample/1.in": "5\n", "data/sample/1.ans": "5\n",
	"input_validators/digits.bash": `read n; [[ $n =~ ^[0-9]+$ ]] && exit 42; echo "not a number" >&2; exit 43`,
	"submissions/accepted/echo.sh": sitetest.ShellPrograms["AC"],
}

func onInput(source, input string) url.Values {
	return sitetest.Form("language", "sh", "source", source, "on", "input", "input", input)
}

func runsOnWorkers(t *testing.T) {
	f := newFarm(t, withTools)
	onSamples := sitetest.Form("language", "sh", "source", sitetest.ShellPrograms["AC"])
	f.ada.Get(sitetest.EchoPage).Want(http.StatusOK, `id="run-samples"`)
	f.ada.Post(runEcho, onSamples).Want(http.StatusServiceUnavailable, "No judging machine")
	f.addWorker("plain")
	f.ada.Post(runEcho, onSamples).Want(http.StatusOK, "Sample 1", `data-verdict="AC"`).Lacks("secret/")
	f.ada.Post(runEcho, onInput(sitetest.ShellPrograms["AC"], "12")).Want(http.StatusInternalServerError) // Nobody can validate it.
	f.organizer.Get("/admin").Want(http.StatusOK, "Working").Lacks("Resting")

	f.addWorkerWith("both", 1, sitetest.ShellEntry+bashEntry)
	f.ada.Post(runEcho, onInput(sitetest.ShellPrograms["WA"], "12")).Want(http.StatusOK, `data-verdict="WA"`, "<mark>12</mark>", "<mark>1</mark>")
	f.ada.Post(runEcho, onInput("echo '<i>' >&2; exit 3", "12")).Want(http.StatusOK, `data-verdict="RTE"`, "status 3", "&lt;i&gt;")
	f.ada.Post(runEcho, onInput(sitetest.ShellPrograms["CE"], "12")).Want(http.StatusOK, "Compile error")
	f.ada.Post(runEcho, onInput(sitetest.ShellPrograms["AC"], "x")).Want(http.StatusOK, "not legal", "not a number")
	f.ada.Get("/submissions/1").Want(http.StatusNotFound)
}

func namedFilesOnWorkers(t *testing.T) {
	f := newFarm(t, withTools)
	f.addWorker("plain")
	const draft = "/admin/problems/echo/draft"
	f.organizer.Post(draft, sitetest.Form("from", "1")).Redirect()
	f.organizer.Post(draft+"/settings", sitetest.Form(
		"title.en", "Echo", "time", "2", "memory", "256", "output", "8", "input_file", "a.in", "output_file", "a.out")).Redirect()
	f.organizer.Post(draft+"/tests/change", sitetest.Form("action", "split")).Redirect()
	f.organizer.Post(draft+"/tests/change", sitetest.Form("action", "limits", "all", "on", "time", "0.1")).Redirect()
	digest := sitetest.Captures(`name="digest" value="(\w+)"`, f.organizer.Get(draft+"/publish").Body)[0]
	f.organizer.Post(draft+"/publish", sitetest.Form("digest", digest, "override", "true")).Redirect()

	f.ada.Post(runEcho, sitetest.Form("language", "sh", "source", "cat a.in > A.out")).
		Want(http.StatusOK, `data-verdict="WA"`, "did not create the file a.out", "A.out")
	f.ada.AwaitVerdict("/submissions/"+f.submit(f.ada, "sh", "cat a.in > a.out"), "AC").Want(http.StatusOK, "100 / 100")
	// The loop fits the problem's limit, but not the tests' own.
	f.ada.AwaitVerdict("/submissions/"+f.submit(f.ada, "sh", "i=0; while [ $i -lt 500000 ]; do i=$((i+1)); done; cat a.in > a.out"), "TLE")
}

func examOnWorkers(t *testing.T) {
	f := newFarm(t, sitetest.Files{"data/sample/1.in": "5\n", "data/sample/1.ans": "5\n"})
	f.addWorker("plain")
	f.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "echo")
	sitetest.OpenDatabase(t, f.Site).Run("UPDATE contests SET ranking = 'oi' WHERE id = 'cup'")
	f.organizer.Post(sitetest.CupAdmin+"/exam", sitetest.Form("named_files", "true", "base.echo", "a")).Redirect()
	const problem = sitetest.CupHome + "/problems/echo"
	submit := func(source string) string {
		return f.ada.Post(problem+"/submit", sitetest.Form("language", "sh", "source", source)).Redirect()
	}
	f.ada.Post(problem+"/run?part=result", sitetest.Form("language", "sh", "source", "cat a.in > a.out")).Want(http.StatusOK, `data-verdict="AC"`)
	f.organizer.AwaitVerdict(submit(`cat "a.in" > "A.out"`), "WA").Want(http.StatusOK, "would have scored 100")

	slow := submit("sleep 20")
	f.ada.Get(slow+"/events").Want(http.StatusOK, "Compiled", `"final":true`)
	f.organizer.Get(slow).Lacks("data-verdict", "tests done") // The news did not wait for a test.
}

func timeFactorOnWorkers(t *testing.T) {
	f := newFarm(t, sitetest.Files{"problem.yaml": "problem_format_version: 2025-09\nname: Echo\nuuid: e\nlimits: {time_limit: 0.05}\n"})
	f.addWorker("plain")
	f.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "echo")
	f.organizer.Post(sitetest.CupAdmin+"/problems/factors", sitetest.Form("factor.sh", "4")).Redirect()
	spinning := f.ada.Post(sitetest.CupHome+"/problems/echo/submit", sitetest.Form("language", "sh", "source", "while :; do :; done")).Redirect()
	f.ada.AwaitVerdict(spinning, "TLE").Want(http.StatusOK, "200 ms")
	if used := sitetest.AskDatabase[int](t, f.Site, "SELECT cpu_millis FROM judgements"); used < 200 {
		t.Errorf("the program was stopped after %d ms of its 200", used)
	}
}

func runsBlindOnWorkers(t *testing.T) {
	f := newFarm(t, withTools)
	f.addWorkerWith("both", 1, sitetest.ShellEntry+bashEntry)
	f.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "echo")
	f.ada.Post("/contests/cup/problems/echo/run?part=result", onInput(sitetest.ShellPrograms["WA"], "12")).
		Want(http.StatusOK, "Not checked", "Your output").Lacks("data-verdict", "xpected", "<mark>")

	sitetest.MustImportTrusted(t, f.Site, sitetest.ShellPackage().With(sitetest.Files{
		"problem.yaml":              "problem_format_version: 2025-09\ntype: interactive\nname: Echo\nuuid: e\nlimits: {time_limit: 10}\n",
		"output_validator/check.sh": "exit 42",
	}))
	f.ada.Post("/contests/cup/problems/echo/run?part=result", onInput("true", "12")).Want(http.StatusForbidden, "only on its samples")
}

func abandonedRunIsCancelled(t *testing.T) {
	f := newFarm(t, patient)
	worker := f.addWorker("one")
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, f.URL+runEcho, strings.NewReader(onInput("sleep 1000", "1").Encode()))
	sitetest.Must(t, err)
	request.Header = http.Header{"Cookie": {sitetest.CookieOf(f.Site, "/login", "ada")}, "Content-Type": {"application/x-www-form-urlencoded"}}
	go func() {
		if reply, err := http.DefaultClient.Do(request); err == nil {
			_ = reply.Body.Close()
		}
	}()
	awaitSleeper(t, worker)
	f.ada.Post(runEcho, onInput("true", "1")).Want(http.StatusTooManyRequests, "already have a run")

	// The worker has one slot, and the run does not keep a submission from it.
	f.wantJudgedOnce(map[string]string{f.submit(f.ada, "sh", sitetest.ShellPrograms["AC"]): "AC"})
	if strings.Contains(worker.Log.String(), "finished") {
		t.Fatal("the submission waited for the run")
	}
	leave()
	sitetest.Await(t, "the worker has dropped the run", func() bool { return strings.Contains(worker.Log.String(), "dropped a job") })
	if descendantNamed(worker.Process.Pid, "sleep") != 0 || strings.Contains(worker.Log.String(), "finished") {
		t.Error("the program was not stopped")
	}
	f.ada.Post(runEcho, onInput("echo again", "1")).Want(http.StatusOK, "again")
}

func searchesOnWorkers(t *testing.T) {
	f := newFarm(t, nil)
	sitetest.MustImportTrusted(t, f.Site, sitetest.ShellPackage().With(withTools).With(sitetest.Files{
		"output_validator/check.sh": `read got; read want <"$2"; [ "$got" = "$want" ] && exit 42; echo for-organizers >"$3/judgemessage.txt"; exit 43`,
		"data/secret/3.in":          "8675309\n", "data/secret/3.ans": "8675309\n",
	}))
	worker := f.addWorkerWith("both", 1, sitetest.ShellEntry+bashEntry)
	always := "/submissions/" + f.submit(f.ada, "sh", "read n; [ $n -lt 6 ] && echo $n; true")
	f.ada.AwaitVerdict(always, "WA")

	// The problem has no generator yet, so the worker derives inputs from the sample.
	f.ada.Post(always+"/counterexample", nil).Redirect()
	f.awaitText(f.ada, always, "Your program fails on this input").Lacks("for-organizers")

	const draft = "/admin/problems/echo/draft"
	f.organizer.Post(draft, sitetest.Form("from", "2")).Redirect()
	sitetest.AfterTask(f.organizer, draft+"/programs", sitetest.Form("role", "generator", "language", "sh", "source", "echo $(( $1 % 1000 + 100 ))"))
	digest := sitetest.Captures(`name="digest" value="(\w+)"`, f.organizer.Get(draft+"/publish").Body)[0]
	f.organizer.Post(draft+"/publish", sitetest.Form("digest", digest, "override", "true", "practice", "true")).Redirect()
	rarely := "/submissions/" + f.submit(f.ada, "sh", "read n; [ $n = 8675309 ] || echo $n")
	f.ada.AwaitVerdict(rarely, "WA")
	f.ada.Post(rarely+"/counterexample", nil).Redirect()
	updates := f.ada.Updates(rarely + "/counterexample/events")
	sitetest.Await(t, "the page counts the inputs", func() bool {
		return regexp.MustCompile(`Searching.*>[1-9]\d* inputs tried`).MatchString(updates.Next().Body)
	})
	worker.Kill()
	f.awaitText(f.ada, rarely, "The search could not finish")
}

func otherProtocolIsRefused(t *testing.T) {
	f := newFarm(t, nil)
	f.restartWithoutBash()
	presence, err := json.Marshal(remote.Presence{
		Protocol: remote.Protocol - 1, ID: "old", Name: "outdated", State: remote.Working, Slots: 1,
		Languages: []work.Language{{ID: "bash", Run: "old-bash main.bash"}},
	})
	sitetest.Must(t, err)
	reply, err := f.jetStream().Conn().Request(remote.PresenceSubject, presence, time.Minute)
	if sitetest.Must(t, err); !strings.Contains(string(reply.Data), "run the same release on both") {
		t.Errorf("the worker was told %s", reply.Data)
	}
	f.organizer.Get("/admin").Want(http.StatusOK, "outdated", "speaks protocol", "Not the server")
	f.organizer.Get("/metrics").Want(http.StatusOK, "umpire_workers 0")
	f.Visitor().Get("/languages").Want(http.StatusOK).Lacks("old-bash")
	f.ada.Post(sitetest.EchoPage+"/submit", sitetest.Form("language", "bash", "source", "true")).Want(http.StatusBadRequest)
}

func otherProtocolGetsNoJob(t *testing.T) {
	f := newFarm(t, nil)
	verdicts := f.backlog()
	var refused []*sitetest.ServerProcess
	for name, shift := range map[string]int{"earlier": -1, "later": 1} {
		order := sitetest.ServerOrder{DataDir: t.TempDir(), ProtocolShift: shift, Worker: &server.WorkerConfig{Broker: f.Config.Broker, Name: name, Workers: 4}}
		sitetest.OnlyLanguages(t, order.DataDir, sitetest.ShellEntry)
		worker := sitetest.SpawnServer(t, f.binary, order)
		sitetest.Await(t, "the worker says why it waits", func() bool { return strings.Contains(worker.Log.String(), "run the same release on both") })
		refused = append(refused, worker)
	}
	f.addWorker("current")
	f.wantJudgedOnce(verdicts)
	for _, worker := range refused {
		if strings.Contains(worker.Log.String(), "submission=") {
			t.Error("a refused worker was given a job")
		}
	}
}

// One of the release's workers has left its result in the broker, and the other is gone.
func releasesJobsAreJudged(t *testing.T) {
	f := newFarm(t, nil)
	answered, lost := f.submit(f.ada, "sh", sitetest.ShellPrograms["AC"]), f.submit(f.ada, "sh", sitetest.ShellPrograms["AC"])
	f.Stop()
	stream := f.jetStream()
	for _, id := range []string{answered, lost} {
		claim := sitetest.AskDatabase[string](t, f.Site, `UPDATE jobs SET claim = 'old' || submission_id, attempts = 1,
			sent_version_id = (SELECT version_id FROM problems WHERE id = 'echo') WHERE submission_id = ? RETURNING claim`, id)
		_, err := stream.Publish(t.Context(), "umpire.jobs.pool-old."+claim, []byte("{}"))
		sitetest.Must(t, err)
	}
	_, err := stream.Publish(t.Context(), "umpire.outcomes.old"+answered, []byte(`{"Claim": "old`+answered+`", "Delivery": 1, "Result": {"verdict": "WA"}}`))
	sitetest.Must(t, err)
	f.Restart(0)
	f.addWorker("new")
	f.wantJudgedOnce(map[string]string{lost: "AC"})
	sitetest.WantOneVerdict(t, f.Site, answered, "WA")
}
