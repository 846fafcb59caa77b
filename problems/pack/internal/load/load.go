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
	warnings []string
	err      error

	// modern is set for 2025-09 and its draft.
	modern bool
	// config is problem.yaml, and ini is domjudge-problem.ini. Either may be empty.
	config, ini *section
	kind        kind
	constants   map[string]string
	data        *dataFolder
}

// Problem reads a package, or plain pairs of inputs and answers. The name is that of its folder or zip.
func Problem(files *tree.FS, name string, encoding text.Encoding) (*problems.Problem, []string, error) {
	l := &loader{files: files, problem: &problems.Problem{
		ID: idFrom(name), Files: files, Encoding: encoding, Titles: map[string]string{},
	}}
	steps := []func(){l.readPlainTests, l.readPlainLimits, l.readPlainChecker}
	if l.isPackage() {
		steps = []func(){
			l.dropIgnoredNames, l.readLimits, l.substituteConstants, l.readChecker, l.readValidators, l.readTests, l.readGroups,
			l.readSolutions, l.readIncludes, l.readAttachments,
		}
	}
	steps = append([]func(){l.refuseForeign, l.readINI, l.readMetadata}, append(steps, l.checkSpecialPrograms, l.readStatements, l.surveyEncodings)...)
	for _, step := range steps {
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
	if l.err == nil {
		l.err = fmt.Errorf("%s: %s", file, fmt.Sprintf(format, args...))
	}
}

func (l *loader) warn(file, format string, args ...any) {
	warning := file + ": " + fmt.Sprintf(format, args...)
	switch {
	case len(l.warnings) > maxWarnings || slices.Contains(l.warnings, warning):
		return
	case len(l.warnings) == maxWarnings:
		warning = fmt.Sprintf("there are more than these %d warnings", maxWarnings)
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
