package load

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/spacing"
	"github.com/umpire-judge/umpire/problems"
)

var (
	// hydroConventions is keyed by checker_type.
	hydroConventions = map[string]string{
		"testlib": convention.Testlib, "kattis": convention.Package, "hustoj": "hustoj", "lemon": "lemon", "qduoj": "qingdao", "syzoj": "syzoj",
	}
	// hydroComparisons stand in for the checkers of testlib that Hydro finds by name.
	hydroComparisons = map[string]string{
		"wcmp": "case_sensitive", "lcmp": "case_sensitive " + spacing.CMS, "ncmp": "case_sensitive", "icmp": "case_sensitive", "hcmp": "case_sensitive",
		"yesno": "", "nyesno": "",
		"rcmp4": "float_tolerance 1e-4", "rcmp6": "float_tolerance 1e-6", "rcmp9": "float_tolerance 1e-9", "dcmp": "float_tolerance 1e-6",
		"acmp": "float_absolute_tolerance 1.5e-6", "rcmp": "float_absolute_tolerance 1.5e-6", "rncmp": "float_absolute_tolerance 1.5e-5",
	}
	// hydroOnly is what Hydro offers a checker beyond its convention: the source, variables, and verdicts within messages.
	hydroOnly   = regexp.MustCompile(`"(?:/w/)?user_code"|\bHYDRO_[A-Z_]+|"\s*(?:status|score)\((?:\d+|%d)\)`)
	writesScore = regexp.MustCompile(`\bscore(_multiplier)?\.txt|\baccept_with_score\b`)
)

// namedProgram reads a setting that is a file's name, or a map of "file" and "lang".
func (r *hydroReader) namedProgram(key string) (name, language string) {
	if _, detailed := r.settings.get(key).(map[string]any); !detailed {
		return r.settings.text(key), ""
	}
	details := r.settings.child(key)
	if id := details.word("lang"); id != "" && id != "auto" {
		if language = hydroLanguage(id); language == "" {
			details.refuse("lang", "is %.40q, which Umpire lacks", id)
		}
	}
	return details.text("file"), language
}

func (r *hydroReader) readProgram(key, conventionID string) problems.Program {
	name, language := r.namedProgram(key)
	if name == "" {
		r.settings.refuse(key, "is missing")
	}
	file := r.dataFile(r.settings, key, name)
	if r.err != nil {
		return problems.Program{}
	}
	if r.isBinary(file) {
		r.settings.refuse(key, "names a binary file, but only a source can be used")
	}
	code := r.code(file)
	// Hydro compiles with its own testlib.h, so a copy that was patched for another judge does no harm there.
	if header := r.nearestTestlib(file); conventionID == convention.Testlib && header != "" && r.followsPackageConvention(file, "", r.code(header)) {
		r.files.Remove(header)
		r.warnWith(header, message.New("import.hydro.patched", "it is patched for the package format, so it is left out, as in Hydro"))
	}
	if conventionID == convention.Testlib && key != "validator" && givesPoints.MatchString(code) {
		conventionID = "testlib-hydro"
	}
	program := r.checkerIn(conventionID, file)
	program.Language = cmp.Or(program.Language, language)
	if used := hydroOnly.FindString(code); used != "" {
		r.refuseWith(file, message.New("import.hydro.only", "it uses %s, which only Hydro offers", strings.Trim(used, `"`)))
	}
	if conventionID == convention.Package && writesScore.MatchString(code) {
		r.refuse(file, "it writes a score, which Hydro gives only to a rejected output, and Umpire only to an accepted one")
	}
	for _, extra := range r.settings.list("judge_extra_files") {
		switch found := r.dataFile(r.settings, "judge_extra_files", extra); {
		case slices.ContainsFunc(program.Headers, func(header string) bool { return path.Base(header) == path.Base(found) }):
		case isHeader(found):
			program.Headers = append(program.Headers, found)
		case strings.Contains(code, path.Base(found)):
			r.settings.refuse("judge_extra_files", "gives %s the file %.80q, but only headers can be put beside it here", name, extra)
		default:
			r.settings.warn("judge_extra_files", "lists %.80q, which %s does not name, so it is left out", extra, name)
		}
	}
	return program
}

func (r *hydroReader) readChecker() {
	s := r.settings
	kind := cmp.Or(s.word("checker_type"), "default")
	name, _ := r.namedProgram("checker")
	flags, standard := hydroComparisons[name]
	switch {
	case s.word("type") == "interactive":
		r.problem.Checker = &problems.Checker{Programs: []problems.Program{r.readProgram("interactor", convention.Testlib)}, Interactive: true}
	case kind == "default" || kind == "strict":
		if name != "" {
			s.warnWith("checker", message.New("import.hydro.unused_checker", "is not used, because checker_type is %s", kind))
		}
		if r.flags = []string{"case_sensitive", spacing.Hydro}; kind == "strict" {
			r.flags[1] = spacing.HydroStrict
		}
	case hydroConventions[kind] == "":
		s.refuse("checker_type", "%.40q is not supported", kind)
	case standard:
		r.flags = strings.Fields(flags)
	default:
		r.problem.Checker = &problems.Checker{Programs: []problems.Program{r.readProgram("checker", hydroConventions[kind])}}
	}
	if s.number("multi_pass", 0) > 1 {
		if kind != "kattis" || r.problem.Checker == nil || r.problem.IsInteractive() {
			s.refuse("multi_pass", "is supported only with a checker of the type kattis")
			return
		}
		r.problem.Checker.Passes = s.size("multi_pass", passes, 2)
	}
	if validator, _ := r.namedProgram("validator"); validator != "" {
		r.problem.Validators = []problems.Program{r.readProgram("validator", convention.Testlib)}
	}
}

// givesShares reports whether the checker or the interactor can give a test a part of its points.
func (r *hydroReader) givesShares() bool {
	checker := r.problem.Checker
	return checker != nil && slices.Contains([]string{"testlib-hydro", "lemon", "syzoj"}, convention.IDOf(checker.Programs[0]))
}

// readExtraFiles takes the files that are put beside a submission. Hydro compiles none of them, but Umpire would.
func (r *hydroReader) readExtraFiles() {
	const key = "user_extra_files"
	for _, name := range slices.Compact(slices.Sorted(slices.Values(r.settings.list(key)))) {
		if file := r.dataFile(r.settings, key, name); isHeader(file) {
			r.copyFile(r.include("c")+"/"+path.Base(file), file)
			r.copyFile(r.include("cpp")+"/"+path.Base(file), file)
		} else {
			r.settings.refuseWith(key, message.New("import.hydro.extra_file", "lists %.80q, but only headers of C and C++ are supported", name))
		}
	}
}
