package web

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/broker"
)

type languagesPage struct {
	MemoryMiB int
	Languages []languageHelp
}

func showLanguages(r *request) error {
	return r.render(http.StatusOK, "languages", languagesPage{broker.ExampleMemoryMiB, r.describeLanguages()})
}
