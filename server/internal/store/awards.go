package store

import "github.com/umpire-judge/umpire/server/internal/standings"

// HasAwards is false of the contests that have no winner: practice, a homework and a replay.
func (c Contest) HasAwards() bool { return !c.IsPractice() && !c.Homework && !c.IsReplay() }

// Prizes are what the contest gives out.
func (c Contest) Prizes() standings.Prizes {
	switch {
	case !c.HasAwards():
		return standings.Prizes{}
	case c.ChosenPrizes == nil:
		return standings.DefaultPrizes
	}
	return *c.ChosenPrizes
}
