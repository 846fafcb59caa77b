// Package feed reads a finished contest from a CLICS event feed.
package feed

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	maxLineBytes   = 64 << 20
	maxIDBytes     = 200
	maxProblems    = 200
	maxTeams       = 20_000
	maxSubmissions = 500_000
)

type event struct {
	Type, Op string
	ID       id
	Data     json.RawMessage
	line     int
}

func (e event) deletes() bool { return e.Op == "delete" || string(e.Data) == "null" }

// feed is what the events so far add up to.
type feed struct {
	contest       *contest
	state         state
	types         *collection[judgementType]
	languages     *collection[struct{}]
	problems      *collection[problem]
	groups        *collection[group]
	organizations *collection[organization]
	teams         *collection[team]
	submissions   *collection[submission]
	judgements    *collection[judgement]
	// appliers take in the events of each type. Other types are passed over.
	appliers map[string]func(event) error
	warnings []string
}

// Read holds one line at a time, and of each object only what a leaderboard needs.
func Read(ctx context.Context, source io.Reader) (archive *store.Archive, warnings []string, err error) {
	f := &feed{
		types: newCollection[judgementType]("judgement type", maxTeams), languages: newCollection[struct{}]("language", maxTeams),
		problems: newCollection[problem]("problem", maxProblems), groups: newCollection[group]("group", maxTeams),
		organizations: newCollection[organization]("organization", maxTeams), teams: newCollection[team]("team", maxTeams),
		submissions: newCollection[submission]("submission", maxSubmissions), judgements: newCollection[judgement]("judgement", 2*maxSubmissions),
	}
	f.appliers = map[string]func(event) error{
		"contest": f.setContest, "contests": f.setContest, "state": f.setState,
		"judgement-types": f.types.apply, "languages": f.languages.apply, "problems": f.problems.apply, "groups": f.groups.apply,
		"organizations": f.organizations.apply, "teams": f.teams.apply, "submissions": f.submissions.apply, "judgements": f.judgements.apply,
	}
	lines := bufio.NewScanner(text.NewReader(source))
	lines.Buffer(nil, maxLineBytes)
	number := 1
	for ; lines.Scan() && ctx.Err() == nil; number++ {
		if err := f.readLine(bytes.TrimSpace(lines.Bytes()), number); err != nil {
			return nil, nil, fmt.Errorf("line %d: %w", number, explainJSON(err))
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, nil, fmt.Errorf("line %d: the limit for a line is %d MiB", number, maxLineBytes>>20)
	}
	if err := cmp.Or(lines.Err(), ctx.Err()); err != nil {
		return nil, nil, err
	}
	archive, err = f.archive()
	return archive, f.warnings, err
}

func explainJSON(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %.60s", cmp.Or(wrong.Field, "an event or its data"), wrong.Value)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the line is cut short or damaged, and is not one JSON event: %w", err)
	}
	return err
}

func (f *feed) readLine(line []byte, number int) error {
	if len(line) == 0 {
		return nil
	}
	if !utf8.Valid(line) {
		return errors.New("the line is cut short, or is not UTF-8")
	}
	e := event{line: number}
	if err := json.Unmarshal(line, &e); err != nil {
		return err
	}
	if e.Type == "" || e.Op != "" && e.Op != "create" && e.Op != "update" && e.Op != "delete" {
		return errors.New("the event has no type, or an unknown op")
	}
	if e.Data == nil {
		e.Data = json.RawMessage("null") // A null property equals an absent one.
	}
	if apply := f.appliers[e.Type]; apply != nil {
		return apply(e)
	}
	return nil
}

func (f *feed) setState(e event) error {
	f.state = state{line: e.line}
	return json.Unmarshal(e.Data, &f.state)
}

func (f *feed) setContest(e event) error {
	if e.deletes() {
		f.contest = nil
		return nil
	}
	next := &contest{line: e.line}
	if err := json.Unmarshal(e.Data, next); err != nil {
		return err
	}
	if f.contest != nil && f.contest.ID != next.ID {
		return fmt.Errorf("a second contest, %.60q, begins: a feed holds one", next.ID)
	}
	f.contest = next
	return nil
}
