// Package memo shares costly results between requests.
package memo

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
)

// Capacity is how many results a cache keeps. The one unused for longest makes room.
const Capacity = 64

// Cache holds results by key. The zero value is ready for use.
type Cache struct {
	setUp   sync.Once
	entries *lru.Cache[string, any]
	loading singleflight.Group
}

// Get returns what load returned for the same key. Callers that come at once share one load. A failure is not kept.
func Get[T any](c *Cache, key string, load func() (*T, error)) (*T, error) {
	c.setUp.Do(func() { c.entries, _ = lru.New[string, any](Capacity) }) // Only a size below 1 fails.
	value, err, _ := c.loading.Do(key, func() (any, error) {
		if kept, ok := c.entries.Get(key); ok {
			return kept, nil
		}
		loaded, err := load()
		if err == nil {
			c.entries.Add(key, loaded)
		}
		return loaded, err
	})
	return value.(*T), err
}
