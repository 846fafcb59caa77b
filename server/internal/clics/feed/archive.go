package feed

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func (f *feed) archive() (archive *store.Archive, err error) {
	archive = &store.Archive{}
	if archive.Contest, err = f.settings(); err != nil {
		return nil, err
	}
	problems := f.problems.present()
	slices.SortStableFunc(problems, func(a, b *object[problem]) int {
		return cmp.Or(cmp.Compare(a.data.Ordinal, b.data.Ordinal), cmp.Compare(a.data.Label, b.data.Label))
	})
	for i, p := range problems {
		label := cmp.Or(p.data.Label, string(p.id))
		archive.Problems = append(archive.Problems, store.ArchivedProblem{
			ID: string(p.id), Position: i + 1, Label: label, Titles: store.Titles{"en": cmp.Or(p.data.Name, label)}, Colour: p.data.colour(),
		})
	}
	if archive.Entrants, err = f.entrants(); err != nil {
		return nil, err
	}
	archive.Groups = f.shownGroups(archive.Entrants)
	archive.Attempts, err = f.attempts(archive)
	return archive, err
}

func (f *feed) warn(count int, what string) {
	if count > 0 {
		f.warnings = append(f.warnings, fmt.Sprintf("%s: %d", what, count))
	}
}

func (f *feed) entrants() (entrants []store.Entrant, err error) {
	main, teams := f.contest.MainGroup, f.teams.present()
	if _, err := f.groups.findOptional(main, f.contest.line); err != nil {
		return nil, err
	}
	names := map[string]int{}
	for _, g := range f.groups.present() {
		names[g.data.Name]++
	}
	for _, t := range teams {
		organization, err := f.organizations.findOptional(t.data.Organization, t.line)
		if err != nil {
			return nil, err
		}
		hidden := t.data.Hidden
		for _, groupID := range t.data.Groups {
			group, err := f.groups.findOptional(groupID, t.line)
			if err != nil {
				return nil, err
			}
			hidden = hidden || group.Hidden
		}
		if !hidden {
			entrants = append(entrants, store.Entrant{
				Seating: store.Seating{Category: f.categoryOf(t.data, names)}, ExternalID: string(t.id), Name: cmp.Or(t.data.DisplayName, t.data.Name, string(t.id)), IsTeam: true,
				Organization: cmp.Or(organization.Name, organization.FormalName), Unofficial: main != "" && !slices.Contains(t.data.Groups, main),
			})
		}
	}
	if !slices.ContainsFunc(entrants, func(e store.Entrant) bool { return e.Category != entrants[0].Category }) {
		for i := range entrants { // Many systems have one group for all who take part.
			entrants[i].Category = ""
		}
	}
	f.warn(len(teams)-len(entrants), "hidden teams, left out")
	return entrants, nil
}

// categoryOf names a team's group if it has just one that could be a category. Names counts the groups with each name.
func (f *feed) categoryOf(t team, names map[string]int) (category string) {
	for _, groupID := range t.Groups {
		g := f.groups.objects[groupID]
		// Umpire's own feeds have the groups "official" and "unofficial".
		if g == nil || g.deleted || g.data.Type == "site" || slices.Contains([]id{f.contest.MainGroup, "official", "unofficial"}, groupID) {
			continue
		}
		if category != "" && category != g.data.Name || names[g.data.Name] > 1 {
			return ""
		}
		category = g.data.Name
	}
	return category
}

var rgbPattern = regexp.MustCompile(`^#([0-9a-f]{3}){1,2}$`)

// colour is empty unless the feed gives one as the standard writes it.
func (p problem) colour() store.Colour {
	rgb := strings.ToLower(p.RGB)
	if !rgbPattern.MatchString(rgb) {
		return store.Colour{}
	} else if len(rgb) == len("#rgb") {
		rgb = string([]byte{'#', rgb[1], rgb[1], rgb[2], rgb[2], rgb[3], rgb[3]})
	}
	return store.Colour{RGB: rgb, ColourName: cmp.Or(p.Color, rgb)}
}

func (f *feed) shownGroups(entrants []store.Entrant) (groups []store.ArchivedGroup) {
	members := map[id][]string{}
	for _, entrant := range entrants {
		for _, groupID := range slices.Compact(slices.Sorted(slices.Values(f.teams.objects[id(entrant.ExternalID)].data.Groups))) {
			members[groupID] = append(members[groupID], entrant.ExternalID)
		}
	}
	for _, g := range f.groups.present() {
		if !g.data.Hidden {
			groups = append(groups, store.ArchivedGroup{ID: string(g.id), Name: cmp.Or(g.data.Name, string(g.id)), Teams: append([]string{}, members[g.id]...)})
		}
	}
	return groups
}

// attempts leaves out those of teams and problems that are hidden or deleted.
func (f *feed) attempts(archive *store.Archive) (attempts []store.ArchivedAttempt, err error) {
	judgements, err := f.currentJudgements()
	if err != nil {
		return nil, err
	}
	listed, pending := map[id]bool{}, 0
	for _, entrant := range archive.Entrants {
		listed[id(entrant.ExternalID)] = true
	}
	for _, s := range f.submissions.present() {
		problem, err := f.check(s)
		if err != nil {
			return nil, err
		}
		if !listed[s.data.Team] || problem.deleted {
			continue
		}
		attempt := store.ArchivedAttempt{ExternalID: string(s.id), Team: string(s.data.Team), ProblemID: string(problem.id), Language: string(s.data.Language)}
		if s.data.ContestTime != nil {
			attempt.SubmittedAt = archive.Contest.StartsAt.Add(s.data.ContestTime.Duration)
		} else {
			attempt.SubmittedAt = s.data.Time.UTC()
		}
		if current := judgements[s.id]; current != nil && current.data.Type != "" {
			f.grade(&attempt, current.data, problem.data)
		}
		if attempt.Verdict == "" || attempt.Verdict == judge.JudgeError {
			pending++
		}
		attempts = append(attempts, attempt)
	}
	f.warn(pending, "submissions with no verdict, which stay pending")
	slices.SortStableFunc(attempts, func(a, b store.ArchivedAttempt) int { return a.SubmittedAt.Compare(b.SubmittedAt) })
	return attempts, nil
}

func (f *feed) check(s *object[submission]) (*object[problem], error) {
	if s.data.ContestTime == nil && s.data.Time == nil {
		return nil, fmt.Errorf("line %d: the submission has no time", s.line)
	}
	if _, err := f.teams.find(s.data.Team, s.line); err != nil && s.data.Team != "" {
		return nil, err
	}
	if _, err := f.languages.findOptional(s.data.Language, s.line); err != nil {
		return nil, err
	}
	return f.problems.find(s.data.Problem, s.line)
}

// currentJudgements maps submissions to their judgements. Old feeds mark none as current: there the latest counts.
func (f *feed) currentJudgements() (map[id]*object[judgement], error) {
	current := map[id]*object[judgement]{}
	for _, j := range f.judgements.present() {
		if _, err := f.submissions.find(j.data.Submission, j.line); err != nil {
			return nil, err
		}
		if kind := f.types.objects[j.data.Type]; j.data.Type != "" && (kind == nil || kind.deleted) {
			return nil, fmt.Errorf("line %d: the feed has no judgement type %.60q", j.line, j.data.Type)
		}
		if flag := cmp.Or(j.data.Current, j.data.Valid); flag != nil && !*flag {
			continue
		}
		if rival := current[j.data.Submission]; rival == nil || !rival.data.outranks(j.data) {
			current[j.data.Submission] = j
		}
	}
	return current, nil
}

func (j judgement) outranks(other judgement) bool {
	if finished := j.Type != ""; finished != (other.Type != "") {
		return finished
	}
	mine, theirs := cmp.Or(j.Start, j.End), cmp.Or(other.Start, other.End)
	return mine != nil && theirs != nil && mine.After(theirs.Time)
}

// grade picks the verdict that counts on our leaderboard as the judgement type's flags solved and penalty say.
func (f *feed) grade(attempt *store.ArchivedAttempt, j judgement, p problem) {
	kind, verdict, scored := f.types.objects[j.Type].data, judge.Verdict(j.Type), f.contest.Type == "score"
	if scored {
		attempt.Score, attempt.Subtasks = j.Score, j.Subtasks
	}
	switch {
	case kind.Solved:
		attempt.Verdict, attempt.Partial = judge.Accepted, scored && *cmp.Or(j.Partial, new(p.MaxScore != nil && j.Score < *p.MaxScore))
	case verdict == judge.JudgeError && !kind.Penalty:
		attempt.Verdict = judge.JudgeError
	case !kind.Penalty && attempt.Score == 0 && (!scored || verdict == judge.CompileError):
		attempt.Verdict = judge.CompileError
	case slices.Contains([]judge.Verdict{"TLE", "MLE", "OLE", "RTE"}, verdict):
		attempt.Verdict = verdict
	default:
		attempt.Verdict = judge.WrongAnswer
	}
}
