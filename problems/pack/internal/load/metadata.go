package load

import (
	"path"
	"slices"
	"strings"
)

const (
	iniFile    = "domjudge-problem.ini"
	configKeys = `problem_format_version type name uuid author credits source source_url license rights_owner keywords
		validation validator_flags grading scoring version embargo_until languages allow_file_writing constants limits`
	iniKeys = `name short_name externalid probid color points allow_submit allow_judge special_run special_compare
		special_compare_args combined_run_compare timelimit`
)

// kind is what the package says about its checker.
type kind struct{ custom, interactive, multiPass, checkerScores bool }

func (l *loader) configFile() string {
	return first(append([]string{"problem.yaml"}, l.list(".")...), func(name string) bool {
		return l.isFile(name) && slices.Contains([]string{"problem.yaml", "problem.yml", "problem.yaml.txt"}, strings.ToLower(name))
	})
}

func (l *loader) readMetadata() {
	file := l.configFile()
	if file != "" && file != "problem.yaml" {
		l.warn(file, "it is read as problem.yaml")
	}
	if file == "" {
		if file = "problem.yaml"; l.isPackage() {
			l.warn(file, "it is missing, so the defaults apply")
		}
	}
	l.config = l.readYAML(file)
	l.config.expect(configKeys)
	l.readVersion()
	l.readKind()
	l.readNames()
	l.readKeywords()
	for _, key := range []string{"grading", "scoring"} {
		grading := l.config.child(key)
		grading.expect("objective show_test_data_groups")
		if objective := grading.word("objective"); objective != "" && objective != "max" {
			grading.refuse("objective", "%s is not supported: a higher score is always better", objective)
		}
	}
	for _, language := range l.config.names("languages") {
		l.problem.Languages = append(l.problem.Languages, strings.ToLower(language))
	}
	if slices.Contains(l.problem.Languages, "all") {
		l.problem.Languages = nil
	}
	if len(l.filesIn("static_validator")) > 0 {
		l.refuse("static_validator", "static validators are not supported")
	}
}

func (l *loader) readVersion() {
	const key = "problem_format_version"
	switch version := l.config.word(key); version {
	case "", "legacy", "legacy-icpc":
	case "2025-09", "2025-09-draft", "2023-07-draft", "2023-07", "draft":
		l.modern = true
	default:
		l.config.refuse(key, "%.40q is not supported: use legacy, legacy-icpc, 2023-07-draft or 2025-09", version)
	}
}

// readKind takes the words of both versions from both keys, as DOMjudge does.
func (l *loader) readKind() {
	var passFail bool
	for _, key := range []string{"type", "validation"} {
		for _, word := range l.config.names(key) {
			switch usualKey(word) {
			case "default":
			case "pass_fail":
				passFail = true
			case "scoring":
				l.problem.Scoring = true
			case "custom":
				l.kind.custom = true
			case "score":
				l.kind.checkerScores = true
			case "interactive":
				l.kind.interactive = true
			case "multi_pass", "multipass":
				l.kind.multiPass = true
			default:
				l.config.refuse(key, "%.40q is not supported", word)
			}
		}
	}
	if passFail && l.problem.Scoring {
		l.config.refuse("type", "cannot be both pass-fail and scoring")
	}
}

func (l *loader) readNames() {
	if _, translated := l.config.get("name").(map[string]any); !translated {
		l.setTitle("en", l.config.text("name"))
		l.setTitle("en", l.ini.text("name"))
		return
	}
	names := l.config.child("name")
	for _, tag := range names.keys() {
		l.setTitle(languageTag(tag), names.text(usualKey(tag)))
	}
}

// setTitle keeps the first title that a language is given.
func (l *loader) setTitle(language, title string) {
	if title = strings.Join(strings.Fields(title), " "); title != "" && l.problem.Titles[language] == "" {
		l.problem.Titles[language] = title
	}
}

func (l *loader) readINI() {
	values := map[string]any{}
	if l.isFile(iniFile) {
		for i, line := range strings.Split(l.readText(iniFile), "\n") {
			if line = strings.TrimSpace(line); line == "" || strings.ContainsAny(line[:1], ";#[") {
				continue
			}
			at := strings.IndexAny(line, "=:")
			if at < 0 {
				l.refuse(iniFile, `line %d is not "key = value"`, i+1)
				break
			}
			values[usualKey(strings.TrimSpace(line[:at]))] = iniValue(line[at+1:])
		}
	}
	l.ini = l.newSection(iniFile, "", values)
	l.ini.expect(iniKeys)
}

// iniValue drops quotes and a comment.
func iniValue(written string) string {
	written = strings.TrimSpace(written)
	for _, quote := range []string{`"`, `'`} {
		if end := strings.LastIndex(written, quote); end > 0 && strings.HasPrefix(written, quote) {
			return written[1:end]
		}
	}
	written, _, _ = strings.Cut(written, ";")
	written, _, _ = strings.Cut(written, " # ")
	return strings.TrimSpace(written)
}

// checkSpecialPrograms refuses names of programs that only the DOMjudge server of origin has.
func (l *loader) checkSpecialPrograms() {
	if name := l.ini.text("special_compare"); name != "" && name != "compare" && l.problem.Checker == nil {
		l.ini.refuse("special_compare", "names the program %q, which the package does not hold in output_validators/", name)
	}
	if name := l.ini.text("special_run"); name != "" && name != "run" && !l.problem.IsInteractive() {
		l.ini.refuse("special_run", "names the program %q, which the package does not hold as an interactive validator", name)
	}
}

func (l *loader) readIncludes() {
	for _, folder := range l.list("include") {
		if !l.isFolder(folder) {
			l.warn(folder, "it is in no language's folder, and is left out")
			continue
		}
		if l.problem.Include == nil {
			l.problem.Include = map[string]string{}
		}
		l.problem.Include[strings.ToLower(path.Base(folder))] = folder
	}
}

func (l *loader) readAttachments() { l.problem.Attachments = l.filesIn("attachments") }
