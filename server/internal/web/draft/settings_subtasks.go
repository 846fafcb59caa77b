package draft

import (
	"cmp"
	"math"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const (
	maxSubtasks   = 50
	spareSubtasks = 3
)

var subtaskName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$`)

type subtaskRow struct{ Was, Name, Points, Time, Memory string }

// subtaskRows reads the rows of a form, whose fields come in parallel.
func subtaskRows(values url.Values) (rows []subtaskRow) {
	for i := range values["subtask"] {
		cell := func(field string) string {
			if i >= len(values[field]) {
				return ""
			}
			return strings.TrimSpace(values[field][i])
		}
		if row := (subtaskRow{cell("was"), cell("subtask"), cell("points"), cell("subtask_time"), cell("subtask_memory")}); row != (subtaskRow{}) {
			rows = append(rows, row)
		}
	}
	return rows
}

// Rows ends with empty ones to fill.
func (p settingsPage) Rows() []subtaskRow {
	return append(subtaskRows(p.Form), make([]subtaskRow, spareSubtasks)...)
}

func addSubtaskRows(values url.Values, draft *workshop.Draft) {
	subtasks, _ := draft.Subtasks()
	for _, subtask := range subtasks {
		seconds, memory := typedLimits(subtask.Limits)
		values.Add("was", subtask.Was)
		values.Add("subtask", subtask.Name)
		values.Add("points", strconv.FormatFloat(subtask.Points, 'f', -1, 64))
		values.Add("subtask_time", seconds)
		values.Add("subtask_memory", memory)
	}
}

func readSubtasks(r *kit.Request, draft *workshop.Draft, values url.Values) (subtasks []workshop.Subtask, err error) {
	before, _ := draft.Subtasks()
	for _, row := range subtaskRows(values) {
		if row.Name == "" && row.Was != "" {
			continue
		}
		taken := slices.ContainsFunc(subtasks, func(other workshop.Subtask) bool { return strings.EqualFold(other.Name, row.Name) })
		if taken || !subtaskName.MatchString(row.Name) || len(subtasks) == maxSubtasks {
			return nil, refusal.New(http.StatusBadRequest, "settings.error.subtask", "Name", row.Name, "Max", maxSubtasks)
		}
		subtask := workshop.Subtask{Name: row.Name, Was: row.Was}
		if subtask.Points, err = readNumber(r, pointsField, row.Points); err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(before, func(old workshop.Subtask) bool { return old.Name == cmp.Or(row.Was, row.Name) }); at >= 0 {
			subtask.Limits = before[at].Limits
		}
		// An imported limit may stay although it is out of bounds, and so does one for which the form has no field.
		if seconds, memory := typedLimits(subtask.Limits); values.Has("subtask_time") && (row.Time != seconds || row.Memory != memory) {
			if subtask.Limits, err = readOwnLimits(r, row.Time, row.Memory); err != nil {
				return nil, err
			}
		}
		subtasks = append(subtasks, subtask)
	}
	return subtasks, nil
}

// typedLimits leaves a field empty where there is no limit of its own.
func typedLimits(limits problems.OwnLimits) (seconds, memory string) {
	if limits.Time != 0 {
		seconds = strconv.FormatFloat(limits.Time.Seconds(), 'f', -1, 64)
	}
	if limits.MemoryMiB != 0 {
		memory = strconv.Itoa(limits.MemoryMiB)
	}
	return seconds, memory
}

func readOwnLimits(r *kit.Request, seconds, memory string) (limits problems.OwnLimits, err error) {
	var numbers [2]float64
	for i, typed := range []string{seconds, memory} {
		if strings.TrimSpace(typed) != "" && err == nil {
			numbers[i], err = readNumber(r, limitFields[i], typed)
		}
	}
	return problems.OwnLimits{Time: fromSeconds(numbers[0]), MemoryMiB: int(numbers[1])}, err
}

func fromSeconds(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds*1e3)) * time.Millisecond
}
