package version

import (
	"runtime/debug"
	"testing"
)

// A rejudge keeps results while Build is the same, so two releases of which Go records the same must differ in it.
func TestAStampNamesTheVersionAndChangesTheBuild(t *testing.T) {
	defer func() { stamped = "" }()
	seen := map[string]bool{Build(): true}
	for _, stamped = range []string{"v1.0.0", "v1.0.1"} {
		if String() != stamped || seen[Build()] {
			t.Errorf("stamped as %s, the version is %s, and the build was seen before: %t", stamped, String(), seen[Build()])
		}
		seen[Build()] = true
	}
}

func TestRecordedVersion(t *testing.T) {
	other := debug.Module{Path: "example.org/school", Version: "v9.0.0"}
	for want, build := range map[string]*debug.BuildInfo{
		"":       nil,
		"v1.0.0": {Main: debug.Module{Path: module, Version: "v1.0.0"}, Deps: []*debug.Module{&other}},
		"v1.1.0": {Main: other, Deps: []*debug.Module{{Path: module, Version: "v1.1.0"}}},
		"v1.2.0": {Main: other, Deps: []*debug.Module{{Path: module, Version: "v1.1.0", Replace: &debug.Module{Version: "v1.2.0"}}}},
	} {
		if got := recordedIn(build); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
