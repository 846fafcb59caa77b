package operations_test

import (
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// processesOf counts servers and sandboxes. A sandbox's first process outlives all others in it.
func processesOf(binary string) (count int) {
	for _, target := range sitetest.LinkTargets("/proc/[0-9]*/exe") {
		if target == binary {
			count++
		}
	}
	return count
}
