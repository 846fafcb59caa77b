package tools

import (
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

// HackObstacle names what keeps a problem from being hacked, or is empty. The message "hacks.obstacle.NAME" explains it.
func (s Set) HackObstacle() string {
	switch {
	case !s.HasValidator():
		return "validator"
	case !s.CanAnswer() || len(s.RightSolutions()) == 0:
		return "solution"
	case slices.ContainsFunc(s.problem.Tests, func(test problems.Test) bool { return len(test.Args) > 0 || test.Extras != "" }):
		return "arguments"
	}
	return ""
}

// InputHelp tells someone who types an input what the statement does not. It is empty for most problems.
func (s Set) InputHelp() message.Message {
	if s.builtin == nil {
		return message.Message{}
	}
	return s.builtin.InputHelp()
}
