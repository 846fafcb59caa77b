package capacity

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const retryAfter = 5 * time.Second

// Client is who asks.
type Client struct {
	// Account is 0 for a visitor.
	Account int64
	Staff   bool
	// Address is the client's own, also behind a trusted proxy.
	Address string
}

func ClientOf(viewer visibility.Viewer, address string) Client {
	if viewer.User == nil {
		return Client{Address: address}
	}
	return Client{viewer.User.ID, viewer.User.Role.IsStaff(), address}
}

// Quota bounds how much of something is held at once: by an account, from an address, and in all.
type Quota struct {
	what                  string
	account, address, all int
	wait                  time.Duration

	mutex sync.Mutex
	held  map[holder]int
	// freed is closed, and replaced, when something is given back.
	freed chan struct{}
}

func newQuota(what string, account, address, all int, wait time.Duration) *Quota {
	return &Quota{what: what, account: account, address: address, all: all, wait: wait, held: map[holder]int{}, freed: make(chan struct{})}
}

// holder is a group of clients that has a bound.
type holder struct {
	name string
	id   any
	most int
}

// holders lists the groups that a client is in. However small the whole is, neither an account nor an address can fill
// it. Visitors have only half, and staff count only against their accounts, so a crowd shuts out nobody above it.
func (q *Quota) holders(c Client) []holder {
	everyone := holder{"the site", nil, q.all}
	address := func(name string, all int) holder { return holder{name, c.Address, min(q.address, all*3/4)} }
	switch {
	case c.Account == 0:
		return []holder{address("the visitors at this address", q.all/2), {"visitors", nil, q.all / 2}, everyone}
	case c.Staff:
		return []holder{{"this account", c.Account, q.account}}
	}
	return []holder{{"this account", c.Account, min(q.account, q.all/4)}, address("the accounts at this address", q.all), everyone}
}

// Take returns a refusal with status 429 if there is no room after the quota's wait. Release may be called twice.
func (q *Quota) Take(ctx context.Context, client Client, amount int) (release func(), err error) {
	holders := q.holders(client)
	for timeout := time.After(q.wait); ; {
		full, freed := q.tryTake(holders, amount)
		if freed == nil {
			return sync.OnceFunc(func() { q.giveBack(holders, amount) }), nil
		}
		select {
		case <-freed:
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-timeout:
			wait := &ratelimit.ExceededError{RetryAfter: retryAfter}
			return nil, refusal.New(http.StatusTooManyRequests, "error.crowded", "Seconds", wait.Seconds()).
				Saying("%s can have no more %s: %w", full.name, q.what, wait)
		}
	}
}

// tryTake returns no channel if it took the amount.
func (q *Quota) tryTake(holders []holder, amount int) (full holder, freed <-chan struct{}) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for _, h := range holders {
		if q.held[h]+amount > h.most {
			return h, q.freed
		}
	}
	for _, h := range holders {
		q.held[h] += amount
	}
	return holder{}, nil
}

func (q *Quota) giveBack(holders []holder, amount int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for _, h := range holders {
		if q.held[h] -= amount; q.held[h] == 0 {
			delete(q.held, h)
		}
	}
	close(q.freed)
	q.freed = make(chan struct{})
}
