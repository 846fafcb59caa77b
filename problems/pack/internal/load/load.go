// Package load makes a problem of a package's files.
package load

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
	"github.com/umpire-judge/umpire/problems/text"
)

const (
	maxWarnings = 200
	maxIDLength = 36
)

// loader keeps the first refusal, so that a step may go on with a default and need not pass errors up.
type loader struct {
	files    *tree.FS
	problem  *problems.Problem
	warnings []message.Message
	err      error
	// name is that of the folder or zip.
	name string
	// testlib is the header for programs that bring none, or "".
	testlib string

	// modern is set for 2025-09 and its draft.
	modern bool
	// config is problem.yaml, and ini is domjudge-problem.ini. Either may be empty.
	config, ini *section
	kind        kind
	constants   map[string]string
	data        *dataFolder
	// leftOutValidator is set if the package has an input validator that the problem lacks.
	leftOutValidator bool
}

// Problem reads a package, or plain pairs of inputs and answers. The name is that of its folder or zip.
func Problem(files *tree.FS, name string, encoding text.Encoding, testlib string) (*problems.Problem, []message.Message, error) {
	l := &loader{files: files, name: name, testlib: testlib, problem: &problems.Problem{
		ID: idFrom(name), Files: files, Encoding: encoding, Titles: map[string]string{},
	}}
	return l.run(l.format().steps(l))
}

func (l *loader) run(steps []func()) (*problems.Problem, []message.Message, error) {
	for _, step := range append(steps, l.surveyEncodings) {
		if step(); l.err != nil {
			return nil, nil, l.err
		}
	}
	return l.problem, l.warnings, nil
}

func (l *loader) isPackage() bool {
	hasPrograms := l.firstFolder("submissions", "output_validator", "output_validators", "input_validators", "problem_statement", "graders") != ""
	return l.configFile() != "" || l.isFolder("data/secret") && (hasPrograms || l.isFile(iniFile))
}

func (l *loader) refuse(file, format string, args ...any) {
	l.refuseWith(file, fmt.Errorf(format, args...))
}

func (l *loader) warn(file, format string, args ...any) {
	l.warnWith(file, fmt.Errorf(format, args...))
}

// refuseWith and warnWith take an error, which pages can translate if it is a message.Message.
func (l *loader) refuseWith(file string, cause error) {
	if l.err == nil {
		l.err = fmt.Errorf("%s: %w", file, cause)
	}
}

func (l *loader) warnWith(file string, cause error) {
	warning := message.Of(fmt.Errorf("%s: %w", file, cause))
	switch {
	case len(l.warnings) > maxWarnings || slices.Contains(l.warnings, warning):
		return
	case len(l.warnings) == maxWarnings:
		warning = message.New("import.more_warnings", "there are more than these %d warnings", maxWarnings)
	}
	l.warnings = append(l.warnings, warning)
}

var (
	notInID       = regexp.MustCompile(`[^a-z0-9_.-]+`)
	archiveSuffix = regexp.MustCompile(`(?i)\.(zip|kpp)$`)
)

func baseName(name string) string {
	return archiveSuffix.ReplaceAllString(path.Base(strings.ReplaceAll(name, `\`, "/")), "")
}

// idFrom makes a CLICS id. A name with nothing usable, such as a Chinese one, is hashed, so that two stay apart.
func idFrom(name string) string {
	name = baseName(name)
	id := strings.Trim(notInID.ReplaceAllString(strings.ToLower(name), "-"), "-.")
	id = strings.TrimRight(id[:min(len(id), maxIDLength)], "-.")
	return cmp.Or(id, fmt.Sprintf("problem-%08x", crc32.ChecksumIEEE([]byte(name))))
}
