package workers_test

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/work"
)

func TestWorkersLoseNothingAndJudgeNothingTwice(t *testing.T) {
	sideBySide(t, map[string]func(*testing.T){
		"a worker is killed":                  workerIsKilled,
		"the only worker is killed":           onlyWorkerIsKilled,
		"a worker freezes and returns":        workerFreezes,
		"a submission kills every worker":     submissionKillsEveryWorker,
		"the broker is restarted":             throughMishap(func(f *farm) { f.broker.stop(); f.broker.start() }),
		"the broker is wiped":                 throughMishap(func(f *farm) { f.broker.wipe() }),
		"the server is restarted":             throughMishap(func(f *farm) { f.Restart(0) }),
		"both go, and the broker is wiped":    throughMishap(func(f *farm) { f.Stop(); f.broker.wipe(); f.Restart(0) }),
		"the broker is away for long":         brokerIsAwayForLong,
		"the server is killed":                serverIsKilledBesideWorkers,
		"the server returns without brokers":  serverReturnsAlone,
		"the only worker stands still":        onlyWorkerStandsStill,
		"a worker breaks":                     workerBreaks,
		"the broker loses a file's content":   brokerLosesContent,
		"a superseded worker sends a verdict": supersededWorkerSpeaks,
		"a second server comes":               secondServerComes,
		"the broker never returns":            brokerNeverReturns,
	})
}

func throughMishap(mishap func(*farm)) func(*testing.T) {
	return func(t *testing.T) {
		f := newFarm(t, patient)
		worker := f.addWorker("one")
		// The program waits until the test ends its sleep, so the mishap is sure to fall in the middle of the job.
		caught := f.submitAndCatch(slowEcho(1000))
		sleeper := awaitSleeper(t, worker)
		verdicts := f.backlog()
		verdicts[caught] = "AC"
		mishap(f)
		sitetest.Must(t, syscall.Kill(sleeper, syscall.SIGTERM))
		f.wantJudgedOnce(verdicts)

		// One that has nothing in its cache shows that the files are there again.
		f.workers[0].Stop()
		f.addWorker("two")
		f.wantJudgedOnce(f.backlog())
	}
}

func workerIsKilled(t *testing.T) {
	f := newFarm(t, patient)
	doomed := f.addWorker("doomed")
	caught := f.submitAndCatch(slowEcho(1000))
	heir := f.addWorker("heir")
	doomed.Kill()
	verdicts := f.backlog()
	verdicts[caught] = "AC"
	wake(t, heir)
	f.wantJudgedOnce(verdicts)
	f.awaitText(f.organizer, "/admin", "Lost")
}

func onlyWorkerIsKilled(t *testing.T) {
	f := newFarm(t, nil)
	doomed := f.addWorker("doomed")
	caught := f.submitAndCatch(slowEcho(6))
	doomed.Kill()
	f.awaitText(f.organizer, "/admin", "1 submission waits for a worker that has sh")
	// It is in another pool, to which JetStream would never have given the job.
	f.addWorkerWith("heir", 1, sitetest.ShellEntry+bashEntry)
	f.wantJudgedOnce(map[string]string{caught: "AC"})
}

func workerFreezes(t *testing.T) {
	f := newFarm(t, nil)
	frozen := f.addWorker("frozen")
	caught := f.submitAndCatch(slowEcho(6))
	sitetest.Must(t, frozen.Process.Signal(syscall.SIGSTOP))
	heir := f.addWorker("heir")
	sitetest.AwaitEmptyQueue(t, f.Site)
	heir.Stop()
	sitetest.Must(t, frozen.Process.Signal(syscall.SIGCONT))
	// Its slot is free only once it has sent its late result, or dropped it.
	later := f.submit(f.ada, "sh", sitetest.ShellPrograms["WA"])
	f.wantJudgedOnce(map[string]string{later: "WA"})
	sitetest.WantOneVerdict(t, f.Site, caught, "AC")
}

func submissionKillsEveryWorker(t *testing.T) {
	f := newFarm(t, nil)
	worker := f.addWorker("doomed")
	poison := f.submit(f.ada, "sh", slowEcho(15))
	for range work.MaxAttempts {
		sitetest.Await(t, "the worker has the job", func() bool { return strings.Contains(worker.Log.String(), "judging submission="+poison+" ") })
		worker.Kill()
		worker = f.addWorker("doomed")
	}
	f.wantJudgedOnce(f.backlog())
	sitetest.WantOneVerdict(t, f.Site, poison, "JE")
	f.organizer.Get("/submissions/"+poison).Want(http.StatusOK, "fell silent")
	if strings.Contains(worker.Log.String(), "judging submission="+poison+" ") {
		t.Errorf("the job was started more than %d times", work.MaxAttempts)
	}
}

// JetStream then delivers the job again, to the idle worker.
func brokerIsAwayForLong(t *testing.T) {
	f := newFarm(t, map[string]string{"problem.yaml": "problem_format_version: 2025-09\nname: Echo\nuuid: e\nlimits: {time_limit: 30}\n"})
	f.addWorker("one")
	f.addWorker("two")
	caught := f.submitAndCatch(slowEcho(25))
	f.broker.stop()
	f.awaitText(f.organizer, "/admin", "No job can be sent to workers")
	verdicts := f.backlog()
	verdicts[caught] = "AC"
	time.Sleep(remote.Timeout + time.Second)
	f.broker.start()
	f.wantJudgedOnce(verdicts)
}

func serverIsKilledBesideWorkers(t *testing.T) {
	f := newFarm(t, nil)
	sender := &sitetest.StubbornSender{Cookie: sitetest.CookieOf(f.Site, "/login", "admin"), Acknowledged: map[string]string{}}
	f.addWorkerWith("one", 2, sitetest.ShellEntry)
	f.Stop()
	order := sitetest.ServerOrder{DataDir: f.Config.DataDir, Broker: f.Config.Broker}
	for round := range 4 {
		process := sitetest.SpawnServer(t, f.binary, order)
		address := process.AwaitURL()
		for range 10 {
			sender.Send(t, address)
		}
		sitetest.Await(t, "a verdict is stored", func() bool { return strings.Contains(process.Log.String(), "judged") })
		time.Sleep(time.Duration(round) * 7 * time.Millisecond)
		process.Kill()
	}
	f.Restart(0)
	f.wantJudgedOnce(sender.Acknowledged)
}

func serverReturnsAlone(t *testing.T) {
	f := newFarm(t, nil)
	f.addWorker("one")
	caught := f.submitAndCatch(slowEcho(6))
	f.Config.Broker.URL = ""
	f.Restart(1)
	sitetest.AwaitEmptyQueue(t, f.Site)

	// The worker's result has waited in the broker, and is late now.
	f.wantJudgedOnce(map[string]string{caught: "AC"})
	f.Config.Broker.URL = f.broker.url()
	f.Restart(0)
	f.wantJudgedOnce(f.backlog())
	sitetest.WantOneVerdict(t, f.Site, caught, "AC")
}

func TestWorkerFinishesItsJobAtSIGTERM(t *testing.T) {
	sideBySide(t, map[string]func(*testing.T){
		"alone": func(t *testing.T) {
			f := newFarm(t, nil)
			worker := f.addWorker("one")
			caught := f.submitAndCatch(slowEcho(6))
			waiting := f.submit(f.ada, "sh", sitetest.ShellPrograms["WA"])
			worker.Stop()
			f.ada.AwaitVerdict("/submissions/"+caught, "AC")
			f.awaitText(f.organizer, "/admin", "1 submission waits").Want(http.StatusOK, "Left")
			f.addWorker("two")
			f.wantJudgedOnce(map[string]string{caught: "AC", waiting: "WA"})
		},
		"with the program, as systemd does by default": func(t *testing.T) {
			f := newFarm(t, nil)
			worker := f.addWorker("one")
			caught := f.submitAndCatch("read n; [ $n = 1 ] || sleep 5 || exit 1; echo $n")
			sleeper := awaitSleeper(t, worker)
			sitetest.Must(t, worker.Process.Signal(syscall.SIGTERM))
			sitetest.Await(t, "the worker is stopping", func() bool { return strings.Contains(worker.Log.String(), "stopping") })
			sitetest.Must(t, syscall.Kill(sleeper, syscall.SIGTERM))
			sitetest.Must(t, worker.Wait())
			f.wantJudgedOnce(map[string]string{caught: "AC"})
		},
	})
}

// awaitSleeper returns the process of the `sleep` that a worker's program has started.
func awaitSleeper(t *testing.T, worker *sitetest.ServerProcess) (pid int) {
	sitetest.Await(t, "the program sleeps", func() bool {
		pid = descendantNamed(worker.Process.Pid, "sleep")
		return pid != 0
	})
	return pid
}

// wake ends the sleep of a worker's program, once that has begun.
func wake(t *testing.T, worker *sitetest.ServerProcess) {
	sitetest.Must(t, syscall.Kill(awaitSleeper(t, worker), syscall.SIGTERM))
}

// descendantNamed returns 0 if there is none.
func descendantNamed(ancestor int, name string) int {
	parents, named := map[int]int{}, []int{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		var pid, parent int
		var command, state string
		if _, err := fmt.Sscan(string(stat), &pid, &command, &state, &parent); err == nil {
			if parents[pid] = parent; command == "("+name+")" {
				named = append(named, pid)
			}
		}
	}
	for _, pid := range named {
		for up := pid; up != 0; up = parents[up] {
			if up == ancestor {
				return pid
			}
		}
	}
	return 0
}
