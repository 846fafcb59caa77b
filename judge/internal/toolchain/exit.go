package toolchain

import (
	"debug/elf"
	"encoding/binary"
	"io"
	"os"
	"syscall"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

// Exit is how a run ended, with an excerpt of its stderr.
type Exit struct {
	sandbox.Result
	Stderr string
	// ThreadFailed is set if a thread died although the program ended well, and ThreadLackedMemory if that is why.
	ThreadFailed, ThreadLackedMemory bool
	// LacksOutput is set if the program had to create an output file, and did not.
	LacksOutput bool
}

var commonSignals = map[syscall.Signal]message.Message{
	syscall.SIGSEGV: message.New("signal.segv", "SIGSEGV (segmentation fault: a bad pointer or array index, or a stack overflow)"),
	syscall.SIGABRT: message.New("signal.abrt", "SIGABRT (aborted: a failed assertion or an uncaught exception)"),
	syscall.SIGFPE:  message.New("signal.fpe", "SIGFPE (arithmetic error, such as a division by zero)"),
	syscall.SIGILL:  message.New("signal.ill", "SIGILL (illegal instruction, often from a function that returns no value)"),
}

// Ending says how a program ended. The subject is its name, or a message.
func (e Exit) Ending(subject any) message.Message {
	switch {
	case e.Exceeded == sandbox.CPULimit:
		return message.New("task.cpu_time", "%v used more CPU time than allowed", subject)
	case e.Exceeded == sandbox.WallLimit:
		return message.New("task.wall_time", "%v ran out of wall time while sleeping or waiting", subject)
	case e.Exceeded == sandbox.MemoryLimit:
		return message.New("task.memory", "%v needed more memory than allowed", subject)
	case e.Exceeded == sandbox.StdoutLimit:
		return message.New("task.stdout", "%v printed more than allowed", subject)
	case e.Exceeded == sandbox.StderrLimit:
		return message.New("task.stderr", "%v wrote more to stderr than allowed", subject)
	case e.ThreadFailed:
		return message.New("task.thread", "%v lost a thread to an uncaught exception", subject)
	case e.Signal == 0:
		return message.New("task.status", "%v exited with status %d", subject, e.ExitStatus)
	}
	signal, known := commonSignals[e.Signal]
	if !known {
		signal.Text = sandbox.SignalName(e.Signal) + " (" + e.Signal.String() + ")"
	}
	return message.New("task.signal", "%v was killed by signal %s", subject, signal)
}

// isTooLargeToLoad reports whether an executable's static data is more than the kernel will map, for which it ends
// the program with a plain SIGSEGV. Only the headers are read: debug/elf is not meant for hostile files.
func isTooLargeToLoad(executable string, limit sandbox.Size) bool {
	file, err := os.Open(executable)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	var header elf.Header64
	if binary.Read(file, binary.NativeEndian, &header) != nil || elf.Class(header.Ident[elf.EI_CLASS]) != elf.ELFCLASS64 {
		return false
	}
	const maxSegments = 64
	segments := make([]elf.Prog64, min(header.Phnum, maxSegments))
	table := io.NewSectionReader(file, int64(header.Phoff), int64(binary.Size(segments)))
	if binary.Read(table, binary.NativeEndian, segments) != nil {
		return false
	}
	for _, segment := range segments {
		if elf.ProgType(segment.Type) == elf.PT_LOAD && segment.Memsz > uint64(limit) && !sandbox.CanMap(segment.Memsz) {
			return true
		}
	}
	return false
}
