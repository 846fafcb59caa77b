package workers_test

import (
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestMain(m *testing.M) {
	// The workers are this binary too. A shorter time would take a worker on a busy machine for lost.
	remote.Timeout = 6 * time.Second
	beNodeIfAsked()
	sitetest.ServeIfAsked()
	m.Run()
}
