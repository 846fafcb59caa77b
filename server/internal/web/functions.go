package web

import (
	"html/template"
	"math"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/server/internal/locale"
)

// templateFunctions are what templates can call. T translates: {{T "key" "Name" value}}.
func (s *site) templateFunctions(translator *locale.Translator) template.FuncMap {
	return template.FuncMap{
		"T":            translator.Translate,
		"phrase":       translator.Phrase,
		"lang":         func() string { return translator.Tag },
		"asset":        s.assets.url,
		"languageName": s.languageName,
		"hasPrefix":    strings.HasPrefix,
		"escapePath":   escapePath,
		"points":       points,
		"conventions":  convention.IDs,
		"baseName":     path.Base,
		"mebibytes":    func(kibibytes int64) string { return strconv.FormatFloat(float64(kibibytes)/1024, 'f', 1, 64) },
	}
}

func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }

// points shows a score to four decimals at most.
func points(score float64) string { return strconv.FormatFloat(math.Round(score*1e4)/1e4, 'f', -1, 64) }

func (s *site) languageName(id string) string {
	for _, language := range s.Languages {
		if language.ID == id {
			return language.Name
		}
	}
	return id
}
