package main

import (
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/umpire-judge/umpire/internal/progress"
)

const (
	barInterval = 100 * time.Millisecond
	// barDelay is how long a command must be silent before the bar appears, so that quick ones never show it.
	barDelay = 500 * time.Millisecond
	// runsUntilStopped is the annotation of a command that has no end for a bar to approach.
	runsUntilStopped = "runs until stopped"
)

// bar shows a command's progress on a terminal's last line. All that the command prints passes through it, so that the
// bar is erased first.
type bar struct {
	terminal *os.File
	watcher  *progress.Watcher
	// picture draws step.
	picture *progressbar.ProgressBar
	step    progress.Step

	mutex sync.Mutex
	// shown is the width of what is on the screen.
	shown     int
	printedAt time.Time
	// midLine means that the command has printed part of a line, which the bar must not overwrite.
	midLine bool
}

// startBar shows a bar until stop is called, unless the command's stderr is no terminal or its output is for a program.
func startBar(command *cobra.Command) (stop func()) {
	terminal, isFile := command.ErrOrStderr().(*os.File)
	asJSON, _ := command.Flags().GetBool("json") // Not every command has the flag.
	_, endless := command.Annotations[runsUntilStopped]
	if !isFile || !term.IsTerminal(int(terminal.Fd())) || os.Getenv("TERM") == "dumb" || asJSON || endless {
		return func() {}
	}
	ctx, watcher := progress.Watch(command.Context(), command.CommandPath())
	b := &bar{terminal: terminal, watcher: watcher, printedAt: time.Now()}
	command.SetContext(ctx)
	command.SetOut(aboveBar{b, command.OutOrStdout()})
	command.SetErr(aboveBar{b, terminal})
	stopped := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for ticks := time.Tick(barInterval); ; {
			select {
			case <-ticks:
				b.draw()
			case <-stopped:
				return
			}
		}
	})
	return func() {
		close(stopped)
		drawing.Wait()
		b.erase()
	}
}

func (b *bar) draw() {
	line := b.render(b.watcher.Latest())
	// A line that wrapped could not be erased.
	if columns, _, err := term.GetSize(int(b.terminal.Fd())); err == nil && columns > 0 {
		line = line[:min(len(line), columns-1)]
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if !b.midLine && time.Since(b.printedAt) >= barDelay {
		_, _ = b.terminal.WriteString("\r" + line + strings.Repeat(" ", max(0, b.shown-len(line))))
		b.shown = len(line)
	}
}

// render gives a bar with the time so far, or a spinner for a step of unknown length.
func (b *bar) render(step progress.Step) string {
	if step.Name != b.step.Name || step.Total != b.step.Total || step.Done < b.step.Done {
		const unknownLength = -1
		length := step.Total
		if length == 0 {
			length = unknownLength
		}
		b.picture = progressbar.NewOptions64(length,
			progressbar.OptionSetWriter(io.Discard), progressbar.OptionSetTheme(progressbar.ThemeASCII), progressbar.OptionSetWidth(30),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(true), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	if b.step = step; step.Total > 0 {
		// The library stops drawing a full bar, but the step may still be at work.
		_ = b.picture.Set64(min(step.Done, step.Total-1))
	}
	b.picture.Describe(step.Name)
	return strings.TrimSpace(b.picture.String())
}

func (b *bar) erase() {
	if b.shown > 0 {
		_, _ = b.terminal.WriteString("\r" + strings.Repeat(" ", b.shown) + "\r")
		b.shown = 0
	}
}

// aboveBar is a command's stdout or stderr.
type aboveBar struct {
	bar    *bar
	target io.Writer
}

func (a aboveBar) Write(text []byte) (int, error) {
	a.bar.mutex.Lock()
	defer a.bar.mutex.Unlock()
	if len(text) > 0 {
		a.bar.erase()
		a.bar.printedAt, a.bar.midLine = time.Now(), text[len(text)-1] != '\n'
	}
	return a.target.Write(text)
}
