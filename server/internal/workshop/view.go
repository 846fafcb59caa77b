package workshop

import (
	"bytes"
	"context"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// maxViewed is how many decoded drafts are kept. One can take tens of megabytes.
const maxViewed = 8

// View is Draft for a caller that changes nothing. Decoding is most of the cost of a large draft, so callers share the
// last one for as long as it is what is stored.
func (w *Workshop) View(ctx context.Context, problemID string) (*Draft, error) {
	content, err := w.stored(ctx, problemID)
	if err != nil {
		return nil, err
	}
	w.viewing.Lock()
	defer w.viewing.Unlock()
	if w.viewed == nil {
		w.viewed, _ = simplelru.NewLRU[string, *Draft](maxViewed, nil) // Only a size below 1 fails.
	}
	if last, seen := w.viewed.Get(problemID); seen && bytes.Equal(last.memo.content, content) && last.memo.encoding == w.Catalog.Encoding() {
		return last, nil
	}
	encoding := w.Catalog.Encoding()
	draft, err := w.decode(problemID, content)
	if err != nil {
		return nil, err
	}
	draft.memo = &memo{content: content, encoding: encoding, digest: sync.OnceValue(draft.hash)}
	w.viewed.Add(problemID, draft)
	return draft, nil
}

// memo holds what has been worked out about a draft that does not change.
type memo struct {
	// content and encoding are what the draft was decoded from.
	content  []byte
	encoding text.Encoding
	digest   func() string

	mutex sync.Mutex
	// strength follows from runs.
	runs     []store.SolutionRun
	strength *Strength
}

// Strength reads the stored results that still hold for a draft. That of a draft from View is shared too.
func (w *Workshop) Strength(ctx context.Context, draft *Draft) (*Strength, error) {
	runs, err := w.Store.SolutionRuns(ctx, draft.Problem.ID)
	if err != nil {
		return nil, err
	}
	known := draft.memo
	if known == nil {
		return draft.strengthFrom(runs)
	}
	known.mutex.Lock()
	defer known.mutex.Unlock()
	same := func(a, b store.SolutionRun) bool { return a.RunKey == b.RunKey && bytes.Equal(a.Content, b.Content) }
	if known.strength == nil || !slices.EqualFunc(known.runs, runs, same) {
		known.runs = runs
		known.strength, err = draft.strengthFrom(runs)
	}
	return known.strength, err
}

// digest identifies all that would be published.
func (d *Draft) digest() string {
	if d.memo != nil {
		return d.memo.digest()
	}
	return d.hash()
}

func (d *Draft) hash() string { return keyOf(d.Problem, d.Files) }
