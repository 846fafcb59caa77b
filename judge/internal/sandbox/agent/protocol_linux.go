package agent

import (
	"encoding/json"
	"math"
	"time"

	"golang.org/x/sys/unix"
)

// Name is the argv[0] that turns the binary into an agent.
const Name = "umpire-sandbox-agent"

// The descriptors that an agent inherits.
const (
	controlFD     = 3 + iota // a SEQPACKET socket: Setup, then Requests, each answered by a Reply
	killFD                   // a pipe of 8-byte run serials to kill, or Pause or Resume
	firstCgroupFD            // the cgroup v1 tasks files, Setup.CgroupCount of them
)

// Pause and Resume, in place of a serial to kill, stop and continue all processes of the box.
const (
	Pause uint64 = math.MaxUint64 - iota
	Resume
)

// MaxMessage bounds an encoded message.
const MaxMessage = 128 << 10

// Setup describes the box. It is the first message.
type Setup struct {
	// Root is an empty host folder to build the box's root on.
	Root  string
	Binds []Bind
	// Masks are paths in the box to cover up.
	Masks []string
	// Links maps symbolic links to their targets. Those below a writable folder return at each reset.
	Links map[string]string
	// Writable folders are separate tmpfs mounts of DiskBytes each. Programs start in the first.
	Writable  []string
	DiskBytes int64
	// UID is the programs' user and group. Zero keeps the agent's own.
	UID         uint32
	Rlimits     map[int]uint64
	Filters     [][]unix.SockFilter
	CgroupCount int
	// AllocationFilter hands large mmap calls to the allocation watcher.
	AllocationFilter []unix.SockFilter
}

// Bind mounts a host path read-only.
type Bind struct {
	Source, Target string
	Device         bool
}

// Request runs a program, or with no Args empties the writable folders.
// A run comes with stdin, stdout, stderr and, on cgroup v2, the cgroup to be born in.
type Request struct {
	Serial    uint64
	Args, Env []string
}

// Reply answers a Setup or a Request. After a run, no process is left in the box.
type Reply struct {
	Fault string `json:",omitempty"`
	// StartErrno is set when exec failed.
	StartErrno unix.Errno `json:",omitempty"`
	Status     unix.WaitStatus
	Wall       time.Duration
	// CPU and MaxRSS cover the processes that were waited for.
	CPU    time.Duration
	MaxRSS int64
	// AllocationRefused is set when the program asked for more memory at once than the kernel grants.
	AllocationRefused bool `json:",omitempty"`
}

const maxPassedFDs = 4

// receiver reads messages from the host.
type receiver struct{ data, control []byte }

func newReceiver() receiver {
	return receiver{make([]byte, MaxMessage), make([]byte, unix.CmsgSpace(4*maxPassedFDs))}
}

func (r receiver) receive(message any) (fds []int, err error) {
	var n, controlSize int
	err = retry(func() (err error) {
		n, controlSize, _, _, err = unix.Recvmsg(controlFD, r.data, r.control, unix.MSG_CMSG_CLOEXEC)
		return err
	})
	if err != nil {
		return nil, err
	}
	if controlSize > 0 {
		controls, err := unix.ParseSocketControlMessage(r.control[:controlSize])
		if err != nil {
			return nil, err
		}
		if fds, err = unix.ParseUnixRights(&controls[0]); err != nil {
			return nil, err
		}
	}
	return fds, json.Unmarshal(r.data[:n], message)
}

func send(reply Reply) error {
	data, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	return retry(func() error { return unix.Send(controlFD, data, 0) })
}

func retry(call func() error) error {
	for {
		if err := call(); err != unix.EINTR { //nolint:errorlint // system calls return bare errnos
			return err
		}
	}
}
