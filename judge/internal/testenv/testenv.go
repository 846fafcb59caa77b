// Package testenv decides what a test does on a machine that lacks something.
package testenv

import (
	"os"
	"testing"
)

// Toolchains is where .ci/install puts those that Debian lacks, each in a folder of its own.
const Toolchains = "/opt/umpire-toolchains"

// Slow skips the test under -short.
func Slow(t testing.TB, why string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("this test %s", why)
	}
}

// Require skips the test if what it needs is missing. In CI, where everything is installed, it fails instead.
func Require(t testing.TB, missing error) {
	t.Helper()
	if missing == nil {
		return
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("CI must provide this: %v", missing)
	}
	t.Skip(missing)
}
