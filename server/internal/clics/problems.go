package clics

import (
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
	TestCount int    `json:"test_data_count"`
	// The rest is for those who may read the statement.
	TimeLimit   float64  `json:"time_limit,omitempty"`
	MemoryLimit int      `json:"memory_limit,omitempty"`
	OutputLimit int      `json:"output_limit,omitempty"`
	CodeLimit   int      `json:"code_limit,omitempty"`
	MaxScore    *float64 `json:"max_score,omitempty"`
}

func (v *view) problems(ctx context.Context) (listed []problem, err error) {
	for i, entry := range v.Problems {
		shown := problem{identified: identified{idOf(entry.ID)}, Label: entry.Label, Name: entry.Title("en"), Ordinal: i, TestCount: entry.TestCount}
		if entry.VersionID != 0 {
			if err := v.addLimits(ctx, &shown, entry); err != nil {
				return nil, err
			}
		}
		listed = append(listed, shown)
	}
	return listed, nil
}

func (v *view) addLimits(ctx context.Context, shown *problem, entry store.ContestProblem) error {
	content, err := v.service.Catalog.Load(ctx, entry.VersionID)
	if err != nil {
		return err
	}
	if best, bounded := content.MaxScore(); bounded && v.isScored() {
		shown.MaxScore = &best
	}
	if _, err = v.Viewer.Problem(ctx, v.Contest, entry.ID); errors.Is(err, visibility.ErrNotInvited) || errors.Is(err, store.ErrNotFound) {
		return nil
	}
	shown.TimeLimit, shown.CodeLimit = seconds(content.Limits.Time.Milliseconds()), intake.MaxSourceKiB(content)
	shown.MemoryLimit, shown.OutputLimit = content.Limits.MemoryMiB, content.Limits.OutputMiB
	return err
}

// problemNamed finds a problem by its id, or else by its label.
func problemNamed(listed []store.ContestProblem, name string) (*store.ContestProblem, error) {
	i := slices.IndexFunc(listed, func(entry store.ContestProblem) bool { return idOf(entry.ID) == name || entry.ID == name })
	if i < 0 {
		i = slices.IndexFunc(listed, func(entry store.ContestProblem) bool { return strings.EqualFold(entry.Label, name) })
	}
	if i < 0 {
		return nil, refuse(http.StatusBadRequest, "the contest shows no problem %.60q", name)
	}
	return &listed[i], nil
}
