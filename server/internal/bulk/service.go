package bulk

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"os"
	"sync"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/work"
)

// TaskKind names the site's task that checks or imports an archive.
const TaskKind = "import"

var (
	errBusy     = refusal.New(http.StatusConflict, "archive.error.busy")
	errReplaced = refusal.New(http.StatusConflict, "archive.error.replaced")
)

// Service keeps the site's one uploaded archive, and works on it in the background.
type Service struct {
	importer Importer
	work     *work.Scheduler
	folder   folder
	// mutex keeps two organizers from changing the folder at once.
	mutex sync.Mutex
}

// NewService takes a folder that is on the same file system as uploads are.
func NewService(importer Importer, scheduler *work.Scheduler, dir string) *Service {
	return &Service{importer: importer, work: scheduler, folder: folder(dir)}
}

// Upload is an archive with what was last asked of it.
type Upload struct {
	// Token tells it from the next one, so that a page's buttons act only on the archive that the page showed.
	Token      string
	Name       string
	EachFolder bool
	Options    Options
	// Count and Warnings are known once the archive has been listed.
	Count    int
	Warnings []string
	Messages message.ByText
	// Restarts counts the times in a row that the server has stopped while the task was at the row RestartedAt.
	Restarts, RestartedAt int
}

// Take moves an uploaded file here, in the place of the last one, and starts its dry run.
func (s *Service) Take(ctx context.Context, archive pack.Archive, options Options) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := s.refuseIfBusy(ctx); err != nil {
		return err
	}
	if err := s.folder.replace(archive.Path); err != nil {
		return err
	}
	options.DryRun = true
	return s.start(ctx, &Upload{Token: rand.Text(), Name: archive.Name, EachFolder: archive.EachFolder, Options: options})
}

// Start runs the dry run or the import from the beginning, with the options that change makes. If that is nil, it goes on
// where the last task stopped.
func (s *Service) Start(ctx context.Context, token string, change func(*Options)) error {
	return s.whileIdle(ctx, token, func(upload *Upload) error {
		if !s.folder.hasArchive() {
			return errReplaced
		}
		if change != nil {
			change(&upload.Options)
			if err := s.folder.clearRows(upload.Options.DryRun); err != nil {
				return err
			}
		}
		upload.Restarts = 0
		return s.start(ctx, upload)
	})
}

// Discard removes the archive and its tables. What was imported stays.
func (s *Service) Discard(ctx context.Context, token string) error {
	return s.whileIdle(ctx, token, func(*Upload) error { return os.RemoveAll(string(s.folder)) })
}

func (s *Service) Cancel(ctx context.Context) error { return s.work.CancelTask(ctx, "", TaskKind) }

// Task is the latest one, or nil.
func (s *Service) Task(ctx context.Context) (*work.Task, error) {
	return s.work.LastTask(ctx, "", TaskKind)
}

// Upload is nil if the site has no archive.
func (s *Service) Upload() (*Upload, error) { return s.folder.upload() }

// Rows visits the table of the dry run or of the import, as far as it has come.
func (s *Service) Rows(dryRun bool, visit func(Row)) error {
	_, err := s.folder.readRows(dryRun, visit)
	return err
}

// Resume goes on with the task that a stop of the server cut short. It gives up on a problem that the server has
// stopped at again and again, since that may be the cause.
func (s *Service) Resume(ctx context.Context) error {
	task, err := s.Task(ctx)
	if err != nil || task == nil || task.State != store.TaskInterrupted {
		return err
	}
	upload, err := s.Upload()
	if err != nil || upload == nil {
		return err
	}
	done := 0
	if err := s.Rows(upload.Options.DryRun, func(Row) { done++ }); err != nil {
		return err
	}
	if upload.Restarts++; done != upload.RestartedAt {
		upload.Restarts, upload.RestartedAt = 1, done
	}
	if upload.Restarts > work.MaxAttempts {
		return nil
	}
	return s.start(ctx, upload)
}

func (s *Service) whileIdle(ctx context.Context, token string, do func(*Upload) error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := s.refuseIfBusy(ctx); err != nil {
		return err
	}
	upload, err := s.Upload()
	if err != nil {
		return err
	}
	if upload == nil || upload.Token != token {
		return errReplaced
	}
	return do(upload)
}

func (s *Service) refuseIfBusy(ctx context.Context) error {
	task, err := s.Task(ctx)
	if err == nil && task != nil && task.IsRunning() {
		return errBusy
	}
	return err
}

func (s *Service) start(ctx context.Context, upload *Upload) error {
	if err := s.folder.save(upload); err != nil {
		return err
	}
	return s.work.StartTask(ctx, "", TaskKind, func(ctx context.Context, report func(done, total int)) (any, error) {
		return nil, s.run(ctx, upload, report)
	}, func() {})
}

func (s *Service) run(ctx context.Context, upload *Upload, report func(done, total int)) (err error) {
	if !s.folder.hasArchive() { // The server stopped just after the import's end.
		return nil
	}
	archive := pack.Archive{Path: s.folder.archive(), Name: upload.Name, EachFolder: upload.EachFolder}
	if archive.TempDir, err = s.folder.emptyTempDir(); err != nil {
		return err
	}
	contents, err := archive.List(ctx)
	if err != nil {
		return err
	}
	upload.Count, upload.Warnings, upload.Messages = contents.Count, contents.Warnings, contents.Messages
	if err := s.folder.save(upload); err != nil {
		return err
	}
	reading := pack.Options{Encoding: s.importer.Catalog.Encoding()}
	if reading.Testlib, err = s.importer.Catalog.Testlib(ctx); err != nil {
		return err
	}
	var earlier []string
	table, err := s.folder.openRows(upload.Options.DryRun, func(row Row) { earlier = append(earlier, row.ID) })
	if err != nil {
		return err
	}
	done := len(earlier)
	report(done, contents.Count)
	err = s.importer.Run(ctx, contents, reading, upload.Options, earlier, func(row Row) error {
		done++
		report(done, contents.Count)
		return table.add(row)
	})
	if err := errors.Join(err, table.Close()); err != nil || upload.Options.DryRun {
		return err
	}
	return os.Remove(archive.Path)
}
