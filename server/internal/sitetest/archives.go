package sitetest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

const FrozenFeed = `{"type":"contest","data":{"id":"Old.Cup","name":"Cup","start_time":"2024-03-01T10:00:00+01:00","duration":"5:00:00","scoreboard_freeze_duration":"1:00:00"}}
{"type":"judgement-types","data":[{"id":"AC","solved":true}]}
{"type":"problems","data":[{"id":"p","label":"A","name":"Pie"}]}
{"type":"teams","data":[{"id":"1","name":"<b>Owls"},{"id":"2","name":"Larks"}]}
{"type":"submissions","data":[{"id":"1","team_id":"1","problem_id":"p","contest_time":"2:17:59"},{"id":"2","team_id":"2","problem_id":"p","contest_time":"4:43:00"}]}
{"type":"judgements","data":[{"id":"1","submission_id":"1","judgement_type_id":"AC"},{"id":"2","submission_id":"2","judgement_type_id":"AC"}]}
{"type":"state","data":{"frozen":"2024-03-01T13:00:00Z","ended":"2024-03-01T14:00:00Z"}}
`

// SeedArchive makes an archived contest of five hours and twelve problems that has ended, and is still frozen. Every
// twentieth entrant is unofficial.
func SeedArchive(t testing.TB, site *Site, id string, entrants int) {
	contest := site.Contest(id, Times{Start: -6 * time.Hour, Freeze: -2 * time.Hour, End: -time.Hour})
	db, random := OpenDatabase(t, site), rand.New(rand.NewPCG(6, 6))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	db.Run("BEGIN IMMEDIATE")
	db.Run("UPDATE contests SET archived = TRUE, name = 'Autumn Open' WHERE id = ?", id)
	for i := range 12 {
		label := string(rune('A' + i))
		db.Run("INSERT INTO archived_problems (contest_id, id, position, label, titles) VALUES (?, ?, ?, ?, ?)", id, label, i, label, `{"en":"Problem `+label+`"}`)
	}
	for i := range entrants {
		name := pick("Greedy", "Lazy", "Balanced", "Sparse", "Convex", "Amortized", "Binary", "Recursive", "Persistent", "Modular") + " " +
			pick("Otters", "Herons", "Pandas", "Lynxes", "Magpies", "Badgers", "Geckos", "Walruses", "Foxes", "Moths", "Yaks")
		organization := pick("North", "South", "East", "West", "Lake", "Hill") + " " + pick("College", "Polytechnic", "Academy")
		entrant := db.Run("INSERT INTO entrants (id, contest_id, external_id, name, organization, is_team, unofficial, disqualified) VALUES (NULL, ?, ?, ?, ?, TRUE, ?, FALSE)", id, fmt.Sprint(i), name, organization, i%20 == 19)
		skill := random.Float64()
		for problem := range 12 {
			hardness := float64(problem*5%12) / 11
			minute := 4 + (10+260*math.Pow(hardness, 1.4))*(0.45+random.Float64())/(0.25+skill)
			for verdict := ""; verdict != "AC" && minute < 300 && random.Float64() > hardness/4; minute += 25 * random.Float64() {
				if verdict = "WA"; random.Float64() < 0.5+0.4*skill-0.4*hardness {
					verdict = "AC"
				}
				db.Run("INSERT INTO archived_attempts VALUES (NULL, ?, '', ?, ?, 'c', ?, ?, ?, FALSE, NULL)", id, entrant, string(rune('A'+problem)),
					contest.StartsAt.Add(time.Duration(minute*float64(time.Minute))).UTC(), verdict, map[string]int{"AC": 100, "WA": 10 * random.IntN(8)}[verdict])
			}
		}
	}
	db.Run("COMMIT")
}
