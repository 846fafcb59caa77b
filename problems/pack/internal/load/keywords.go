package load

import (
	"slices"
	"strings"
)

// readKeywords takes the tags and the source in the form of either version. They change no verdict, so nothing is refused.
func (l *loader) readKeywords() {
	keywords := l.config.get("keywords")
	tags := textsOf(keywords)
	if line, ok := keywords.(string); ok {
		if tags = strings.Fields(line); strings.Contains(line, ",") {
			tags = strings.Split(line, ",")
		}
	}
	for _, tag := range tags {
		if tag = strings.TrimSpace(tag); tag != "" && !slices.Contains(l.problem.Tags, tag) {
			l.problem.Tags = append(l.problem.Tags, tag)
		}
	}
	l.problem.Source = strings.Join(textsOf(l.config.get("source")), "; ")
}

// textsOf reads a text, a map with a name, or a list of those.
func textsOf(value any) (texts []string) {
	for _, item := range asList(value) {
		if named, ok := item.(map[string]any); ok {
			item = named["name"]
		}
		if written, _ := item.(string); strings.TrimSpace(written) != "" {
			texts = append(texts, strings.Join(strings.Fields(written), " "))
		}
	}
	return texts
}
