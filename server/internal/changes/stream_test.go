package changes

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestChangesArePacedAndMoveNoKeepAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub, began := &Hub{}, time.Now()
		var updates, keepAlives []int
		second := func() int { return int(time.Since(began).Seconds()) }
		for _, at := range []time.Duration{22 * time.Second, 23 * time.Second, 24 * time.Second} {
			time.AfterFunc(at, func() { hub.Publish("a") })
		}
		time.AfterFunc(40*time.Second, func() { hub.Publish("b") })
		err := hub.Follow(t.Context(), Stream{
			Subject: "a", Pace: 5 * time.Second, Lifetime: time.Minute,
			Update: func() (time.Duration, error) {
				updates = append(updates, second())
				return 30 * time.Second, nil
			},
			KeepAlive: func() error {
				keepAlives = append(keepAlives, second())
				return nil
			},
		})
		if err != nil || second() != 60 || !slices.Equal(updates, []int{0, 22, 27, 57}) || !slices.Equal(keepAlives, []int{25, 50}) {
			t.Errorf("updates at %v, keep-alives at %v, and the end at %d with %v", updates, keepAlives, second(), err)
		}
	})
}

func TestAStreamEndsWithItsLoginOrTheServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stopping, loggedOut, updates := make(chan struct{}), errors.New("logged out"), 0
		hub := &Hub{Stopping: stopping}
		stream := Stream{Update: func() (time.Duration, error) {
			updates++
			return time.Second, nil
		}}
		stream.CheckLogin = func() error {
			if updates == 2 {
				return loggedOut
			}
			return nil
		}
		if err := hub.Follow(t.Context(), stream); !errors.Is(err, loggedOut) || updates != 2 {
			t.Errorf("the stream ended with %v after %d updates", err, updates)
		}
		stream.CheckLogin = nil
		close(stopping)
		if err := hub.Follow(t.Context(), stream); err != nil || updates != 3 || len(hub.subscribers) > 0 {
			t.Errorf("the stream ended with %v after %d updates, and left %v", err, updates, hub.subscribers)
		}
	})
}
