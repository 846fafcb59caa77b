package statement

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

const SamplePreviewBytes = 16 << 10

type TestPreview struct {
	problems.Test
	InputText, AnswerText Preview
}

// Preview is the start of a file.
type Preview struct {
	Text string
	Cut  bool
	// Damaged is set if the stored file cannot be trusted. The rest of the page is still of use.
	Damaged bool
}

// dialogue is a sample of an interactive or multi-pass problem.
type dialogue struct {
	Turns []turn
	Cut   bool
}

// turn is the lines that one side says in a row, or else the start of a further pass.
type turn struct {
	Text    string
	ByJudge bool
	Pass    int
}

// samplesOf returns the samples as contestants may see them. Where dialogues stand for the samples, or the files
// are the checker's secret, that leaves only files that are meant to be shown.
func samplesOf(problem *problems.Problem) (samples []TestPreview, err error) {
	for _, test := range problem.Tests {
		if problem.IsInteractive() || len(problem.Dialogues) > 0 {
			test.Input, test.Answer = "", ""
		}
		test.Input, test.Answer = cmp.Or(test.ShownInput, test.Input), cmp.Or(test.ShownAnswer, test.Answer)
		if !test.IsSample() || test.Input == "" && test.Answer == "" {
			continue
		}
		sample, err := PreviewTest(problem, test, SamplePreviewBytes)
		if err != nil {
			return nil, err
		}
		samples = append(samples, sample)
	}
	return samples, nil
}

func dialoguesOf(problem *problems.Problem) (dialogues []dialogue, err error) {
	for _, file := range problem.Dialogues {
		start, err := PreviewFile(problem, file, SamplePreviewBytes)
		if err != nil {
			return nil, err
		}
		dialogues = append(dialogues, dialogue{turnsOf(start.Text), start.Cut})
	}
	return dialogues, nil
}

func turnsOf(text string) (turns []turn) {
	pass := 1
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "---" {
			pass++
			turns = append(turns, turn{Pass: pass})
			continue
		}
		if line[0] != '<' && line[0] != '>' {
			continue
		}
		byJudge := line[0] == '<'
		if last := len(turns) - 1; last < 0 || turns[last].Pass != 0 || turns[last].ByJudge != byJudge {
			turns = append(turns, turn{ByJudge: byJudge})
		}
		turns[len(turns)-1].Text += line[1:]
	}
	return turns
}

func PreviewTest(problem *problems.Problem, test problems.Test, limit int) (shown TestPreview, err error) {
	shown = TestPreview{Test: test}
	if shown.InputText, err = PreviewFile(problem, test.Input, limit); err != nil {
		return shown, err
	}
	shown.AnswerText, err = PreviewFile(problem, test.Answer, limit)
	return shown, err
}

func PreviewFile(problem *problems.Problem, path string, limit int) (Preview, error) {
	if path == "" {
		return Preview{}, nil
	}
	file, err := problem.OpenText(path)
	if _, damaged := errors.AsType[*blobs.DamageError](err); damaged {
		return Preview{Damaged: true}, nil
	} else if err != nil {
		return Preview{}, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	return Preview{Text: string(start[:min(len(start), limit)]), Cut: len(start) > limit}, err
}
