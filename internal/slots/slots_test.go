package slots

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const (
	ada, bob, eve int64 = 1, 2, 3
	// poll is how often the sandbox looks at a compile.
	poll = 100 * time.Millisecond
)

// machine plays jobs on a fake clock, and notes a letter for each start.
type machine struct {
	*Pool
	t    *testing.T
	jobs sync.WaitGroup

	mutex  sync.Mutex
	starts string
	// running counts the programs that are neither over nor paused.
	running atomic.Int64
}

func play(t *testing.T, size int, script func(*machine)) (starts string) {
	synctest.Test(t, func(t *testing.T) {
		m := &machine{Pool: NewPool(size), t: t}
		script(m)
		m.jobs.Wait()
		if starts = m.starts; len(m.seats)+len(m.accounts) != 0 {
			t.Errorf("%d seats and %d accounts are left", len(m.seats), len(m.accounts))
		}
	})
	return starts
}

func (m *machine) note(letter string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.starts += letter
}

func (m *machine) work(length time.Duration) {
	if running := m.running.Add(1); running > int64(m.size) {
		m.t.Errorf("%d programs run in %d slots", running, m.size)
	}
	time.Sleep(length)
	m.running.Add(-1)
}

// submit notes the start of the compile in upper case, and that of each run in lower case.
func (m *machine) submit(account int64, letter string, compile time.Duration, runs int, each time.Duration) {
	seat := m.Join(account)
	m.jobs.Go(func() {
		defer seat.Leave()
		if compile > 0 {
			end := seat.Compile()
			_ = seat.Await(m.t.Context())
			for m.note(strings.ToUpper(letter)); compile > 0; compile -= poll {
				if m.work(poll); seat.Displaced() {
					_ = seat.Await(m.t.Context())
				}
			}
			end()
		}
		for range runs {
			end, _ := seat.Run(m.t.Context())
			m.note(letter)
			m.work(each)
			end()
			time.Sleep(time.Microsecond) // The output is compared.
		}
	})
	time.Sleep(time.Millisecond)
}

func want(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("the starts were %s, want %s", got, want)
	}
}

func TestNewcomerStartsAfterOneRunAndKeepsItsSlotBetweenTests(t *testing.T) {
	for _, account := range []int64{ada, Rejudge} {
		want(t, play(t, 2, func(m *machine) {
			m.submit(account, "a", 0, 3, 3*time.Second)
			m.submit(account, "a", 0, 3, 3*time.Second)
			time.Sleep(2900 * time.Millisecond)
			m.submit(bob, "b", 300*time.Millisecond, 4, time.Millisecond)
		}), "aaBabbbbaaa")
	}
}

func TestAccountsShareByTimeAndNotByRunsOrJobs(t *testing.T) {
	want(t, play(t, 1, func(m *machine) {
		for range 3 {
			m.submit(ada, "a", 0, 1, 2900*time.Millisecond)
		}
		m.submit(bob, "b", 0, 9, time.Second)
	}), "abbbabbbabbb")
}

func TestOneJobAfterAnotherDoesNotStartAfresh(t *testing.T) {
	want(t, play(t, 1, func(m *machine) {
		m.submit(bob, "b", 0, 8, time.Second)
		for range 3 {
			for m.submit(ada, "a", 0, 1, 2900*time.Millisecond); m.crowd() > 1; {
				time.Sleep(poll)
			}
		}
	}), "babbabbbabb")
}

// A deadlock or a program too many fails the play.
func TestAnyMixEndsWithinTheSlots(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	upTo := func(polls int) time.Duration { return time.Duration(random.IntN(polls)) * poll }
	for round := range 60 {
		runs := 0
		starts := play(t, 1+round%3, func(m *machine) {
			for range 12 {
				count := random.IntN(4)
				runs += count
				m.submit(random.Int64N(6), "a", upTo(30), count, upTo(30))
				time.Sleep(upTo(10))
			}
		})
		if got := strings.Count(starts, "a"); got != runs {
			t.Errorf("round %d made %d of %d runs", round, got, runs)
		}
	}
}

func TestRejudgeGetsOnlyWhatIsLeft(t *testing.T) {
	want(t, play(t, 1, func(m *machine) {
		m.submit(Rejudge, "r", 0, 3, time.Second)
		m.submit(ada, "a", 0, 3, time.Minute)
	}), "raaarr")
}

func TestOneAccountsCompilesLeaveASlotButARejudgesDoNot(t *testing.T) {
	for account, starts := range map[int64]string{ada: "AABbA", Rejudge: "AAABb"} {
		want(t, play(t, 3, func(m *machine) {
			for range 3 {
				m.submit(account, "a", 30*time.Second, 0, 0)
			}
			m.submit(bob, "b", time.Second, 1, time.Second)
			if time.Sleep(3 * time.Second); m.crowd() != 3 {
				t.Error("the newcomer waits for a whole compile")
			}
		}), starts)
	}
}

func TestCompileIsPausedOnTheOnlySlot(t *testing.T) {
	want(t, play(t, 1, func(m *machine) {
		m.submit(ada, "a", 30*time.Second, 1, 0)
		m.submit(ada, "a", 30*time.Second, 1, 0)
		m.submit(bob, "b", 2*time.Second, 2, time.Second)
	}), "ABbbaAa")
}

func TestFewCompilesArePaused(t *testing.T) {
	want(t, play(t, 1, func(m *machine) {
		for account := range int64(4) {
			m.submit(account+1, "a", 30*time.Second, 0, 0)
		}
		time.Sleep(time.Minute)
		m.note("-")
	}), "AAA-A")
}

func TestTimeBesideAnIdleSlotIsNotHeldAgainstAnAccount(t *testing.T) {
	play(t, 4, func(m *machine) {
		m.submit(ada, "a", 0, 100, time.Second)
		m.submit(bob, "b", 0, 20, time.Second)
		m.submit(bob, "b", 0, 20, time.Second)
		time.Sleep(21 * time.Second)
		for range 3 {
			m.submit(ada, "a", 0, 100, time.Second)
		}
		m.submit(bob, "b", 0, 1, 0)
		if time.Sleep(time.Second); m.crowd() != 4 {
			t.Error("the account that came back waits for more than a run")
		}
	})
}

func TestStreamOfNewcomersStarvesNobody(t *testing.T) {
	starts := play(t, 1, func(m *machine) {
		m.submit(eve, "e", 0, 2, 3*time.Second)
		for account := range int64(40) {
			m.submit(10+account, "", 0, 4, 250*time.Millisecond)
			for m.crowd() > 2 {
				time.Sleep(time.Millisecond)
			}
		}
		m.note("-")
	})
	want(t, starts, "ee-")
}

func (m *machine) crowd() (seats int) {
	m.change(func() { seats = len(m.seats) })
	return seats
}

func TestWaitingIsNotUseAndCanBeGivenUp(t *testing.T) {
	want(t, play(t, 1, func(m *machine) {
		m.submit(ada, "a", 0, 2, time.Minute)
		seat := m.Join(bob)
		ctx, cancel := context.WithTimeout(m.t.Context(), time.Second)
		defer cancel()
		if _, err := seat.Run(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("the wait ended with %v", err)
		}
		if used := seat.Leave(); used != 0 {
			t.Errorf("it used %v", used)
		}
	}), "aa")
}
