package workshop

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// keyOf hashes plain data.
func keyOf(parts ...any) string {
	digest := sha256.New()
	_ = json.NewEncoder(digest).Encode(parts) // Plain data always encodes.
	return hex.EncodeToString(digest.Sum(nil)[:16])
}

func shortDigest(values ...any) string { return keyOf(values...)[:16] }

func (d *Draft) sourceKey(program problems.Program) string {
	files := d.SourceFiles(program)
	for _, header := range program.Headers {
		files = append(files, d.Files[header])
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %v", program.Language, program.Entry, files)))
}

func (d *Draft) sourceKeys(programs []problems.Program) (keys []string) {
	for _, program := range programs {
		keys = append(keys, d.sourceKey(program))
	}
	return keys
}

// checkersDigest changes whenever a validator or the reference does. It is empty if there are none.
func (d *Draft) checkersDigest() string {
	if !d.HasReference() && !d.Tools().HasValidator() {
		return ""
	}
	programs := slices.Concat(d.Problem.Validators, tools.Programs(d.Tools().References()))
	return d.withFileNames(shortDigest(d.Problem.Builtin, d.Problem.Validators, d.sourceKeys(programs)))
}

// checkerKey changes whenever the checker does.
func (d *Draft) checkerKey() string {
	return shortDigest(d.Problem.Checker, d.sourceKeys(d.checkerPrograms()))
}

// referenceKey changes whenever the program that writes answers does.
func (d *Draft) referenceKey() string {
	source := ""
	if programs := tools.Programs(d.Tools().References()); len(programs) > 0 {
		source = d.sourceKey(programs[0])
	}
	return d.withFileNames(shortDigest(d.Problem.Builtin, source))
}

// withFileNames leaves a key as it is unless the problem names files, so that stored keys stay valid.
func (d *Draft) withFileNames(key string) string {
	if d.Problem.InputFile+d.Problem.OutputFile == "" {
		return key
	}
	return shortDigest(key, d.Problem.InputFile, d.Problem.OutputFile)
}

func seenBy(programs string, test problems.Test) string {
	if programs == "" || len(test.ValidatorArgs) == 0 {
		return programs
	}
	return shortDigest(programs, test.ValidatorArgs)
}

// contentsOf stands for what is in files and folders, wherever they lie.
func (d *Draft) contentsOf(paths ...string) (hashes []string) {
	for _, root := range paths {
		file, isFile := d.Files[root]
		hashes = append(hashes, file.Hash)
		if isFile || root == "" {
			continue
		}
		// The tree is in memory. A folder that it lacks adds nothing.
		_ = fs.WalkDir(d.Problem.Files, root, func(name string, _ fs.DirEntry, err error) error {
			hashes = append(hashes, strings.TrimPrefix(name, root), d.Files[name].Hash)
			return err
		})
	}
	return hashes
}

// runKey changes with whatever a solution's results depend on, apart from the tests.
func (d *Draft) runKey(solution problems.Solution) string {
	problem := d.Problem
	paths := append([]string{solution.Path}, solution.Headers...)
	for _, program := range d.checkerPrograms() {
		paths = append(append(paths, program.Path), program.Headers...)
	}
	byLanguage := map[string][]string{}
	for language, folder := range problem.Include {
		byLanguage[language] = d.contentsOf(folder)
	}
	if solution.Function && problem.Function != nil {
		for language, driver := range problem.Function.Drivers {
			byLanguage[language] = append(byLanguage[language], d.contentsOf(driver.Files...)...)
		}
	}
	return d.withFileNames(keyOf(solution, problem.Limits, problem.Checker, problem.Scoring, d.contentsOf(paths...), byLanguage))
}

// testKeys has an entry for each test, which stays the same when the test is moved or renamed.
func (d *Draft) testKeys() []string {
	keys := make([]string, len(d.Problem.Tests))
	for i, test := range d.Problem.Tests {
		keys[i] = keyOf(d.contentsOf(test.Input, test.Answer, test.Extras), test.Args, test.CheckerArgs)
		if limits := scoring.LimitsOf(d.Problem, test); limits != scoring.LimitsOf(d.Problem, problems.Test{}) {
			keys[i] = keyOf(keys[i], limits)
		}
	}
	return keys
}

// setKey changes with any test, its place or its group.
func (d *Draft) setKey(testKeys []string) string {
	return keyOf(testKeys, d.Problem.Tests, d.Problem.Groups)
}

// ErrEditedMeanwhile stops a form from overwriting what was saved after it was opened.
var ErrEditedMeanwhile = refusal.New(http.StatusConflict, "draft.error.edited")

// Revision identifies what a form was filled from.
func Revision(content any) string { return shortDigest(content) }

// EnsureRevision passes a form that names no revision.
func EnsureRevision(seen string, content any) error {
	if seen != "" && seen != Revision(content) {
		return ErrEditedMeanwhile
	}
	return nil
}
