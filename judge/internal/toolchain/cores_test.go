package toolchain

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
)

func TestBackgroundWorkYieldsToSubmissions(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		machine := &Machine{cores: &corePool{size: 1}}
		var order []string
		finish := make(chan struct{})
		start := func(ctx context.Context, name string) {
			go func() {
				_ = machine.OnCore(ctx, func(context.Context) error {
					order = append(order, name)
					<-finish
					return nil
				})
			}()
			synctest.Wait()
		}
		step := func(want ...string) {
			t.Helper()
			finish <- struct{}{}
			if synctest.Wait(); !slices.Equal(order, want) {
				t.Fatalf("ran %q, want %q", order, want)
			}
		}
		start(InBackground(t.Context()), "early")
		start(InBackground(t.Context()), "late")
		done := machine.ClaimCore(t.Context())
		start(t.Context(), "test 1")
		step("early", "test 1")
		step("early", "test 1") // the core stays free for the next test
		start(t.Context(), "test 2")
		done()
		step("early", "test 1", "test 2", "late")
		finish <- struct{}{}
	})
}

func TestAWaiterThatGivesUpLosesNoCore(t *testing.T) {
	pool := &corePool{size: 1}
	release, _ := pool.acquire(t.Context())
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := pool.acquire(cancelled); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if release(); len(pool.holding) != 0 || len(pool.waiting) != 0 {
		t.Errorf("%d cores are busy, and %d wait", len(pool.holding), len(pool.waiting))
	}
}
