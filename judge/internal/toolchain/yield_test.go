package toolchain

import (
	"context"
	"testing"
	"testing/synctest"
)

func TestYieldingWorkGivesUpItsCoreAndStartsOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		machine := &Machine{cores: &corePool{size: 2}}
		finish, starts := make(chan struct{}), [2]int{}
		for i := range starts {
			go func() {
				err := Yielding(InBackground(t.Context()), func(ctx context.Context) error {
					return machine.OnCore(ctx, func(context.Context) error {
						starts[i]++
						select {
						case <-finish:
						case <-ctx.Done():
						}
						return ctx.Err()
					})
				})
				if err != nil {
					t.Error(err)
				}
			}()
			synctest.Wait()
		}
		if err := machine.OnCore(t.Context(), func(context.Context) error { return nil }); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		if starts != [2]int{1, 2} {
			t.Errorf("the work started %v times, want once and twice", starts)
		}
		close(finish)
		synctest.Wait()
	})
}
