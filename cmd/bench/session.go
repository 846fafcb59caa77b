package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

// session has a judge with every limit and guard on, and a folder for the baselines.
type session struct {
	ctx    context.Context
	judge  *judge.Judge
	folder string
	// wrapper, if set, is the command through which a site is started.
	wrapper []string
}

func inSession(ctx context.Context, work func(*session) error) (err error) {
	s := &session{ctx: ctx}
	if s.folder, err = os.MkdirTemp("", "umpire-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(s.folder)
	// Other sandboxes run programs from it under other users.
	if err := os.Chmod(s.folder, 0o755); err != nil {
		return err
	}
	if s.judge, err = judge.New(judge.Options{}); err != nil {
		return err
	}
	return errors.Join(work(s), s.judge.Close())
}

// echoProblem has tests that want their one line back. The lines differ, since equal tests would run only once.
func echoProblem(tests int) *problems.Problem {
	files := fstest.MapFS{}
	problem := &problems.Problem{Limits: problems.Limits{Time: 3 * time.Second, MemoryMiB: 256, OutputMiB: 8}, Files: files}
	for i := range tests {
		name := strconv.Itoa(i)
		files[name] = &fstest.MapFile{Data: []byte(name + line)}
		problem.Tests = append(problem.Tests, problems.Test{Name: "secret/" + name, Input: name, Answer: name})
	}
	return problem
}

const line = "echo\n"

// unseen makes a source that no cache has met. A comment would not do: Go would skip the linking.
func unseen(source string) string { return strings.ReplaceAll(source, "UNSEEN", rand.Text()) }

// accept judges a source that has to pass.
func (s *session) accept(problem *problems.Problem, language, source string, progress judge.Progress) (judge.Result, error) {
	result, err := s.judge.Run(s.ctx, problem, judge.Submission{Language: language, Source: []byte(source)}, progress)
	if err == nil && result.Verdict != judge.Accepted {
		err = fmt.Errorf("the %s program got %s: %s", language, result.Verdict, result.CompileOutput)
	}
	return result, err
}

func (s *session) write(name, content string) error {
	return os.WriteFile(filepath.Join(s.folder, name), []byte(content), 0o644)
}

// command runs a baseline's own tool, outside any sandbox. Its input is never a user's.
func (s *session) command(args ...string) error {
	command := exec.CommandContext(s.ctx, args[0], args[1:]...)
	command.Dir = s.folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", args[0], err, output)
	}
	return nil
}

// echo runs a program on the line, and checks its output, as any judge must.
func (s *session) echo(args ...string) error {
	input, err := os.Open(filepath.Join(s.folder, "line"))
	if err != nil {
		return err
	}
	defer input.Close()
	command := exec.CommandContext(s.ctx, args[0], args[1:]...)
	// The caller's variables, such as NODE_EXTRA_CA_CERTS, could slow a bare run and flatter Umpire.
	command.Stdin, command.Env = input, []string{"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}
	output, err := command.Output()
	if err == nil && string(output) != line {
		err = fmt.Errorf("it printed %q", output)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	return nil
}
