package workers_test

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// bashEntry is a second language, which only some workers have.
const bashEntry = "bash: {name: Bash, extensions: [.bash], run: 'bash {main}'}\n"

// testBroker is a real nats-server on loopback.
type testBroker struct {
	*natsserver.Server
	t       *testing.T
	options natsserver.Options
}

var loopbacks atomic.Int32

// ownLoopback returns an address that no other test has, so that a port on it stays free while nothing listens.
func ownLoopback() string {
	n := loopbacks.Add(1)
	return fmt.Sprintf("127.1.%d.%d", n/256, n%256)
}

func startBroker(t *testing.T, options natsserver.Options) *testBroker {
	sitetest.Slow(t, "needs a broker")
	options.Host, options.Port, options.StoreDir, options.NoSigs, options.NoLog = cmp.Or(options.Host, ownLoopback()), natsserver.RANDOM_PORT, t.TempDir(), true, true
	b := &testBroker{t: t, options: options}
	b.start()
	b.options.Port = b.Addr().(*net.TCPAddr).Port
	t.Cleanup(b.stop)
	return b
}

func (b *testBroker) start() {
	var err error
	b.Server, err = natsserver.NewServer(b.options.Clone())
	sitetest.Must(b.t, err)
	if b.Start(); !b.ReadyForConnections(time.Minute) {
		b.t.Fatal("the broker did not start")
	}
}

func (b *testBroker) stop() {
	b.Shutdown()
	b.WaitForShutdown()
}

func (b *testBroker) wipe() {
	b.stop()
	sitetest.Must(b.t, os.RemoveAll(b.options.StoreDir))
	b.start()
}

func (b *testBroker) url() string { return fmt.Sprintf("nats://%s:%d", b.options.Host, b.options.Port) }

// farm is a site that judges nothing itself, its broker, and the workers that were started for it.
type farm struct {
	*sitetest.Site
	t              *testing.T
	broker         *testBroker
	binary         string
	ada, organizer *sitetest.Client
	workers        []*sitetest.ServerProcess
}

func newFarm(t *testing.T, more sitetest.Files) *farm {
	broker := startBroker(t, natsserver.Options{JetStream: true})
	return farmOn(t, broker, server.Broker{URL: broker.url()}, more)
}

func farmOn(t *testing.T, broker *testBroker, access server.Broker, more sitetest.Files) *farm {
	config := sitetest.Config(t, 0)
	config.Broker = access
	sitetest.OnlyLanguages(t, config.DataDir, sitetest.ShellEntry+bashEntry)
	site := sitetest.Start(t, config)
	sitetest.MustImport(t, site, sitetest.ShellPackage().With(more), false)
	return &farm{Site: site, t: t, broker: broker, binary: sitetest.ServerBinary(t), ada: site.Contestant("ada"), organizer: site.Organizer()}
}

// addWorker starts a process with one slot and the shell, and returns once it takes jobs.
func (f *farm) addWorker(name string) *sitetest.ServerProcess {
	return f.addWorkerWith(name, 1, sitetest.ShellEntry)
}

func (f *farm) addWorkerWith(name string, slots int, languages string) *sitetest.ServerProcess {
	f.t.Helper()
	order := sitetest.ServerOrder{DataDir: f.t.TempDir(), Worker: &server.WorkerConfig{Broker: f.Config.Broker, Name: name, Workers: slots, CacheMiB: 16}}
	sitetest.OnlyLanguages(f.t, order.DataDir, languages)
	return f.spawnWorker(order)
}

func (f *farm) spawnWorker(order sitetest.ServerOrder) *sitetest.ServerProcess {
	f.t.Helper()
	worker := sitetest.SpawnServer(f.t, f.binary, order)
	if _, err := worker.Printed.ReadString('\n'); err != nil {
		f.t.Fatalf("the worker did not start: %v", worker.Wait())
	}
	sitetest.Await(f.t, "the worker has joined", func() bool { return strings.Contains(worker.Log.String(), "joined the server") })
	f.workers = append(f.workers, worker)
	return worker
}

// submit returns the submission's id.
func (f *farm) submit(client *sitetest.Client, language, source string) string {
	f.t.Helper()
	return path.Base(client.Post(sitetest.EchoPage+"/submit", url.Values{"language": {language}, "source": {source}}).Redirect())
}

// slowEcho is right, and sleeps in the second test.
func slowEcho(seconds int) string {
	return fmt.Sprintf("read n; [ $n = 7 ] && sleep %d; echo $n", seconds)
}

// patient gives the problem a time limit within which slowEcho(1000) waits for the test, however slow the machine is.
var patient = sitetest.Files{"problem.yaml": "problem_format_version: 2025-09\nname: Echo\nuuid: e\nlimits: {time_limit: 60}\n"}

// submitAndCatch returns while a worker is in the middle of the submission.
func (f *farm) submitAndCatch(source string) string {
	f.t.Helper()
	id := f.submit(f.ada, "sh", source)
	f.awaitSecondTest(id)
	return id
}

func (f *farm) awaitSecondTest(id string) {
	f.t.Helper()
	f.awaitText(f.ada, "/submissions/"+id, "1 of 2 tests done")
}

func (f *farm) awaitText(client *sitetest.Client, page, text string) *sitetest.Response {
	f.t.Helper()
	var reply *sitetest.Response
	sitetest.Await(f.t, page+" says "+text, func() bool {
		time.Sleep(40 * time.Millisecond)
		reply = client.Get(page).Want(http.StatusOK)
		return strings.Contains(reply.Body, text)
	})
	return reply
}

// restartWithoutBash gives the server a judge that has only the shell, and waits until it has found that out.
func (f *farm) restartWithoutBash() {
	f.t.Helper()
	sitetest.OnlyLanguages(f.t, f.Config.DataDir, sitetest.ShellEntry+"bash: {name: Bash, extensions: [.bash], run: 'no-such-shell {main}'}\n")
	f.Restart(1)
	f.awaitText(f.organizer, "/admin", "install no-such-shell")
}

// wantJudgedOnce holds each submission to one stored verdict, and to one run that a worker took to its end.
func (f *farm) wantJudgedOnce(verdicts map[string]string) {
	f.t.Helper()
	sitetest.AwaitEmptyQueue(f.t, f.Site)
	for id, verdict := range verdicts {
		sitetest.WantOneVerdict(f.t, f.Site, id, verdict)
		runs := func() (count int) {
			for _, worker := range f.workers {
				count += strings.Count(worker.Log.String(), "judged submission="+id+" ")
			}
			return count
		}
		if sitetest.Await(f.t, "a worker has logged submission "+id, func() bool { return runs() > 0 }); runs() != 1 {
			f.t.Errorf("submission %s was run to its end %d times", id, runs())
		}
	}
}

// backlog queues one submission for each verdict.
func (f *farm) backlog() map[string]string {
	verdicts := map[string]string{}
	for verdict, source := range sitetest.ShellPrograms {
		verdicts[f.submit(f.ada, "sh", source)] = verdict
	}
	return verdicts
}

// sideBySide runs subtests that mostly wait, all at once.
func sideBySide(t *testing.T, subtests map[string]func(*testing.T)) {
	t.Parallel()
	var running sync.WaitGroup
	for name, subtest := range subtests {
		running.Go(func() { t.Run(name, subtest) })
	}
	running.Wait()
}
