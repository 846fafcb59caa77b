package operations_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/datadir"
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

func TestBackupFromAFullOrReadOnlyDisk(t *testing.T) {
	t.Parallel()
	sitetest.InOwnMounts(t, func() string {
		site := shellSite(t, 0, nil)
		defer site.Stop()
		return site.Config.DataDir + "\n" + sitetest.CookieOf(site, "/login", "admin")
	}, func(prepared string) {
		dataDir, cookie, _ := strings.Cut(prepared, "\n")
		for _, state := range []string{"running", "stopped", "killed", "killed and without an index"} {
			t.Run(state, func(t *testing.T) {
				disk := mounted(t, "tmpfs", 0)
				sitetest.Must(t, os.CopyFS(disk, os.DirFS(dataDir)))
				readOnly := mounted(t, disk, unix.MS_BIND)
				sitetest.Must(t, unix.MountSetattr(unix.AT_FDCWD, readOnly, 0, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY}))
				process := sitetest.SpawnServer(t, sitetest.ServerBinary(t), sitetest.ServerOrder{DataDir: disk})
				address, sender := process.AwaitURL(), &sitetest.StubbornSender{Cookie: cookie, Acknowledged: map[string]string{}}
				for range 3 {
					sender.Send(t, address)
				}
				switch state {
				case "stopped":
					process.Stop()
				case "killed":
					process.Kill()
				case "killed and without an index":
					// The submissions are only in the log, and SQLite cannot make its index again.
					process.Kill()
					sitetest.Must(t, os.Remove(datadir.Dir(disk).Database()+"-shm"))
				}

				wantWholeBackup(t, readOnly, 3)
				filler, err := os.Create(filepath.Join(disk, "filler"))
				sitetest.Must(t, err)
				defer filler.Close()
				fillDisk(t, filler)
				wantWholeBackup(t, disk, 3)
			})
		}
	})
}

// mounted returns a new folder that shows another, or a small tmpfs.
func mounted(t *testing.T, source string, flags uintptr) string {
	folder := t.TempDir()
	sitetest.Must(t, unix.Mount(source, folder, "tmpfs", flags, "size=48m,mode=0700"))
	t.Cleanup(func() { sitetest.Must(t, unix.Unmount(folder, unix.MNT_DETACH)) })
	return folder
}

func wantWholeBackup(t *testing.T, dataDir string, submissions int64) {
	t.Helper()
	archive, restored := filepath.Join(t.TempDir(), "backup"), datadir.Dir(t.TempDir())
	sitetest.Must(t, server.Backup(t.Context(), dataDir, archive))
	sitetest.Must(t, server.Restore(t.Context(), string(restored), archive))
	if kept := countIn(t, restored.Database(), "SELECT COUNT(*) FROM submission_sources"); kept != submissions {
		t.Errorf("the backup has %d of %d submissions", kept, submissions)
	}
}
