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

type sized int

func (s *sized) Size() int { return int(*s) }

func TestACacheOfBytesKeepsManySmallResultsAndFewLargeOnes(t *testing.T) {
	for size, want := range map[sized]int{10: 3 * Capacity, 300 << 10: 3, 2 << 20: 1} {
		cache := Cache{Bytes: 1 << 20}
		for i := range 3 * Capacity {
			_, _ = Get(&cache, strconv.Itoa(i), func() (*sized, error) { return &size, nil })
		}
		if cache.entries.Len() != want {
			t.Errorf("%d results of %d bytes are kept, want %d", cache.entries.Len(), size, want)
		}
	}
}
