package main

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sys/unix"
)

const terminalColumns = 60

// onTerminal returns all that work sends to a real terminal.
func onTerminal(t *testing.T, work func(terminal *os.File)) string {
	t.Helper()
	t.Setenv("TERM", "xterm")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	defer screen.Close()
	must(unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0))
	must(unix.IoctlSetWinsize(int(screen.Fd()), unix.TIOCSWINSZ, &unix.Winsize{Row: 24, Col: terminalColumns}))
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	must(err)
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	go func() {
		defer terminal.Close()
		work(terminal)
	}()
	sent, _ := io.ReadAll(screen) // It ends with an error, when the terminal is closed.
	return strings.ReplaceAll(string(sent), "\r\n", "\n")
}

// leftOnScreen lets each carriage return overwrite its line.
func leftOnScreen(sent string) string {
	lines := strings.Split(sent, "\n")
	for i, line := range lines {
		left := ""
		for text := range strings.SplitSeq(line, "\r") {
			left = text + left[min(len(text), len(left)):]
		}
		lines[i] = strings.TrimRight(left, " ")
	}
	return strings.Join(lines, "\n")
}

func TestVerifyShowsABarWhileItInfersATimeLimit(t *testing.T) {
	slow(t, "runs a solution that sleeps")
	umpire(t, "verify", "testdata/release/echo").want(t, 0)
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/release/echo")); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"problem.yaml": "name: Echo\n",
		"submissions/accepted/echo.c": "#include <stdio.h>\nint usleep(unsigned);\n" +
			"int main(void) { usleep(600000); for (int c; (c = getchar()) != EOF;) putchar(c); }\n",
		"data/secret/1.in": "other\n", "data/secret/1.ans": "other\n",
	} {
		if err := os.WriteFile(dir+"/"+name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var stdout strings.Builder
	sent := onTerminal(t, func(terminal *os.File) { execute(t.Context(), []string{"verify", dir}, &stdout, terminal) })
	if !regexp.MustCompile(`\rinferring the time limit +50% \[=+>`).MatchString(sent) {
		t.Errorf("no bar stood at half after one of two tests: %q", sent)
	}
	for _, drawn := range regexp.MustCompile(`\r([^\r\n]*%[^\r\n]*)`).FindAllStringSubmatch(sent, -1) {
		if len(drawn[1]) >= terminalColumns {
			t.Errorf("the bar wraps: %q", drawn[1])
		}
	}
	if left := leftOnScreen(sent); strings.Contains(left, "%") || !strings.Contains(left, "\nsolution 1 of 1: submissions/accepted/echo.c\n") {
		t.Errorf("the screen is left with:\n%s", left)
	}
	if !strings.Contains(stdout.String(), "1 as expected") || strings.Contains(stdout.String(), "\r") {
		t.Errorf("stdout has %q", stdout.String())
	}
}

func TestTheBarIsOnlyForAPersonWhoWaits(t *testing.T) {
	asJSON := newVerifyCommand()
	if err := asJSON.Flags().Set("json", "true"); err != nil {
		t.Fatal(err)
	}
	// hasBar tells by the writer, which a bar replaces.
	hasBar := func(command *cobra.Command, stderr *os.File) bool {
		command.SetContext(t.Context())
		command.SetErr(stderr)
		defer startBar(command)()
		return command.ErrOrStderr() != io.Writer(stderr)
	}
	file, err := os.Create(t.TempDir() + "/log")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	onTerminal(t, func(terminal *os.File) {
		if !hasBar(newVerifyCommand(), terminal) || hasBar(newVerifyCommand(), file) {
			t.Error("a terminal must get a bar, and a file none")
		}
		for _, command := range []*cobra.Command{asJSON, newServeCommand(), newWorkerCommand()} {
			if hasBar(command, terminal) {
				t.Errorf("%s has a bar", command.Name())
			}
		}
	})
}

func TestTheBarLeavesAnUnfinishedLineAlone(t *testing.T) {
	sent := onTerminal(t, func(terminal *os.File) {
		command := &cobra.Command{Use: "slow"}
		command.SetContext(t.Context())
		command.SetOut(terminal)
		command.SetErr(terminal)
		defer startBar(command)()
		command.Print("half")
		time.Sleep(barDelay + 2*barInterval)
		command.Println(" a line")
	})
	if left := leftOnScreen(sent); left != "half a line\n" {
		t.Errorf("the screen is left with %q", left)
	}
}
