package tools

import "github.com/umpire-judge/umpire/internal/message"

// Roles name a problem's own programs in errors.
var Roles = map[string]message.Message{
	"checker":   message.New("role.checker", "the checker"),
	"validator": message.New("role.validator", "the validator"),
	"generator": message.New("role.generator", "the generator"),
	"reference": message.New("role.reference", "the reference"),
	"solution":  message.New("role.solution", "the solution"),
}

// DoesNotCompile follows a program's role in its compile error.
func DoesNotCompile(path, log string) message.Message {
	return message.New("task.compile", "%s does not compile:\n%s", path, log)
}
