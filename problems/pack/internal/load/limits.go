package load

import (
	"cmp"
	"math"
	"regexp"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
)

const (
	timeLimitFile = ".timelimit"
	maxPasses     = 100
	maxScore      = 1e15
	maxSourceKiB  = 256 // the judge's own limit
	limitKeys     = `time_limit time_resolution time_multipliers time_multiplier time_safety_margin memory output code
		compilation_time compilation_memory validation_time validation_memory validation_output validation_passes`
)

// measure is a kind of limit: its bounds, and the units that may follow the number.
type measure struct {
	least, most float64
	unit        string
	units       map[string]float64
}

var (
	seconds   = measure{0.001, 600, " seconds", map[string]float64{"s": 1, "sec": 1, "second": 1, "seconds": 1, "ms": 0.001}}
	mebibytes = measure{1, 64 << 10, " MiB", map[string]float64{"m": 1, "mb": 1, "mib": 1, "g": 1024, "gb": 1024, "gib": 1024}}
	kibibytes = measure{1, 1 << 20, " KiB", map[string]float64{"k": 1, "kb": 1, "kib": 1, "mb": 1024, "mib": 1024}}
	output    = measure{1, 4 << 10, " MiB", mebibytes.units}
	factor    = measure{least: 1, most: 100}
	passes    = measure{least: 2, most: maxPasses}

	numberAndUnit = regexp.MustCompile(`^(.*?)\s*([a-z]*)$`)
)

// limit returns the fallback if the key is not set.
func (s *section) limit(key string, m measure, fallback float64) float64 {
	written := s.word(key)
	if written == "" {
		return fallback
	}
	var value float64
	if parts := numberAndUnit.FindStringSubmatch(written); parts != nil {
		if value, _ = parseNumber(parts[1]); parts[2] != "" {
			value *= m.units[parts[2]]
		}
	}
	if !(value >= m.least && value <= m.most) {
		s.refuseWith(key, message.New("import.range", "must be from %g to %.0f%s, not %.40q", m.least, m.most, m.unit, written))
		return fallback
	}
	return value
}

func (s *section) size(key string, m measure, fallback float64) int {
	return int(math.Ceil(s.limit(key, m, fallback)))
}

func (s *section) duration(key string, fallback float64) time.Duration {
	return time.Duration(math.Round(s.limit(key, seconds, fallback)*1000)) * time.Millisecond
}

func (l *loader) readLimits() {
	stated, limits := l.config.child("limits"), &l.problem.Limits
	stated.expect(limitKeys)
	limits.MemoryMiB = stated.size("memory", mebibytes, 2048)
	limits.OutputMiB = stated.size("output", output, 8)
	limits.SourceKiB = stated.size("code", kibibytes, 0)
	if limits.SourceKiB > maxSourceKiB {
		stated.warn("code", "is %d KiB, but the judge takes no source larger than %d KiB", limits.SourceKiB, maxSourceKiB)
	}
	limits.ValidationTime = stated.duration("validation_time", 0)
	limits.ValidationMemoryMiB = stated.size("validation_memory", mebibytes, 0)
	for _, key := range []string{"compilation_time", "compilation_memory", "validation_output"} {
		if stated.has(key) {
			stated.warn(key, "is ignored: the judge's own limit applies")
		}
	}
	l.readTiming(stated)
}

func (l *loader) readTiming(stated *section) {
	limits := &l.problem.Limits
	multiplier, margin := 5.0, 2.0
	if l.modern {
		multiplier, margin = 2, 1.5
	}
	multipliers := stated.child("time_multipliers")
	multipliers.expect("ac_to_time_limit time_limit_to_tle")
	limits.Time = l.statedTime()
	limits.TimeMargin = multipliers.limit("time_limit_to_tle", factor, stated.limit("time_safety_margin", factor, margin))
	// A limit in one of DOMjudge's files was not derived with the multiplier, so that does not apply to it.
	if limits.Time == 0 || stated.has("time_limit") {
		limits.TimeMultiplier = multipliers.limit("ac_to_time_limit", factor, stated.limit("time_multiplier", factor, multiplier))
	}
	if step := stated.duration("time_resolution", 1); limits.Time == 0 {
		limits.TimeStep = step
	} else if l.modern && stated.has("time_limit") && limits.Time%step != 0 {
		stated.warn("time_limit", "is used, although it is no multiple of time_resolution, which is %v", step)
	}
}

// statedTime takes the first of the three places that states a time limit, or else returns zero.
func (l *loader) statedTime() (limit time.Duration) {
	var winner string
	for _, place := range []struct {
		*section
		key string
	}{{l.config.child("limits"), "time_limit"}, {l.ini, "timelimit"}, {l.readTimeLimitFile(), "time_limit"}} {
		stated := place.duration(place.key, 0)
		if limit == 0 {
			limit, winner = stated, place.file
		} else if stated != 0 && stated != limit {
			l.warn(place.file, "its time limit of %v gives way to the %v in %s", stated, limit, winner)
		}
	}
	return limit
}

func (l *loader) readTimeLimitFile() *section {
	var lines []string
	if l.isFile(timeLimitFile) {
		for line := range strings.Lines(l.readText(timeLimitFile)) {
			line, _, _ = strings.Cut(line, "#")
			lines = append(lines, iniValue(line))
		}
		if strings.Join(lines, "") == "" {
			l.warn(timeLimitFile, "it is empty, and ignored")
		}
	}
	return l.newSection(timeLimitFile, "", map[string]any{"time_limit": strings.Join(lines, " ")})
}

func (l *loader) readPlainLimits() {
	limits := &l.problem.Limits
	limits.Time, limits.MemoryMiB, limits.OutputMiB = cmp.Or(l.statedTime(), 3*time.Second), 256, 8
	l.fitOutputLimit()
	l.warn("problem.yaml", "it is missing, so the files are read as plain pairs of inputs and answers, with %g s and %d MiB",
		limits.Time.Seconds(), limits.MemoryMiB)
}
