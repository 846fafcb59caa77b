// Package pinned keeps track of a cache on disk, whose entries must not be dropped while they are in use.
package pinned

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache is safe for concurrent use. Only Shrink drops entries.
type Cache[K comparable, V any] struct {
	drop func(V)

	mutex   sync.Mutex
	entries *simplelru.LRU[K, *entry[V]]
	bytes   int64
}

type entry[V any] struct {
	value V
	bytes int64
	pins  int
}

// New returns a cache that calls drop for each value that it gives up.
func New[K comparable, V any](drop func(V)) *Cache[K, V] {
	entries, _ := simplelru.NewLRU[K, *entry[V]](math.MaxInt, nil) // It fails only for a size below 1.
	return &Cache[K, V]{drop: drop, entries: entries}
}

// Get pins an entry, if there is one.
func (c *Cache[K, V]) Get(key K) (value V, found bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	known, found := c.entries.Get(key)
	if !found {
		return value, false
	}
	known.pins++
	return known.value, true
}

// Add pins an entry and sets its size. It returns the entry's value, which is an earlier one if the key was known.
func (c *Cache[K, V]) Add(key K, value V, bytes int64) V {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	known, found := c.entries.Get(key)
	if !found {
		known = &entry[V]{value: value}
		c.entries.Add(key, known)
	}
	c.bytes += bytes - known.bytes
	known.bytes, known.pins = bytes, known.pins+1
	return known.value
}

// Unpin undoes one Get or Add.
func (c *Cache[K, V]) Unpin(key K) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	known, _ := c.entries.Get(key)
	known.pins--
}

// Shrink drops the least recently used entries that are not pinned, until the cache is within both limits.
func (c *Cache[K, V]) Shrink(entries int, bytes int64) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	over := func() bool { return c.entries.Len() > entries || c.bytes > bytes }
	if !over() {
		return
	}
	for _, key := range c.entries.Keys() {
		if known, _ := c.entries.Peek(key); known.pins == 0 && over() {
			c.entries.Remove(key)
			c.bytes -= known.bytes
			c.drop(known.value)
		}
	}
}
