package statement

import (
	"time"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// TimeFactor is a language's in a contest, with the problem's time limit in that language.
type TimeFactor struct {
	Language string
	Factor   float64
	Limit    time.Duration
}

// InContest is Of with what a contest adds to the rules of one of its problems.
func InContest(r *kit.Request, contest *store.Contest, entry *store.ContestProblem, problem *problems.Problem) (Page, error) {
	terms := contest.Terms(entry.BaseName)
	shown, err := Of(r, terms.WithFiles(problem), "/contests/"+contest.ID+"/problems/"+entry.ID+"/files")
	for _, language := range r.Languages {
		if factor := terms.TimeFactors[language.ID]; factor != 0 && contest.Takes(language.ID) && language.AllowedBy(problem) {
			shown.TimeFactors = append(shown.TimeFactors, TimeFactor{language.Name, factor, scoring.Stretched(problem.Limits.Time, factor)})
		}
	}
	return shown, err
}
