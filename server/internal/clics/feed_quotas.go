package clics

import (
	"crypto/rand"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
)

const (
	maxIdleJournals = 16
	waitForFeed     = 10 * time.Second
)

// quota bounds the open feeds that have something in common.
type quota struct {
	key, whose string
	most       int
}

// feeds counts the open feeds, and keeps their journals.
type feeds struct {
	mutex sync.Mutex
	open  map[string]int
	// journals are in order of last use.
	journals []*journal
}

// audience names those who see the same of a contest. Tokens are signed with the name, so it must never change. Each
// audience has quotas of its own, so that a crowd of visitors cannot shut out the organizers.
func (r *request) audience() (name string, personal bool, quotas []quota) {
	name = r.view.Contest.ID + " "
	switch {
	case r.caller == nil:
		return name + "visitors", false, []quota{{"address " + r.gin.ClientIP(), "one address", 16}, {"visitors", "visitors", 64}}
	case r.view.SeesAll():
		return name + "organizers", false, []quota{{"organizers", "organizers", 32}}
	}
	account := "account " + number(r.caller.User.ID)
	return name + account, true, []quota{{account, "one account", 4}, {"contestants", "contestants", 32}}
}

// join takes a place under each quota.
func (f *feeds) join(audience string, personal bool, quotas []quota) (j *journal, leave func(), err error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, q := range quotas {
		if f.open[q.key] >= q.most {
			return nil, nil, fmt.Errorf("%s can have %d event feeds open: %w", q.whose, q.most, &ratelimit.ExceededError{RetryAfter: waitForFeed})
		}
	}
	shared := &journal{epoch: rand.Text()[:10], audience: audience, personal: personal, small: smallObjects{}}
	if i := slices.IndexFunc(f.journals, func(kept *journal) bool { return kept.audience == audience }); i >= 0 {
		shared = f.journals[i]
	}
	f.count(shared, quotas, 1)
	return shared, func() {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.count(shared, quotas, -1)
		f.forgetIdle()
	}, nil
}

func (f *feeds) count(shared *journal, quotas []quota, change int) {
	if f.open == nil {
		f.open = map[string]int{}
	}
	for _, q := range quotas {
		if f.open[q.key] += change; f.open[q.key] == 0 {
			delete(f.open, q.key)
		}
	}
	shared.readers += change
	f.journals = append(slices.DeleteFunc(f.journals, func(kept *journal) bool { return kept == shared }), shared)
}

// forgetIdle drops the oldest journal without readers if there are too many, preferring one that serves a single
// contestant. A reader who resumes from one of its tokens gets everything again.
func (f *feeds) forgetIdle() {
	idle := slices.DeleteFunc(slices.Clone(f.journals), func(kept *journal) bool { return kept.readers > 0 })
	if len(idle) > maxIdleJournals {
		oldest := idle[max(0, slices.IndexFunc(idle, func(kept *journal) bool { return kept.personal }))]
		f.journals = slices.DeleteFunc(f.journals, func(kept *journal) bool { return kept == oldest })
	}
}
