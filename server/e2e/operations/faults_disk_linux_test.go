package operations_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// fillDisk takes all room on a server's own tmpfs, and returns how much that was.
func fillDisk(t *testing.T, filler *os.File) (size int64) {
	block := make([]byte, 1<<20)
	for range 128 {
		written, err := filler.Write(block)
		if size += int64(written); errors.Is(err, syscall.ENOSPC) {
			return size
		}
		sitetest.Must(t, err)
	}
	t.Fatal("this is not the small disk")
	return 0
}

func TestFullDiskRefusesNewWorkAndRecovers(t *testing.T) {
	t.Parallel()
	site, disk := shellSite(t, 0, nil), t.TempDir()
	organizer, ada := site.Organizer(), site.Contestant("ada")
	taken := map[string]string{}
	for _, verdict := range []string{"AC", "WA", "AC", "RTE", "AC", "CE"} {
		taken[sitetest.SubmitEcho(ada, "sh", fmt.Sprintf("sleep 0.3 # %d\n%s", len(taken), sitetest.ShellPrograms[verdict])).Redirect()] = verdict
	}
	site.Stop()
	process := sitetest.SpawnServer(t, sitetest.ServerBinary(t), sitetest.ServerOrder{DataDir: site.Config.DataDir, SmallDisk: disk})
	site.URL = process.AwaitURL()
	filler, err := os.OpenFile(fmt.Sprintf("/proc/%d/root%s/filler", process.Process.Pid, disk), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	sitetest.Must(t, err)
	defer filler.Close()
	size := fillDisk(t, filler)

	const full = "disk is full"
	wantRefusal := func() {
		t.Helper()
		sitetest.SubmitEcho(ada, "sh", "echo typed with care").Want(http.StatusInsufficientStorage, full, "echo typed with care")
		ada.Get("/healthz").Want(http.StatusServiceUnavailable, full)
	}
	wantRefusal()
	// On a very busy machine, all may have been judged before the disk was full.
	sitetest.Await(t, "judging has met the full disk", func() bool {
		return process.Log.SawFullDisk.Load() || strings.Contains(ada.Get("/submissions/6").Body, `data-verdict="CE"`)
	})
	for _, page := range []string{sitetest.EchoPage, "/contests/practice/scoreboard", "/submissions/1"} {
		ada.Get(page).Want(http.StatusOK)
	}

	// The reserve is for verdicts.
	sitetest.Must(t, filler.Truncate(size-8<<20))
	for submission, verdict := range taken {
		ada.AwaitVerdict(submission, verdict)
	}
	wantRefusal()

	large := sitetest.ShellPackage().With(sitetest.Files{"attachments/large.bin": string(make([]byte, 200<<10))}).Zip()
	fillDisk(t, filler)
	organizer.Upload("/admin/problems", nil, "other.zip", large).Want(http.StatusInsufficientStorage, full)
	site.Visitor().Post("/register", sitetest.Account("latecomer", sitetest.Password)).Want(http.StatusInsufficientStorage, full, "latecomer")

	sitetest.Must(t, filler.Truncate(0))
	ada.Get("/healthz").Want(http.StatusOK)
	ada.AwaitVerdict(sitetest.SubmitEcho(ada, "sh", sitetest.ShellPrograms["AC"]).Redirect(), "AC")
	organizer.Upload("/admin/problems", nil, "other.zip", large).Redirect()
	site.Contestant("latecomer")
	process.Stop()
}
