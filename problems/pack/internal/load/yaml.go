package load

import (
	"fmt"
	"maps"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems/text"
)

// document is YAML as maps, lists, strings and nil. Scalars stay as they were written, so that an argument 1.50 or 007
// reaches a checker unchanged.
type document struct {
	value   any
	anchors map[string]any
	err     error
}

func (d *document) UnmarshalYAML(node ast.Node) error {
	d.anchors = map[string]any{}
	d.value = d.convert(node)
	return d.err
}

func (d *document) convert(node ast.Node) any {
	switch node := node.(type) {
	case nil, *ast.NullNode, *ast.CommentGroupNode:
		return nil
	case *ast.MappingNode:
		return d.convertPairs(node.Values...)
	case *ast.MappingValueNode:
		return d.convertPairs(node)
	case *ast.SequenceNode:
		items := make([]any, len(node.Values))
		for i, item := range node.Values {
			items[i] = d.convert(item)
		}
		return items
	case *ast.AnchorNode:
		value := d.convert(node.Value)
		d.anchors[node.Name.String()] = value
		return value
	case *ast.AliasNode:
		value, known := d.anchors[node.Value.String()]
		if !known {
			d.err = fmt.Errorf("%s names no anchor; put it in quotes if it is text", node)
		}
		return value
	case *ast.TagNode:
		return d.convert(node.Value)
	case *ast.MappingKeyNode:
		return d.convert(node.Value)
	case *ast.LiteralNode:
		return node.Value.Value
	case *ast.StringNode:
		return node.Value
	}
	return node.GetToken().Value
}

func (d *document) convertPairs(pairs ...*ast.MappingValueNode) map[string]any {
	merged, own := map[string]any{}, map[string]any{}
	for _, pair := range pairs {
		value := d.convert(pair.Value)
		if !pair.Key.IsMergeKey() {
			own[strings.TrimSpace(fmt.Sprint(d.convert(pair.Key)))] = value
			continue
		}
		for _, source := range asList(value) {
			inherited, _ := source.(map[string]any)
			earlier := merged
			merged = map[string]any{}
			maps.Copy(merged, inherited)
			maps.Copy(merged, earlier)
		}
	}
	maps.Copy(merged, own)
	return merged
}

func asList(value any) []any {
	if items, ok := value.([]any); ok || value == nil {
		return items
	}
	return []any{value}
}

// readYAML returns an empty section for a file that is missing.
func (l *loader) readYAML(name string) *section {
	var parsed document
	if l.isFile(name) {
		file, err := l.problem.Encoding.Open(fileio.In(l.files, name))
		if err == nil {
			defer file.Close()
			err = text.ReadYAML(file, &parsed)
		}
		if err != nil {
			l.refuse(name, "%v", err)
		}
	}
	return l.newSection(name, "", parsed.value)
}
