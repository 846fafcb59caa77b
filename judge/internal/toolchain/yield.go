package toolchain

import (
	"context"
	"slices"
)

type (
	evictKey   struct{}
	holdingKey struct{}
)

func holdsCore(ctx context.Context) bool { return ctx.Value(holdingKey{}) != nil }

// Borrowing keeps one core for all that work runs. In the background, work's context ends as soon as a submission waits
// for the core; that is no error, and work is not done again.
func (m *Machine) Borrowing(ctx context.Context, work func(context.Context) error) error {
	loan, evict := context.WithCancel(ctx)
	defer evict()
	err := m.OnCore(context.WithValue(loan, evictKey{}, evict), work)
	if loan.Err() != nil {
		return ctx.Err()
	}
	return err
}

// Yielding does work that can start over. In the background it is stopped as soon as a submission waits for its core,
// and done again later.
func Yielding(ctx context.Context, work func(context.Context) error) error {
	if !isBackground(ctx) || holdsCore(ctx) {
		return work(ctx)
	}
	for {
		try, evict := context.WithCancel(ctx)
		err := work(context.WithValue(try, evictKey{}, evict))
		evicted := try.Err() != nil && ctx.Err() == nil
		evict()
		if !evicted {
			return err
		}
	}
}

// makeRoom stops one yielding holder for each submission that waits. The latest has the least to lose.
func (p *corePool) makeRoom() {
	wanted := len(p.waiting) - countBackground(p.waiting)
	for _, holder := range slices.Backward(p.holding) {
		if wanted > 0 && holder.background && holder.evict != nil {
			holder.evict()
			wanted--
		}
	}
}
