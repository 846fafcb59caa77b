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

// RecoverMessage is for a parser that gives up by panicking with a message.Message, which becomes *err. Any other
// panic goes on. It too must be deferred directly.
func RecoverMessage(err *error) {
	switch cause := recover().(type) {
	case nil:
	case message.Message:
		*err = cause
	default:
		panic(cause)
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
