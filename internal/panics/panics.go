// Package panics turns a panic into an error, so that one failed job or request does not end the process.
package panics

import (
	"fmt"
	"log/slog"
	"runtime/debug"
)

// Recover sets *err to "WHO crashed: CAUSE" after a panic. It must be deferred directly:
//
//	defer panics.Recover(&err, "the judge")
func Recover(err *error, who string) {
	if cause := recover(); cause != nil {
		*err = &crash{message: fmt.Sprintf("%s crashed: %v", who, cause), stack: debug.Stack()}
	}
}

// crash keeps the stack out of its message, which users may see, and adds it in the log.
type crash struct {
	message string
	stack   []byte
}

func (c *crash) Error() string { return c.message }

func (c *crash) LogValue() slog.Value { return slog.StringValue(c.message + "\n" + string(c.stack)) }
