// Package ctd runs input validators that are written in the Checktestdata language, as DOMjudge specifies it.
//
// A script is untrusted, and runs in this process. It can only read the input, every step counts towards a deadline,
// and every stored value towards a limit of memory. No single step takes long, since numbers have a greatest size.
//
// The parser turns each piece of a script into a closure. Whatever ends a parse or a run panics with a *stop, which
// Parse and Check recover.
package ctd

import (
	"context"
	"fmt"
	"io"
	"path"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
)

const (
	// MaxScriptBytes bounds a script's source.
	MaxScriptBytes = 256 << 10
	// MaxMemoryMiB bounds the input and the variables together, whatever a problem allows its validators.
	MaxMemoryMiB = 512

	// stepsPerCheck is about a tenth of a millisecond's work.
	stepsPerCheck = 4096
)

// IsScript tells a script by its file's name.
func IsScript(name string) bool { return strings.EqualFold(path.Ext(name), ".ctd") }

// Script is not for concurrent use.
type Script struct {
	body      command
	variables int
}

// Limits bound one check.
type Limits struct {
	Time      time.Duration
	MemoryMiB int
}

// Result is zero for a valid input.
type Result struct {
	Reason message.Message
	// Failed is set if the script did not come to a decision, because it has a fault or reached a limit.
	Failed bool
}

// stop ends a parse or a run.
type stop struct {
	Result
	err error
}

// catch must be deferred.
func catch(result *Result, err *error) {
	switch caught := recover().(type) {
	case nil:
	case *stop:
		*result, *err = caught.Result, caught.err
	default:
		panic(caught)
	}
}

// Parse returns an error with the line and the column of the first fault.
func Parse(source string) (script *Script, err error) {
	if len(source) > MaxScriptBytes {
		return nil, fmt.Errorf("a script has at most %d KiB", MaxScriptBytes>>10)
	}
	defer catch(&Result{}, &err)
	p := newParser(source)
	return &Script{body: p.program(), variables: len(p.slots)}, nil
}

// Check runs the script on an input. The error is the reader's or the context's.
func (s *Script) Check(ctx context.Context, input io.Reader, limits Limits) (result Result, err error) {
	defer catch(&result, &err)
	limits.MemoryMiB = min(limits.MemoryMiB, MaxMemoryMiB)
	m := &machine{ctx: ctx, limits: limits, room: limits.MemoryMiB << 20, variables: make([]variable, s.variables), line: 1}
	// Collecting the input takes up to twice its size for a moment.
	content, err := io.ReadAll(io.LimitReader(input, int64(m.room/2+1)))
	if err != nil {
		return result, err
	}
	m.charge(2 * len(content))
	m.input, m.room, m.deadline = string(content), m.room+len(content), time.Now().Add(limits.Time)
	s.body(m)
	return result, nil
}

// machine is the state of one run.
type machine struct {
	ctx      context.Context
	limits   Limits
	deadline time.Time
	// steps is how many may pass until the clock is read, and room how many bytes may still be stored.
	steps, room int

	input string
	at    int
	// line is that of the command that runs.
	line      int
	variables []variable
	// keys is a stack of the encoded indexes that are being evaluated.
	keys []byte
	// repeated is what UNIQUE last found twice.
	repeated    []value
	lastPattern *pattern
}

func (m *machine) step(count int) {
	if m.steps -= count; m.steps < 0 {
		m.checkClock()
	}
}

func (m *machine) checkClock() {
	m.steps = stepsPerCheck
	if err := m.ctx.Err(); err != nil {
		panic(&stop{err: err})
	}
	if time.Now().After(m.deadline) {
		m.fail(message.New("ctd.time", "it needs more than %v", m.limits.Time))
	}
}

// charge takes room for bytes that are about to be stored, or with a negative number gives it back.
func (m *machine) charge(bytes int) {
	if m.room -= bytes; m.room < 0 {
		m.fail(message.New("ctd.memory", "it needs more than %d MiB", m.limits.MemoryMiB))
	}
}

// refuse ends the run because of what the input has at an offset.
func (m *machine) refuse(at int, cause message.Message) {
	line, column := position(m.input, at)
	panic(&stop{Result: Result{Reason: message.New("ctd.refused", "line %d, column %d: %v (line %d of the script)", line, column, cause, m.line)}})
}

func (m *machine) fail(cause message.Message) {
	line, column := position(m.input, m.at)
	reason := message.New("ctd.failed", "the script fails in its line %d, at line %d, column %d of the input: %v", m.line, line, column, cause)
	panic(&stop{Result: Result{Reason: reason, Failed: true}})
}

// fault is fail for a mistake in the script. Like a compiler's words, these are not translated.
func (m *machine) fault(format string, args ...any) {
	m.fail(message.Message{Text: fmt.Sprintf(format, args...)})
}

// position counts lines and bytes from 1.
func position(text string, at int) (line, column int) {
	return strings.Count(text[:at], "\n") + 1, at - strings.LastIndexByte(text[:at], '\n')
}
