package load

import (
	"path"
	"regexp"
	"strings"
)

// foreignFormat is recognised by a file that holds its limits and subtasks.
type foreignFormat struct {
	name string
	// file is a pattern for the file's base name, and content one for its start.
	file    string
	content *regexp.Regexp
}

// foreignFormats would lose their limits and subtasks if they were read as plain pairs. The first that matches is named.
var foreignFormats = []foreignFormat{
	{"a Luogu problem", "config.yml", regexp.MustCompile(`\b(timeLimit|memoryLimit|score|subtaskId)"?\s*:`)},
	{"a DMOJ problem", "init.yml", regexp.MustCompile(`\b(test_cases|archive)"?\s*:`)},
	{"a UOJ problem", "problem.conf", regexp.MustCompile(`\b(n_tests|use_builtin_judger)\b`)},
	{"a SYZOJ problem", "data.yml", regexp.MustCompile(`\b(subtasks|inputFile|specialJudge)"?\s*:`)},
	{"a QingdaoU problem", "problem.json", regexp.MustCompile(`"(test_case_score|display_id)"`)},
	{"a TPS task", "problem.json", regexp.MustCompile(`"time_limit"`)},
	{"a Lemon contest", "*.cdf", regexp.MustCompile(``)},
}

// innerFormats are read, but not from a folder that lies among other files.
var innerFormats = []foreignFormat{
	{"a CMS task", cmsFile, regexp.MustCompile(``)},
	{"an FPS file", "*.xml", fpsStart},
	{"a Hydro problem", "config.yaml", hydroConfig},
}

// find returns the first file that shows the format, or "".
func (f foreignFormat) find(l *loader, files []string) string {
	return first(files, func(file string) bool {
		named, _ := path.Match(f.file, strings.ToLower(path.Base(file)))
		return named && f.content.MatchString(l.sourceHead(file, maxTextBytes))
	})
}

// refuseForeign names another judge's format. It never refuses a real package, which may still hold the files of the
// format that it was converted from.
func (l *loader) refuseForeign() {
	if l.isPackage() && l.isFolder("data") {
		return
	}
	files := l.filesIn(".")
	l.refuseInnerPolygon(files)
	for _, format := range innerFormats {
		if file := format.find(l, files); file != "" {
			l.refuse(file, "this is %s among other files: give it alone, or import the whole as an archive", format.name)
		}
	}
	for _, format := range foreignFormats {
		if file := format.find(l, files); file != "" {
			l.refuse(file, "this is %s, a format that Umpire does not read yet. Convert it to a problem package, "+
				"or remove this file to import only the tests, without their limits and subtasks", format.name)
		}
	}
}
