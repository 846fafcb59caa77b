package judge

import (
	"errors"

	"github.com/umpire-judge/umpire/internal/message"
)

// Fault is something wrong with the machine, and how to mend it.
type Fault struct {
	Cause, Fix string
	// Message lets Umpire's pages translate both.
	Message message.Message `json:",omitzero"`
}

// Isolation tells how strong the sandbox is on this machine.
type Isolation struct {
	// Mode is a few words, such as "cgroup v2, a uid for each box".
	Mode string
	// Message lets Umpire's pages translate the Mode.
	Message message.Message
	// Weaknesses lists what is weaker than in the best mode.
	Weaknesses []Fault
}

// Isolation describes the sandbox.
func (j *Judge) Isolation() Isolation {
	mode := j.machine.Sandbox.Mode()
	var isolation Isolation
	weakness := func(cause, fix message.Message) {
		isolation.Weaknesses = append(isolation.Weaknesses, Fault{cause.Text, fix.Text, message.Of(errors.Join(cause, fix))})
	}
	user := message.New("sandbox.uid_each", "a uid for each box")
	if !mode.OwnUID {
		user = message.New("sandbox.own_uid", "Umpire's own uid")
	}
	isolation.Message = message.New("sandbox.cgroup", "cgroup v%d, %v", mode.Cgroup, user)
	if mode.Cgroup == 0 {
		isolation.Message = message.New("sandbox.no_cgroup", "no cgroup, %v", user)
		weakness(
			message.New("sandbox.cause.cgroup", "There is no cgroup (%s), so memory and CPU time are sampled every 10 ms. "+
				"A program can pass its memory limit briefly, and a hostile one can hide memory and CPU time.", mode.WhyNoCgroup),
			message.New("sandbox.fix.cgroup", "Start Umpire as root, from a systemd login session on cgroup v2, or as a service with Delegate=yes. "+
				"In a container, make it the only process."))
	}
	if !mode.OwnUID {
		weakness(
			message.New("sandbox.cause.uid", "Programs run under Umpire's own uid. Namespaces and seccomp confine them, "+
				"but file permissions would not stop one that got out through a kernel fault."),
			message.New("sandbox.fix.uid", "Start Umpire as root, which gives each program a uid of its own."))
	}
	if mode.MaxStack > 0 {
		weakness(
			message.New("sandbox.cause.stack", "An inherited hard limit keeps stacks to %d MiB, so deep recursion may get RTE.", mode.MaxStack>>20),
			message.New("sandbox.fix.stack", "Start Umpire from a shell in which `ulimit -Hs` prints unlimited, or set LimitSTACK=8M:infinity in its service."))
	}
	isolation.Mode = isolation.Message.Text
	return isolation
}
