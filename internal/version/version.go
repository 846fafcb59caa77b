// Package version says which Umpire this is, for the command line, the API and workers alike.
package version

import (
	"cmp"
	"runtime/debug"
)

const (
	module = "github.com/umpire-judge/umpire"
	// unknown is Go's own word for a build that has no version.
	unknown = "(devel)"
)

// stamped is set by the linker, when packaging/build-deb is given a version.
var stamped string

// String is the stamped version, or else the one that Go recorded: a tag, or a commit's time and hash.
func String() string {
	build, _ := debug.ReadBuildInfo()
	return cmp.Or(stamped, recordedIn(build), unknown)
}

// Build differs between any two releases, and also with the compiler and the dependencies.
func Build() string {
	// Go's record is not enough. Outside a Git checkout it has no version, and -trimpath drops the linker's flags.
	if build, ok := debug.ReadBuildInfo(); ok {
		return String() + "\n" + build.String()
	}
	return String()
}

// recordedIn also finds Umpire's version in a program that uses it as a library.
func recordedIn(build *debug.BuildInfo) string {
	if build == nil {
		return ""
	}
	for _, used := range build.Deps {
		if used.Path == module {
			return cmp.Or(used.Replace, used).Version
		}
	}
	return build.Main.Version
}
