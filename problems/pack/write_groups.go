package pack

import (
	"cmp"
	"path"
	"slices"

	"github.com/goccy/go-yaml"

	"github.com/umpire-judge/umpire/problems"
)

// groupKeys returns a folder's group as the default grader takes it, and its settings. None is left to inheritance.
func (e *exporter) groupKeys(node *dataNode, parent problems.Group) (problems.Group, yaml.MapSlice) {
	if len(e.problem.Groups) == 0 {
		return parent, nil
	}
	group := e.legacyGroup(node, parent)
	if points := e.sharedPoints(node); points != nil {
		group.TestScore = *points
	}
	onReject, flags := "break", "first_error"
	if group.Continue {
		onReject = "continue"
	}
	switch group.Accept {
	case problems.Always:
		flags = "always_accept"
	case problems.IfAny:
		flags += " accept_if_any_accepted"
	}
	if sample, _ := e.group("sample"); node.name == "" && sample.Ignored {
		flags += " ignore_sample"
	}
	keys := yaml.MapSlice{
		{Key: "on_reject", Value: onReject},
		{Key: "grader_flags", Value: flags + " " + string(cmp.Or(group.Aggregate, problems.Sum))},
	}
	if !e.problem.Scoring {
		return group, keys
	}
	keys = append(keys, yaml.MapItem{Key: "accept_score", Value: group.TestScore}, yaml.MapItem{Key: "reject_score", Value: group.RejectScore})
	// A folder that states no range has its parent's, which is too narrow only below a minimum or an average.
	if group.MaxScore != nil || parent.Aggregate == problems.Minimum || parent.Aggregate == problems.Average {
		keys = append(keys, e.scoreRange(group.MaxScore))
	}
	return group, keys
}

// scoreRange is finite and starts at 0 wherever that is true, since DOMjudge refuses a package with any other.
func (e *exporter) scoreRange(best *float64) yaml.MapItem {
	low, high := "0", "+inf"
	if slices.ContainsFunc(e.problem.Groups, func(group problems.Group) bool { return min(group.TestScore, group.RejectScore) < 0 }) {
		low = "-inf"
	}
	if best != nil {
		high = exportedNumber(*best)
	}
	return yaml.MapItem{Key: "range", Value: low + " " + high}
}

// pointsOf returns the points of a folder's child, if it is a test whose own points count.
func (e *exporter) pointsOf(folder, child *dataNode) *float64 {
	if child.test == nil || child.test.Points == nil || !e.problem.Scoring || len(e.problem.Groups) == 0 {
		return nil
	}
	for name := folder.name; name != "."; name = path.Dir(name) {
		if group, stated := e.group(name); stated && group.Aggregate == problems.PassFail {
			return nil
		} else if stated {
			break
		}
	}
	return child.test.Points
}

// sharedPoints returns the points that each child of a folder has, if they agree.
func (e *exporter) sharedPoints(folder *dataNode) (shared *float64) {
	for _, child := range folder.children {
		points := e.pointsOf(folder, child)
		if points == nil || shared != nil && *points != *shared {
			return nil
		}
		shared = points
	}
	return shared
}

func (e *exporter) group(name string) (problems.Group, bool) {
	at := slices.IndexFunc(e.problem.Groups, func(group problems.Group) bool { return group.Name == name })
	if at < 0 {
		return problems.Group{}, false
	}
	return e.problem.Groups[at], true
}

func (e *exporter) legacyGroup(node *dataNode, parent problems.Group) problems.Group {
	group, stated := e.group(node.name)
	if !stated {
		if parent.Aggregate == problems.Average {
			e.differ("an average that reaches into the folder %s", node.name)
		}
		// In a package every folder is a group. One that repeats its parent's rule changes no result.
		parent.MaxScore = nil
		return parent
	}
	if len(group.Requires) > 0 {
		e.differ("that the group %s requires another", group.Name)
	}
	if group.RoundsDown {
		e.differ("that a part of a test's points is rounded down")
	}
	if group.Ignored && group.Name != "sample" {
		e.differ("that the group %s is ignored", group.Name)
	}
	if group.Aggregate == problems.PassFail {
		return e.allOrNothing(group)
	}
	return group
}

// allOrNothing gives each test the group's points, and takes the least.
func (e *exporter) allOrNothing(group problems.Group) problems.Group {
	if e.problem.Scoring && slices.ContainsFunc(e.problem.Groups, func(other problems.Group) bool { return group.Contains(other.Name) }) {
		e.differ("groups inside the all-or-nothing group %q", group.Name)
	}
	group.Aggregate, group.TestScore, group.RejectScore = problems.Minimum, 0, 0
	if group.MaxScore != nil {
		group.TestScore = *group.MaxScore
	}
	return group
}
