package work

import (
	"context"
	"errors"

	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// checkerProbes go through the versions in use. One may wait behind the running one, for the versions that it missed.
var checkerProbes = &Kind{Name: "checker probe", Priority: Background, AtOnce: 1, Limit: 2, ErrFull: errors.New("a probe waits already")}

// ProbeCheckers has an audit probe the checkers that are new to it.
func (s *Scheduler) ProbeCheckers(audit *catalog.CheckerAudit) {
	_ = s.queues[checkerProbes].add(s.lifetime, &entry{ // If it is refused, the one that waits does the same.
		local: func(ctx context.Context, _ func(Progress)) error {
			return audit.Probe(ctx, func(record store.Problem, err error) {
				s.Log.Warn("a checker cannot be probed here", "problem", record.ID, "error", err)
			})
		},
		ended: func(_ Reply, err error) {
			if err != nil && s.lifetime.Err() == nil {
				s.Log.Error("probing the checkers", "error", err)
			}
		},
	})
}
