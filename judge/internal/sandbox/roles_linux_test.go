package sandbox

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

var roles = map[string]func(args []string){
	// Outside a box.
	"init":         func([]string) { initVirtualMachine() },
	"victim":       runUntilKilled,
	"no-namespace": openWithoutUserNamespaces,

	// Inside a box.
	"exit":  func(args []string) { os.Exit(number(args[0])) },
	"raise": func(args []string) { check(unix.Kill(os.Getpid(), unix.Signal(number(args[0])))); hang() },
	"hang":  func([]string) { fmt.Println("hanging"); hang() },
	"cat":   func([]string) { must(io.Copy(os.Stdout, os.Stdin)) },
	"read":  func(args []string) { must(os.Stdout.Write(must(os.ReadFile(args[0])))) },
	"write": func(args []string) {
		for _, file := range args {
			check(os.WriteFile(file, []byte("written"), 0o644))
		}
	},
	"fill": func(args []string) {
		file, block := must(os.Create(args[0])), make([]byte, MiB)
		for range number(args[1]) {
			must(file.Write(block))
		}
		time.Sleep(30 * time.Millisecond) // so that a sample sees the file
	},
	"list": func(args []string) {
		for _, folder := range args {
			for _, entry := range must(os.ReadDir(folder)) {
				fmt.Print(folder, "/", entry.Name(), " ")
			}
		}
	},
	"print": func(args []string) {
		stream := os.NewFile(uintptr(number(args[0])), "stream")
		for left := number(args[1]); left > 0; left -= 4096 {
			must(stream.Write(make([]byte, min(left, 4096))))
		}
	},
	"double": func([]string) {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			fmt.Println(2 * number(lines.Text()))
		}
	},
	"burn":  func(args []string) { burn(args[0]) },
	"touch": func(args []string) { touch(args[0]) },
	"burn-and-hang": func(args []string) {
		burn(args[0])
		hang()
	},
	"touch-and-hang": func(args []string) {
		touch(args[0])
		hang()
	},
	"burn-in-threads": func(args []string) {
		for range number(args[0]) {
			go burn(args[1])
		}
		hang()
	},
	"children": func(args []string) {
		startChildren(args)
		hang()
	},
	"orphans": startChildren,
	"fork":    func(args []string) { forkUpTo(number(args[0])) },
}

func number(text string) int { return must(strconv.Atoi(strings.TrimSpace(text))) }

func hang() { time.Sleep(time.Hour) }

// burn uses this much CPU time on one thread, however fast the machine is.
func burn(duration string) {
	runtime.LockOSThread()
	used := func() time.Duration {
		var now unix.Timespec
		check(unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now))
		return time.Duration(now.Nano())
	}
	for end := used() + must(time.ParseDuration(duration)); used() < end; {
		continue
	}
}

// touch maps one MiB at a time, so that it is the use of memory that counts, and not one large request.
func touch(mebibytes string) {
	for range number(mebibytes) {
		must(unix.Mmap(-1, 0, int(MiB), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS|unix.MAP_POPULATE))
	}
}

// startChildren takes their number, and then their role. Nobody waits for them.
func startChildren(args []string) {
	for range number(args[0]) {
		check(exec.Command(os.Args[0], append([]string{roleFlag}, args[1:]...)...).Start())
	}
}

// forkUpTo exits with the number of children it got. Raw calls keep the runtime from wanting a thread at the limit.
func forkUpTo(most int) {
	children := 0
	for ; children < most; children++ {
		pid, _, errno := unix.RawSyscall(unix.SYS_CLONE, uintptr(unix.SIGCHLD), 0, 0)
		if errno != 0 {
			break
		}
		for pid == 0 {
			_, _, _ = unix.RawSyscall6(unix.SYS_PPOLL, 0, 0, 0, 0, 0, 0)
		}
	}
	_, _, _ = unix.RawSyscall(unix.SYS_EXIT_GROUP, uintptr(children), 0, 0)
}
