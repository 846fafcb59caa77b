package clics

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	// keptID is a valid ID that does not start with an underscore. Those are left for the IDs that are made here.
	keptID     = regexp.MustCompile(`^[A-Za-z0-9]([\w.-]{0,34}[\w-])?$`)
	notLetters = regexp.MustCompile(`[^a-z0-9]+`)
)

// idOf returns a name if it can be an ID, and otherwise an ID that stands for it for good.
func idOf(name string) string {
	if keptID.MatchString(name) {
		return name
	}
	return fmt.Sprintf("_%.14s-%s", notLetters.ReplaceAllString(strings.ToLower(name), ""), digestOf(name))
}

func digestOf(name string) string { return fmt.Sprintf("%.10x", sha256.Sum256([]byte(name))) }

// importedID is the id that a record had in the feed that it came from, if that can be kept.
func importedID(external string, id int64) string {
	if keptID.MatchString(external) {
		return external
	}
	return "_" + number(id)
}

func number(id int64) string { return strconv.FormatInt(id, 10) }

// numberIn returns 0 unless the text is just what number makes of an id.
func numberIn(text string) int64 {
	if id, err := strconv.ParseInt(text, 10, 64); err == nil && id > 0 && number(id) == text {
		return id
	}
	return 0
}

// timeOf writes a TIME. Python before 3.11 cannot read the zone Z.
func timeOf(at time.Time) string { return at.UTC().Format("2006-01-02T15:04:05.000-07:00") }

func optionalTime(at *time.Time) *string {
	if at == nil {
		return nil
	}
	return new(timeOf(*at))
}

// relTime writes a RELTIME. It rounds down, so that nothing moves across the start, the freeze or the end.
func relTime(length time.Duration) string {
	millis, sign := length.Milliseconds(), ""
	if length%time.Millisecond < 0 {
		millis--
	}
	if millis < 0 {
		millis, sign = -millis, "-"
	}
	return fmt.Sprintf("%s%d:%02d:%02d.%03d", sign, millis/3_600_000, millis/60_000%60, millis/1000%60, millis%1000)
}

func seconds(millis int64) float64 { return float64(millis) / 1000 }

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
