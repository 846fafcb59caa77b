package feed

import (
	"encoding/json"
	"fmt"
	"regexp"
	"time"
)

// id is a string, or in old feeds a number.
type id string

func (i *id) UnmarshalJSON(raw []byte) error {
	if '0' <= raw[0] && raw[0] <= '9' {
		*i = id(raw)
		return nil
	}
	return json.Unmarshal(raw, (*string)(i))
}

// instant is a TIME.
type instant struct{ time.Time }

func (i *instant) UnmarshalJSON(raw []byte) (err error) {
	for _, zone := range []string{"Z07:00", "Z07", "Z0700"} {
		if i.Time, err = time.Parse(`"2006-01-02T15:04:05`+zone+`"`, string(raw)); err == nil {
			return nil
		}
	}
	return fmt.Errorf("%.60s is not a time such as \"2026-03-01T09:30:00Z\"", raw)
}

func (i *instant) pointer() *time.Time {
	if i == nil {
		return nil
	}
	return new(i.UTC())
}

// span is a RELTIME.
type span struct{ time.Duration }

var spanPattern = regexp.MustCompile(`^"(-?\d{1,6}):([0-5]\d):([0-5]\d(?:\.\d{1,9})?)"$`)

func (s *span) UnmarshalJSON(raw []byte) (err error) {
	parts := spanPattern.FindSubmatch(raw)
	if parts == nil {
		return fmt.Errorf("%.60s is not a length of time such as \"1:05:00\"", raw)
	}
	s.Duration, err = time.ParseDuration(fmt.Sprintf("%sh%sm%ss", parts[1], parts[2], parts[3]))
	return err
}

// minutes is a number, or since release 2026-01 a RELTIME.
type minutes int

func (m *minutes) UnmarshalJSON(raw []byte) error {
	var length span
	var whole uint16
	if json.Unmarshal(raw, &whole) == nil {
		*m = minutes(whole)
		return nil
	}
	if length.UnmarshalJSON(raw) != nil || length.Duration < 0 || length.Duration%time.Minute != 0 {
		return fmt.Errorf("the penalty %.60s is not a whole number of minutes", raw)
	}
	*m = minutes(length.Duration / time.Minute)
	return nil
}
