package sitetest

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/remote"
)

const ServerVariable = "UMPIRE_TEST_SERVER"

// ServerOrder tells the test binary to be a server.
type ServerOrder struct {
	DataDir string
	// SmallDisk, if set, is a folder on which to mount a tmpfs, which gets a copy of DataDir.
	SmallDisk string
	// Descriptors, if set, is the limit on open files.
	Descriptors uint64
	// Broker, if set, leaves all judging to remote workers.
	Broker server.Broker
	// Worker, if set, makes it one of those instead.
	Worker *server.WorkerConfig
	// ProtocolShift makes it speak the protocol of an earlier or a later release.
	ProtocolShift int
}

// ServeIfAsked, called from TestMain, turns a process that SpawnServer started into the server or worker that it asked for.
func ServeIfAsked() {
	if order := os.Getenv(ServerVariable); order != "" {
		if err := beServer(order); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		os.Exit(0)
	}
}

func beServer(encoded string) error {
	var order ServerOrder
	if err := json.Unmarshal([]byte(encoded), &order); err != nil {
		return err
	}
	if order.SmallDisk != "" {
		if err := unix.Mount("tmpfs", order.SmallDisk, "tmpfs", 0, "size=96m,mode=0700"); err != nil {
			return err
		}
		if err := os.CopyFS(order.SmallDisk, os.DirFS(order.DataDir)); err != nil {
			return err
		}
		order.DataDir = order.SmallDisk
	}
	if order.Descriptors > 0 {
		if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: order.Descriptors, Max: order.Descriptors}); err != nil {
			return err
		}
	}
	remote.Protocol += order.ProtocolShift
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	if order.Worker != nil {
		order.Worker.DataDir = order.DataDir
		return server.RunWorker(ctx, *order.Worker)
	}
	config := server.Config{Addr: "127.0.0.1:0", DataDir: order.DataDir, Broker: order.Broker}
	if order.Broker.URL == "" {
		config.Workers = 2
	}
	return server.Run(ctx, config)
}

// ServerProcess is a server, or a remote worker, that can be killed.
type ServerProcess struct {
	*exec.Cmd
	t       testing.TB
	Printed *bufio.Reader
	Log     *ServerLog
}

// ServerLog passes a server's log on to the test's.
type ServerLog struct {
	Output      io.Writer
	SawFullDisk atomic.Bool
	mutex       sync.Mutex
	text        strings.Builder
}

func (l *ServerLog) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.String()
}

func (l *ServerLog) Write(text []byte) (int, error) {
	if strings.Contains(string(text), syscall.ENOSPC.Error()) {
		l.SawFullDisk.Store(true)
	}
	l.mutex.Lock()
	l.text.Write(text)
	l.mutex.Unlock()
	return l.Output.Write(text)
}

// ServerBinary gives the test binary a name of its own, by which its servers and their sandboxes can be found.
func ServerBinary(t testing.TB) string {
	Slow(t, "runs servers as processes")
	self, err := os.Executable()
	Must(t, err)
	binary := filepath.Join(t.TempDir(), "server")
	if os.Link(self, binary) != nil {
		Must(t, exec.CommandContext(t.Context(), "cp", self, binary).Run())
	}
	binary, err = filepath.EvalSymlinks(binary)
	Must(t, err)
	return binary
}

func SpawnServer(t testing.TB, binary string, order ServerOrder) *ServerProcess {
	t.Helper()
	encoded, err := json.Marshal(order)
	Must(t, err)
	command, log := exec.CommandContext(t.Context(), binary), &ServerLog{Output: t.Output()}
	command.Env, command.Stderr = append(os.Environ(), ServerVariable+"="+string(encoded)), log
	if order.SmallDisk != "" {
		command.SysProcAttr = ownMounts()
	}
	output, err := command.StdoutPipe()
	Must(t, err)
	Must(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() })
	return &ServerProcess{command, t, bufio.NewReader(output), log}
}

// InOwnMounts runs a test in a process with a mount namespace of its own, which ends with it. The test gets what
// prepare returned in this process, which has the prepared site already.
func InOwnMounts(t *testing.T, prepare func() string, test func(prepared string)) {
	const variable = "UMPIRE_TEST_OWN_MOUNTS"
	if prepared := os.Getenv(variable); prepared != "" {
		test(prepared)
		return
	}
	command := exec.CommandContext(t.Context(), ServerBinary(t), "-test.v", "-test.run=^"+t.Name()+"$")
	command.Env, command.SysProcAttr = append(os.Environ(), variable+"="+prepare()), ownMounts()
	if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: "+t.Name()+" ") {
		t.Fatalf("%v\n%s", err, output)
	}
}

func ownMounts() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Unshareflags: unix.CLONE_NEWNS}
	if uid, gid := os.Geteuid(), os.Getegid(); uid != 0 {
		attributes.Cloneflags, attributes.AmbientCaps = unix.CLONE_NEWUSER, []uintptr{unix.CAP_SYS_ADMIN}
		attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: uid, HostID: uid, Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: gid, HostID: gid, Size: 1}}
	}
	return attributes
}

// AwaitURL returns when the server is ready.
func (p *ServerProcess) AwaitURL() string {
	p.t.Helper()
	for {
		line, err := p.Printed.ReadString('\n')
		if err != nil {
			p.t.Fatalf("the server did not start: %v", p.Wait())
		}
		if url := regexp.MustCompile(`http://\S+`).FindString(line); url != "" {
			return url
		}
	}
}

func (p *ServerProcess) Kill() {
	p.t.Helper()
	Must(p.t, p.Process.Kill())
	if exit, ok := errors.AsType[*exec.ExitError](p.Wait()); !ok || exit.Exited() {
		p.t.Fatalf("the server had ended by itself: %v", p.ProcessState)
	}
}

func (p *ServerProcess) Stop() {
	p.t.Helper()
	Must(p.t, p.Process.Signal(syscall.SIGTERM))
	Must(p.t, p.Wait())
}

// Leases lists the scratch folders and cgroups that the server holds.
func (p *ServerProcess) Leases() (folders []string) {
	for _, target := range LinkTargets(fmt.Sprintf("/proc/%d/fd/*", p.Process.Pid)) {
		if strings.HasPrefix(filepath.Base(target), "umpire-run-") {
			folders = append(folders, target)
		}
	}
	return folders
}

func LinkTargets(pattern string) (targets []string) {
	links, _ := filepath.Glob(pattern)
	for _, link := range links {
		if target, err := os.Readlink(link); err == nil {
			targets = append(targets, target)
		}
	}
	return targets
}
