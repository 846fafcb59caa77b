package load

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

const (
	polygonConfig = "problem.xml"
	// polygonOutputMiB stands in for the limit on output, which Polygon does not state.
	polygonOutputMiB = 64
)

var polygonRoot = regexp.MustCompile(`<problem\b`)

// polygon reads a package of Polygon, of any of its kinds: standard, or full for Linux or for Windows.
type polygon struct {
	*loader
	xml     polygonXML
	testset polygonTestset
	// scopes holds, for each of Polygon's groups, the names of the group or the tests that it has become.
	scopes map[string][]string
	// originals holds the tests' files, which are copied to data/.
	originals    []string
	samplesShown bool
}

func (l *loader) isPolygon() bool {
	return l.isFile(polygonConfig) && (l.isFile("tests/01") || polygonRoot.MatchString(l.sourceHead(polygonConfig, 64<<10)))
}

// refuseInnerPolygon keeps a contest, or a package beside other files, from being read as plain pairs.
func (l *loader) refuseInnerPolygon(files []string) {
	for _, file := range files {
		if path.Base(file) == polygonConfig && polygonRoot.MatchString(l.sourceHead(file, 64<<10)) {
			l.refuse(file, "this Polygon package lies among other files: name its own folder, or import them all as an archive")
			return
		}
	}
}

func polygonSteps(l *loader) []func() {
	p := &polygon{loader: l, scopes: map[string][]string{}}
	return []func(){
		func() { l.readXML(polygonConfig, &p.xml) }, p.chooseTestset, p.readJudging, p.readTags, p.readGenerators, p.readTests,
		l.fitOutputLimit, p.readChecker, p.readValidators, p.readGraders, p.readSolutions, p.readAttachments, p.readStatements, p.dropUnused,
	}
}

func (p *polygon) chooseTestset() {
	testsets := p.xml.Judging.Testsets
	at := slices.IndexFunc(testsets, func(testset polygonTestset) bool { return testset.Name == "tests" })
	if at < 0 && len(testsets) != 1 {
		p.refuse(polygonConfig, `the Polygon package has no testset called "tests"`)
		return
	}
	p.testset = testsets[max(at, 0)]
	for _, other := range testsets {
		if other.Name != p.testset.Name {
			p.warn(polygonConfig, "the testset %.40q is left out: only %q is judged", other.Name, p.testset.Name)
		}
	}
}

func (p *polygon) readJudging() {
	judging, problem := p.xml.Judging, p.problem
	if p.xml.ShortName != "" { // The zip's name changes with each revision.
		problem.ID = idFrom(p.xml.ShortName)
	}
	stated := p.newSection(polygonConfig, "", map[string]any{
		"time_limit":   strings.TrimSpace(p.testset.Milliseconds) + "ms",
		"memory_limit": strconv.FormatFloat(p.testset.MemoryBytes/(1<<20), 'f', -1, 64),
	})
	problem.Limits = problems.Limits{
		Time: stated.duration("time_limit", 0), MemoryMiB: stated.size("memory_limit", mebibytes, 0), OutputMiB: polygonOutputMiB,
	}
	if judging.RunCount > 1 {
		p.refuse(polygonConfig, "run-count is %d, but Umpire does not run a solution more than once in Polygon's way", judging.RunCount)
	}
	for _, asset := range p.xml.Assets.Others {
		if name := asset.XMLName.Local; name == "scorer" || name == "valuer" {
			p.refuse(polygonConfig, "a %s computes the score, which Umpire cannot run: give points to the tests or groups instead", name)
		} else {
			p.warn(polygonConfig, "the asset %.40q is unknown, and left out", name)
		}
	}
	if p.xml.Assets.Interactor == nil { // Otherwise the files are the interactor's.
		problem.InputFile, problem.OutputFile = p.namedFile(judging.InputFile, "stdin"), p.namedFile(judging.OutputFile, "stdout")
	}
	if len(p.xml.Stresses) > 0 {
		p.warnWith(polygonConfig, message.New("import.polygon.stresses", "the stresses are left out"))
	}
}

func (p *polygon) namedFile(name, stream string) string {
	if name == stream {
		return ""
	}
	if name != "" && !fileio.IsPlainName(name) {
		p.refuse(polygonConfig, "%.80q cannot be the name of the file that replaces %s", name, stream)
	}
	return name
}

func (p *polygon) readTags() {
	for _, tag := range p.xml.Tags {
		if value := strings.Join(strings.Fields(tag.Value), " "); value != "" && !slices.Contains(p.problem.Tags, value) {
			p.problem.Tags = append(p.problem.Tags, value)
		}
	}
}

func (p *polygon) readAttachments() {
	for _, file := range p.xml.Attachments {
		if p.attach(file.Path) {
			p.warn(file.Path, "contestants can download this attachment, which Polygon shows only to the problem's authors")
		}
	}
	for _, material := range p.xml.Materials {
		if usualKey(material.Publish) == "with_statement" {
			p.attach(material.Path)
		} else {
			p.warn(cmp.Or(material.Path, polygonConfig), "this material is not published with the statement, and is left out")
		}
	}
}

func (p *polygon) attach(file string) bool {
	name := path.Join("attachments", path.Base(file))
	if !p.isFile(file) || slices.Contains(p.problem.Attachments, name) {
		p.warn(cmp.Or(file, polygonConfig), "this attachment is missing or has another's name, and is left out")
		return false
	}
	p.problem.Attachments = append(p.problem.Attachments, p.copyTo(name, file))
	return true
}

// copyTo gives a file a second name, in place of whatever had that name.
func (p *polygon) copyTo(name, file string) string {
	if name == file {
		return name
	}
	p.files.Remove(name)
	return p.copyFile(name, file)
}

func (p *polygon) write(name, content string) string {
	p.files.Remove(name)
	return p.addFile(name, content)
}

// dropUnused keeps the site from storing Windows programs, scripts and styles, which are most of a package.
func (p *polygon) dropUnused() {
	used := map[string]bool{}
	for _, name := range p.problem.Paths() {
		used[name] = true
	}
	_ = fs.WalkDir(p.files, ".", func(name string, entry fs.DirEntry, err error) error { // Listing a tree never fails.
		switch {
		case err != nil || used[name] && entry.IsDir():
			return fs.SkipDir
		case !used[name] && !entry.IsDir():
			p.files.Remove(name)
		}
		return nil
	})
}
