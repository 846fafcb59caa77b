package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/testenv"
)

// kernelPatterns are where .ci/install unpacks Debian's cloud kernel, and where apt installs it.
var kernelPatterns = []string{"/var/cache/umpire/vmlinuz-cloud-amd64", "/boot/vmlinuz-*-cloud-amd64"}

// TestCgroupV2InVirtualMachine runs this package's tests under a real v2 kernel, whatever the host has.
func TestCgroupV2InVirtualMachine(t *testing.T) {
	testenv.Slow(t, "boots a virtual machine")
	qemu, err := exec.LookPath("qemu-system-x86_64")
	testenv.Require(t, err)
	kernel, err := findKernel()
	testenv.Require(t, err)
	initramfs := buildInitramfs(t)

	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	defer cancel()
	// Without no_timer_check and nowatchdog, the kernel takes a busy host for broken hardware.
	machine := exec.CommandContext(ctx, qemu, "-accel", "tcg", "-m", "768", "-nodefaults", "-nic", "none",
		"-display", "none", "-serial", "stdio", "-no-reboot", "-kernel", kernel, "-initrd", initramfs,
		"-append", "console=ttyS0 loglevel=1 panic=-1 no_timer_check nowatchdog mitigations=off -- "+roleFlag+" init")
	machine.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	output, err := machine.CombinedOutput()
	console := strings.ReplaceAll(string(output), "\r", "")
	t.Log(console)
	noError(t, err)
	for _, place := range placements {
		if !strings.Contains(console, place.passed()) {
			t.Errorf("the tests did not pass as %s", place.name)
		}
	}
}

func findKernel() (string, error) {
	for _, pattern := range kernelPatterns {
		if found, _ := filepath.Glob(pattern); len(found) > 0 {
			return found[0], nil
		}
	}
	return "", errors.New("no Debian cloud kernel: run .ci/install as root")
}

// buildInitramfs returns an archive, in cpio's newc format, whose one file is a static build of these tests.
func buildInitramfs(t *testing.T) string {
	binary := filepath.Join(t.TempDir(), "init")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", binary, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOARCH=amd64", "GOAMD64=v1")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	content, err := os.ReadFile(binary)
	noError(t, err)

	var archive bytes.Buffer
	align := func() { archive.Write(make([]byte, -archive.Len()&3)) }
	add := func(name string, mode int, content []byte) {
		archive.WriteString("070701")
		// inode, mode, uid, gid, links, time, size, four device numbers, name size, checksum
		for _, field := range []int{1, mode, 0, 0, 1, 0, len(content), 0, 0, 0, 0, len(name) + 1, 0} {
			fmt.Fprintf(&archive, "%08x", field)
		}
		archive.WriteString(name + "\x00")
		align()
		archive.Write(content)
		align()
	}
	add("init", syscall.S_IFREG|0o755, content)
	add("TRAILER!!!", 0, nil)
	noError(t, os.WriteFile(binary+".cpio", archive.Bytes(), 0o600))
	return binary + ".cpio"
}
