package store

import (
	"context"
	"database/sql"
	"sync"

	"github.com/umpire-judge/umpire/server/internal/memo"
)

// memos are what is kept of the database between requests.
type memos struct {
	mutex sync.Mutex
	// watcher never writes, so SQLite moves its data_version with every commit. Versions of different connections
	// cannot be compared, so it is held until the store closes.
	watcher *sql.Conn
	version int64
	// current is dropped at every commit, by this process or any other.
	current *memo.Cache
	lasting memo.Cache
}

// Remember returns what load returned for the same key, unless the database has changed since. Callers that come at
// once share one load, and none may change its result. The key must hold all that load uses besides the database.
func Remember[T any](ctx context.Context, s *Store, key string, load func(context.Context) (*T, error)) (*T, error) {
	ctx = context.WithoutCancel(ctx) // Others wait for this load too.
	current, err := s.memo.cache(ctx)
	if err != nil {
		return nil, err
	}
	return memo.Get(current, key, func() (*T, error) { return load(ctx) })
}

// Keep returns a value that is not dropped when the database changes, so the caller must keep it up to date. It is zero at
// first, and again after the cache has evicted it.
func Keep[T any](s *Store, key string) *T {
	kept, _ := memo.Get(&s.memo.lasting, key, func() (*T, error) { return new(T), nil })
	return kept
}

func (m *memos) cache(ctx context.Context) (*memo.Cache, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	var version int64
	if err := m.watcher.QueryRowContext(ctx, "PRAGMA data_version").Scan(&version); err != nil {
		return nil, err
	}
	if m.current == nil || version != m.version {
		m.version, m.current = version, &memo.Cache{}
	}
	return m.current, nil
}
