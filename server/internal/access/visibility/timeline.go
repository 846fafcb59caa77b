package visibility

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Present stands in the place of a minute, for the board as it is now.
const Present = -1

const (
	// timelineBytes bounds all timelines together. The one unused for longest makes room.
	timelineBytes = 64 << 20
	// A timeline keeps its latest moments, as long as they have at most keptRows in all.
	keptMoments, keptRows = 32, 20_000
	// These are generous guesses at what an attempt and a ranked entrant take in memory.
	attemptBytes, rowBytes = 300, 1200
)

var errNotEnded = refusal.New(http.StatusConflict, "travel.error.not_ended").Saying("the contest has not ended")

// StandingsAt is Standings as they stood when a minute began, or for a replay the board of the viewer's run. It returns
// the minute that it shows, which from the contest's last one on is Present.
func (v Viewer) StandingsAt(ctx context.Context, contest *store.Contest, minute int) (*Standings, int, error) {
	if contest.IsReplay() {
		return v.runStandings(ctx, contest, minute)
	}
	present, err := v.Standings(ctx, contest)
	switch {
	case err != nil || minute == Present:
		return present, Present, err
	case !contest.Window(nil).HasEnded(v.Now):
		return nil, Present, errNotEnded
	case minute >= contest.Minutes():
		return present, Present, nil
	}
	filter, err := v.boardFilter(ctx, contest)
	if err != nil {
		return nil, Present, err
	}
	past, err := v.rewind(ctx, *present, filter, minute, nil)
	return past, minute, err
}

// rewind takes standings back to a minute before the end. The filter removes hidden verdicts before anything is ranked.
// So does the freeze of a replay, unless that is nil.
func (v Viewer) rewind(ctx context.Context, results Standings, filter boardFilter, minute int, replay *store.Contest) (*Standings, error) {
	read := func(through boardFilter) (*snapshot, error) {
		shared, err := through.timeline(ctx, v.store, replay)
		if err != nil {
			return nil, err
		}
		return &snapshot{serial: shared.serial + int64(minute), ranking: shared.at(minute)}, nil
	}
	past, err := read(filter)
	if err != nil {
		return nil, err
	}
	filter.hides = false
	results.Ranking, results.Serial, results.Prizes = past.ranking, past.serial, standings.Prizes{}
	results.unfrozen = sync.OnceValues(func() (*snapshot, error) { return read(filter) })
	return &results, nil
}

// timeline is shared by all who see a contest through the same boardFilter, until its record changes.
type timeline struct {
	standings.Timeline
	// serial is that of minute 0. Each later minute has the next one.
	serial     int64
	room, size int
	mutex      sync.Mutex
	// kept is never empty, and has the oldest first.
	kept []standings.Moment
}

func (t *timeline) Size() int { return t.size }

type timelines struct {
	setUp sync.Once
	memo.Cache
}

func (f boardFilter) timeline(ctx context.Context, records *store.Store, replay *store.Contest) (*timeline, error) {
	revision, err := records.BoardRevision(ctx, f.contest.ID)
	if err != nil {
		return nil, err
	}
	all := store.Keep[timelines](records, "timelines")
	all.setUp.Do(func() { all.Bytes = timelineBytes })
	return memo.Get(&all.Cache, fmt.Sprintln(f.contest.ID, revision, f.contest.Length(), f.signature(), replay != nil), func() (*timeline, error) {
		record, err := records.Record(context.WithoutCancel(ctx), f.contest) // Others wait for it too.
		if err != nil {
			return nil, err
		}
		if record = f.apply(record); replay != nil {
			record = record.FreezingAs(replay.Window(nil).Window).Frozen()
		}
		minutes, rows := int64(f.contest.Minutes()), max(len(record.Entrants), 1)
		t := &timeline{Timeline: record.Timeline(), serial: serials.Add(minutes+1) - minutes, room: min(max(keptRows/rows, 1), keptMoments)}
		t.kept, t.size = []standings.Moment{t.Start()}, len(record.Attempts)*attemptBytes+t.room*rows*rowBytes
		return t, nil
	})
}

// at starts from the nearest moment that is kept, so that few entrants are counted again.
func (t *timeline) at(minute int) *standings.Ranking {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	distance := func(moment standings.Moment) int { return max(moment.Minute-minute, minute-moment.Minute) }
	moment := slices.MinFunc(t.kept, func(a, b standings.Moment) int { return distance(a) - distance(b) })
	if moment.Minute != minute {
		moment = t.Move(moment, minute)
		if t.kept = append(t.kept, moment); len(t.kept) > t.room {
			t.kept = slices.Delete(t.kept, 0, 1)
		}
	}
	return moment.Ranking
}
