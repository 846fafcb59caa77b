package operations_test

import (
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestMain(m *testing.M) {
	sitetest.ServeIfAsked()
	m.Run()
}
