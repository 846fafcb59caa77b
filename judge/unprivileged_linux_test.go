package judge_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
)

const nobody = 65534

// TestAsOrdinaryUser runs the verdict and containment tests again as a user who has no cgroup to write to.
// UMPIRE_TEST_AS_USER narrows them down, with a pattern as for -run.
func TestAsOrdinaryUser(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("the other tests already run as an ordinary user")
	}
	testenv.Slow(t, "runs others again")
	pattern := "^Test(Verdicts|Containment)"
	if chosen := os.Getenv("UMPIRE_TEST_AS_USER"); chosen != "" {
		pattern = chosen
	}
	home := homeOfNobody(t)
	command := exec.CommandContext(t.Context(), copyOfTestBinary(t, home), "-test.v", "-test.timeout=9m", "-test.run="+pattern)
	command.Dir = home
	command.Env = []string{"HOME=" + home, "XDG_CACHE_HOME=" + cacheOfNobody(home), "PATH=" + os.Getenv("PATH"), "CI=" + os.Getenv("CI")}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	output, err := command.CombinedOutput()
	t.Logf("%s", output)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(output), "    --- PASS") {
		t.Skip("every case was skipped")
	}
}

// homeOfNobody is not a t.TempDir, whose parent only its owner can enter.
func homeOfNobody(t *testing.T) string {
	t.Helper()
	home, err := os.MkdirTemp("/tmp", "umpire-test-home-") //nolint:usetesting // see above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	if err := os.Chown(home, nobody, nobody); err != nil {
		t.Fatal(err)
	}
	return home
}

// cacheOfNobody cannot be created, so the judge falls back on the user's lasting folder in /tmp. That keeps the
// compilers' caches between test runs, and tests the fallback that a service account without a home gets.
func cacheOfNobody(home string) string { return filepath.Join(home, "judge.test", "cache") }

func copyOfTestBinary(t *testing.T, folder string) string {
	t.Helper()
	binary, err := os.Open("/proc/self/exe")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = binary.Close() }()
	name := filepath.Join(folder, "judge.test")
	// A process forked while the copy is open for writing would keep it from being executed.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	if err := toolchain.WriteShared(name, binary); err != nil {
		t.Fatal(err)
	}
	return name
}
