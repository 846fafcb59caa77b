package load

import (
	"cmp"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/spacing"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack/internal/tree"
)

// editor carries the edits of the standard part over to the problem in the extras. It reads that part as any package,
// and applies the difference between what it means now and what it meant when it was written.
type editor struct {
	*loader
	extras *Extras
	edited []string
	// own holds the problem's files, and standard those of the standard part.
	own, standard map[string]tree.File
}

func (e *editor) apply() *problems.Problem {
	e.files.Remove(ExtrasFolder)
	if e.readStandard(); e.err != nil {
		return nil
	}
	if e.extras.Standard == nil {
		e.refuseEdit(firstFew(e.edited), "the package was not complete when it was exported")
		return nil
	}
	// The package bent the format in the same ways when it was exported, so only what concerns the edits is news.
	e.warnings = slices.DeleteFunc(e.warnings, func(warning message.Message) bool {
		file, _, _ := strings.Cut(warning.Text, ": ")
		return !slices.ContainsFunc(e.edited, func(name string) bool { return strings.HasPrefix(name+"/", file+"/") })
	})
	e.warn(firstFew(e.edited), "edited since the export, and read as edited")
	e.standard = e.files.Files()
	e.applyToFiles()

	before, now, own := e.extras.Standard, e.problem, e.extras.Problem
	now.ID, now.Encoding = before.ID, before.Encoding
	for _, problem := range []*problems.Problem{before, now} {
		e.restoreNames(problem)
	}
	groups := e.editedGroups(before, now)
	problem, err := mergeEdits(before, now, own, e.ownPath)
	if err != nil {
		e.refuseEdit(firstFew(e.edited), err.Error())
		return nil
	}
	problem.Groups = groups
	keepSpacing(problem, own)
	e.takeImages(problem.Statements, own.Statements, now.Statements)
	e.takeImages(problem.Editorials, own.Editorials, now.Editorials)
	if hasOwnLimits(own) && (before.Limits.Time != now.Limits.Time || before.Limits.MemoryMiB != now.Limits.MemoryMiB) {
		e.warn(ExtrasFile, "the edited limits do not apply to the subtasks and tests that have their own")
	}
	return problem
}

// takeImages gives an edited text its images by their addresses in the standard part, which the export may have changed.
func (e *editor) takeImages(edited, own, standard map[string]problems.Document) {
	for language, document := range edited {
		if document.Markdown != own[language].Markdown {
			document.Images = maps.Clone(standard[language].Images)
			for address, file := range document.Images {
				document.Images[address] = e.ownPath(file)
			}
			edited[language] = document
		}
	}
}

// keepSpacing gives the rule for spacing, which the standard part cannot state, to the tests that an edit added or gave other flags.
func keepSpacing(edited, own *problems.Problem) {
	rules, last := map[string]string{}, ""
	for _, test := range own.Tests {
		last, _ = spacing.Split(test.CheckerArgs)
		rules[test.Name] = last
	}
	for i, test := range edited.Tests {
		rule, known := rules[test.Name]
		if !known {
			rule = last
		}
		if rule != "" && edited.Checker == nil && !slices.ContainsFunc(test.CheckerArgs, spacing.IsRule) {
			edited.Tests[i].CheckerArgs = append(slices.Clip(test.CheckerArgs), rule)
		}
	}
}

func (e *editor) refuseEdit(file, cause string) {
	e.refuse(file, "this edit cannot be combined with Umpire's extras, because %s. %s", cause, standardAlone)
}

// ownPath gives the problem's own path for one of the standard part. Any other text stays as it is.
func (e *editor) ownPath(name string) string {
	written, known := e.extras.Written[name]
	if _, renamed := e.extras.Renamed[name]; !known && !renamed && !e.isFile(name) && !e.isFolder(name) {
		return name
	}
	return cmp.Or(written.From, e.renamed(name))
}

func (e *editor) renamed(name string) string {
	for folder := name; folder != path.Dir(folder); folder = path.Dir(folder) {
		if own, found := e.extras.Renamed[folder]; found {
			return own + name[len(folder):]
		}
	}
	return name
}

func (e *editor) restoreNames(problem *problems.Problem) {
	restore := func(name *string) { *name = strings.TrimPrefix(e.renamed("data/"+*name), "data/") }
	for i := range problem.Tests {
		restore(&problem.Tests[i].Name)
	}
	for i := range problem.Groups {
		restore(&problem.Groups[i].Name)
	}
}

func (e *editor) applyToFiles() {
	copies := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(e.extras.Written)) {
		if from := e.extras.Written[name].From; from != "" && e.isFile(name) {
			copies[from] = append(copies[from], name)
		}
	}
	done := map[string]bool{}
	var added []string
	for _, name := range e.edited {
		switch written, known := e.extras.Written[name]; {
		case !known:
			added = append(added, name)
		case written.From == "":
			e.checkGenerated(name)
		case !done[written.From]:
			done[written.From] = true
			e.takeCopies(written.From, copies[written.From])
		}
	}
	for _, name := range added {
		e.addFile(name)
	}
}

// takeCopies gives one of the problem's files the content that its copies have now.
func (e *editor) takeCopies(own string, copies []string) {
	if len(copies) == 0 {
		delete(e.own, own)
		return
	}
	digests := make([]string, len(copies))
	for i, name := range copies {
		if digests[i] = e.digestOf(name, e.standard[name]); digests[i] != digests[0] {
			e.refuseEdit(copies[0]+", "+name, "these are copies of one file, and must be edited alike")
		}
	}
	if digests[0] != e.extras.Written[copies[0]].Digest {
		file := e.standard[copies[0]]
		file.Executable = e.own[own].Executable
		e.own[own] = file
	}
}

func (e *editor) addFile(name string) {
	file, kept := e.standard[name]
	if !kept {
		return // The format says to ignore it.
	}
	own := e.renamed(name)
	for taken := own; taken != path.Dir(taken); taken = path.Dir(taken) {
		if _, found := e.own[taken]; found {
			e.refuseEdit(name, "its place is taken by "+taken)
		}
	}
	e.own[own] = file
}

// checkGenerated refuses an edit of a file that the export made up, unless reading the standard part shows the edit.
func (e *editor) checkGenerated(name string) {
	switch markdown := stem(name) + ".md"; {
	case extension(name) == ".tex":
		if e.isFile(name) && e.isFile(markdown) && !slices.Contains(e.edited, markdown) {
			e.refuseEdit(name, "Umpire shows "+markdown+", which is unchanged")
		}
	case name != timeLimitFile && !hasExtension(name, ".yaml", ".md", ".desc") && e.isFolder(path.Dir(name)):
		e.refuseEdit(name, "only other tools use this file")
	}
}

// editedGroups takes the standard part's groups all or not at all, because they give the same scores by other settings.
func (e *editor) editedGroups(before, now *problems.Problem) []problems.Group {
	own := e.extras.Problem
	if before.Scoring == now.Scoring && reflect.DeepEqual(before.Groups, now.Groups) {
		return own.Groups
	}
	if slices.ContainsFunc(own.Tests, func(test problems.Test) bool { return test.Points != nil }) {
		e.refuseEdit(firstFew(e.edited), "it changes the scoring of a problem whose tests have points of their own")
	}
	groups, was, is := slices.Clone(now.Groups), groupIndexes(before.Groups), groupIndexes(now.Groups)
	holdsTests := map[string]bool{"": true}
	for _, test := range now.Tests {
		for folder := path.Dir(test.Name); folder != path.Dir(folder); folder = path.Dir(folder) {
			holdsTests[folder] = true
		}
	}
	for _, group := range own.Groups {
		var stated problems.Group
		if at, found := was[group.Name]; found {
			stated = before.Groups[at]
		}
		// These are the settings that the standard part had no way to state.
		requires, ignored := len(group.Requires) > len(stated.Requires), group.Ignored && !stated.Ignored
		at, found := is[group.Name]
		if !found {
			if (requires || ignored || group.Limits != problems.OwnLimits{}) && holdsTests[group.Name] {
				e.refuseEdit(firstFew(e.edited), "it would drop the settings of the group "+group.Name)
			}
			continue
		}
		groups[at].Limits, groups[at].RoundsDown, groups[at].Ignored = group.Limits, group.RoundsDown, groups[at].Ignored || ignored
		if requires && len(groups[at].Requires) == 0 {
			groups[at].Requires, groups[at].RequiresFullPoints = group.Requires, group.RequiresFullPoints
		}
	}
	return groups
}

func groupIndexes(groups []problems.Group) map[string]int {
	indexes := map[string]int{}
	for i, group := range groups {
		indexes[group.Name] = i
	}
	return indexes
}

func hasOwnLimits(problem *problems.Problem) bool {
	return slices.ContainsFunc(problem.Groups, func(group problems.Group) bool { return group.Limits != problems.OwnLimits{} }) ||
		slices.ContainsFunc(problem.Tests, func(test problems.Test) bool { return test.Limits != problems.OwnLimits{} })
}
