package load

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/umpire-judge/umpire/problems"
)

// mergeEdits returns own with whatever differs between before and now. Those two have other paths, which ownPath
// translates. It works on JSON, so that it needs to know no field.
func mergeEdits(before, now, own *problems.Problem, ownPath func(string) string) (*problems.Problem, error) {
	var values [3]any
	for i, problem := range []*problems.Problem{before, now, own} {
		encoded, err := json.Marshal(problem)
		if err != nil {
			return nil, err
		}
		decoder := json.NewDecoder(bytes.NewReader(encoded))
		decoder.UseNumber()
		if err := decoder.Decode(&values[i]); err != nil {
			return nil, err
		}
	}
	known := map[string]string{} // A path that occurs a million times is then in memory once.
	translate := func(name string) string {
		if _, found := known[name]; !found {
			known[name] = ownPath(name)
		}
		return known[name]
	}
	encoded, err := json.Marshal(merge(mapStrings(values[0], translate), mapStrings(values[1], translate), values[2]))
	if err != nil {
		return nil, err
	}
	merged := &problems.Problem{}
	return merged, json.Unmarshal(encoded, merged)
}

func mapStrings(value any, change func(string) string) any {
	switch value := value.(type) {
	case string:
		return change(value)
	case []any:
		for i, item := range value {
			value[i] = mapStrings(item, change)
		}
	case map[string]any:
		for key, item := range value {
			value[key] = mapStrings(item, change)
		}
	}
	return value
}

// merge goes into objects, and into lists of objects. Of any other value, an edit takes the place.
func merge(before, now, own any) any {
	if reflect.DeepEqual(before, now) {
		return own
	}
	switch own := own.(type) {
	case map[string]any:
		if now, isObject := now.(map[string]any); isObject {
			before, _ := before.(map[string]any)
			return mergeObjects(before, now, own)
		}
	case []any:
		_, was, ok := byIdentity(before)
		order, is, nowOK := byIdentity(now)
		if ownOrder, has, ownOK := byIdentity(own); ok && nowOK && ownOK {
			return inOrder(mergeObjects(was, is, has), slices.Concat(order, ownOrder))
		}
	}
	return now
}

func mergeObjects(before, now, own map[string]any) map[string]any {
	merged := maps.Clone(own)
	for _, side := range []map[string]any{before, now} {
		for key := range side {
			if merged[key] = merge(before[key], now[key], own[key]); merged[key] == nil {
				delete(merged, key)
			}
		}
	}
	return merged
}

// byIdentity keys tests and groups by their names, and programs by their paths. It fails for any other list.
func byIdentity(list any) (order []string, items map[string]any, ok bool) {
	items = map[string]any{}
	for _, item := range asList(list) {
		object, _ := item.(map[string]any)
		identity := fmt.Sprintf("%q %q", object["name"], object["path"])
		if object["name"] == nil && object["path"] == nil || items[identity] != nil {
			return nil, nil, false
		}
		order, items[identity] = append(order, identity), item
	}
	return order, items, true
}

func inOrder(items map[string]any, order []string) (list []any) {
	for _, identity := range order {
		if item, found := items[identity]; found {
			list = append(list, item)
			delete(items, identity)
		}
	}
	return list
}
