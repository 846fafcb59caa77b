package visibility

import (
	"cmp"
	"context"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Bank is the part of a site's problems that a viewer may list. Searches, tags, topic lists and counts all start from it,
// so none of them can tell of another problem.
type Bank struct {
	// Problems are in order of number.
	Problems []*store.BankProblem
	// HideTags keeps back the tags of the problems that the viewer has not solved, as spoilers.
	HideTags bool
	// HasTotals is false for a viewer who may not see practice's leaderboard.
	HasTotals bool

	viewer   Viewer
	practice *store.Contest
	whole    *store.Bank
	// own has the viewer's results in practice, by the problem's id.
	own map[string]standings.Cell
}

// Entry is a problem in a list.
type Entry struct {
	*store.BankProblem
	// Tags lack the spoilers.
	Tags []string
	Own  standings.Cell
	// Total is set by Bank.Count. It is practice's alone, so no contest's verdicts can be read from it.
	Total standings.Total
}

// PracticeBank has the problems that practice shows now, with the viewer's results.
func (v Viewer) PracticeBank(ctx context.Context) (*Bank, error) {
	b, err := v.emptyBank(ctx)
	if err != nil {
		return nil, err
	}
	listed, err := v.Problems(ctx, b.practice)
	if err != nil {
		return nil, err
	}
	b.Problems = make([]*store.BankProblem, 0, len(listed))
	for i := range listed {
		if problem := b.whole.Find(listed[i].ID); problem != nil { // It may have been added in between.
			b.Problems = append(b.Problems, problem)
		}
	}
	slices.SortFunc(b.Problems, func(a, b *store.BankProblem) int { return a.Number - b.Number })
	entrant, err := v.Entrant(ctx, b.practice)
	if err != nil || entrant == nil {
		return b, err
	}
	row, err := v.ownRow(ctx, boardFilter{contest: b.practice, problems: listed}, entrant)
	if err != nil {
		return nil, err
	}
	for _, cell := range row.Cells() {
		b.own[listed[cell.Column].ID] = cell
	}
	return b, nil
}

// ManagedBank has the problems that the viewer may edit, hidden ones too.
func (v Viewer) ManagedBank(ctx context.Context) (*Bank, error) {
	b, err := v.emptyBank(ctx)
	if err != nil {
		return nil, err
	}
	for i := range b.whole.Problems {
		if problem := &b.whole.Problems[i]; v.Can(access.EditProblems, access.Problem(problem.ID)) {
			b.Problems = append(b.Problems, problem)
		}
	}
	return b, nil
}

// OwnerID is the account that owns the problems which the viewer creates. It is 0 for those who may edit all.
func (v Viewer) OwnerID() int64 {
	if v.Can(access.EditProblems, access.Site()) {
		return 0
	}
	return v.User.ID
}

// UsableProblems has those that the viewer may put into a contest: those that the viewer may edit, and practice's.
// One that has left practice counts only if the viewer manages every contest that holds it.
func (v Viewer) UsableProblems(ctx context.Context) (*Bank, error) {
	b, err := v.emptyBank(ctx)
	if err != nil {
		return nil, err
	}
	held, err := v.heldByOthers(ctx, "", access.ManageContest)
	for i := range b.whole.Problems {
		if problem := &b.whole.Problems[i]; problem.InPractice && !held[problem.ID] || v.Can(access.EditProblems, access.Problem(problem.ID)) {
			b.Problems = append(b.Problems, problem)
		}
	}
	return b, err
}

func (v Viewer) emptyBank(ctx context.Context) (*Bank, error) {
	practice, err := v.Contest(ctx, store.PracticeID)
	if err != nil {
		return nil, err
	}
	sees, seesErr := v.SeesBoard(ctx, practice)
	whole, err := v.store.Bank(ctx)
	return &Bank{HasTotals: sees, viewer: v, practice: practice, whole: whole, own: map[string]standings.Cell{}}, cmp.Or(seesErr, err)
}

// Find returns nil unless the viewer may list a problem with the id.
func (b *Bank) Find(id string) *store.BankProblem { return b.ifListed(b.whole.Find(id)) }

// Named is Find for an id, a number, or # and a number.
func (b *Bank) Named(name string) *store.BankProblem {
	return cmp.Or(b.Find(name), b.ifListed(b.whole.Numbered(name)))
}

func (b *Bank) ifListed(problem *store.BankProblem) *store.BankProblem {
	if problem == nil {
		return nil
	}
	if _, found := slices.BinarySearchFunc(b.Problems, problem.Number, func(p *store.BankProblem, number int) int { return p.Number - number }); !found {
		return nil
	}
	return problem
}

func (b *Bank) showsTags(problem *store.BankProblem) bool {
	return !b.HideTags || b.own[problem.ID].Solved
}

// Entries adds the viewer's results to some of the problems.
func (b *Bank) Entries(problems []*store.BankProblem) []Entry {
	entries := make([]Entry, len(problems))
	for i, problem := range problems {
		if entries[i] = (Entry{BankProblem: problem, Own: b.own[problem.ID]}); b.showsTags(problem) {
			entries[i].Tags = problem.Tags
		}
	}
	return entries
}

// Count sets the totals of a page of entries.
func (b *Bank) Count(ctx context.Context, entries []Entry) error {
	ids := make([]string, len(entries))
	for i, entry := range entries {
		ids[i] = entry.ID
	}
	totals, err := b.viewer.Totals(ctx, b.practice, ids)
	for i, total := range totals {
		entries[i].Total = total
	}
	return err
}

// Solved counts those of the problems that the viewer has solved.
func (b *Bank) Solved(problems []*store.BankProblem) (count int) {
	for _, problem := range problems {
		if b.own[problem.ID].Solved {
			count++
		}
	}
	return count
}

// Description finds that of a problem in practice. In a contest it would give too much away, so there it is empty.
func (v Viewer) Description(ctx context.Context, contest *store.Contest, problem *store.ContestProblem) (*store.Description, error) {
	if !contest.IsPractice() {
		return &store.Description{}, nil
	}
	return v.store.Description(ctx, problem.ID)
}

// TopicList is a list as far as the viewer's bank has its problems.
type TopicList struct {
	ID             int64
	Title, Summary string
	Problems       []*store.BankProblem
	Solved         int
}

// TopicLists leaves out those with nothing to show, unless the viewer may edit them.
func (b *Bank) TopicLists(ctx context.Context) (lists []TopicList, err error) {
	stored, err := b.viewer.store.TopicLists(ctx)
	for _, each := range stored {
		if list, shown := b.topicList(each); shown {
			lists = append(lists, list)
		}
	}
	return lists, err
}

func (b *Bank) TopicList(ctx context.Context, id int64) (TopicList, error) {
	stored, err := b.viewer.store.TopicList(ctx, id)
	if err != nil {
		return TopicList{}, err
	}
	if list, shown := b.topicList(*stored); shown {
		return list, nil
	}
	return TopicList{}, store.ErrNotFound
}

func (b *Bank) topicList(stored store.TopicList) (list TopicList, shown bool) {
	list = TopicList{ID: stored.ID, Title: stored.Title, Summary: stored.Summary}
	for _, id := range stored.ProblemIDs {
		if problem := b.Find(id); problem != nil {
			list.Problems = append(list.Problems, problem)
		}
	}
	list.Solved = b.Solved(list.Problems)
	return list, len(list.Problems) > 0 || b.viewer.Can(access.EditProblems, access.Site())
}
