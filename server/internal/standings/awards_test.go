package standings

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
)

func TestAwards(t *testing.T) {
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	// Each entrant is the minute of its only solve, or 0 for a wrong try, and then its category. The category u is unofficial.
	for name, each := range map[string]struct {
		prizes         Prizes
		entrants, want string
		frozen         bool
	}{
		"counts":            {Prizes{Medals: [3]int{1, 2, 1}}, "1a 2a 3a 4a 5a", "g s s b -", false},
		"ties get the best": {Prizes{Medals: [3]int{1, 1, 2}}, "1a 1a 3a 4a 4a 6a", "g g b b b -", false},
		"no gold":           {Prizes{Medals: [3]int{0, 1, 0}}, "1a 2a", "s -", false},
		"by default":        {DefaultPrizes, "1a 2a 3a 4a 5a 6a 7a 8a 9a 10a 11a 12a 13a", "g+a g g g s s s s b b b b -", false},
		"without a solve":   {DefaultPrizes, "1a 0a 0b", "g+a - -", false},
		"unofficial":        {Prizes{Medals: [3]int{1, 1, 0}, Categories: true}, "1u 2a 3a", "- g+a s", false},
		"categories":        {Prizes{Categories: true}, "1a 2b 2b 3b 4a", "-+a -+b -+b - -", false},
		"shares round up":   {Prizes{Medals: [3]int{10, 20, 30}, Percent: true}, "1a 2a 3a 4a 5a 6a 7a 0a 0a 1u 0a", "g s s b b - - - - - -", false},
		"exact shares":      {Prizes{Medals: [3]int{20, 20, 20}, Percent: true}, "1a 2a 3a 4a 5a", "g s b - -", false},
		"freeze":            {Prizes{Medals: [3]int{50, 0, 0}, Percent: true, Categories: true}, "1a 2a 61b 62b", "g+a - - -", true},
	} {
		window := Window{Start: start, Freeze: start.Add(time.Hour), End: start.Add(2 * time.Hour)}
		record := Record{Rules: Rules{Rule: ICPC, Window: window}, ProblemIDs: []string{"p"}}
		for i, entrant := range strings.Fields(each.entrants) {
			minute, category, verdict := 0, "", judge.Accepted
			if _, err := fmt.Sscanf(entrant, "%d%s", &minute, &category); err != nil {
				t.Fatal(err)
			} else if minute == 0 {
				verdict = judge.WrongAnswer
			}
			id := int64(i + 1)
			record.Entrants = append(record.Entrants, Entrant{ID: id, Category: category, Unofficial: category == "u"})
			record.Attempts = append(record.Attempts, Attempt{
				SubmissionID: id, EntrantID: id, ProblemID: "p", Verdict: verdict, SubmittedAt: start.Add(time.Duration(minute) * time.Minute),
			})
		}
		if each.frozen {
			record = record.Frozen()
		}
		awards := each.prizes.Awards(record.Board())
		var got []string
		for _, entrant := range record.Entrants {
			award := awards[entrant.ID]
			got = append(got, strings.TrimSuffix(string(award.Medal + "-")[:1]+"+"+award.Category, "+"))
		}
		if strings.Join(got, " ") != each.want {
			t.Errorf("%s: the awards are %v, want %s", name, got, each.want)
		}
	}
}
