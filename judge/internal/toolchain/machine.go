// Package toolchain finds and tests the languages of this machine, and compiles and runs programs with them.
package toolchain

import (
	"context"
	"sync"

	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

// Machine is what all toolchains share.
type Machine struct {
	Sandbox *sandbox.Sandbox
	// ProgramDir holds compiled programs. Set it before the first compile.
	ProgramDir string
	cacheDir   string
	// Cores is how many commands may run at once.
	Cores int
	cores *corePool

	// Work in the background outlives the request that set it off, but not the Machine.
	lifetime   context.Context
	end        context.CancelFunc
	background sync.WaitGroup

	checkOnce  sync.Once
	allChecked chan struct{}
}

// NewMachine lets at most `cores` commands run at once.
func NewMachine(box *sandbox.Sandbox, cacheDir string, cores int) *Machine {
	m := &Machine{Sandbox: box, cacheDir: cacheDir, Cores: cores, cores: &corePool{size: cores}, allChecked: make(chan struct{})}
	m.lifetime, m.end = context.WithCancel(context.Background())
	return m
}

// Close ends the work in the background, and closes the sandbox.
func (m *Machine) Close() error {
	m.end()
	m.background.Wait()
	return m.Sandbox.Close()
}

// CheckInTurn checks toolchains in the background, one at a time, so that submissions keep the other cores. Only the
// first call starts that. The channel is closed when it is over.
func (m *Machine) CheckInTurn(toolchains []*Toolchain) <-chan struct{} {
	m.checkOnce.Do(func() {
		m.background.Go(func() {
			defer close(m.allChecked)
			for _, toolchain := range toolchains {
				if !toolchain.Spec.TestOnUse || !toolchain.answers(m.lifetime) {
					_ = toolchain.Wait(m.lifetime) // the fault is kept in its Status
				}
			}
		})
	})
	return m.allChecked
}
