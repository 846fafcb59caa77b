package pinned_test

import (
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/internal/pinned"
)

func TestTheOldestThatIsNotInUseGoesFirst(t *testing.T) {
	var dropped []string
	cache := pinned.New[string](func(value string) { dropped = append(dropped, value) })
	shrink := func(entries int, bytes int64, want ...string) {
		t.Helper()
		dropped = nil
		if cache.Shrink(entries, bytes); !slices.Equal(dropped, want) {
			t.Fatalf("within %d entries and %d bytes, it dropped %q, want %q", entries, bytes, dropped, want)
		}
	}
	for _, key := range []string{"a", "b", "c", "d"} {
		if cache.Add(key, key, 10); key != "a" {
			cache.Unpin(key)
		}
	}
	if kept := cache.Add("b", "another b", 10); kept != "b" {
		t.Fatalf("a known key got the value %q", kept)
	}
	cache.Unpin("b")
	shrink(4, 40)
	shrink(4, 30, "c")
	shrink(2, 40, "d")
	if _, found := cache.Get("a"); !found {
		t.Fatal("an entry in use is gone")
	}
	cache.Unpin("a")
	shrink(0, 0, "b")
	cache.Unpin("a")
	shrink(0, 0, "a")
}
