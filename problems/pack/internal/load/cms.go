package load

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

const (
	cmsFile = "task.yaml"
	cmsKeys = `name nome_breve title nome time_limit timeout memory_limit memlimit infile outfile n_input total_value score_type
		score_type_parameters primary_language output_only output_only_testcases output_optional_testcases version num_processes user_io`
)

// cmsContestKeys start the keys that say how a contest treats the task.
var cmsContestKeys = []string{"token_", "max_", "min_", "score_mode", "score_precision", "feedback_level", "public_testcases", "risultati"}

// cmsStatementLanguages is keyed by the name of a translation's PDF.
var cmsStatementLanguages = map[string]string{
	"arabic": "ar", "bulgarian": "bg", "chinese": "zh", "croatian": "hr", "czech": "cs", "dutch": "nl", "english": "en", "french": "fr",
	"german": "de", "greek": "el", "hebrew": "he", "hungarian": "hu", "italian": "it", "japanese": "ja", "korean": "ko", "polish": "pl",
	"portuguese": "pt", "romanian": "ro", "russian": "ru", "spanish": "es", "swedish": "sv", "turkish": "tr", "ukrainian": "uk",
}

// cmsReader reads a task in the format that CMS calls italy_yaml.
type cmsReader struct {
	*loader
	task *section
}

func (l *loader) isCMS() bool { return l.isFile(cmsFile) }

func cmsSteps(l *loader) []func() {
	r := &cmsReader{loader: l}
	return []func(){
		r.readTask, r.readLimits, r.readChecker, r.readTests, r.fitOutputLimit, r.readGraders, r.readSolutions, r.listGenerators, r.readStatements,
	}
}

func (r *cmsReader) readTask() {
	s := r.readYAML(cmsFile)
	r.task = s
	contest := slices.DeleteFunc(s.keys(), func(key string) bool {
		return !slices.ContainsFunc(cmsContestKeys, func(start string) bool { return strings.HasPrefix(key, start) })
	})
	if s.expect(cmsKeys + " " + strings.Join(contest, " ")); len(contest) > 0 {
		r.warnWith(cmsFile, message.New("import.cms.contest", "the contest decides on feedback and submissions here, so these are left out: %s", strings.Join(contest, ", ")))
	}
	if name := s.text(s.firstKey("name", "nome_breve")); name != "" {
		r.problem.ID = idFrom(name)
	}
	if isYes(s.word("output_only")) || s.text("output_only_testcases")+s.text("output_optional_testcases") != "" {
		r.refuseWith(cmsFile, message.New("import.cms.output_only", "this is an output-only task (OutputOnly or BatchAndOutput), and Umpire judges only programs"))
	}
	if managers := r.named("manager", "check", "cor"); len(managers) > 0 {
		r.refuseWith(managers[0], message.New("import.cms.communication", "this is a Communication task, and Umpire does not run a manager that talks through named pipes"))
	}
}

// named returns the files in some folders that have a name, with any extension or none.
func (r *cmsReader) named(name string, folders ...string) (files []string) {
	for _, folder := range folders {
		files = append(files, slices.DeleteFunc(r.list(folder), func(file string) bool { return stem(path.Base(file)) != name || !r.isFile(file) })...)
	}
	return files
}

func (r *cmsReader) readLimits() {
	s, limits := r.task, &r.problem.Limits
	limits.Time = s.duration(s.firstKey("time_limit", "timeout"), 0)
	limits.MemoryMiB, limits.OutputMiB = s.size(s.firstKey("memory_limit", "memlimit"), mebibytes, 0), 64
	if limits.Time == 0 || limits.MemoryMiB == 0 {
		r.refuse(cmsFile, "it needs a time_limit and a memory_limit")
	}
	r.problem.InputFile, r.problem.OutputFile = r.fileName("infile", "input.txt"), r.fileName("outfile", "output.txt")
}

// fileName follows CMS: a task uses a file unless the key is there and empty.
func (r *cmsReader) fileName(key, usual string) string {
	if _, stated := r.task.spellings[key]; !stated {
		return usual
	}
	name := r.task.text(key)
	if name != "" && !fileio.IsPlainName(name) {
		r.task.refuse(key, "%.40q is no plain name of a file", name)
	}
	return name
}

func (r *cmsReader) readChecker() {
	found := slices.Concat(r.named("checker", "check"), r.named("correttore", "cor"))
	if len(found) == 0 {
		return
	}
	source := first(found, func(file string) bool { return languageByExtension[extension(file)] != "" })
	if source == "" {
		if opening, _, _ := strings.Cut(r.sourceHead(found[0], 256), "\n"); !strings.HasPrefix(opening, "#!") || !strings.Contains(opening, "python") {
			r.refuse(found[0], "only a checker's source can be used: put it beside this file, as in checker.cpp")
			return
		}
		source = r.copyFile(stem(found[0])+".py", found[0])
	}
	program := r.checkerIn("cms", source)
	for _, header := range r.list(path.Dir(source)) {
		if isHeader(header) && r.isFile(header) && !slices.Contains(program.Headers, header) {
			program.Headers = append(program.Headers, header)
		}
	}
	r.problem.Checker = &problems.Checker{Programs: []problems.Program{program}}
}

// readGraders allows only the languages that have a grader, since CMS compiles nothing without one.
func (r *cmsReader) readGraders() {
	graders := r.named("grader", "sol")
	for _, grader := range graders {
		language := languageByExtension[extension(grader)]
		if language == "" {
			r.warn(grader, "it is left out, since Umpire lacks its language")
			continue
		}
		folder := r.include(language)
		for _, file := range r.list("sol") {
			if file == grader || isCOrCPP(grader) && isHeader(file) || language == "pascal" && strings.HasSuffix(file, "lib.pas") {
				r.copyFile(folder+"/"+path.Base(file), file)
			}
		}
	}
	r.problem.Languages = slices.Sorted(maps.Keys(r.problem.Include))
	if len(graders) > 0 && len(r.problem.Languages) == 0 {
		r.refuse(graders[0], "no grader is in a language that Umpire has")
	}
}

// readSolutions takes the ones that CMS makes the answers with. It says nothing about the others.
func (r *cmsReader) readSolutions() {
	var others []string
	for _, file := range r.list("sol") {
		name, language := stem(path.Base(file)), languageByExtension[extension(file)]
		switch {
		case !r.isFile(file) || name == "grader" || isHeader(file) || strings.HasSuffix(file, "lib.pas") || extension(file) == "":
		case name != "solution" && name != "soluzione" || language == "" || r.problem.Include != nil && r.problem.Include[language] == "":
			others = append(others, file)
		default:
			r.problem.Solutions = append(r.problem.Solutions, problems.Solution{Program: r.program(file), Expected: problems.Accepted})
		}
	}
	if len(others) > 0 {
		r.warnWith(firstFew(others), message.New("import.cms.solutions", "left out: only solution and soluzione are known to be right, in a language that the task takes here"))
	}
}

// listGenerators names the generator and the validator, which are lost.
func (r *cmsReader) listGenerators() {
	programs := slices.DeleteFunc(r.list("gen"), func(file string) bool { return languageByExtension[extension(file)] == "" })
	if len(programs) > 0 {
		r.warnWith(firstFew(programs), message.New("import.cms.generators", "left out: the tests are taken as they were built, without their generator and validator"))
	}
}

func (r *cmsReader) readStatements() {
	p := r.problem
	p.Statements, p.Attachments = map[string]problems.Document{}, r.filesIn("att")
	folder := cmp.Or(r.firstFolder("statement", "testo"), "statement")
	main := r.firstFile(folder + "/" + folder + ".pdf")
	for _, file := range r.list(folder) {
		if language := cmsStatementLanguages[stem(path.Base(file))]; extension(file) != ".pdf" || file == main || !r.isFile(file) {
			continue
		} else if language != "" {
			p.Statements[language] = problems.Document{PDF: file}
		} else {
			r.warn(file, "it is named after no language that Umpire knows, and is left out")
		}
	}
	if main != "" && len(p.Statements) == 0 {
		p.Statements[languageTag(cmp.Or(r.task.text("primary_language"), "it"))] = problems.Document{PDF: main}
	}
	r.setOnlyTitle(r.task.text(r.task.firstKey("title", "nome", "name", "nome_breve")))
}
