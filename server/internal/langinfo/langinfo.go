// Package langinfo describes a programming language as one machine has it.
package langinfo

import "github.com/umpire-judge/umpire/judge"

// ExampleMemoryMiB is the limit for which the commands are given.
const ExampleMemoryMiB = 256

// Language is a toolchain's version and commands.
type Language struct{ ID, Version, Compile, Run string }

// Of describes a toolchain.
func Of(toolchain judge.Toolchain) Language {
	compile, run := toolchain.Commands(ExampleMemoryMiB)
	return Language{ID: toolchain.Language.ID, Version: toolchain.Version, Compile: compile, Run: run}
}
