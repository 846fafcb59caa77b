package operations_test

import (
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// shellSite has the echo problem, and the shell as its only language, so that it starts and judges quickly.
func shellSite(t *testing.T, workers int, more sitetest.Files) *sitetest.Site {
	config := sitetest.Config(t, workers)
	sitetest.OnlyLanguages(t, config.DataDir, sitetest.ShellEntry)
	site := sitetest.Start(t, config)
	sitetest.MustImport(t, site, sitetest.ShellPackage().With(more), false)
	return site
}
