package solve

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// maxPlayText bounds the start and the moves in an address, in bytes.
const maxPlayText = 200

// playPage is a game, whose whole state is in the address: the start, who goes first, and the person's moves.
type playPage struct {
	*ProblemPage
	Game                *problems.Game
	Start, First, Taken string
	// Match is nil until a game has begun.
	Match *problems.Match
	Error string
}

// Then returns the person's moves with one more.
func (p *playPage) Then(piece int) string {
	return strings.TrimSpace(p.Taken + " " + strconv.Itoa(piece))
}

// HadNoTurn reports whether the solver won with the game's first move.
func (p *playPage) HadNoTurn() bool { return p.Match.SolverWon && len(p.Match.Moves) == 1 }

func ShowPlay(r *kit.Request, problem *ProblemPage) (err error) {
	query := r.Gin.Request.URL.Query()
	page := &playPage{
		ProblemPage: problem, Game: problem.problem.Game(),
		Start: strings.TrimSpace(query.Get("start")), First: query.Get("first"), Taken: query.Get("moves"),
	}
	switch {
	case page.Game == nil:
		return store.ErrNotFound
	case query.Has("random"):
		start := page.Game.Random(rand.Uint64()) //nolint:gosec // It is only a game.
		return r.Redirect(page.Path() + "/play?" + url.Values{"start": {start}, "first": {page.First}}.Encode())
	case max(len(page.Start), len(page.Taken)) > maxPlayText:
		return refusal.New(http.StatusBadRequest, "play.too_long", "Limit", maxPlayText)
	case query.Has("start"):
		err = page.replay()
	}
	if illegal, ok := errors.AsType[*problems.IllegalStartError](err); ok {
		page.Error = illegal.Reason(r.Translator.Tag)
	} else if err != nil {
		return err
	}
	return r.Render(http.StatusOK, "problem_play", page)
}

func (p *playPage) replay() error {
	var taken []int
	for field := range strings.FieldsSeq(p.Taken) {
		piece, err := strconv.Atoi(field)
		if err != nil {
			return problems.ErrIllegalMove
		}
		taken = append(taken, piece)
	}
	match, err := p.Game.Play(p.Start, p.First == "solver", taken)
	if err == nil {
		p.Match = &match
	}
	return err
}
