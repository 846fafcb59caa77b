package clics

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type problem struct {
	identified
	Label     string `json:"label"`
	Name      string `json:"name"`
	Ordinal   int    `json:"ordinal"`
	RGB       string `json:"rgb,omitempty"`
	Colour    string `json:"color,omitempty"`
	TestCount int    `json:"test_data_count"`
	limits
	MaxScore *float64 `json:"max_score,omitempty"`
}

// limits are for those who may read the statement.
type limits struct {
	TimeLimit   float64 `json:"time_limit,omitempty"`
	MemoryLimit int     `json:"memory_limit,omitempty"`
	OutputLimit int     `json:"output_limit,omitempty"`
	CodeLimit   int     `json:"code_limit,omitempty"`
}

func (v *view) problems(ctx context.Context) (listed []problem, err error) {
	for i, entry := range v.Problems {
		var shown problem
		if entry.VersionID != 0 {
			if shown, err = v.service.fromDefinition(ctx, entry.VersionID); err != nil {
				return nil, err
			}
		}
		shown.ID, shown.Label, shown.Name, shown.Ordinal, shown.TestCount = idOf(entry.ID), entry.Label, entry.Title("en"), i, entry.TestCount
		if shown.RGB, shown.Colour = entry.RGB, entry.ColourName; !v.isScored() {
			shown.MaxScore = nil
		}
		if err = v.Viewer.CheckReads(ctx, v.Contest, &entry); errors.Is(err, visibility.ErrNotInvited) || errors.Is(err, store.ErrNotFound) {
			shown.limits = limits{}
		} else if err != nil {
			return nil, err
		}
		listed = append(listed, shown)
	}
	return listed, nil
}

// fromDefinition returns a problem with just the limits and the best score of a version, which never change.
func (s *service) fromDefinition(ctx context.Context, versionID int64) (shown problem, err error) {
	if known, ok := s.definitions.Load(versionID); ok {
		return known.(problem), nil
	}
	content, err := s.Catalog.Load(ctx, versionID)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return shown, err
	}
	shown.limits = limits{seconds(content.Limits.Time.Milliseconds()), content.Limits.MemoryMiB, content.Limits.OutputMiB, intake.MaxSourceKiB(content)}
	if best, bounded := content.MaxScore(); bounded {
		shown.MaxScore = &best
	}
	s.definitions.Store(versionID, shown)
	return shown, nil
}

// problemNamed finds a problem by its id, or else by its label, or in practice by its number.
func problemNamed(listed []store.ContestProblem, name string) (*store.ContestProblem, error) {
	i := slices.IndexFunc(listed, func(entry store.ContestProblem) bool { return idOf(entry.ID) == name || entry.ID == name })
	if i < 0 {
		i = slices.IndexFunc(listed, func(entry store.ContestProblem) bool {
			return strings.EqualFold(entry.Label, name) || entry.Caption == name
		})
	}
	if i < 0 {
		return nil, refuse(http.StatusBadRequest, "the contest shows no problem %.60q", name)
	}
	return &listed[i], nil
}
