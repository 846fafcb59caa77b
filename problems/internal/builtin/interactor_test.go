package builtin_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems/internal/kit"
	"github.com/umpire-judge/umpire/reference/stonegame"
)

type interactor struct{ program, feedback string }

func newInteractor(t *testing.T) interactor {
	t.Helper()
	source, err := fs.ReadFile(byID("stone-row").Files, "_programs/interactor.c")
	if err != nil {
		t.Fatal(err)
	}
	return interactor{program: compile(t, source), feedback: t.TempDir() + "/"}
}

func (i interactor) args(t *testing.T, test string) []string {
	t.Helper()
	input := filepath.Join(i.feedback, "test.in")
	if err := os.WriteFile(input, []byte(test), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{input, os.DevNull, i.feedback}
}

// board has an o for each stone, and a space for each empty place.
type board string

type move struct{ place, count int }

var grundy = stonegame.RowGrundy(1000)

func (b board) after(m move) board {
	return b[:m.place-1] + board("  "[:m.count]) + b[m.place-1+m.count:]
}

func (b board) lost() bool {
	value := 0
	for row := range strings.FieldsSeq(string(b)) {
		value ^= grundy[len(row)]
	}
	return value == 0
}

func (b board) moves() (moves []move) {
	for i := range len(b) {
		for count := 1; count <= 2; count++ {
			if strings.HasPrefix(string(b[i:]), "oo"[:count]) {
				moves = append(moves, move{i + 1, count})
			}
		}
	}
	return moves
}

// play makes random winning moves, but for one random move in the given turn. It holds the judge to perfect play.
func (i interactor) play(t *testing.T, n, seed, carelessTurn int) (replies []move) {
	t.Helper()
	command := exec.CommandContext(t.Context(), i.program, i.args(t, fmt.Sprintf("%d\n%d\n", n, seed))...)
	toJudge, inErr := command.StdinPipe()
	fromJudge, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr, command.Start()); err != nil {
		t.Fatal(err)
	}
	var told int
	if _, err := fmt.Fscan(fromJudge, &told); err != nil || told != n {
		t.Fatalf("the judge said %d, not %d: %v", told, n, err)
	}
	stones, source, want := board(strings.Repeat("o", n)), kit.NewRand("play", uint64(n), 0, 0), accepted
	for turn := 0; ; turn++ {
		moves := stones.moves()
		kit.Shuffle(source, moves)
		mine := moves[max(0, slices.IndexFunc(moves, func(m move) bool { return turn == carelessTurn || stones.after(m).lost() }))]
		if stones = stones.after(mine); !stones.lost() {
			want = rejected
		}
		fmt.Fprintln(toJudge, mine.place, mine.count)
		var reply move
		if _, err := fmt.Fscan(fromJudge, &reply.place, &reply.count); err != nil {
			t.Fatal(err)
		}
		if reply == (move{}) {
			break
		}
		if !slices.Contains(stones.moves(), reply) || want == rejected && !stones.after(reply).lost() {
			t.Fatalf("in %q the judge played %v", stones, reply)
		}
		stones, replies = stones.after(reply), append(replies, reply)
	}
	if err := errors.Join(toJudge.Close(), command.Wait()); command.ProcessState.ExitCode() != want {
		t.Errorf("%d stones: got %v, want %d", n, err, want)
	}
	return replies
}

func TestInteractorPunishesEachMistakeAndNothingElse(t *testing.T) {
	if testing.Short() {
		t.Skip("this test plays many games")
	}
	judge := newInteractor(t)
	for n := 1; n <= 1000; n += 1 + n/40*n/10 {
		judge.play(t, n, n, -1)
		judge.play(t, n, n, n%3*n/10)
	}
	judge.play(t, 1000, 1, 0)
	first := judge.play(t, 60, 1, -1)
	if !slices.Equal(first, judge.play(t, 60, 1, -1)) || slices.Equal(first, judge.play(t, 60, 2, -1)) {
		t.Error("the judge's moves do not follow from the seed")
	}
}

func TestSampleDialogueIsWhatTheInteractorSays(t *testing.T) {
	judge, definition := newInteractor(t), byID("stone-row")
	said := map[byte]string{}
	for line := range strings.Lines(definition.Dialogues[0]) {
		said[line[0]] += line[1:]
	}
	if status, got := run(t, said['>'], judge.program, judge.args(t, definition.Samples[0])...); status != accepted || got != said['<'] {
		t.Errorf("got %d and %q", status, got)
	}
}

func TestInteractorRejectsGarbageWithTheCause(t *testing.T) {
	judge := newInteractor(t)
	for output, cause := range map[string]string{
		"":                           "ended before",
		"2":                          "ended before",
		"2 1\n":                      "ended before",
		"x y\n":                      "whole numbers",
		"-1 1\n":                     "whole numbers",
		"2\x00 1\n":                  "whole numbers",
		"\xff\xfe":                   "whole numbers",
		"0 1\n":                      "no stone",
		"3 2\n":                      "no stone",
		"1000 2\n":                   "no stone",
		"2 1\n2 1\n":                 "no stone",
		"1 0\n":                      "1 or 2",
		"1 3\n":                      "1 or 2",
		"4294967298 1\n":             "too large",
		"1 2\n":                      "taking the last stone",
		strings.Repeat("\n", 2<<20):  "1 MiB",
		strings.Repeat("0", 2<<20):   "1 MiB",
		strings.Repeat("2 1\n", 1e6): "no stone",
	} {
		status, _ := run(t, output, judge.program, judge.args(t, "3\n1\n")...)
		if message, err := os.ReadFile(judge.feedback + "teammessage.txt"); status != rejected || !strings.Contains(string(message), cause) {
			t.Errorf("%.20q: got %d, %q and %v, want %q", output, status, message, err, cause)
		}
	}
	for output, want := range map[string]int{"1 1": accepted, " 1  1 \r\n\n": accepted, "1 1\nmore\n": rejected} {
		if status, _ := run(t, output, judge.program, judge.args(t, "1\n1\n")...); status != want {
			t.Errorf("%q: got %d, want %d", output, status, want)
		}
	}
}

func TestInteractorOutlivesASubmissionThatIsGone(t *testing.T) {
	judge := newInteractor(t)
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	command := exec.CommandContext(t.Context(), judge.program, judge.args(t, "3\n1\n")...)
	command.Stdout = writer
	if err := errors.Join(reader.Close(), command.Run()); command.ProcessState.ExitCode() != rejected {
		t.Errorf("got %v", err)
	}
}
