// Package kit is what the pages of every area stand on: the request, forms, paging, rendering, errors and live updates.
package kit

import (
	"log/slog"
	"sync"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/bulk"
	"github.com/umpire-judge/umpire/server/internal/capacity"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/metrics"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/work"
	"github.com/umpire-judge/umpire/server/internal/workshop"
	"github.com/umpire-judge/umpire/templates"
)

// Services are the parts that the pages stand on.
type Services struct {
	Store    *store.Store
	Catalog  *catalog.Catalog
	Prepare  catalog.Preparer
	Checkers *catalog.CheckerAudit
	Archives *bulk.Service
	Workshop *workshop.Workshop
	Auth     *auth.Service
	Work     *work.Scheduler
	Contests *contest.Service
	Intake   *intake.Service
	Hub      *changes.Hub
	Limits   *capacity.Limits
	Log      *slog.Logger
	Metrics  *metrics.Metrics
	// MetricsToken, if set, opens /metrics to whoever bears it.
	MetricsToken string
	// Languages is the whole table, offered or not.
	Languages []judge.Language
	// Judge is nil if this server judges nothing itself.
	Judge *judge.Judge
	// Remote is nil without a broker.
	Remote *remote.Dispatcher
}

// Site is what all requests share.
type Site struct {
	Services
	identity keptIdentity
	messages *locale.Bundle
	views    sync.Map // viewKey to *template.Template
	Assets   assets
	Boards   memo.Cache
	sent     sentForms
}

// Handler ends by rendering a page, by redirecting, or by returning an error, which becomes the error page.
type Handler func(r *Request) error

var loadMessages = sync.OnceValues(func() (*locale.Bundle, error) { return locale.Load(templates.Files) })

// NewSite loads the templates, the messages and the static files.
func NewSite(services Services) (s *Site, err error) {
	s = &Site{Services: services}
	if s.Assets, err = loadAssets(services.Languages); err != nil {
		return nil, err
	}
	if s.messages, err = loadMessages(); err != nil {
		return nil, err
	}
	if _, err := sharedBlocks(); err != nil {
		return nil, err
	}
	return s, nil
}
