package toolchain

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"syscall"

	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

// Exit is how a run ended, with an excerpt of its stderr.
type Exit struct {
	sandbox.Result
	Stderr string
	// ThreadFailed is set if a thread died although the program ended well, and ThreadLackedMemory if that is why.
	ThreadFailed, ThreadLackedMemory bool
}

var limitEndings = map[sandbox.Limit]string{
	sandbox.CPULimit:    "used more CPU time than allowed",
	sandbox.WallLimit:   "ran out of wall time while sleeping or waiting",
	sandbox.MemoryLimit: "needed more memory than allowed",
	sandbox.StdoutLimit: "printed more than allowed",
	sandbox.StderrLimit: "wrote more to stderr than allowed",
}

var signalCauses = map[syscall.Signal]string{
	syscall.SIGSEGV: "segmentation fault: a bad pointer or array index, or a stack overflow",
	syscall.SIGABRT: "aborted: a failed assertion or an uncaught exception",
	syscall.SIGFPE:  "arithmetic error, such as a division by zero",
	syscall.SIGILL:  "illegal instruction, often from a function that returns no value",
}

// Ending completes the sentence "The program ...".
func (e Exit) Ending() string {
	switch {
	case e.Exceeded != sandbox.WithinLimits:
		return limitEndings[e.Exceeded]
	case e.ThreadFailed:
		return "lost a thread to an uncaught exception"
	case e.Signal == 0:
		return fmt.Sprintf("exited with status %d", e.ExitStatus)
	}
	cause, known := signalCauses[e.Signal]
	if !known {
		cause = e.Signal.String()
	}
	return fmt.Sprintf("was killed by signal %s (%s)", sandbox.SignalName(e.Signal), cause)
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
