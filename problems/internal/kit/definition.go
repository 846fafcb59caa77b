// Package kit is what the built-in problems are made of: seeded generators, plans of tests and a strict reader.
package kit

import (
	"context"
	_ "embed" // for go:embed
	"fmt"
	"io/fs"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
)

// Definition is one built-in problem.
type Definition struct {
	ID string
	// Titles is keyed by language tag.
	Titles map[string]string
	// Files holds statement.TAG.md and editorial.TAG.md for each title, _submissions/EXPECTATION/FILE and
	// _programs/read_input.c.
	Files fs.FS
	// Function names what a contestant may hand in instead of a program, if anything. Files then holds
	// _drivers/LANGUAGE/, with starter.txt and the driver's files. A further .txt on those keeps Go's tools off them.
	Function string
	Samples  []string
	// Dialogues has one entry for each sample if the problem is interactive. Files then holds _programs/interactor.c.
	Dialogues []string
	// InputHelp explains an input to a contestant who types one, if the statement does not give its form.
	InputHelp  message.Message
	Generators []Generator
	// Plan makes the default secret tests, in judging order.
	Plan   []Row
	Search Search
	// Game is nil unless an input can be played.
	Game Game
	// Read takes one input from the reader, and thereby validates it. It returns the work of finding the answer,
	// which is done only if the input was valid.
	Read func(*Reader) (solve func() (string, error))
}

// Validate names the line and the reason if input is not a test of this problem.
func (d *Definition) Validate(input string) error {
	_, err := d.parse(input)
	return err
}

// Answer validates input, and returns the reference's output.
func (d *Definition) Answer(input string) (string, error) {
	solve, err := d.parse(input)
	if err != nil {
		return "", err
	}
	return solve()
}

func (d *Definition) parse(input string) (solve func() (string, error), err error) {
	reader := NewReader(input)
	solve = d.Read(reader)
	return solve, reader.Finish()
}

// Make checks the arguments for a generator, and runs it once.
func (d *Definition) Make(ctx context.Context, name string, args Args, source *Rand) (string, error) {
	names := make([]string, len(d.Generators))
	for i, generator := range d.Generators {
		if names[i] = generator.Name; generator.Name == name {
			return generator.run(ctx, args, source)
		}
	}
	return "", fmt.Errorf("there is no generator %q, only %q", name, names)
}

//go:embed _validator/reader.c
var readerInC []byte

// ValidatorSource returns a C program that accepts the same inputs as Read, for packages to carry. It is one file:
// the shared reader, followed by the problem's own read_input.
func (d *Definition) ValidatorSource() ([]byte, error) {
	own, err := fs.ReadFile(d.Files, "_programs/read_input.c")
	if err != nil {
		return nil, err
	}
	return slices.Concat(readerInC, []byte("\n"), own), nil
}

// Game is played by two who take turns to remove one piece from a row. A position is written like an input, without
// the line end. Texts are keyed by language tag.
type Game interface {
	Rules() map[string]string
	// Check says why a game cannot start from a position, or returns nil. The other methods take only legal ones.
	Check(position string) (reason map[string]string)
	Random(source *Rand) (position string)
	Pieces(position string) []string
	// Take removes a piece, and reports whether that wins at once.
	Take(position string, piece int) (next string, won bool)
	// Best returns a perfect move, and whether it leads to a win.
	Best(position string) (piece int, wins bool)
}
