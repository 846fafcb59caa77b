package workers_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/work"
)

func (f *farm) jetStream() jetstream.JetStream { return jetStreamAt(f.t, f.broker.url()) }

func jetStreamAt(t *testing.T, url string) jetstream.JetStream {
	connection, err := nats.Connect(url, nats.Timeout(time.Minute))
	sitetest.Must(t, err)
	t.Cleanup(connection.Close)
	stream, err := jetstream.New(connection)
	sitetest.Must(t, err)
	return stream
}

// It always has the free slot, so it would use up every attempt.
func workerBreaks(t *testing.T) {
	f := newFarm(t, nil)
	f.addWorker("sound")
	caught := f.submitAndCatch(slowEcho(5))
	order := sitetest.ServerOrder{DataDir: t.TempDir(), Worker: &server.WorkerConfig{Broker: f.Config.Broker, Name: "broken", Workers: 1}}
	sitetest.OnlyLanguages(t, order.DataDir, sitetest.ShellEntry)
	f.spawnWorker(order)
	sitetest.Must(t, os.RemoveAll(order.DataDir))
	verdicts := f.backlog()
	verdicts[caught] = "AC"
	f.awaitText(f.organizer, "/admin", "Resting").Want(http.StatusOK, "has stopped working")
	f.wantJudgedOnce(verdicts)
}

// An upload that met the broker's quota can leave it so.
func brokerLosesContent(t *testing.T) {
	f := newFarm(t, nil)
	first := f.addWorker("one")
	f.wantJudgedOnce(f.backlog())
	first.Stop()
	stream := f.jetStream()
	files, err := stream.ObjectStore(t.Context(), remote.FileBucket)
	sitetest.Must(t, err)
	file, err := files.GetInfo(t.Context(), sitetest.AskDatabase[string](t, f.Site, "SELECT hash FROM version_files WHERE path = 'data/secret/2.in' ORDER BY version_id DESC"))
	sitetest.Must(t, err)
	chunks, err := stream.Stream(t.Context(), "OBJ_"+remote.FileBucket)
	sitetest.Must(t, err)
	sitetest.Must(t, chunks.Purge(t.Context(), jetstream.WithPurgeSubject("$O."+remote.FileBucket+".C."+file.NUID)))
	f.addWorker("two")
	f.wantJudgedOnce(map[string]string{f.submit(f.ada, "sh", sitetest.ShellPrograms["AC"]): "AC"})
}

func supersededWorkerSpeaks(t *testing.T) {
	f := newFarm(t, patient)
	frozen := f.addWorker("frozen")
	caught := f.submitAndCatch(slowEcho(1000))
	sitetest.Must(t, frozen.Process.Signal(syscall.SIGSTOP))
	heir := f.addWorker("heir")
	sitetest.Await(t, "the heir has the job", func() bool { return strings.Contains(heir.Log.String(), "attempt=2") })
	claim := sitetest.AskDatabase[string](t, f.Site, "SELECT claim FROM jobs")
	for delivery, claim := range map[int]string{1: claim, 2: "an-earlier-claim"} {
		late, err := json.Marshal(remote.Completion{Claim: claim, Delivery: delivery, Reply: work.Reply{Result: &judge.Result{Verdict: judge.TimeLimitExceeded}}})
		sitetest.Must(t, err)
		_, err = f.jetStream().Publish(t.Context(), remote.CompletionPrefix+claim, late)
		sitetest.Must(t, err)
	}
	wake(t, heir)
	f.wantJudgedOnce(map[string]string{caught: "AC"})
}

func onlyWorkerStandsStill(t *testing.T) {
	f := newFarm(t, sitetest.Files{"problem.yaml": "problem_format_version: 2025-09\nname: Echo\nuuid: e\nlimits: {time_limit: 3}\n"})
	worker := f.addWorker("one")
	caught := f.submit(f.ada, "sh", slowEcho(4))
	sleeper := awaitSleeper(t, worker)
	sitetest.Must(t, errors.Join(syscall.Kill(sleeper, syscall.SIGSTOP), worker.Process.Signal(syscall.SIGSTOP)))
	time.Sleep(remote.Timeout * 2 / 3)
	// The program stays stopped, so that it is sure to meet the wall-clock limit.
	sitetest.Must(t, worker.Process.Signal(syscall.SIGCONT))
	f.wantJudgedOnce(map[string]string{caught: "AC"})
}

// It starts while the broker is away, so that it may well be the first to connect.
func secondServerComes(t *testing.T) {
	f := newFarm(t, nil)
	f.addWorker("one")
	f.broker.stop()
	config := sitetest.Config(t, 0)
	config.Broker = f.Config.Broker
	second := sitetest.Start(t, config).Organizer()
	f.broker.start()
	f.awaitText(second, "/admin", "another Umpire server")
	f.Restart(0)
	f.wantJudgedOnce(f.backlog())
}

func brokerNeverReturns(t *testing.T) {
	f := newFarm(t, nil)
	worker := f.addWorker("one")
	caught := f.submitAndCatch(slowEcho(6))
	worker.Kill()
	f.broker.stop()
	f.Restart(1)
	sitetest.AwaitEmptyQueue(t, f.Site)
	sitetest.WantOneVerdict(t, f.Site, caught, "AC")
}
