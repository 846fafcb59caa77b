package solve

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/langinfo"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type languagesPage struct {
	MemoryMiB int
	Languages []kit.LanguageHelp
}

func ShowLanguages(r *kit.Request) error {
	return r.Render(http.StatusOK, "languages", languagesPage{langinfo.ExampleMemoryMiB, r.DescribeLanguages()})
}
