// Package workshop is where organizers build a problem and its tests. A problem has at most one draft, which changes
// all at once or not at all, and which contestants never see.
package workshop

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/work"
)

var ErrNoDraft = refusal.New(http.StatusNotFound, "draft.error.none")

// Workshop holds a site's drafts.
type Workshop struct {
	Store   *store.Store
	Catalog *catalog.Catalog
	Blobs   *blobs.Store
	Work    *work.Scheduler
	// Languages is the whole table.
	Languages []judge.Language
	// WithJudge lends a judge for the length of work, even on a server that judges no submissions.
	WithJudge func(work func(*judge.Judge) error) error

	// changing makes each change see the one before.
	changing sync.Mutex
	viewing  sync.Mutex
	viewed   *simplelru.LRU[string, *Draft]
}

const (
	maxTitleLength = 200
	maxNewIDLength = 64
)

// ErrBadTitle refuses a title that is missing or too long.
var ErrBadTitle error = refusal.New(http.StatusBadRequest, "editor.error.title", "Max", maxTitleLength)

// CleanTitle makes a typed title one line.
func CleanTitle(typed string) (string, error) {
	title := strings.Join(strings.Fields(typed), " ")
	if utf8.RuneCountInString(title) > maxTitleLength || !utf8.ValidString(title) {
		return "", ErrBadTitle
	}
	return title, nil
}

// CreateEmpty adds a problem that has only a title and the usual limits.
func (w *Workshop) CreateEmpty(ctx context.Context, id, typedTitle string, ownerID int64) error {
	title, err := CleanTitle(typedTitle)
	if err != nil || title == "" {
		return ErrBadTitle
	}
	// The route that creates a problem would hide the page of one called "new".
	if !catalog.ValidID(id) || len(id) > maxNewIDLength || id == "new" {
		return refusal.New(http.StatusBadRequest, "editor.error.id", "Max", maxNewIDLength)
	}
	content, err := json.Marshal(Draft{Files: map[string]blobs.File{}, Problem: &problems.Problem{
		ID: id, Titles: map[string]string{"en": title}, Limits: problems.Limits{Time: 2 * time.Second, MemoryMiB: 256, OutputMiB: 8},
	}})
	if err != nil {
		return err
	}
	return w.Store.CreateProblem(ctx, id, ownerID, content)
}

// Begin starts a draft from a version.
func (w *Workshop) Begin(ctx context.Context, version *store.Version, withTests bool) error {
	draft, err := w.draftOf(ctx, version)
	if err != nil {
		return err
	}
	if !withTests {
		draft.Flags, _ = draft.SharedFlags()
		draft.Problem.Tests = nil
	}
	draft.prune()
	content, err := json.Marshal(draft)
	if err != nil {
		return err
	}
	return w.Store.CreateDraft(ctx, version.ProblemID, content)
}

func (w *Workshop) draftOf(ctx context.Context, version *store.Version) (*Draft, error) {
	stored, err := w.Store.VersionContent(ctx, version.ID)
	if err != nil {
		return nil, err
	}
	draft := &Draft{Files: map[string]blobs.File{}, Base: version.Number}
	for _, file := range stored.Files {
		draft.Put(file.Path, file)
	}
	return draft, json.Unmarshal(stored.Definition, &draft.Problem)
}

// Draft returns a copy of a problem's draft, whose files can be read.
func (w *Workshop) Draft(ctx context.Context, problemID string) (*Draft, error) {
	content, err := w.stored(ctx, problemID)
	if err != nil {
		return nil, err
	}
	return w.decode(problemID, content)
}

func (w *Workshop) stored(ctx context.Context, problemID string) ([]byte, error) {
	content, err := w.Store.Draft(ctx, problemID)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrNoDraft
	}
	return content, err
}

func (w *Workshop) decode(problemID string, content []byte) (*Draft, error) {
	draft := &Draft{}
	if err := json.Unmarshal(content, draft); err != nil {
		return nil, fmt.Errorf("reading the draft of %s: %w", problemID, err)
	}
	w.open(draft)
	return draft, nil
}

// open makes a draft's files readable.
func (w *Workshop) open(draft *Draft) {
	draft.adoptAnswers()
	draft.Problem.Files = w.Blobs.Tree(draft.FileList())
	draft.Problem = catalog.WithEncoding(draft.Problem, w.Catalog.Encoding())
}

// Change applies a quick change to the draft as it is now. New contents come from the batch, which may be nil.
// If anything fails, the draft stays as it was.
func (w *Workshop) Change(ctx context.Context, problemID string, batch *blobs.Batch, change func(*Draft) error) error {
	w.changing.Lock()
	defer w.changing.Unlock()
	return w.change(ctx, problemID, batch, change)
}

// change is Change for a caller that holds the lock.
func (w *Workshop) change(ctx context.Context, problemID string, batch *blobs.Batch, change func(*Draft) error) error {
	draft, err := w.Draft(ctx, problemID)
	if err != nil {
		return err
	}
	if err := change(draft); err != nil {
		return err
	}
	draft.prune()
	content, err := json.Marshal(draft)
	if err == nil && batch != nil {
		err = batch.Keep(draft.FileList())
	}
	if err != nil {
		return err
	}
	return w.Store.SaveDraft(ctx, problemID, content)
}

// finish is Change for a task's one change to the tests, which must be the last thing that the task does. So a task
// that is cancelled, fails or is interrupted leaves the tests as they were.
func (w *Workshop) finish(ctx context.Context, job Job, change func(*Draft) error) error {
	task, err := w.Work.LastTask(ctx, job.Draft.Problem.ID, "")
	if err != nil {
		return err
	}
	return w.Change(ctx, job.Draft.Problem.ID, job.Batch, func(d *Draft) error {
		d.FinishedTask = task.ID
		return change(d)
	})
}

// Discard drops a draft, unless a task is working on it.
func (w *Workshop) Discard(ctx context.Context, problemID string) error {
	w.changing.Lock()
	defer w.changing.Unlock()
	if err := w.EnsureIdle(ctx, problemID); err != nil {
		return err
	}
	return w.deleteDraft(ctx, problemID)
}

// EnsureIdle fails while a task is working on a draft.
func (w *Workshop) EnsureIdle(ctx context.Context, problemID string) error {
	last, err := w.Work.LastTask(ctx, problemID, "")
	if last != nil && last.IsRunning() {
		return store.ErrTaskRunning
	}
	return err
}

// Job is a task's view of the workshop.
type Job struct {
	// Draft is as it was when the task began.
	Draft *Draft
	Judge *judge.Judge
	// Batch holds the task's new files. Those that the draft does not take are dropped when the task ends.
	Batch  *blobs.Batch
	Report func(done, total int)
}

// Start runs long work on a draft as a task of the given kind. Its programs yield to contestants' submissions.
// The cleanups run when the work has ended, or cannot begin.
func (w *Workshop) Start(ctx context.Context, problemID, kind string, do func(context.Context, Job) (any, error), cleanups ...func()) error {
	return w.start(ctx, problemID, kind, w.Draft, do, cleanups...)
}

// start is Start for the draft that load returns.
func (w *Workshop) start(
	ctx context.Context, problemID, kind string, load func(context.Context, string) (*Draft, error),
	do func(context.Context, Job) (any, error), cleanups ...func(),
) error {
	cleanUp := func() {
		for _, cleanup := range cleanups {
			cleanup()
		}
	}
	// Otherwise the draft could be published or discarded between being read and being taken.
	w.changing.Lock()
	defer w.changing.Unlock()
	// The task reads the draft as it is now, even if files are taken out of it before the task gets its turn.
	release, err := w.Blobs.Hold()
	if err != nil {
		cleanUp()
		return err
	}
	cleanups = append(cleanups, release)
	draft, err := load(ctx, problemID)
	if err == nil {
		err = w.Work.StartTask(ctx, problemID, kind, func(ctx context.Context, report func(done, total int)) (result any, err error) {
			batch, err := w.Blobs.NewBatch()
			if err != nil {
				return nil, err
			}
			defer batch.Discard()
			err = w.WithJudge(func(j *judge.Judge) (err error) {
				result, err = do(ctx, Job{Draft: draft, Judge: j, Batch: batch, Report: report})
				return err
			})
			return result, err
		}, cleanUp)
	}
	if err != nil {
		cleanUp()
	}
	return err
}
