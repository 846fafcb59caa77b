package memo

import (
	"errors"
	"strconv"
	"testing"
)

func TestTheCacheIsBoundedAndKeepsWhatIsUsed(t *testing.T) {
	var cache Cache
	if _, err := Get(&cache, "hot", func() (*int, error) { return nil, errors.ErrUnsupported }); err == nil {
		t.Fatal("the failure was lost")
	}
	for i := range 3 * Capacity {
		load := func() (*int, error) { return &i, nil }
		hot, err := Get(&cache, "hot", load)
		if cold, _ := Get(&cache, strconv.Itoa(i), load); err != nil || *hot != 0 || *cold != i || cache.entries.Len() > Capacity {
			t.Fatalf("round %d: %v, with %d entries", i, err, cache.entries.Len())
		}
	}
}
