package load

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

const (
	hydroKeys = `type subtype target score time memory filename checker_type checker interactor validator manager num_processes
		user_extra_files judge_extra_files detail answers redirect cases subtasks langs multi_pass time_limit_rate memory_limit_rate`
	hydroAboutKeys = "pid owner title tag nsubmit naccept difficulty content hidden"
)

var (
	hydroAbout  = regexp.MustCompile(`(?m)^"?(pid|nSubmit|nAccept)"?\s*:`)
	hydroConfig = regexp.MustCompile(`\b(time|memory|type|subtasks|cases|checker|checker_type|filename)"?\s*:`)

	// Hydro reads a bare time as milliseconds.
	hydroTime = measure{1, 600_000, " ms", map[string]float64{"s": 1000, "ms": 1, "m": 1, "us": 0.001}}

	unjudgeableHydroTypes = map[string]message.Message{
		"objective":     message.New("import.hydro.objective", "its answers are ticked or typed in, and Umpire judges only programs"),
		"submit_answer": message.New("import.hydro.submit_answer", "outputs are handed in, and Umpire judges only programs"),
		"remote_judge":  message.New("import.hydro.remote_judge", "another judge holds its tests"),
		"communication": message.New("import.hydro.communication", "Umpire does not run a manager with several processes"),
	}
)

// hydroReader reads a problem of Hydro's export, or the folder of tests and config.yaml alone.
type hydroReader struct {
	*loader
	// about is problem.yaml, and settings is config.yaml. Either may be empty.
	about, settings *section
	// folder holds the tests.
	folder string
	// flags are those of the comparison.
	flags []string
}

func (l *loader) isHydro() bool {
	if l.isFile("problem.yaml") {
		return l.isFolder("testdata") || hydroAbout.MatchString(l.sourceHead("problem.yaml", maxTextBytes))
	}
	file := l.firstFile("testdata/config.yaml", "config.yaml")
	return file != "" && hydroConfig.MatchString(l.sourceHead(file, maxTextBytes))
}

func hydroSteps(l *loader) []func() {
	r := &hydroReader{loader: l, folder: cmp.Or(l.firstFolder("testdata"), ".")}
	return []func(){
		r.readAbout, r.readSettings, r.readLanguages, r.readChecker, r.readExtraFiles, r.readStatements, r.readTests,
		r.fitOutputLimit, r.readSolutions,
	}
}

func (r *hydroReader) readAbout() {
	r.about = r.readYAML("problem.yaml")
	r.about.expectAnySpelling(hydroAboutKeys)
	// An export's folders are only numbered.
	if id := r.about.text("pid"); id != "" {
		r.problem.ID = idFrom(id)
	}
	for _, tag := range r.about.list("tag") {
		if tag = strings.TrimSpace(tag); tag != "" {
			r.problem.Tags = append(r.problem.Tags, tag)
		}
	}
	if difficulty, err := strconv.Atoi(r.about.text("difficulty")); err == nil && difficulty >= 0 && difficulty <= 10 {
		r.problem.Difficulty = difficulty
	} else if r.about.has("difficulty") {
		r.about.warnWith("difficulty", message.New("import.hydro.difficulty", "is not from 1 to 10, and is left out"))
	}
}

func (r *hydroReader) readSettings() {
	file := r.firstFile(path.Join(r.folder, "config.yaml"), path.Join(r.folder, "config.yml"), "config.yaml")
	if old := r.firstFile(path.Join(r.folder, "config.ini"), path.Join(r.folder, "Config.ini")); file == "" && old != "" {
		r.refuseWith(old, message.New("import.hydro.old_config", "Umpire reads Hydro's config.yaml, but not this older form: save the settings once in Hydro, and export again"))
	}
	s := r.readYAML(cmp.Or(file, path.Join(r.folder, "config.yaml")))
	r.settings = s
	s.expectAnySpelling(hydroKeys)
	kind := cmp.Or(s.word("type"), "default")
	if kind != "default" && kind != "interactive" {
		s.refuseWith("type", message.New("import.hydro.type", "is %.40q: %s", kind, cmp.Or(unjudgeableHydroTypes[kind], message.New("import.hydro.unknown_type", "Umpire does not know it"))))
	}
	if s.has("redirect") {
		s.refuseWith("redirect", message.New("import.hydro.redirect", "leaves the judging to another problem"))
	}
	for _, key := range []string{"time_limit_rate", "memory_limit_rate"} {
		rates := s.child(key)
		for _, language := range rates.keys() {
			if rates.number(usualKey(language), 1) != 1 {
				rates.refuseWith(language, message.New("import.hydro.rate", "gives one language its own limit, which a problem cannot do here: remove it to give all the same"))
			}
		}
	}
	own := hydroLimits(s)
	r.problem.Limits = problems.Limits{Time: cmp.Or(own.Time, time.Second), MemoryMiB: cmp.Or(own.MemoryMiB, 256), OutputMiB: 32}
	if name := s.text("filename"); name != "" && kind == "default" {
		if r.problem.InputFile, r.problem.OutputFile = name+".in", name+".out"; !fileio.IsPlainName(r.problem.OutputFile) {
			s.refuse("filename", "%.40q is no plain name of a file", name)
		}
	}
}

func hydroLimits(s *section) problems.OwnLimits {
	return problems.OwnLimits{Time: time.Duration(s.size("time", hydroTime, 0)) * time.Millisecond, MemoryMiB: s.size("memory", anyMemoryUnit, 0)}
}

// hydroLanguage takes an id such as "cc.cc14o2", and returns "" if Umpire lacks the language.
func hydroLanguage(id string) string {
	if id == "py.py2" {
		return ""
	}
	family, _, _ := strings.Cut(id, ".")
	return languageByExtension["."+family]
}

func (r *hydroReader) readLanguages() {
	allowed := r.settings.names("langs")
	for _, id := range allowed {
		if language := hydroLanguage(id); language == "" {
			r.settings.warnWith("langs", message.New("import.hydro.language", "allows %.40q, which Umpire lacks", id))
		} else if !slices.Contains(r.problem.Languages, language) {
			r.problem.Languages = append(r.problem.Languages, language)
		}
	}
	if len(allowed) > 0 && len(r.problem.Languages) == 0 {
		r.settings.refuseWith("langs", message.New("import.hydro.no_language", "allows no language that Umpire has"))
	}
}

// dataFile finds a file that a setting names, among the tests.
func (r *hydroReader) dataFile(s *section, key, name string) string {
	file := path.Join(r.folder, path.Clean("/" + name)[1:])
	if !r.isFile(file) {
		s.refuseWith(key, message.New("import.hydro.missing", "names %.80q, which is missing", name))
	}
	return file
}

func (r *hydroReader) readSolutions() {
	for _, program := range r.programsIn("std") {
		r.problem.Solutions = append(r.problem.Solutions, problems.Solution{Program: program, Expected: problems.Accepted})
	}
}
