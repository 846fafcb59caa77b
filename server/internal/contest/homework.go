package contest

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// MaxCommentLength is in characters.
const MaxCommentLength = 2000

var errIsHomework = refusal.New(http.StatusConflict, "homework.error.settings").Saying("a homework has its own settings")

// Homework is what a teacher chooses for one, apart from its problems.
type Homework struct {
	Name            string
	Start, Deadline time.Time
	Late            standings.Late
	OffersHelp      bool
	GroupIDs        []int64
}

// HomeworkOf returns a homework's settings as they are, without the groups.
func HomeworkOf(contest *store.Contest) Homework {
	return Homework{Name: contest.Name, Start: contest.StartsAt.UTC(), Deadline: contest.Deadline(nil).UTC(), Late: contest.Late(), OffersHelp: contest.OffersHelp}
}

func (h Homework) apply(contest *store.Contest, activity store.Activity, now time.Time) error {
	switch {
	case h.Name == "" || utf8.RuneCountInString(h.Name) > maxNameLength:
		return refusal.New(http.StatusBadRequest, "manage.error.name", "Most", maxNameLength)
	case h.Late.Hours < 0 || h.Late.Percent < 0 || h.Late.Percent > 100:
		return refusal.New(http.StatusBadRequest, "homework.error.late")
	case !h.Deadline.After(h.Start):
		return refusal.New(http.StatusBadRequest, "homework.error.order")
	}
	// A teacher who moves a deadline means to count what has come in since.
	schedule := Schedule{Start: h.Start, Length: h.Deadline.Sub(h.Start) + time.Duration(h.Late.Hours)*time.Hour, CountLate: true}
	contest.Name, contest.LateHours, contest.LatePercent, contest.OffersHelp = h.Name, h.Late.Hours, h.Late.Percent, h.OffersHelp
	// So one that has passed can be put off, also to a time that has passed too.
	if contest.EndsAt != nil && contest.EndsAt.Before(now) {
		now = *contest.EndsAt
	}
	return schedule.Apply(contest, activity, now)
}

func checkGroups(ctx context.Context, viewer visibility.Viewer, ids []int64) error {
	groups, err := viewer.Groups(ctx)
	for _, id := range ids {
		if err == nil && !slices.ContainsFunc(groups, func(group store.Group) bool { return group.ID == id }) {
			err = refusal.New(http.StatusBadRequest, "homework.error.groups")
		}
	}
	return err
}

// Assign makes a homework for some of the viewer's groups, from problems that the viewer may use. Only its students
// know of it, and only its staff see its leaderboard.
func (s *Service) Assign(ctx context.Context, viewer visibility.Viewer, homework Homework, problemIDs []string) (*store.Contest, error) {
	// Many teachers have a "Week 1", and none should learn of another's, so the id is not made from the name.
	contest := &store.Contest{
		ID: "hw-" + strings.ToLower(rand.Text()[:8]), Homework: true, Ranking: standings.Homework, Audience: access.Entrants, BoardAudience: access.Staff,
		KeepsVersions: true,
	}
	switch err := cmp.Or(homework.apply(contest, store.Activity{}, s.store.Now()), checkGroups(ctx, viewer, homework.GroupIDs)); {
	case err != nil:
		return nil, err
	case len(homework.GroupIDs) == 0:
		return nil, refusal.New(http.StatusBadRequest, "homework.error.groups")
	case len(problemIDs) == 0:
		return nil, refusal.New(http.StatusBadRequest, "homework.error.problems")
	}
	if err := s.checkProblems(ctx, problemIDs); err != nil {
		return nil, err
	}
	managers := firstManagers(viewer.User)
	slots := withProblems(nil, problemIDs, viewer.Person(), len(managers) > 0)
	return contest, s.store.CreateHomework(ctx, contest, slots, homework.GroupIDs, managers...)
}

// ChangeHomework saves what differs between the settings that a form showed and those that came back.
func (s *Service) ChangeHomework(ctx context.Context, viewer visibility.Viewer, id string, seen, sent Homework) error {
	without := func(ids, others []int64) []int64 {
		return slices.DeleteFunc(slices.Clone(ids), func(id int64) bool { return slices.Contains(others, id) })
	}
	added, removed := without(sent.GroupIDs, seen.GroupIDs), without(seen.GroupIDs, sent.GroupIDs)
	if err := checkGroups(ctx, viewer, slices.Concat(added, removed)); err != nil {
		return err
	}
	_, err := s.edit(ctx, id, func(contest *store.Contest, activity store.Activity) error {
		now := HomeworkOf(contest)
		err := cmp.Or(
			stale.Merge(&now.Name, seen.Name, sent.Name),
			stale.Merge(&now.Start, seen.Start.UTC(), sent.Start.UTC()),
			stale.Merge(&now.Deadline, seen.Deadline.UTC(), sent.Deadline.UTC()),
			stale.Merge(&now.Late, seen.Late, sent.Late),
			stale.Merge(&now.OffersHelp, seen.OffersHelp, sent.OffersHelp),
		)
		return cmp.Or(err, now.apply(contest, activity, s.store.Now()))
	})
	if err != nil {
		return err
	}
	return s.store.ChangeHomeworkGroups(ctx, id, added, removed)
}

// Comment replaces the comment on a homework's submission, given the one that the form showed. It changes no result, so
// it works in a final contest too.
func (s *Service) Comment(ctx context.Context, submissionID int64, seen, sent string) error {
	tidy := func(text string) string {
		return strings.TrimSpace(strings.ReplaceAll(strings.ToValidUTF8(text, ""), "\r\n", "\n"))
	}
	if sent = tidy(sent); utf8.RuneCountInString(sent) > MaxCommentLength {
		return refusal.New(http.StatusBadRequest, "comment.error.length", "Most", MaxCommentLength)
	}
	return s.store.ChangeComment(ctx, submissionID, func(comment *string) error { return stale.Merge(comment, tidy(seen), sent) })
}
