package server

import (
	"context"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/clics"
	"github.com/umpire-judge/umpire/server/internal/web"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// newEngine serves the pages and the API.
func newEngine(ctx context.Context, s kit.Services) (*gin.Engine, error) {
	engine, err := web.New(s)
	if err != nil {
		return nil, err
	}
	return engine, clics.Mount(ctx, engine, clics.Services{
		Store: s.Store, Catalog: s.Catalog, Auth: s.Auth, Intake: s.Intake, Contests: s.Contests,
		Hub: s.Hub, Log: s.Log,
	})
}
