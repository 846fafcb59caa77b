package manage

import (
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/langinfo"
	"github.com/umpire-judge/umpire/server/internal/remote"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// workersCard is the part of a dashboard that shows the remote workers.
type workersCard struct {
	Address, Trouble string
	Workers          []workerRow
	Unserved         []unservedRow
	Busy, Slots      int
}

type workerRow struct {
	remote.WorkerStatus
	Toolchains []workerToolchain
}

type workerToolchain struct {
	langinfo.Language
	// Differs marks a version or commands other than those that contestants are shown.
	Differs bool
}

type unservedRow struct {
	Languages string
	Jobs      int64
}

// SecondsSilent is the time since the last contact.
func (w workerRow) SecondsSilent() int { return int(time.Since(w.LastContact).Seconds()) }

// loadWorkersCard is nil without a broker.
func loadWorkersCard(r *kit.Request) (*workersCard, error) {
	if r.Remote == nil {
		return nil, nil
	}
	card := &workersCard{Address: r.Remote.Link.Address}
	if trouble := r.Remote.Trouble(); trouble != nil {
		card.Trouble = trouble.Error()
	}
	shown := map[string]langinfo.Language{}
	for _, help := range r.DescribeLanguages() {
		shown[help.ID] = help.Language
	}
	for _, worker := range r.Remote.Workers() {
		row := workerRow{WorkerStatus: worker}
		for _, language := range worker.Languages {
			usual, offered := shown[language.ID]
			row.Toolchains = append(row.Toolchains, workerToolchain{language, offered && usual.Version != "" && usual != language})
		}
		if card.Workers = append(card.Workers, row); worker.State == remote.Working {
			card.Busy, card.Slots = card.Busy+worker.Busy, card.Slots+worker.Slots
		}
	}
	unserved, err := r.Remote.Unserved(r.Ctx)
	for _, group := range unserved {
		names := make([]string, len(group.Languages))
		for i, id := range group.Languages {
			names[i] = r.LanguageName(id)
		}
		card.Unserved = append(card.Unserved, unservedRow{strings.Join(names, " + "), group.Jobs})
	}
	return card, err
}

func StreamWorkers(r *kit.Request) error {
	if r.Remote == nil {
		return store.ErrNotFound
	}
	return r.Stream(remote.Subject, func() (kit.Update, error) {
		card, err := loadWorkersCard(r)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("admin", "workers", card)
		return kit.Update{HTML: string(html)}, err
	})
}
