package operations_test

import (
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/work"
)

func wantNoStrays(t *testing.T, site *sitetest.Site, binary string, leases []string) {
	t.Helper()
	if len(leases) == 0 {
		t.Error("the servers were never seen to hold a scratch folder")
	}
	sitetest.Await(t, "no process is left", func() bool { return processesOf(binary) == 0 })
	// Another Umpire on this machine may be the one that is sweeping a cgroup away.
	sitetest.Await(t, "no cgroup is left", func() bool {
		return !slices.ContainsFunc(leases, func(folder string) bool { _, err := os.Stat(folder); return err == nil })
	})
	if left, _ := os.ReadDir(datadir.Dir(site.Config.DataDir).Compiled()); len(left) > 0 {
		t.Errorf("%d compiled programs are left", len(left))
	}
	if left, err := os.ReadDir(datadir.Dir(site.Config.DataDir).Scratch()); err != nil || len(left) > 0 {
		t.Errorf("the scratch folder holds %v (%v)", left, err)
	}
}

func TestFiftyKillsLoseNothingAndLeaveNothing(t *testing.T) {
	t.Parallel()
	site, binary := shellSite(t, 0, nil), sitetest.ServerBinary(t)
	senders := []*sitetest.StubbornSender{
		{Cookie: sitetest.CookieOf(site, "/register", "ada"), Acknowledged: map[string]string{}},
		{Cookie: sitetest.CookieOf(site, "/register", "bob"), Acknowledged: map[string]string{}},
	}
	site.Stop()
	order, random := sitetest.ServerOrder{DataDir: site.Config.DataDir}, rand.New(rand.NewPCG(8, 50))
	moment := func() time.Duration { return time.Duration(random.Int64N(int64(150 * time.Millisecond))) }
	var leases []string
	for life := range 50 {
		process := sitetest.SpawnServer(t, binary, order)
		var load sync.WaitGroup
		if duringStart := life%5 == 4; !duringStart {
			address := process.AwaitURL()
			leases = append(leases, process.Leases()...)
			senders[0].Send(t, address)
			for _, sender := range senders {
				delay := moment()
				load.Go(func() { time.Sleep(delay); sender.Send(t, address) })
			}
		}
		time.Sleep(moment())
		process.Kill()
		load.Wait()
	}
	last := sitetest.SpawnServer(t, binary, order)
	address := last.AwaitURL()
	leases = append(leases, last.Leases()...)
	for _, sender := range senders {
		sender.Send(t, address)
	}
	sitetest.AwaitEmptyQueue(t, site)
	last.Stop()

	total := 0
	for _, sender := range senders {
		total += len(sender.Acknowledged)
		for id, verdict := range sender.Acknowledged {
			sitetest.WantOneVerdict(t, site, id, verdict)
		}
	}
	if stored := sitetest.AskDatabase[int](t, site, "SELECT COUNT(*) FROM submissions"); stored != total || total < 40 {
		t.Errorf("%d submissions are stored, and %d were acknowledged", stored, total)
	}
	if state := sitetest.AskDatabase[string](t, site, "PRAGMA integrity_check"); state != "ok" {
		t.Errorf("the database is damaged: %s", state)
	}
	wantNoStrays(t, site, binary, leases)
}

// No program can reach the server from its sandbox, so the test does the killing, whenever the killer is being judged.
func TestKillerEndsAsJudgeErrorAndItsNeighboursDoNot(t *testing.T) {
	t.Parallel()
	site, binary := shellSite(t, 0, nil), sitetest.ServerBinary(t)
	ada, bob := site.Contestant("ada"), site.Contestant("bob")
	killer := path.Base(sitetest.SubmitEcho(ada, "sh", "sleep 600").Redirect())
	neighbour := path.Base(sitetest.SubmitEcho(bob, "sh", "sleep 1; "+sitetest.ShellPrograms["AC"]).Redirect())
	site.Stop()
	order := sitetest.ServerOrder{DataDir: site.Config.DataDir}
	var leases []string
	for attempt := 1; attempt <= work.MaxAttempts; attempt++ {
		process := sitetest.SpawnServer(t, binary, order)
		process.AwaitURL()
		sitetest.Await(t, "the killer is being judged", func() bool {
			return processesOf(binary) > 1 &&
				sitetest.AskDatabase[bool](t, site, "SELECT claim <> '' AND attempts = ? FROM jobs WHERE submission_id = ?", attempt, killer)
		})
		leases = append(leases, process.Leases()...)
		process.Kill()
		if used := sitetest.AskDatabase[int](t, site, "SELECT attempts FROM jobs WHERE submission_id = ?", killer); used < attempt {
			attempt-- // It had only been claimed to be given back.
		}
	}
	last := sitetest.SpawnServer(t, binary, order)
	site.URL = last.AwaitURL()
	later := path.Base(sitetest.SubmitEcho(ada, "sh", sitetest.ShellPrograms["WA"]).Redirect())
	sitetest.AwaitEmptyQueue(t, site)
	last.Stop()
	sitetest.WantOneVerdict(t, site, killer, "JE")
	sitetest.WantOneVerdict(t, site, neighbour, "AC")
	sitetest.WantOneVerdict(t, site, later, "WA")
	wantNoStrays(t, site, binary, leases)
}
