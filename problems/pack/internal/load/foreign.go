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
	{"a CMS task", "task.yaml", regexp.MustCompile(``)},
	{"a Polygon package", "problem.xml", regexp.MustCompile(`<problem\b`)},
	{"an FPS file", "*.xml", regexp.MustCompile(`<fps\b`)},
	{"a Hydro problem", "config.yaml", regexp.MustCompile(`\b(time|memory|type|subtasks|cases|checker|checker_type|filename)"?\s*:`)},
	{"a Hydro problem", "problem.yaml", regexp.MustCompile(`(?m)^(pid|nSubmit|nAccept)\s*:`)},
	{"a Luogu problem", "config.yml", regexp.MustCompile(`\b(timeLimit|memoryLimit|score|subtaskId)"?\s*:`)},
	{"a DMOJ problem", "init.yml", regexp.MustCompile(`\b(test_cases|archive)"?\s*:`)},
	{"a UOJ problem", "problem.conf", regexp.MustCompile(`\b(n_tests|use_builtin_judger)\b`)},
	{"a SYZOJ problem", "data.yml", regexp.MustCompile(`\b(subtasks|inputFile|specialJudge)"?\s*:`)},
	{"a QingdaoU problem", "problem.json", regexp.MustCompile(`"(test_case_score|display_id)"`)},
	{"a TPS task", "problem.json", regexp.MustCompile(`"time_limit"`)},
	{"a Lemon contest", "*.cdf", regexp.MustCompile(``)},
}

// refuseForeign names another judge's format. It never refuses a real package, which may still hold the files of the
// format that it was converted from.
func (l *loader) refuseForeign() {
	if l.isPackage() && l.isFolder("data") {
		return
	}
	files := l.filesIn(".")
	for _, format := range foreignFormats {
		for _, file := range files {
			named, _ := path.Match(format.file, strings.ToLower(path.Base(file)))
			if named && format.content.MatchString(l.sourceHead(file, maxTextBytes)) {
				l.refuse(file, "this is %s, a format that Umpire does not read yet. Convert it to a problem package, "+
					"or remove this file to import only the tests, without their limits and subtasks", format.name)
				return
			}
		}
	}
}
