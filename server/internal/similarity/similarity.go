// Package similarity compares a site's submissions, as a task. Its reports hold only ids and line numbers, so pages
// read names and sources as their viewer.
package similarity

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/umpire-judge/umpire/internal/similar"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// The limits hold for each problem. The latest submissions are kept.
const (
	maxSubmissions = 20_000
	maxPerAuthor   = 10
	maxBytes       = 32 << 20
	maxPairs       = 200
)

// Scope is all of one contest's problems, or else one problem in all contests.
type Scope struct {
	ContestID, ProblemID string
	// ReaderID and Within are set for an account that may read only some of a problem's contests.
	ReaderID int64
	Within   []string
}

// ReadBy keeps a problem's scope to some contests, which may be none.
func (s Scope) ReadBy(userID int64, contestIDs []string) Scope {
	s.ReaderID, s.Within = userID, append([]string{}, contestIDs...)
	return s
}

// TaskKind gives each scope a task of its own, so that people share a report only if they may read the same.
func (s Scope) TaskKind() string {
	kind := "similarity " + s.ContestID + "/" + s.ProblemID
	if s.ReaderID != 0 {
		kind += fmt.Sprint("/", s.ReaderID)
	}
	return kind
}

// Report is a task's result.
type Report struct {
	Compared int
	// Cut is set if a problem had more submissions or more pairs than the limits allow.
	Cut bool
	// Groups has the clusters first, and then the pairs, each from the highest score down.
	Groups []Group
}

// Group is a pair of submissions, or a cluster of more. The score of a cluster is that of its closest pair.
type Group struct {
	ProblemID string
	Score     float64
	Members   []Member
}

// Member is a submission, with its lines that match another member.
type Member struct {
	SubmissionID int64
	Lines        []int
}

func (g Group) IsCluster() bool { return len(g.Members) > 2 }

// Key names a group in addresses. It stays the same when the comparison is run again.
func (g Group) Key() string {
	return fmt.Sprintf("%d-%d-%d", g.Members[0].SubmissionID, g.Members[1].SubmissionID, len(g.Members))
}

// Comparer reads submissions without asking who may. Its caller has done that.
type Comparer struct {
	Store     *store.Store
	Languages []judge.Language
	Encoding  text.Encoding
}

// turn lets one comparison run at a time, which bounds the memory and leaves the other cores to judging.
var turn = make(chan struct{}, 1)

// Compare takes each problem by itself, in the scope's contests.
func (c Comparer) Compare(ctx context.Context, scope Scope, problemIDs []string, progress func(done, total int)) (*Report, error) {
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	report, languages := &Report{}, map[string]*similar.Language{}
	languageOf := func(id string) *similar.Language {
		if languages[id] == nil {
			known := judge.Language{Family: id} // It may have left the table.
			if i := slices.IndexFunc(c.Languages, func(language judge.Language) bool { return language.ID == id }); i >= 0 {
				known = c.Languages[i]
			}
			languages[id] = similar.NewLanguage(known.Family, known.Extensions, known.Syntax)
		}
		return languages[id]
	}
	for done, problemID := range problemIDs {
		progress(done, len(problemIDs))
		submissions, err := c.Store.AuthoredSubmissions(ctx, scope.ContestID, problemID, scope.Within, maxSubmissions+1)
		if err != nil {
			return nil, err
		}
		ids, sources, cut, err := c.read(ctx, submissions, languageOf)
		if err != nil {
			return nil, err
		}
		index, err := similar.NewIndex(ctx, sources)
		if err != nil {
			return nil, err
		}
		report.Compared, report.Cut = report.Compared+len(sources), report.Cut || cut
		report.add(problemID, ids, sources, index)
	}
	slices.SortStableFunc(report.Groups, byRank)
	return report, nil
}

// read returns the sources that the limits allow, oldest first.
func (c Comparer) read(ctx context.Context, submissions []store.Authored, languageOf func(string) *similar.Language) (ids []int64, sources []similar.Source, cut bool, err error) {
	authors, taken, size := authorsOf(submissions), map[int]int{}, 0
	for i, submission := range submissions {
		author := authors.Of(int(submission.UserID))
		if cut = i == maxSubmissions || size > maxBytes; cut {
			break
		}
		if taken[author]++; taken[author] > maxPerAuthor {
			continue
		}
		source, err := c.Store.Source(ctx, submission.ID)
		if err != nil {
			return nil, nil, false, err
		}
		code, _, err := c.Encoding.Decode(source)
		if err != nil { // The site has declared another encoding since. Pages show such a source by the guess too.
			code, _ = text.Decode(source)
		}
		size, ids = size+len(code), append(ids, submission.ID)
		sources = append(sources, similar.Source{Code: code, Language: languageOf(submission.Language), Author: author})
	}
	slices.Reverse(ids)
	slices.Reverse(sources)
	return ids, sources, cut, nil
}

// authorsOf joins the ids of the accounts that are in one team, or have submitted for one entrant.
func authorsOf(submissions []store.Authored) similar.Sets {
	authors, members := similar.Sets{}, map[any]int{}
	join := func(team any, userID int64) {
		if other, found := members[team]; found {
			authors.Join(other, int(userID))
		}
		members[team] = int(userID)
	}
	for _, submission := range submissions {
		if submission.EntrantID != 0 {
			join(submission.EntrantID, submission.UserID)
		}
		if submission.Team != "" {
			join([2]string{submission.Team, submission.Organization}, submission.UserID)
		}
	}
	return authors
}

func (r *Report) add(problemID string, ids []int64, sources []similar.Source, index *similar.Index) {
	pairs := index.Pairs(similar.Notable)
	// closest holds each author's closest pair, against which their part in a cluster is marked.
	closest := map[int]similar.Pair{}
	for _, pair := range slices.Backward(pairs) {
		closest[sources[pair.A].Author], closest[sources[pair.B].Author] = pair, pair
	}
	clusterOf := map[int]int{} // By author, from 1.
	for i, cluster := range index.Clusters(pairs) {
		group := Group{ProblemID: problemID}
		for _, source := range cluster {
			clusterOf[sources[source].Author] = i + 1
			pair := closest[sources[source].Author]
			partner := pair.A
			if sources[partner].Author == sources[source].Author {
				partner = pair.B
			}
			group.Score = max(group.Score, pair.Score)
			group.Members = append(group.Members, Member{ids[source], index.Matches(source, partner)})
		}
		r.Groups = append(r.Groups, group)
	}
	// Within a cluster only each author's closest pair is listed. All the pairs of one ring would crowd out everyone else's.
	pairs = slices.DeleteFunc(pairs, func(pair similar.Pair) bool {
		a, b := sources[pair.A].Author, sources[pair.B].Author
		return clusterOf[a] != 0 && clusterOf[a] == clusterOf[b] && pair != closest[a] && pair != closest[b]
	})
	r.Cut = r.Cut || len(pairs) > maxPairs
	for _, pair := range pairs[:min(len(pairs), maxPairs)] {
		members := []Member{{ids[pair.A], index.Matches(pair.A, pair.B)}, {ids[pair.B], index.Matches(pair.B, pair.A)}}
		r.Groups = append(r.Groups, Group{problemID, pair.Score, members})
	}
}

func byRank(a, b Group) int {
	switch {
	case a.IsCluster() == b.IsCluster():
		return cmp.Compare(b.Score, a.Score)
	case a.IsCluster():
		return -1
	}
	return 1
}
