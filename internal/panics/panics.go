// Package panics turns a panic into an error, so that one failed job or request does not end the process.
package panics

import (
	"log/slog"
	"runtime/debug"

	"github.com/umpire-judge/umpire/internal/message"
)

// Recover sets *err to "WHO crashed: CAUSE" after a panic. Who is a name or a message. It must be deferred directly:
//
//	defer panics.Recover(&err, "the judge")
func Recover(err *error, who any) {
	if cause := recover(); cause != nil {
		*err = &crash{message: message.New("crash", "%v crashed: %v", who, cause), stack: debug.Stack()}
	}
}

// crash keeps the stack out of its message, which users may see, and adds it in the log.
type crash struct {
	message message.Message
	stack   []byte
}

func (c *crash) Error() string { return c.message.Text }

func (c *crash) Unwrap() error { return c.message }

func (c *crash) LogValue() slog.Value { return slog.StringValue(c.Error() + "\n" + string(c.stack)) }
