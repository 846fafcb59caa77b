package operations_test

import (
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const (
	practiceEvents = "/contests/practice/scoreboard/events"
	submitEcho     = sitetest.EchoPage + "/submit"
	formType       = "Content-Type: application/x-www-form-urlencoded"
)

// admitted sends a request on many connections at once, which stay open. It counts the replies that are no refusal.
func admitted(t *testing.T, site *sitetest.Site, tries int, request string) (count int) {
	t.Helper()
	peers := make([]stalledPeer, tries)
	for i := range peers {
		peers[i] = dialStalled(t, site, request)
	}
	for _, peer := range peers {
		reply, err := http.ReadResponse(peer.replies, nil) //nolint:bodyclose // Closing would read it.
		sitetest.Must(t, err)
		if reply.StatusCode <= http.StatusOK {
			count++
		} else if reply.StatusCode != http.StatusTooManyRequests || reply.Header.Get("Retry-After") != "5" {
			t.Fatalf("the reply is %s, %v", reply.Status, reply.Header)
		}
	}
	return count
}

// unfinishedForm gets the status 100 once the server waits for its body.
func unfinishedForm(path, cookie string, size int, more ...string) string {
	return requestHead("POST", path, cookie, append(more, "Expect: 100-continue", fmt.Sprint("Content-Length: ", size))...)
}

func TestOneAccountHoldsOnlyItsShare(t *testing.T) {
	sitetest.Slow(t, "waits for refusals")
	t.Parallel()
	site := shellSite(t, 0, sitetest.Files{"attachments/large.bin": string(make([]byte, 12<<20))})
	site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour})
	ada, other := sitetest.CookieOf(site, "/register", "ada"), site.Contestant("other")
	token := "Authorization: " + sitetest.CallerOf(site, "other").Header.Get("Authorization")
	for _, c := range []struct {
		request string
		want    int
	}{
		{unfinishedForm(submitEcho, ada, 4<<20, formType), 4},
		{unfinishedForm("/api/contests/cup/submissions", "", 1<<20, token, "Content-Type: application/json"), 16},
		{requestHead("GET", practiceEvents, ada), 40},
		{requestHead("GET", sitetest.EchoPage+"/files/attachments/large.bin", ada), 40},
	} {
		if got := admitted(t, site, max(c.want+2, 20), c.request); got != c.want {
			t.Errorf("%d were admitted, want %d, of %s", got, c.want, c.request)
		}
	}
	sitetest.SubmitEcho(other, "sh", "true").Redirect()
	other.Updates(practiceEvents).Next()
}

func TestFormsPastTheLimitMustArrivePromptly(t *testing.T) {
	sitetest.Slow(t, "waits for a form to be cut off")
	t.Parallel()
	site := shellSite(t, 0, nil)
	const body = "language=sh&source=true"
	head := unfinishedForm(submitEcho, sitetest.CookieOf(site, "/register", "ada"), len(body), formType)
	var forms []stalledPeer
	for range 42 {
		forms = append(forms, dialStalled(t, site, head).want(http.StatusContinue))
	}
	forms[41].send(body)
	forms[41].want(http.StatusSeeOther)
	forms[40].want(http.StatusRequestTimeout)
	forms[39].send(body)
	forms[39].want(http.StatusSeeOther)
}

func TestStreamsBehindAProxyCountByTheirClient(t *testing.T) {
	sitetest.Slow(t, "puts a site under load")
	t.Parallel()
	config := sitetest.Config(t, 0)
	config.TrustedProxies = []string{"127.0.0.1"}
	site := sitetest.Start(t, config)
	from := func(address string) string {
		return requestHead("GET", practiceEvents, "", "X-Forwarded-For: "+address)
	}
	if hall, other := admitted(t, site, 1510, from("192.0.2.1")), admitted(t, site, 10, from("192.0.2.2")); hall != 1500 || other != 10 {
		t.Errorf("a hall has %d streams, and another address %d", hall, other)
	}
}

func TestFloodsLeaveDescriptorsForJudging(t *testing.T) {
	t.Parallel()
	binary, site := sitetest.ServerBinary(t), shellSite(t, 0, sitetest.Files{"attachments/large.bin": string(make([]byte, 12<<20))})
	ada := site.Contestant("ada")
	site.Stop()
	process := sitetest.SpawnServer(t, binary, sitetest.ServerOrder{DataDir: site.Config.DataDir, Descriptors: 1024})
	site.URL = process.AwaitURL()
	if streams := admitted(t, site, 1100, requestHead("GET", practiceEvents, "")); streams < 30 || streams > 168 {
		t.Errorf("one address has %d streams", streams)
	}
	for range 100 {
		dialStalled(t, site, requestHead("GET", sitetest.EchoPage+"/files/attachments/large.bin", ""))
		dialStalled(t, site, unfinishedForm("/login", "", 100, formType))
		dialStalled(t, site, requestHead("GET", "/healthz", "", "Content-Length: 100"))
	}
	var submissions []string
	for range 6 {
		submissions = append(submissions, sitetest.SubmitEcho(ada, "sh", "sleep 0.5; "+sitetest.ShellPrograms["AC"]).Redirect())
	}
	for range 1100 {
		dialStalled(t, site, "GET / HTTP/1.1\r\nHost: si")
	}
	most := 0
	sitetest.Await(t, "all are judged", func() bool {
		most = max(most, len(sitetest.LinkTargets(fmt.Sprintf("/proc/%d/fd/*", process.Process.Pid))))
		return sitetest.AskDatabase[int](t, site, "SELECT COUNT(*) FROM jobs") == 0
	})
	for _, submission := range submissions {
		ada.AwaitVerdict(submission, "AC")
	}
	t.Logf("the server had up to %d descriptors, on %d cores", most, runtime.NumCPU())
	if log := process.Log.String(); most > 900 || strings.Contains(log, "judging failed") || strings.Contains(log, "too many open files") {
		t.Errorf("the server had %d descriptors, or ran out of them", most)
	}
	process.Kill()
}

func TestAPageWhoseStreamIsRefusedStillUpdates(t *testing.T) {
	t.Parallel()
	site := shellSite(t, 0, nil)
	browser := site.Browser()
	browser.TolerateRefusals()
	admitted(t, site, 40, requestHead("GET", practiceEvents, sitetest.CookieOf(site, "/register", "ada")))
	browser.LogIn("ada")
	browser.RunBeforeEachPage(`addEventListener("live-update", () => (window.updated = true))`)
	browser.Open("/contests/practice/scoreboard")
	browser.Await(`window.updated === true`)
	site.Contestant("latecomer")
	site.Judged(sitetest.PracticeOf(), "latecomer", "echo", 0, judge.Accepted)
	browser.Await(`document.querySelector("[data-board]").textContent.includes("latecomer")`)
}
