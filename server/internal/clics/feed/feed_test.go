package feed

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/umpire-judge/umpire/server/internal/store"
)

const sample = `{"type":"contest","id":null,"data":{"id":"cup","name":"Cup","start_time":"2024-03-01T10:00:00+01","duration":"5:00:00","scoreboard_freeze_duration":"1:00:00.000","penalty_time":"0:10:00"}}
{"type":"state","data":{"frozen":"2024-03-01T13:00:00Z","ended":"2024-03-01T14:00:00Z","finalized":"2024-03-01T15:00:00Z"}}
{"type":"judgement-types","data":[{"id":"OK","solved":true},{"id":"CE","penalty":true},{"id":"PE"},{"id":"JE"}]}
{"type":"problems","id":"p","data":{"id":"p","label":"A","name":"Pie","max_score":100}}
{"type":"groups","id":"jury","data":{"id":"jury","hidden":true}}
{"type":"teams","id":"t","data":{"id":"t","name":"Owls"}}
{"type":"teams","id":"h","data":{"id":"h","name":"Jury","group_ids":["jury"]}}
{"type":"submissions","id":"1","data":{"id":"1","team_id":"t","problem_id":"p","contest_time":"0:01:00"}}
{"type":"submissions","id":"2","data":{"id":"2","team_id":"t","problem_id":"p","contest_time":"0:02:00"}}
{"type":"submissions","id":"3","data":{"id":"3","team_id":"t","problem_id":"p","time":"2024-03-01T13:00:00Z"}}
{"type":"submissions","id":"4","data":{"id":"4","team_id":"h","problem_id":"p","contest_time":"-0:01:00"}}
{"type":"judgements","id":"1","data":{"id":"1","submission_id":"1","judgement_type_id":"CE"}}
{"type":"judgements","id":"2","data":{"id":"2","submission_id":"1","judgement_type_id":"OK","current":false}}
{"type":"judgements","id":"3","data":{"id":"3","submission_id":"2","judgement_type_id":"PE"}}
{"type":"judgements","id":"4","data":{"id":"4","submission_id":"3","judgement_type_id":"OK","score":40,"start_time":"2024-03-01T13:30:00Z"}}
{"type":"judgements","id":"5","data":{"id":"5","submission_id":"3","judgement_type_id":"JE","start_time":"2024-03-01T13:00:01Z"}}
`

func read(t *testing.T, content string) *store.Archive {
	t.Helper()
	archive, _, err := Read(t.Context(), strings.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func TestTheFeedsOwnRulesHold(t *testing.T) {
	archive := read(t, sample)
	c := archive.Contest
	got := fmt.Sprintln(c.ID, c.PenaltyMinutes, c.FreezesAt.Hour(), c.ThawedAt == nil, c.FinalizedAt.Hour(), len(archive.Entrants))
	for _, attempt := range archive.Attempts {
		got += fmt.Sprintln(attempt.ExternalID, c.Rules().Minute(attempt.SubmittedAt), attempt.Verdict)
	}
	if want := "cup 10 13 true 15 1\n1 1 WA\n2 2 CE\n3 240 AC\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	scored := read(t, strings.Replace(sample, `"name":"Cup"`, `"scoreboard_type":"score"`, 1))
	if last := scored.Attempts[2]; scored.Contest.Ranking != "ioi" || last.Score != 40 || !last.Partial {
		t.Errorf("got %+v", scored)
	}
}

func TestShapesOfOneFeed(t *testing.T) {
	lines := slices.Collect(strings.Lines(sample + sample))
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(lines), reflect.Swapper(lines))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	old := regexp.MustCompile(`("id":[^,]+,)?"data"`).ReplaceAllString(sample, `"id":"event","op":"create","data"`)
	const extra = `{"type":"teams","id":"x","data":{"id":"x"}}
{"type":"submissions","id":"9","data":{"id":"9","team_id":"x","problem_id":"p","contest_time":"0:01:00"}}
`
	for name, content := range map[string]string{
		"shuffled twice over": strings.Join(lines, "\n"),
		"BOM and CRLF":        "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16":              wide,
		"minutes":             strings.Replace(sample, `"0:10:00"`, "10", 1),
		"deleted":             extra + sample + `{"type":"teams","id":"x","data":null}`,
		"replaced":            extra + `{"type":"teams","id":null,"data":[]}` + "\n" + sample,
		"2020-03":             extra + strings.Replace(old, `"contest"`, `"contests"`, 1) + `{"type":"teams","id":"t","op":"delete","data":{"id":"x"}}`,
	} {
		if got := read(t, content); !reflect.DeepEqual(got, read(t, sample)) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestDamageNamesItsLine(t *testing.T) {
	for _, damage := range [][3]string{
		{`13:00:01Z"}}`, `13:0`, "line 16: the line is cut short"},
		{`"team_id":"h"`, `"team_id":"nobody"`, `line 11: the feed has no team "nobody"`},
		{`"submission_id":"2"`, `"submission_id":"7"`, "line 14: the feed has no submission"},
		{`_id":"PE"`, `_id":"XX"`, "line 14: the feed has no judgement type"},
		{`"0:02:00"`, `"0:62:00"`, "line 9:"},
		{`T14:00:00Z`, `T14:00:00`, "line 2:"},
		{`"name":"Owls"`, `"name":[]`, "line 6:"},
		{`"id":"cup"`, `"id":"../cup"`, "line 1:"},
		{`"id":"cup"`, `"id":"new"`, "line 1:"},
		{`,"ended":"2024-03-01T14:00:00Z","finalized":"2024-03-01T15:00:00Z"`, ``, "line 2: the last state event"},
		{`"type":"contest"`, `"type":"awards"`, "no contest"},
	} {
		_, _, err := Read(t.Context(), strings.NewReader(strings.Replace(sample, damage[0], damage[1], 1)))
		if err == nil || !strings.Contains(err.Error(), damage[2]) {
			t.Errorf("%s: got %v, want %s", damage[1], err, damage[2])
		}
	}
}
