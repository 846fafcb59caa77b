package progress

import "testing"

func TestStepsAndParts(t *testing.T) {
	ctx, watcher := Watch(t.Context(), "command")
	want := func(step Step) {
		t.Helper()
		if got := watcher.Latest(); got != step {
			t.Errorf("got %v, want %v", got, step)
		}
	}
	timing, endTiming := Begin(ctx, "timing", 10)
	repeats, endRepeats := Part(timing, 5)
	stopsEarly, endEarly := Part(timing, 5)
	Add(repeats, 7)
	Add(stopsEarly, 1)
	want(Step{"timing", 6, 10})

	inner, endInner := Begin(repeats, "inner", 3)
	Add(inner, 2)
	want(Step{"inner", 2, 3})
	endInner()
	endRepeats()
	want(Step{"timing", 6, 10})

	endEarly()
	want(Step{"timing", 10, 10})
	endTiming()
	Add(ctx, 1)
	want(Step{Name: "command"})
}
