package judge

import (
	"bytes"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

const testlibHeader = "testlib.h"

// oldFormat is the second definition of format in a testlib.h from before September 2024. Later ones have the
// function testlib_format_.
var oldFormat = regexp.MustCompile(`(?m)^std::string format\(const std::string fmt, \.\.\.\)\s*\{`)

// formatOverloads match a call such as format("%d", n) better than C++20's std::format does. Without them GCC prefers
// that one, which returns "%d" as it is.
const formatOverloads = `#if __cplusplus > 201703L
template <class First, class... Rest> std::string format(const char *pattern, First first, Rest... rest) {
    return static_cast<std::string (*)(const char *, ...)>(::format)(pattern, first, rest...);
}
template <class First, class... Rest> std::string format(const std::string &pattern, First first, Rest... rest) {
    return ::format(pattern.c_str(), first, rest...);
}
#endif
`

// mendTestlib makes an old testlib.h among a program's files behave as it did before C++20.
func mendTestlib(files map[string][]byte) {
	for name, content := range files {
		if path.Base(name) != testlibHeader || bytes.Contains(content, []byte("testlib_format_(")) {
			continue
		}
		if at := oldFormat.FindIndex(content); at != nil {
			files[name] = slices.Concat(content[:at[0]], []byte(formatOverloads), content[at[0]:])
		}
	}
}

// testlibOptions say what a program's testlib.h does with --testset and --group. A checker whose header does not know
// them would take them for the name of a report file.
type testlibOptions struct{ hasHeader, inValidators, inCheckers bool }

func testlibOptionsOf(problem *problems.Problem, program problems.Program) (testlibOptions, error) {
	for _, name := range append(slices.Clip(program.Headers), path.Join(program.Path, testlibHeader)) {
		if path.Base(name) != testlibHeader {
			continue
		}
		if _, missing := fs.Stat(problem.Files, name); missing != nil {
			continue
		}
		header, err := readBounded(problem.Files, name, maxProgramSize)
		has := func(code string) bool { return bytes.Contains(header, []byte(code)) }
		known := has(`"--group"`)
		onlyValidators := has("validator.setGroup(") && !has("checker.setGroup(")
		return testlibOptions{hasHeader: true, inValidators: known, inCheckers: known && !onlyValidators}, err
	}
	return testlibOptions{}, nil
}

// groupArgs name the test's subtask, which is its first folder below secret/.
func groupArgs(test problems.Test) []string {
	args := []string{"--testset", "tests"}
	if folders := strings.Split(test.Name, "/"); len(folders) > 2 && !test.IsSample() {
		args = append(args, "--group", folders[1])
	}
	return args
}

// checkerArgs end with the options that the test states itself, since testlib takes the last of each.
func (o testlibOptions) checkerArgs(test problems.Test) (args []string) {
	if o.inCheckers {
		args = groupArgs(test)
	}
	for i, arg := range test.CheckerArgs {
		if (arg == "--group" || arg == "--testset") && i+1 < len(test.CheckerArgs) {
			args = append(args, arg, test.CheckerArgs[i+1])
		}
	}
	return args
}
