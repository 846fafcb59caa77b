package judge

import "testing"

func TestATimeoutMustRepeat(t *testing.T) {
	const slow = TimeLimitExceeded
	for _, each := range []struct {
		runs []Verdict
		want Verdict
	}{
		{[]Verdict{WrongAnswer}, WrongAnswer},
		{[]Verdict{slow, ""}, ""},
		{[]Verdict{slow, slow, ""}, ""},
		{[]Verdict{slow, RunTimeError}, RunTimeError},
		{[]Verdict{slow, slow, slow}, slow},
	} {
		ran := 0
		found, err := repeatingTimeouts(func() (Counterexample, error) {
			ran++
			return Counterexample{Found: each.runs[ran-1] != "", Verdict: each.runs[ran-1]}, nil
		})
		if err != nil || found.Verdict != each.want || ran != len(each.runs) {
			t.Errorf("%q gives %q after %d runs (%v), want %q", each.runs, found.Verdict, ran, err, each.want)
		}
	}
}
