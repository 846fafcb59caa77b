package operations_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// stalledPeer sends and reads only when told to.
type stalledPeer struct {
	t          *testing.T
	connection net.Conn
	replies    *bufio.Reader
}

func dialStalled(t *testing.T, site *sitetest.Site, sent string) stalledPeer {
	connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(site.URL, "http://"))
	sitetest.Must(t, err)
	t.Cleanup(func() { _ = connection.Close() })
	sitetest.Must(t, connection.SetDeadline(time.Now().Add(3*time.Minute)))
	peer := stalledPeer{t, connection, bufio.NewReader(connection)}
	peer.send(sent)
	return peer
}

func (p stalledPeer) send(text string) {
	_, err := io.WriteString(p.connection, text)
	sitetest.Must(p.t, err)
}

// want reads a reply's header, and leaves its body unread.
func (p stalledPeer) want(status int) stalledPeer {
	p.t.Helper()
	reply, err := http.ReadResponse(p.replies, nil) //nolint:bodyclose // Closing would read it.
	sitetest.Must(p.t, err)
	if reply.StatusCode != status {
		p.t.Fatalf("the status is %d, want %d", reply.StatusCode, status)
	}
	return p
}

func requestHead(method, path, cookie string, more ...string) string {
	return strings.Join(append([]string{method + " " + path + " HTTP/1.1", "Host: site", "Cookie: " + cookie}, more...), "\r\n") + "\r\n\r\n"
}

// stallUpload sends all but the end of a file, once the server has begun to read. It returns how to finish.
func stallUpload(t *testing.T, site *sitetest.Site, path, cookie, name, content string) (finish func()) {
	body := fmt.Sprintf("--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=%q\r\n\r\n%s\r\n--edge--\r\n", name, content)
	peer := dialStalled(t, site, requestHead("POST", path, cookie, "Expect: 100-continue",
		"Content-Type: multipart/form-data; boundary=edge", fmt.Sprint("Content-Length: ", len(body)))).want(http.StatusContinue)
	cut := len(body) - 20
	peer.send(body[:cut])
	return func() {
		peer.send(body[cut:])
		peer.want(http.StatusSeeOther)
	}
}

func TestSlowReadersAndStalledUploadsHoldNothingUp(t *testing.T) {
	sitetest.Slow(t, "puts a site under load")
	// Large replies are more than a connection's buffers hold.
	site := shellSite(t, 1, sitetest.Files{"attachments/large.bin": string(make([]byte, 12<<20))})
	ada, adasCookie, adminsCookie := site.Contestant("ada"), sitetest.CookieOf(site, "/login", "ada"), sitetest.CookieOf(site, "/login", "admin")
	organizer, watched := site.Organizer(), sitetest.SubmitEcho(ada, "sh", "sleep 1; "+sitetest.ShellPrograms["AC"]).Redirect()
	tooLong := "language=sh&source=" + strings.Repeat(`"`, 1500<<10)
	var uploads []func()
	// More of each kind than there are database connections or cores, on all but large machines.
	for i := range min(max(4, runtime.NumCPU()), 16) + 1 {
		for _, path := range []string{watched + "/events", "/contests/practice/scoreboard/events", sitetest.EchoPage + "/files/attachments/large.bin"} {
			dialStalled(t, site, requestHead("GET", path, adasCookie)).want(http.StatusOK)
		}
		dialStalled(t, site, requestHead("POST", sitetest.EchoPage+"/submit", sitetest.CookieOf(site, "/register", fmt.Sprint("slow", i)), "Content-Type: application/x-www-form-urlencoded",
			fmt.Sprint("Content-Length: ", len(tooLong)))+tooLong).want(http.StatusRequestEntityTooLarge)
		dialStalled(t, site, "")
		dialStalled(t, site, "GET / HTTP/1.1\r\nHost: si")
		for _, path := range []string{"/login", sitetest.EchoPage + "/run"} {
			stallUpload(t, site, path, adasCookie, "main.sh", sitetest.ShellPrograms["AC"])
		}
		uploads = append(uploads, stallUpload(t, site, "/admin/problems", adminsCookie, fmt.Sprintf("slow%d.zip", i), sitetest.ShellPackage().Zip()))
	}
	for range 3 {
		uploads = append(uploads, stallUpload(t, site, sitetest.EchoPage+"/submit", adasCookie, "main.sh", sitetest.ShellPrograms["AC"]))
	}

	ada.AwaitVerdict(watched, "AC")
	ada.AwaitVerdict(sitetest.SubmitEcho(ada, "sh", sitetest.ShellPrograms["WA"]).Redirect(), "WA")
	site.Contestant("bob").Get("/contests/practice/scoreboard").Want(http.StatusOK, "ada")
	organizer.Upload("/admin/problems", nil, "quick.zip", sitetest.ShellPackage().Zip()).Redirect()
	// An open query would keep the write-ahead log from being emptied.
	sitetest.Await(t, "no query is open", func() bool {
		var busy, pages, moved int
		sitetest.ScanDatabase(t, site, []any{&busy, &pages, &moved}, "PRAGMA wal_checkpoint(TRUNCATE)")
		return busy == 0
	})
	// These would have timed out if the work above had waited for them.
	for i := range uploads {
		uploads[len(uploads)-1-i]()
	}
}
