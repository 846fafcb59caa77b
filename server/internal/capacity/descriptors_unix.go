//go:build unix

package capacity

import (
	"math"
	"syscall"
)

// descriptorLimit is the soft limit, which Go has raised to the hard one.
func descriptorLimit() int {
	var limit syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) // It fails only for an unknown resource.
	return int(min(limit.Cur, math.MaxInt32))
}
