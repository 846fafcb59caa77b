package web

import (
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/broker"
	"github.com/umpire-judge/umpire/server/internal/fleet"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// workersCard is the part of a dashboard that shows the remote workers.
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

// workersCard is nil without a broker.
func (r *request) workersCard() (*workersCard, error) {
	if r.Fleet == nil {
		return nil, nil
	}
	card := &workersCard{Address: r.Fleet.Link.Address}
	if trouble := r.Fleet.Trouble(); trouble != nil {
		card.Trouble = trouble.Error()
	}
	shown := map[string]broker.Language{}
	for _, help := range r.describeLanguages() {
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
	unserved, err := r.Fleet.Unserved(r.ctx)
	for _, group := range unserved {
		names := make([]string, len(group.Languages))
		for i, id := range group.Languages {
			names[i] = r.languageName(id)
		}
		card.Unserved = append(card.Unserved, unservedRow{strings.Join(names, " + "), group.Jobs})
	}
	return card, err
}

func streamWorkers(r *request) error {
	if r.Fleet == nil {
		return store.ErrNotFound
	}
	return r.stream(fleet.Topic, func() (update, error) {
		card, err := r.workersCard()
		if err != nil {
			return update{}, err
		}
		html, err := r.fragment("admin", "workers", card)
		return update{HTML: string(html)}, err
	})
}
