package kit

import (
	"fmt"
	"html/template"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/locale"
)

// templateFunctions are what templates can call. T translates: {{T "key" "Name" value}}.
func (s *Site) templateFunctions(translator *locale.Translator) template.FuncMap {
	return template.FuncMap{
		"T":            translator.Translate,
		"say":          translator.Say,
		"recognize":    translator.Recognize,
		"lang":         func() string { return translator.Tag },
		"asset":        s.Assets.url,
		"languageName": s.LanguageName,
		"hasPrefix":    strings.HasPrefix,
		"escapePath":   EscapePath,
		"can":          can,
		"points":       Points,
		"conventions":  convention.IDs,
		"baseName":     path.Base,
		"mebibytes":    func(kibibytes int64) string { return strconv.FormatFloat(float64(kibibytes)/1024, 'f', 1, 64) },
	}
}

// Points shows a score to four decimals at most.
func Points(score float64) string { return strconv.FormatFloat(math.Round(score*1e4)/1e4, 'f', -1, 64) }

// Verdicts lists them all, for a filter's choices.
func Verdicts() []judge.Verdict {
	return []judge.Verdict{
		judge.Accepted, judge.WrongAnswer, judge.TimeLimitExceeded, judge.MemoryLimitExceeded,
		judge.OutputLimitExceeded, judge.RunTimeError, judge.CompileError, judge.JudgeError,
	}
}

// can is the templates' way to ask about an action: on the site, or in the contest whose id follows.
func can(viewer visibility.Viewer, action access.Action, contestID ...string) (bool, error) {
	if !action.Exists() {
		return false, fmt.Errorf("there is no action %q", action)
	}
	return viewer.Can(action, access.Contest(strings.Join(contestID, ""))), nil
}
