package api_test

import (
	"net/http"
	"reflect"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestEachEventHasItsOwnTokenAndResumesRightAfterIt(t *testing.T) {
	t.Parallel()
	h := newHistory(t, "icpc")
	for range 8 {
		h.submit()
	}
	admin := sitetest.CallerOf(h.Site, "admin")
	after := func(token string) []feedEvent {
		return eventsIn(t, admin.Get(cupFeed+"?stream=false&since_token="+token).Want(http.StatusOK).Body)
	}
	events, seen := newReplica(t).missing(admin, sitetest.CupAPI), map[string]bool{}
	for i, event := range events {
		if rest := after(event.Token); !reflect.DeepEqual(append(rest, event), append(events[i+1:len(events):len(events)], event)) {
			t.Fatalf("%d of %d events come after %v, want %d", len(rest), len(events), event, len(events)-i-1)
		}
	}
	// After a restart, a feed first empties the collections.
	h.Restart(0)
	admin = sitetest.CallerOf(h.Site, "admin")
	for _, event := range append(events, after(events[len(events)-1].Token)...) {
		if seen[event.Token] {
			t.Fatalf("%v has another event's token", event)
		}
		seen[event.Token] = true
	}
}

// ICPC Live reconnects without since_token, and drops each event whose token it has seen.
func TestAReaderThatDropsRepeatedTokensMissesNothing(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	visitor, known, seen := c.Visitor(), newReplica(t), map[string]bool{}
	for round := range 6 {
		if round%2 == 0 {
			c.Judged(c.Record, "ada", "word-game", time.Minute, "WA")
		}
		events := newReplica(t).missing(visitor, sitetest.CupAPI)
		if round%2 == 0 {
			events = events[:len(events)/2]
		}
		for _, event := range events {
			if !seen[event.Token] {
				known.apply(event)
			}
			seen[event.Token] = true
		}
	}
	if differences := known.differences(visitor, sitetest.CupAPI); differences != nil {
		t.Errorf("the reader and the endpoints differ in %v", differences)
	}
}
