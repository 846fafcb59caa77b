package load

import (
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

// These functions let an archive find its problems by the names of their files, before any is read.

// FormatOf returns the id of the format that the files are read in.
func FormatOf(files *tree.FS) string { return newProbe(files).format().id }

// IsRootMark reports whether a file of this name makes its folder a problem's, whatever else that holds.
func IsRootMark(name string) bool {
	return slices.Contains([]string{"problem.yaml", "problem.yml", "problem.yaml.txt", iniFile, "problem.xml", "task.yaml"}, strings.ToLower(name))
}

// IsRootHint reports whether a file or folder of this name is usually at the top of a problem.
func IsRootHint(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains([]string{"problem.md", "problem.pdf", timeLimitFile, "data", "testdata", "tests", "testcases"}, name) ||
		slices.Contains([]string{"config.yaml", "config.yml", "init.yml", "problem.conf", "data.yml", "problem.json"}, name)
}

// IsInput reports whether a path is that of a test's input among plain pairs.
func IsInput(file string) bool {
	_, role := plainRole(file)
	return role == ".in"
}

// IsZip reports whether a file is named like a zip.
func IsZip(name string) bool { return archiveSuffix.MatchString(name) }

// ContestFiles name a contest's problems in order: Polygon's, and CMS's.
var ContestFiles = []string{"contest.xml", "contest.yaml"}

// ContestOrder returns the names of the folders that one of ContestFiles lists.
func ContestOrder(name, content string) (folders []string, err error) {
	l := newProbe(tree.New())
	if err := l.files.Add(name, content); err != nil {
		return nil, err
	}
	if extension(name) == ".yaml" {
		contest := l.readYAML(name)
		return append(contest.names("tasks"), contest.names("problemi")...), l.err
	}
	var contest struct {
		Problems []struct {
			URL string `xml:"url,attr"`
		} `xml:"problems>problem"`
	}
	l.readXML(name, &contest)
	for _, problem := range contest.Problems {
		folders = append(folders, path.Base(problem.URL))
	}
	return folders, l.err
}

// CompareNames puts 2 before 10.
func CompareNames(a, b string) int { return compareNaturally(a, b) }

// newProbe makes a loader that only looks at files.
func newProbe(files *tree.FS) *loader { return &loader{files: files, problem: &problems.Problem{}} }
