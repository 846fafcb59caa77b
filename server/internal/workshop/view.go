package workshop

import (
	"bytes"
	"context"
	"slices"
	"sync"

	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const maxViewed = 8

// viewedDrafts are those that View last decoded, by problem.
type viewedDrafts struct {
	sync.Mutex
	last map[string]viewedDraft
}

type viewedDraft struct {
	content  []byte
	encoding text.Encoding
	draft    *Draft
}

// View is Draft for a caller that changes nothing. Decoding is most of the cost of a large draft, so callers share the
// last one for as long as it is what is stored.
func (w *Workshop) View(ctx context.Context, problemID string) (*Draft, error) {
	content, err := w.stored(ctx, problemID)
	if err != nil {
		return nil, err
	}
	encoding := w.Catalog.Encoding()
	w.viewed.Lock()
	defer w.viewed.Unlock()
	if last, seen := w.viewed.last[problemID]; seen && bytes.Equal(last.content, content) && last.encoding == encoding {
		return last.draft, nil
	}
	draft, err := w.decode(problemID, content)
	if err != nil {
		return nil, err
	}
	draft.memo = &memo{digest: sync.OnceValue(draft.hash)}
	if w.viewed.last == nil || len(w.viewed.last) >= maxViewed {
		w.viewed.last = map[string]viewedDraft{}
	}
	w.viewed.last[problemID] = viewedDraft{content, encoding, draft}
	return draft, nil
}

// memo holds what has been worked out about a draft that does not change.
type memo struct {
	digest func() string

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
