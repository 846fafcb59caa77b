package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// allowedCalls is what compilers and runtimes need. Everything else fails with ENOSYS, notably sockets, mounts,
// ptrace, io_uring, memfd, and the SysV, POSIX queue and keyring objects that would outlive a run.
var allowedCalls = strings.Fields(`
	read write futex mmap munmap mprotect brk mremap madvise mincore msync membarrier
	readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile splice tee copy_file_range
	open openat openat2 creat close close_range dup dup2 dup3 pipe pipe2 fcntl flock ioctl fsync fdatasync
	stat fstat lstat newfstatat fstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
	getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir rename renameat renameat2 link linkat unlink unlinkat
	symlink symlinkat chmod fchmod fchmodat chown fchown lchown fchownat umask utime utimes utimensat futimesat
	truncate ftruncate fallocate fadvise64 readahead getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr
	poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
	eventfd eventfd2 signalfd signalfd4 timerfd_create timerfd_settime timerfd_gettime
	socketpair sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt setsockopt
	clone clone3 fork vfork execve execveat exit exit_group wait4 waitid kill tkill tgkill pidfd_open pidfd_send_signal
	rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait rt_sigqueueinfo
	rt_tgsigqueueinfo sigaltstack pause alarm getitimer setitimer restart_syscall
	timer_create timer_settime timer_gettime timer_getoverrun timer_delete
	clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
	getpid getppid gettid getpgid getpgrp setpgid getsid setsid getuid geteuid getgid getegid getresuid getresgid
	getgroups setgroups setuid setgid setreuid setregid setresuid setresgid capget
	getrlimit setrlimit prlimit64 getpriority sched_yield sched_getaffinity sched_getparam sched_getscheduler
	sched_setaffinity sched_setscheduler sched_get_priority_max sched_get_priority_min getcpu
	arch_prctl prctl set_tid_address set_robust_list rseq futex_waitv uname sysinfo getrandom riscv_hwprobe
	riscv_flush_icache`)

// fixedFilters are the same for every box. Each rule on arguments is a filter of its own, because the assembler does
// not reload the call's number after looking at an argument.
var fixedFilters = sync.OnceValues(func() ([][]unix.SockFilter, error) {
	info, err := arch.GetInfo("")
	if err != nil {
		return nil, err
	}
	known := slices.DeleteFunc(slices.Clone(allowedCalls), func(name string) bool {
		_, exists := info.SyscallNames[name]
		return !exists
	})
	// A program that shares the agent's uid could otherwise lower the agent's limits.
	ownLimitsOnly, err := ruleOnArguments("prlimit64", seccomp.ActionErrno,
		seccomp.Condition{Argument: 0, Operation: seccomp.NotEqual, Value: 0})
	if err != nil {
		return nil, err
	}
	// .NET gives up unless this call succeeds. It succeeds without effect, so no program leaves the judge's cores.
	keepCores, err := assemble(seccomp.Policy{
		DefaultAction: seccomp.ActionAllow,
		Syscalls:      []seccomp.SyscallGroup{{Names: []string{"sched_setaffinity"}, Action: seccomp.ActionErrno}},
	})
	if err != nil {
		return nil, err
	}
	setErrno(keepCores, 0)
	allowList, err := assemble(seccomp.Policy{
		DefaultAction: seccomp.ActionErrno,
		Syscalls:      []seccomp.SyscallGroup{{Names: known, Action: seccomp.ActionAllow}},
	})
	// ENOSYS, unlike the assembler's EPERM, makes libraries fall back on older calls.
	setErrno(allowList, unix.ENOSYS)
	// The allow list comes last, since it forbids adding filters.
	return [][]unix.SockFilter{ownLimitsOnly, keepCores, allowList}, err
})

// setErrno chooses what the calls that a filter stops return.
func setErrno(filter []unix.SockFilter, errno unix.Errno) {
	for i, instruction := range filter {
		if instruction.Code == unix.BPF_RET && instruction.K&unix.SECCOMP_RET_ACTION_FULL == unix.SECCOMP_RET_ERRNO {
			filter[i].K = unix.SECCOMP_RET_ERRNO | uint32(errno)
		}
	}
}

// allocationFilter announces each request for more writable memory than the box may use.
func allocationFilter(limit Size) ([]unix.SockFilter, error) {
	const sizeArgument, protectionArgument, flagsArgument = 1, 2, 3
	const agentHeapStep = 64 * MiB // the agent's own allocations pass unseen
	return ruleOnArguments("mmap", seccomp.ActionUserNotify,
		seccomp.Condition{Argument: sizeArgument, Operation: seccomp.GreaterThan, Value: uint64(max(limit, agentHeapStep))},
		seccomp.Condition{Argument: protectionArgument, Operation: seccomp.BitsSet, Value: unix.PROT_WRITE},
		seccomp.Condition{Argument: flagsArgument, Operation: seccomp.BitsNotSet, Value: unix.MAP_NORESERVE})
}

func ruleOnArguments(call string, action seccomp.Action, conditions ...seccomp.Condition) ([]unix.SockFilter, error) {
	return assemble(seccomp.Policy{
		DefaultAction: seccomp.ActionAllow,
		Syscalls: []seccomp.SyscallGroup{{
			Action:             action,
			NamesWithCondtions: []seccomp.NameWithConditions{{Name: call, Conditions: conditions}},
		}},
	})
}

func assemble(policy seccomp.Policy) ([]unix.SockFilter, error) {
	instructions, err := policy.Assemble()
	if err != nil {
		return nil, fmt.Errorf("assemble the seccomp filter: %w", err)
	}
	raw, err := bpf.Assemble(instructions)
	filter := make([]unix.SockFilter, len(raw))
	for i, instruction := range raw {
		filter[i] = unix.SockFilter{Code: instruction.Op, Jt: instruction.Jt, Jf: instruction.Jf, K: instruction.K}
	}
	return filter, err
}
