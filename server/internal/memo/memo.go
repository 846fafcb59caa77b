// Package memo shares costly results between requests.
package memo

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
)

// Capacity is how many results a cache keeps. The one unused for longest makes room.
const Capacity = 64

// Cache holds results by key. The zero value is ready for use.
type Cache struct {
	// Bytes, if set, takes the place of Capacity: it bounds the sum of the results' sizes. Each has a method Size.
	Bytes int64

	used    atomic.Int64
	setUp   sync.Once
	entries *lru.Cache[string, any]
	loading singleflight.Group
}

// Get returns what load returned for the same key. Callers that come at once share one load. A failure is not kept.
func Get[T any](c *Cache, key string, load func() (*T, error)) (*T, error) {
	c.setUp.Do(func() {
		// Only a size below 1 fails.
		c.entries, _ = lru.NewWithEvict(math.MaxInt, func(_ string, dropped any) { c.used.Add(-c.size(dropped)) })
	})
	value, err, _ := c.loading.Do(key, func() (any, error) {
		if kept, ok := c.entries.Get(key); ok {
			return kept, nil
		}
		loaded, err := load()
		if err == nil {
			c.used.Add(c.size(loaded))
			c.entries.Add(key, loaded)
			for c.used.Load() > cmp.Or(c.Bytes, Capacity) && c.entries.Len() > 1 {
				c.entries.RemoveOldest()
			}
		}
		return loaded, err
	})
	return value.(*T), err
}

// GetWhile is Get for a load that stops when ctx is cancelled. A caller that shared such a load starts its own.
func GetWhile[T any](ctx context.Context, c *Cache, key string, load func() (*T, error)) (*T, error) {
	for ctx.Err() == nil {
		if value, err := Get(c, key, load); !errors.Is(err, context.Canceled) {
			return value, err
		}
	}
	return nil, ctx.Err()
}

func (c *Cache) size(result any) int64 {
	if c.Bytes == 0 {
		return 1
	}
	const entryBytes = 256
	return entryBytes + int64(result.(interface{ Size() int }).Size())
}
