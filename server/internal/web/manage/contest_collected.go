package manage

import (
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/collected"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// maxListedFiles bounds each of the page's tables.
const maxListedFiles = 1000

type CollectedPage struct {
	manageFrame
	// Plan is nil until a zip has been sent.
	Plan     *collected.Plan
	IsStored bool
	say      func(error) (int, string)
}

func (p CollectedPage) Listed(files []*collected.File) []*collected.File {
	return files[:min(len(files), maxListedFiles)]
}

func (p CollectedPage) Reason(file *collected.File) string {
	_, message := p.say(file.Reason)
	return message
}

// FindExam opens the page for collected folders. Only an exam has one, since elsewhere a submission's time affects its result.
func FindExam(r *kit.Request) (*CollectedPage, error) {
	frame, err := Tab{name: "collected"}.open(r)
	if err == nil && frame.Contest.Ranking.Told() == nil {
		err = store.ErrNotFound
	}
	return &CollectedPage{manageFrame: frame, say: r.Explain}, err
}

func ShowCollected(r *kit.Request, page *CollectedPage) error {
	return r.Render(http.StatusOK, "admin_contest_collected", page)
}

// TakeCollected makes a dry run, unless the field "store" comes before the file.
func TakeCollected(r *kit.Request, page *CollectedPage) error {
	status := http.StatusOK
	if err := page.take(r); err != nil {
		status, page.Error = r.Explain(err)
		page.Plan = nil
	}
	_ = r.AllowWriting(time.Minute) // The reply is due long after the request began.
	return r.Render(status, "admin_contest_collected", page)
}

func (p *CollectedPage) take(r *kit.Request) error {
	upload, err := receiveZip(r)
	if err != nil {
		return err
	}
	defer upload.discard()
	reader := collected.Reader{Store: r.Store, Catalog: r.Catalog, Intake: r.Intake, Contest: p.Contest}
	if p.Plan, err = reader.Read(r.Ctx, upload.file, upload.size); err != nil {
		return err
	}
	if p.IsStored = upload.fields.Get("store") == "true"; !p.IsStored {
		r.Audit("contest.check_collected", "file", upload.name)
		return nil
	}
	r.Audit("contest.hand_in", "file", upload.name, "added", len(p.Plan.New), "unplaced", len(p.Plan.Unplaced))
	return r.Intake.HandIn(r.Ctx, p.Contest.ID, p.Plan.Records())
}
