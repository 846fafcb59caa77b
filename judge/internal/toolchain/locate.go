package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

var systemPath = []string{"/usr/local/bin", "/usr/bin", "/bin"}

// An installation is one copy of a language's tools on this machine.
type installation struct {
	// tools maps the names in commands to real programs.
	tools map[string]string
	// path is the PATH in the box.
	path   []string
	mounts []sandbox.Mount
}

// onPath lists the distinct programs of a name, in the order of PATH and then of the system's folders.
func onPath(name string) []string {
	if filepath.IsAbs(name) {
		if isProgram(name) {
			return []string{name}
		}
		return nil
	}
	var found, seen []string
	for _, folder := range append(filepath.SplitList(os.Getenv("PATH")), systemPath...) {
		program := filepath.Join(folder, name)
		if !filepath.IsAbs(folder) || !isProgram(program) {
			continue
		}
		if target, _ := filepath.EvalSymlinks(program); !slices.Contains(seen, target) {
			found, seen = append(found, program), append(seen, target)
		}
	}
	return found
}

func isProgram(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}

// locate follows a candidate for the language's first tool to the real toolchain, and takes the others from there.
func locate(ctx context.Context, spec *language.Spec, candidate string) (*installation, error) {
	found := &installation{tools: map[string]string{}, path: slices.Clone(systemPath)}
	for i, tool := range spec.Tools() {
		program := candidate
		if i > 0 {
			beside := filepath.Join(found.path[0], tool)
			program = append(onPath(beside), onPath(tool)...)[0]
		}
		program, err := realProgram(ctx, spec, program, i == 0)
		if err != nil {
			return nil, err
		}
		found.add(tool, program)
	}
	for _, pattern := range spec.Mounts {
		if tools := spec.Tools(); !filepath.IsAbs(pattern) && len(tools) > 0 {
			pattern = filepath.Join(filepath.Dir(found.tools[tools[0]]), pattern)
		}
		matches, _ := filepath.Glob(pattern)
		for _, match := range matches {
			found.mounts = append(found.mounts, sandbox.Mount{Source: match, Target: match})
		}
	}
	return found, nil
}

func (i *installation) add(tool, program string) {
	i.tools[tool] = program
	if folder := filepath.Dir(program); i.path[0] != folder {
		i.path = slices.Insert(i.path, 0, folder)
	}
	if !isSystem(program) {
		home := toolchainHome(program)
		i.mounts = append(i.mounts, sandbox.Mount{Source: home, Target: home})
	}
}

func realProgram(ctx context.Context, spec *language.Spec, program string, mayAsk bool) (string, error) {
	target, err := filepath.EvalSymlinks(program)
	if err != nil {
		return "", err
	}
	if mayAsk && len(spec.Locate) > 0 && isShim(program, target) {
		return askShim(ctx, spec, program)
	}
	// Compilers act on the name that they are called by, so a link to a neighbour stays.
	folder, _ := filepath.EvalSymlinks(filepath.Dir(program))
	if folder == filepath.Dir(target) {
		return filepath.Join(folder, filepath.Base(program)), nil
	}
	return target, nil
}

// isShim knows a script, as pyenv and asdf use, and a link to a program of another name, as rustup and mise use.
func isShim(program, target string) bool {
	if !strings.HasPrefix(filepath.Base(target), filepath.Base(program)) {
		return true
	}
	// Older rustup installs copies of itself.
	return startsWith(target, "#!") || isProgram(filepath.Join(filepath.Dir(target), "rustup"))
}

// askShim runs outside the sandbox, since a shim needs its owner's settings. It is given no user's input.
func askShim(ctx context.Context, spec *language.Spec, shim string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	command := exec.CommandContext(ctx, shim, spec.Locate[1:]...)
	command.WaitDelay = time.Second
	output, err := command.CombinedOutput()
	for line := range strings.Lines(string(output)) {
		answer, ok := strings.CutPrefix(strings.TrimSpace(line), spec.LocatePrefix)
		if err != nil || !ok || !filepath.IsAbs(answer) {
			continue
		}
		if filepath.Ext(answer) == ".jar" { // it lies in the home folder's lib
			answer = filepath.Dir(filepath.Dir(answer))
		}
		if !isProgram(answer) {
			answer = filepath.Join(answer, "bin", filepath.Base(shim))
		}
		return filepath.EvalSymlinks(answer)
	}
	return "", fmt.Errorf("%s did not say where its toolchain is: %s", shim, firstLines(string(output), 3))
}

func isSystem(program string) bool {
	return strings.HasPrefix(program, "/usr/") || strings.HasPrefix(program, "/bin/")
}

// toolchainHome is the folder above bin. Where that holds more than a toolchain, it is the program alone.
func toolchainHome(program string) string {
	bin := filepath.Dir(program)
	home := filepath.Dir(bin)
	user, _ := os.UserHomeDir()
	shared := []string{"/", "/opt", "/srv", "/var", "/tmp", "/home", "/root", user}
	if filepath.Base(bin) != "bin" || slices.Contains(shared, home) || filepath.Dir(home) == "/home" || filepath.Base(home) == ".local" {
		return program
	}
	return home
}

// command turns a line of the table into one for the sandbox.
func (i *installation) command(line language.Command, languageEnv []string) sandbox.Command {
	ownEnv, args := line.Split()
	args = slices.Clone(args)
	if program, ok := i.tools[args[0]]; ok {
		args[0] = program
	} else if !strings.Contains(args[0], "/") {
		if at := slices.IndexFunc(i.path, func(folder string) bool { return isProgram(filepath.Join(folder, args[0])) }); at >= 0 {
			args[0] = filepath.Join(i.path[at], args[0])
		}
	}
	var env []string
	for _, variable := range slices.Concat([]string{"PATH=" + strings.Join(i.path, ":"), "LANG=C.UTF-8"}, languageEnv, ownEnv) {
		name, _, _ := strings.Cut(variable, "=")
		env = append(slices.DeleteFunc(env, func(earlier string) bool { return strings.HasPrefix(earlier, name+"=") }), variable)
	}
	return sandbox.Command{Args: args, Env: env}
}

func firstLines(text string, n int) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[:min(n, len(lines))], " / ")
}
