package manage

import (
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/broker"
	"github.com/umpire-judge/umpire/server/internal/fleet"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// loadWorkersCard is the part of a dashboard that shows the remote workers.
type workersCard struct {
	Address, Trouble string
	Workers          []workerRow
	Unserved         []unservedRow
	Busy, Slots      int
}

type workerRow struct {
	fleet.Worker
	Toolchains []workerToolchain
}

type workerToolchain struct {
	broker.Language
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
	if r.Fleet == nil {
		return nil, nil
	}
	card := &workersCard{Address: r.Fleet.Link.Address}
	if trouble := r.Fleet.Trouble(); trouble != nil {
		card.Trouble = trouble.Error()
	}
	shown := map[string]broker.Language{}
	for _, help := range r.DescribeLanguages() {
		shown[help.ID] = help.Language
	}
	for _, worker := range r.Fleet.Workers() {
		row := workerRow{Worker: worker}
		for _, language := range worker.Languages {
			usual, offered := shown[language.ID]
			row.Toolchains = append(row.Toolchains, workerToolchain{language, offered && usual.Version != "" && usual != language})
		}
		if card.Workers = append(card.Workers, row); worker.State == broker.Working {
			card.Busy, card.Slots = card.Busy+worker.Busy, card.Slots+worker.Slots
		}
	}
	unserved, err := r.Fleet.Unserved(r.Ctx)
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
	if r.Fleet == nil {
		return store.ErrNotFound
	}
	return r.Stream(fleet.Topic, func() (kit.Update, error) {
		card, err := loadWorkersCard(r)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("admin", "workers", card)
		return kit.Update{HTML: string(html)}, err
	})
}
