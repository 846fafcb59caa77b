package kit

import "github.com/umpire-judge/umpire/internal/message"

// The messages that several problems share: names of values in an input, help for parameters, and a test's purpose.
var (
	N           = message.New("value.n", "n")
	Piles       = message.New("value.piles", "the piles")
	Stones      = message.New("value.stones", "the stones")
	AnswerHelp  = message.New("help.answer", "The answer that the test must have")
	MistakeHelp = message.New("help.mistake", "The mistake to expose")
	Random      = message.New("purpose.random", "Random")
)
