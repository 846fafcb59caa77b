package pack

import (
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/umpire-judge/umpire/internal/spacing"
	"github.com/umpire-judge/umpire/problems"
)

// dataNode is a test, or else a folder below data/ with its children in judging order.
type dataNode struct {
	name     string
	test     *problems.Test
	children []*dataNode
}

func dataTree(tests []problems.Test) *dataNode {
	folders := map[string]*dataNode{".": {}}
	var attach func(node *dataNode)
	attach = func(node *dataNode) {
		parent := path.Dir(node.name)
		if folders[parent] == nil {
			folders[parent] = &dataNode{name: parent}
			attach(folders[parent])
		}
		folders[parent].children = append(folders[parent].children, node)
	}
	for i := range tests {
		attach(&dataNode{name: tests[i].Name, test: &tests[i]})
	}
	return folders["."]
}

var unportable = regexp.MustCompile(`^[.-]|[^A-Za-z0-9_.-]+`)

// childNames keeps the children's names if the format allows them and they sort into the judging order, with or
// without an extension. Otherwise it numbers them.
func (n *dataNode) childNames() []string {
	names, keep := make([]string, len(n.children)), true
	for i, child := range n.children {
		names[i] = path.Base(child.name)
		ordered := i == 0 || names[i-1] < names[i] && names[i-1]+".in" < names[i]
		keep = keep && ordered && !unportable.MatchString(names[i])
	}
	if keep || n.name == "" {
		return names
	}
	for i, name := range names {
		names[i] = fmt.Sprintf("%0*d-%s", len(strconv.Itoa(len(names))), i+1, unportable.ReplaceAllString(name, "_"))
	}
	return names
}

func (e *exporter) addData() {
	for _, test := range e.problem.Tests {
		if !test.IsSample() && !strings.HasPrefix(test.Name, "secret/") {
			e.fail(fmt.Errorf("the test %s is neither a sample nor secret", test.Name))
			return
		}
	}
	for _, group := range e.problem.Groups {
		if group.Limits != (problems.OwnLimits{}) {
			e.differ("the limits of the group %s, in place of which it has the problem's", group.Name)
		}
	}
	e.addFolder("data", dataTree(e.problem.Tests), problems.Group{Aggregate: problems.Sum}, false)
	for _, dialogue := range e.problem.Dialogues {
		e.addCleaned("data/sample/"+strings.TrimSuffix(path.Base(dialogue), path.Ext(dialogue))+".interaction", dialogue)
	}
}

// addFolder adds a folder below data/. It states its flags again if a folder above it has stated any.
func (e *exporter) addFolder(folder string, node *dataNode, parent problems.Group, inheritsFlags bool) {
	flags := e.flagKeys(node, inheritsFlags)
	group, keys := e.groupKeys(node, parent)
	if keys = append(keys, flags...); len(keys) > 0 {
		e.addYAML(folder+"/testdata.yaml", keys)
	}
	for i, name := range node.childNames() {
		child, stem := node.children[i], folder+"/"+name
		e.rename(stem, "data/"+child.name)
		if child.test == nil {
			e.addFolder(stem, child, group, inheritsFlags || len(flags) > 0)
			continue
		}
		if points := e.pointsOf(node, child); points != nil && *points != group.TestScore {
			// Only a folder can state points.
			e.addYAML(stem+"/testdata.yaml", yaml.MapSlice{
				{Key: "grader_flags", Value: "first_error sum"}, {Key: "accept_score", Value: *points}, e.scoreRange(points),
			})
			stem += "/" + name
			e.rename(stem, "data/"+child.name)
		}
		e.addTest(stem, *child.test)
	}
}

func (e *exporter) addTest(stem string, test problems.Test) {
	if len(test.Args) > 0 || test.Extras != "" {
		e.differ("the arguments or extra files of the test %s", test.Name)
	}
	if test.Limits != (problems.OwnLimits{}) {
		e.differ("the limits of single tests, in place of which it has the problem's")
	}
	for extension, file := range map[string]string{
		".in": test.Input, ".ans": test.Answer, ".in.statement": test.ShownInput, ".ans.statement": test.ShownAnswer,
	} {
		if file != "" {
			e.addCleaned(stem+extension, file)
		}
	}
	if test.Description != "" {
		e.addText(stem+".desc", test.Description+"\n")
	}
}

// addCleaned adds a file as the judge reads it, since other judges take no byte-order mark or CRLF.
func (e *exporter) addCleaned(name, source string) {
	e.add(name, exportedFile{open: func() (io.ReadCloser, error) { return e.problem.OpenText(source) }, from: source})
}

// sharedCheckerFlags returns the flags of all tests, if they agree.
func (e *exporter) sharedCheckerFlags() (flags string, shared bool) {
	for i, test := range e.problem.Tests {
		if i > 0 && e.checkerFlagsOf(test) != flags {
			return "", false
		}
		flags = e.checkerFlagsOf(test)
	}
	return flags, true
}

// checkerFlagsOf leaves out a rule for spacing, since other tools refuse a flag that they do not know.
func (e *exporter) checkerFlagsOf(test problems.Test) string {
	if rule, others := spacing.Split(test.CheckerArgs); rule != "" && e.problem.Checker == nil {
		e.differ("the rule %s for spaces and line ends, in place of which it compares only the words", rule)
		return e.joinFlags(others)
	}
	return e.joinFlags(test.CheckerArgs)
}

func (e *exporter) joinFlags(arguments []string) string {
	joined := strings.Join(arguments, " ")
	if !slices.Equal(strings.Fields(joined), arguments) {
		e.differ("the arguments %q, of which one is empty or holds a space", arguments)
	}
	return joined
}

// flagKeys states the arguments of the tests that lie in the folder itself.
func (e *exporter) flagKeys(node *dataNode, evenIfEmpty bool) (keys yaml.MapSlice) {
	var flags [][2]string
	for _, child := range node.children {
		if child.test != nil {
			flags = append(flags, [2]string{e.validatorFlags(*child.test), e.checkerFlagsOf(*child.test)})
		}
	}
	if flags = slices.Compact(flags); len(flags) == 0 {
		return nil
	}
	if len(flags) > 1 {
		e.differ("tests with different arguments in the one folder %s", node.name)
	}
	if e.sharesFlags {
		flags[0][1] = "" // They stand in problem.yaml.
	}
	for i, key := range []string{"input_validator_flags", "output_validator_flags"} {
		if flags[0][i] != "" || evenIfEmpty {
			keys = append(keys, yaml.MapItem{Key: key, Value: flags[0][i]})
		}
	}
	return keys
}

func (e *exporter) validatorFlags(test problems.Test) (flags string) {
	for i, validator := range e.problem.Validators {
		arguments, own := test.ValidatorArgs[validator.Name()]
		if !own {
			arguments = test.ValidatorArgs[""]
		}
		if i > 0 && e.joinFlags(arguments) != flags {
			e.differ("different arguments for the validators of the test %s", test.Name)
		}
		flags = e.joinFlags(arguments)
	}
	return flags
}
