package load

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

// maxPolygonFiles bounds each list of programs and of resources, since every program is searched for every resource.
const maxPolygonFiles = 500

var (
	givesPoints = regexp.MustCompile(`\bquitp\s*\(|\b_pc\s*\(|\b_points\b`)
	asksGroup   = regexp.MustCompile(`\bchecker\s*\.\s*group\s*\(`)
	// polygonStandards has the C++ compilers whose programs may not compile as Umpire's usual C++20.
	polygonStandards = map[string]*regexp.Regexp{
		"cpp14": regexp.MustCompile(`^cpp\.(g\+\+(0x|11|14)?|ms)$`),
		"cpp17": regexp.MustCompile(`^cpp\..*(\+\+17|ms2017)`),
		"cpp23": regexp.MustCompile(`^cpp\..*\+\+23`),
	}
)

// program gives a source the resources that it names, and those that Polygon builds into every program of its role.
func (p *polygon) program(source polygonFile, role string) problems.Program {
	program := problems.Program{Path: source.Path}
	if !p.isFile(source.Path) {
		p.refuse(cmp.Or(source.Path, polygonConfig), "the source of the %s is missing", role)
		return program
	}
	if source.Type == "python.2" || source.Type == "python.pypy2" {
		program.Language = "python2"
	}
	for id, types := range polygonStandards {
		if types.MatchString(source.Type) {
			program.Language = id
		}
	}
	for unread := []string{source.Path}; len(unread) > 0; unread = unread[1:] {
		code := p.sourceHead(unread[0], maxTextBytes)
		for _, resource := range p.xml.Resources {
			file := resource.Path
			builtIn := role != "solution" && resource.serves(role) && resource.family() == familyOf(source.Type)
			if file == source.Path || slices.Contains(program.Headers, file) || !p.isFile(file) || !builtIn && !namesResource(code, source.Path, file) {
				continue
			}
			if program.Headers = append(program.Headers, file); path.Base(file) != testlibHeader {
				unread = append(unread, file)
			}
			if extension(file) == extension(source.Path) {
				program.Entry = path.Base(source.Path)
			}
			if isDataResource(file) && role != "generator" && role != "solution" {
				p.refuse(source.Path, "it reads the resource %s, but only a generator can read one here", file)
			}
		}
	}
	return program
}

func isDataResource(file string) bool {
	return hasExtension(file, ".txt", ".dat", ".csv", ".json", ".in")
}

// namesResource reports whether code includes, imports or opens a resource.
func namesResource(code, source, resource string) bool {
	name := path.Base(resource)
	switch {
	case hasExtension(resource, ".py", ".pas"):
		imported := func(line string) bool {
			words := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return strings.ContainsRune(" \t\r,;.", r) })
			return len(words) > 1 && slices.Contains([]string{"import", "from", "uses"}, words[0]) && slices.Contains(words, strings.ToLower(stem(name)))
		}
		return extension(resource) == extension(source) && slices.ContainsFunc(strings.Split(code, "\n"), imported)
	case isCOrCPP(resource): // It would be compiled a second time.
		return false
	}
	return strings.Contains(code, name+`"`) || strings.Contains(code, name+">") || strings.Contains(code, name+"'")
}

// testlibProgram is a checker, an interactor or a validator. In any language, it follows testlib's convention.
func (p *polygon) testlibProgram(asset polygonAsset, role string) problems.Program {
	if !p.isFile(asset.Source.Path) && p.isFile(asset.Copy.Path) {
		asset.Source.Path = asset.Copy.Path
	}
	program := p.program(asset.Source, role)
	if p.err == nil && !p.applyTestlib(&program) {
		program.Testlib = true
	}
	return program
}

func (p *polygon) readGenerators() {
	if max(len(p.xml.Resources), len(p.xml.Executables), len(p.xml.Assets.Solutions), len(p.xml.Assets.Validators)+len(p.xml.Assets.Validator)) > maxPolygonFiles {
		p.refuse(polygonConfig, "there are more than %d resources, or programs of one kind", maxPolygonFiles)
		return
	}
	called := map[string]bool{}
	for _, test := range p.testset.Tests {
		if words := commandWords(test.Command); len(words) > 0 {
			called[words[0]], called[stem(words[0])] = true, true
		}
	}
	for _, source := range p.xml.Executables {
		if !p.isFile(source.Path) || !called[stem(path.Base(source.Path))] && !strings.Contains(p.code(source.Path), "registerGen") {
			continue
		}
		generator := p.program(source, "generator")
		if !slices.ContainsFunc(generator.Headers, func(file string) bool { return path.Base(file) == testlibHeader }) {
			p.applyTestlib(&generator)
		}
		generator.Testlib = false
		p.problem.Generators = append(p.problem.Generators, generator)
	}
}

// readChecker lets the checker follow the interactor, and read what that one wrote.
func (p *polygon) readChecker() {
	assets := p.xml.Assets
	checker := &problems.Checker{Interactive: assets.Interactor != nil}
	if checker.Interactive {
		checker.Programs = append(checker.Programs, p.testlibProgram(*assets.Interactor, "interactor"))
	}
	if assets.Checker != nil {
		checker.Programs = append(checker.Programs, p.testlibProgram(*assets.Checker, "checker"))
		if len(assets.Checker.Testset.Tests) > 0 {
			p.warnWith(polygonConfig, message.New("import.polygon.checker_tests", "the checker's own tests are left out"))
		}
	}
	switch {
	case p.err != nil:
		return
	case len(checker.Programs) == 0:
		p.refuse(polygonConfig, "it names no checker")
	case assets.Checker == nil:
		p.checkLoneInteractor(checker.Programs[0])
	}
	for i, program := range checker.Programs {
		code := p.code(program.Path)
		if p.xml.Judging.Percent && program.Testlib {
			checker.Programs[i] = convention.Convention{ID: "testlib-percent"}.Apply(program)
		} else if givesPoints.MatchString(code) {
			p.refuseWith(program.Path, message.New("import.polygon.points", "it gives points of its own, but Umpire takes only a share of a test's points: "+
				"make it give a percentage, and have Polygon treat points from the checker as percent"))
		}
		if asksGroup.MatchString(code) {
			for i, test := range p.problem.Tests {
				p.problem.Tests[i].CheckerArgs = test.ValidatorArgs[""]
			}
		}
	}
	p.problem.Checker = checker
}

func (p *polygon) readValidators() {
	for _, asset := range slices.Concat(p.xml.Assets.Validators, p.xml.Assets.Validator) {
		if !p.isFile(asset.Source.Path) {
			p.warn(cmp.Or(asset.Source.Path, polygonConfig), "the validator's source is missing, so it is left out")
			continue
		}
		p.problem.Validators = append(p.problem.Validators, p.testlibProgram(asset, "validator"))
		for i, test := range asset.Testset.Tests {
			if input := p.fileOf(asset.Testset.InputPattern, i+1); test.Verdict == "invalid" && p.isFile(input) {
				name := "invalid_input/" + strconv.Itoa(len(p.problem.ValidationTests)+1)
				invalid := problems.Test{Name: name, Input: p.copyTo("data/"+name+".in", input), ValidatorArgs: groupOption(test)}
				p.problem.ValidationTests = append(p.problem.ValidationTests, problems.ValidationTest{Test: invalid})
			} else {
				p.warnWith(polygonConfig, message.New("import.polygon.validator_tests", "of the validator's own tests, only the invalid inputs are kept"))
			}
		}
	}
	if len(p.problem.Validators) == 0 {
		p.warn(polygonConfig, "there is no validator to run, so the inputs are not checked")
	}
}
