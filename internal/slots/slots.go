// Package slots shares a machine between accounts, by the time that they have used.
//
// Each submission under way has a Seat, and the slots belong to the seats whose accounts have used least. A seat keeps its slot
// between two runs, unless another account has used less by then. A run is never interrupted, because its time is
// measured. A compile is, by a pause. The server joins the pool, and the judge finds the seat in its context.
package slots

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"time"
)

const (
	// Rejudge stands for the account of a rejudge's jobs, which come after all others.
	Rejudge int64 = 0
	// slice is how long a compile goes on before it may be paused. It is shorter than any run's wall limit.
	slice = 500 * time.Millisecond
	// maxPaused bounds the compiles beyond one for each slot, since a paused one keeps its memory. With two, an account
	// and a rejudge together still leave room for someone else's.
	maxPaused = 2
	// maxLead bounds how long an account waits for the others to catch up, after it has had more slots than they could use.
	maxLead = 30 * time.Second
)

// Pool is one machine's slots.
type Pool struct {
	size    int
	mutex   sync.Mutex
	changed *sync.Cond
	// seats are in order of arrival.
	seats    []*Seat
	accounts map[int64]*account
	// least is the least time that an account with a submission has used. A new account starts from there.
	least time.Duration
}

// account outlasts its seats until the others have caught up. Otherwise many short jobs would each start afresh.
type account struct {
	id    int64
	used  time.Duration
	seats int
}

// Seat is a job's part in a Pool. Work that has none may call Slots and Run on nil, and never waits.
type Seat struct {
	pool    *Pool
	account *account
	used    time.Duration

	hasSlot bool
	// counted is the time up to which the slot has been charged for.
	counted time.Time
	// runs counts the programs that are running in the slot. Nobody can take it from them.
	runs int
	// A job has one compile at a time. It has started once it is let in, and may then be paused.
	wantsCompile, compileStarted, compilerRuns bool
	sliceEnd                                   time.Time
}

// NewPool makes a pool of size slots.
func NewPool(size int) *Pool {
	p := &Pool{size: size, accounts: map[int64]*account{}}
	p.changed = sync.NewCond(&p.mutex)
	return p
}

// Join seats a job until Leave.
func (p *Pool) Join(accountID int64) *Seat {
	s := &Seat{pool: p}
	p.change(func() {
		s.account = cmp.Or(p.accounts[accountID], &account{id: accountID, used: p.least})
		s.account.seats++
		p.accounts[accountID] = s.account
		p.seats = append(p.seats, s)
	})
	return s
}

// Leave returns the time that the job has used. That leaves out its waits for a slot.
func (s *Seat) Leave() (used time.Duration) {
	s.pool.change(func() {
		s.settle(time.Now())
		s.account.seats--
		used, s.pool.seats = s.used, slices.DeleteFunc(s.pool.seats, func(other *Seat) bool { return other == s })
	})
	return used
}

type seatKey struct{}

// With makes the work under a context a seat's, or with nil nobody's.
func With(ctx context.Context, s *Seat) context.Context { return context.WithValue(ctx, seatKey{}, s) }

// Of returns the seat that With gave a context, or nil.
func Of(ctx context.Context) *Seat {
	s, _ := ctx.Value(seatKey{}).(*Seat)
	return s
}

// Slots is the size of the seat's pool.
func (s *Seat) Slots() int {
	if s == nil {
		return math.MaxInt
	}
	return s.pool.size
}

// Run waits for a slot, which nobody can take until end.
func (s *Seat) Run(ctx context.Context) (end func(), err error) {
	if s == nil {
		return func() {}, nil
	}
	return func() { s.pool.change(func() { s.runs-- }) }, s.await(ctx, func() { s.runs++ })
}

// Compile asks for room to compile until end. Call Await before the compile starts, and whenever it is Displaced.
func (s *Seat) Compile() (end func()) {
	s.pool.change(func() { s.wantsCompile = true })
	return func() {
		s.pool.change(func() { s.wantsCompile, s.compileStarted, s.compilerRuns = false, false, false })
	}
}

// Await waits for a slot, which the compile keeps until it is Displaced.
func (s *Seat) Await(ctx context.Context) error {
	return s.await(ctx, func() { s.compilerRuns, s.sliceEnd = true, time.Now().Add(slice) })
}

// Displaced gives the slot to an account that has used less, if there is one. The compile must then pause.
func (s *Seat) Displaced() bool {
	s.pool.mutex.Lock()
	defer s.pool.mutex.Unlock()
	if time.Now().After(s.sliceEnd) {
		s.compilerRuns = false
		s.pool.deal()
		s.compilerRuns = s.hasSlot
	}
	return !s.hasSlot
}

func (s *Seat) await(ctx context.Context, then func()) error {
	p := s.pool
	defer context.AfterFunc(ctx, func() { p.change(func() {}) })()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for p.deal(); !s.hasSlot; p.changed.Wait() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	then()
	return nil
}

func (s *Seat) isRunning() bool { return s.runs > 0 || s.compilerRuns }

// settle charges for the slot. A run is charged only at its end, so whoever arrives during it is ahead by all of it.
func (s *Seat) settle(now time.Time) {
	if s.isRunning() {
		return
	}
	if s.hasSlot {
		s.used += now.Sub(s.counted)
		s.account.used += now.Sub(s.counted)
	}
	s.counted = now
}

func (p *Pool) change(edit func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	edit()
	p.deal()
}

// deal gives out the slots anew.
func (p *Pool) deal() {
	p.count(time.Now())
	free, allCompiles, compiles := p.size, 0, map[*account]int{}
	var rivals []*Seat
	for _, s := range p.seats {
		if s.compileStarted {
			allCompiles++
			compiles[s.account]++
		}
		if s.isRunning() {
			free--
		} else {
			rivals = append(rivals, s)
		}
	}
	slices.SortStableFunc(rivals, func(a, b *Seat) int { return cmp.Compare(a.account.rank(), b.account.rank()) })
	for _, s := range rivals {
		starts := s.wantsCompile && !s.compileStarted
		// An account's compiles leave one slot to the others, unless there is only one.
		barred := allCompiles >= p.size+maxPaused || s.account.id != Rejudge && compiles[s.account] >= max(p.size-1, 1)
		if s.hasSlot = free > 0 && (!starts || !barred); !s.hasSlot {
			continue
		}
		if free--; starts {
			s.compileStarted = true
			allCompiles++
			compiles[s.account]++
		}
	}
	// While a slot is idle nobody is kept waiting, so nobody owes the others anything.
	if free > 0 {
		for _, a := range p.accounts {
			a.used = p.least
		}
	}
	p.changed.Broadcast()
}

// count brings each account's time up to date.
func (p *Pool) count(now time.Time) {
	least := never
	for _, s := range p.seats {
		s.settle(now)
	}
	for _, s := range p.seats {
		least = min(least, s.account.rank())
	}
	if least != never {
		p.least = least
	}
	for id, a := range p.accounts {
		if a.used = min(max(a.used, p.least), p.least+maxLead); a.seats == 0 && (a.used == p.least || least == never) {
			delete(p.accounts, id)
		}
	}
}

const never = time.Duration(math.MaxInt64)

// rank is lowest for the account that is served first.
func (a *account) rank() time.Duration {
	if a.id == Rejudge {
		return never
	}
	return a.used
}
