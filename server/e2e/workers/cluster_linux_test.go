package workers_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// beNodeIfAsked makes the test binary a nats-server. Only a process can die without handing over what it leads.
func beNodeIfAsked() {
	if len(os.Args) != 3 || os.Args[1] != "-c" {
		return
	}
	options, err := natsserver.ProcessConfigFile(os.Args[2])
	if err != nil {
		panic(err)
	}
	node, err := natsserver.NewServer(options)
	if err != nil {
		panic(err)
	}
	node.Start()
	select {}
}

// node is one of a cluster. Its name is its address for clients.
type node struct {
	*exec.Cmd
	name, route, monitor string
}

// threeNodes gives each node ports that are free.
func threeNodes(t *testing.T) []*node {
	// A process that another test forked now would keep the ports for a moment.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	host := ownLoopback() + ":0"
	var listeners []net.Listener
	address := func() string {
		listener, err := net.Listen("tcp", host)
		sitetest.Must(t, err)
		listeners = append(listeners, listener)
		return listener.Addr().String()
	}
	nodes := make([]*node, 3)
	for i := range nodes {
		nodes[i] = &node{name: address(), route: address(), monitor: address()}
	}
	for _, listener := range listeners {
		sitetest.Must(t, listener.Close())
	}
	return nodes
}

func startCluster(t *testing.T) []*node {
	binary := cmp.Or(os.Getenv("UMPIRE_TEST_NATS"), sitetest.ServerBinary(t))
	nodes := threeNodes(t)
	for _, n := range nodes {
		folder := t.TempDir()
		n.Cmd = exec.CommandContext(t.Context(), binary, "-c", sitetest.WriteFile(t, folder, "nats.conf", fmt.Sprintf(
			`server_name: %q, listen: %[1]q, http: %q, jetstream { store_dir: %q }, cluster { name: umpire, listen: %q, routes: ["nats://%s", "nats://%s", "nats://%s"] }`,
			n.name, n.monitor, folder, n.route, nodes[0].route, nodes[1].route, nodes[2].route)))
		sitetest.Must(t, n.Start())
		t.Cleanup(func() { _ = n.Wait() })
	}
	sitetest.Await(t, "the cluster has a leader", func() bool { return !slices.ContainsFunc(nodes, func(n *node) bool { return n.metaLeader() == "" }) })
	return nodes
}

func (n *node) metaLeader() string {
	time.Sleep(40 * time.Millisecond)
	var info natsserver.JSInfo
	reply, err := http.Get("http://" + n.monitor + "/jsz")
	if err != nil {
		return ""
	}
	defer reply.Body.Close()
	if json.NewDecoder(reply.Body).Decode(&info) != nil || info.Meta == nil {
		return ""
	}
	return info.Meta.Leader
}

func TestJudgingGoesOnWhenANodeDies(t *testing.T) {
	subtests := map[string]func(*testing.T){}
	for _, role := range []string{"the jobs' leader", "the release's only replica", "the meta leader"} {
		subtests[role] = func(t *testing.T) { nodeDies(t, role) }
	}
	sideBySide(t, subtests)
}

func nodeDies(t *testing.T, role string) {
	nodes := startCluster(t)
	victim := nodes[0].metaLeader()
	stream := jetStreamAt(t, victim)
	if role == "the release's only replica" {
		victim = createAsTheRelease(t, stream)
	}
	// The server and the worker are told of one node, and learn of the others from it.
	f := farmOn(t, nil, server.Broker{URL: victim}, sitetest.Files{
		"problem.yaml":     "problem_format_version: 2025-09\nname: Echo\nuuid: e\nlimits: {time_limit: 60}\n",
		"data/secret/2.in": "7\n" + strings.Repeat("several chunks\n", 30_000),
	})
	worker := f.addWorker("one")
	caught := f.submitAndCatch(slowEcho(1000))
	sleeper := awaitSleeper(t, worker)
	verdicts := f.backlog()
	verdicts[caught] = "AC"
	sitetest.Await(t, "every node has everything", func() bool { return isReplicated(t.Context(), stream) })
	if role == "the jobs' leader" {
		jobs, err := stream.Stream(t.Context(), "UMPIRE_JOBS")
		sitetest.Must(t, err)
		victim = jobs.CachedInfo().Cluster.Leader
	}
	sitetest.Must(t, nodes[slices.IndexFunc(nodes, func(n *node) bool { return n.name == victim })].Process.Kill())
	sitetest.Must(t, syscall.Kill(sleeper, syscall.SIGTERM))
	f.wantJudgedOnce(verdicts)

	// Both can start while the node is down. The new worker has nothing in its cache.
	worker.Stop()
	f.Config.Broker.URL = strings.Join([]string{nodes[0].name, nodes[1].name, nodes[2].name}, ",")
	f.Restart(0)
	worker = f.addWorker("two")
	if f.wantJudgedOnce(f.backlog()); strings.Contains(worker.Log.String(), "cannot fetch") {
		t.Error("a download waited for the dead node")
	}
}

// createAsTheRelease makes what has one replica, and returns the node that has the results.
func createAsTheRelease(t *testing.T, stream jetstream.JetStream) string {
	_, err := stream.CreateObjectStore(t.Context(), jetstream.ObjectStoreConfig{Bucket: remote.FileBucket})
	sitetest.Must(t, err)
	for name, subject := range map[string]string{"UMPIRE_JOBS": "umpire.jobs.>", "UMPIRE_OUTCOMES": "umpire.outcomes.>"} {
		_, err := stream.CreateStream(t.Context(), jetstream.StreamConfig{
			Name: name, Subjects: []string{subject}, Retention: jetstream.WorkQueuePolicy, FirstSeq: uint64(time.Now().UnixMicro()),
		})
		sitetest.Must(t, err)
	}
	consumer, err := stream.CreateConsumer(t.Context(), "UMPIRE_OUTCOMES", jetstream.ConsumerConfig{Durable: "server", AckWait: remote.Timeout})
	sitetest.Must(t, err)
	return consumer.CachedInfo().Cluster.Leader
}

// isReplicated holds when the three streams and all their consumers are up to date on three nodes.
func isReplicated(ctx context.Context, stream jetstream.JetStream) bool {
	time.Sleep(100 * time.Millisecond)
	var groups []*jetstream.ClusterInfo
	for _, name := range []string{"UMPIRE_JOBS", "UMPIRE_OUTCOMES", "OBJ_" + remote.FileBucket} {
		found, err := stream.Stream(ctx, name)
		if err != nil {
			return false
		}
		groups = append(groups, found.CachedInfo().Cluster)
		for consumer := range found.ListConsumers(ctx).Info() {
			// A download from a single replica has a consumer of its own, which does not last.
			if consumer.Config.Durable != "" {
				groups = append(groups, consumer.Cluster)
			}
		}
	}
	return !slices.ContainsFunc(groups, func(group *jetstream.ClusterInfo) bool {
		return group == nil || len(group.Replicas) != 2 || !group.Replicas[0].Current || !group.Replicas[1].Current
	})
}
