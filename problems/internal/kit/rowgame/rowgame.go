// Package rowgame defines problems whose input is n on one line, and then lines of n whole numbers.
package rowgame

import (
	"fmt"
	"strconv"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

// Rows are the lines of an input after the first.
type Rows [][]int

// Game is what differs between such problems.
type Game struct {
	ID                 string
	Titles             map[string]string
	Samples            []string
	MinSize, MaxSize   int
	MinValue, MaxValue int
	// Lines names each line of values, for errors.
	Lines []message.Message
	// NoTies requires an even n and an odd total.
	NoTies bool
	// Solve returns the answer. If Steer is set, it returns Alice's lead instead, and the answer is the winner.
	Solve func(Rows) int
	// Steer tries to change the lead by the given amount, and keeps the values from low to high.
	Steer func(rows Rows, by, low, high int)
	// Tricky has a small input for each solution in _submissions/wrong_answer, by its name with hyphens. The solution
	// fails on it, and on every multiple of it.
	Tricky map[string]Rows
	// LastRows end the plan. A row that is added here leaves every seed's earlier tests as they are.
	LastRows []kit.Row
}

// Define adds the game's reader, generators, default plan and search.
func (g Game) Define() *kit.Definition {
	return &kit.Definition{
		ID: g.ID, Titles: g.Titles, Samples: g.Samples,
		Read: g.read, Generators: g.generators(), Plan: g.plan(), Search: g.search(),
	}
}

func (g Game) readRows(input *kit.Reader) Rows {
	n := input.Int(kit.N, g.MinSize, g.MaxSize)
	if g.NoTies && n%2 != 0 {
		input.Fail(message.New("input.odd", "n is odd"))
	}
	rows := make(Rows, len(g.Lines))
	for i, name := range g.Lines {
		rows[i] = input.Ints(name, n, g.MinValue, g.MaxValue)
	}
	if g.NoTies && rows.total()%2 == 0 {
		input.Fail(message.New("input.even", "the total is even"))
	}
	return rows
}

func (g Game) read(input *kit.Reader) func() (string, error) {
	rows := g.readRows(input)
	return func() (string, error) {
		if g.Steer != nil {
			return winner(g.Solve(rows)) + "\n", nil
		}
		return fmt.Sprintln(g.Solve(rows)), nil
	}
}

func winner(lead int) string {
	switch {
	case lead > 0:
		return "Alice"
	case lead < 0:
		return "Bob"
	}
	return "Tie"
}

func (r Rows) total() (total int) {
	for _, row := range r {
		for _, value := range row {
			total += value
		}
	}
	return total
}

func (r Rows) input() string {
	text := fmt.Appendln(nil, len(r[0]))
	for _, row := range r {
		for _, value := range row {
			text = append(strconv.AppendInt(text, int64(value), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}
