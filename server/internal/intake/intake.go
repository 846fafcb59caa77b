// Package intake checks a submission and queues it. Every way of sending one goes through it.
package intake

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const (
	maxFileNameBytes = 200
	waitWhenFull     = 30 * time.Second
)

// Reasons for which a submission is refused, beside those of judge.DecodeSource and a *ratelimit.ExceededError.
var (
	ErrUnknownLanguage = refusal.New(http.StatusBadRequest, "submit.error.language").Saying("the language is not offered here")
	ErrNoLanguage      = refusal.New(http.StatusBadRequest, "submit.error.no_language").
				Saying("no language was chosen, and the file name does not tell it")
	ErrBarredLanguage = refusal.New(http.StatusBadRequest, "submit.error.barred_language").Saying("the problem does not take this language")
	ErrTooLarge       = errors.New("the source is larger than the problem allows")
	ErrNoDriver       = refusal.New(http.StatusBadRequest, "submit.error.no_driver").
				Saying("the problem takes no function-style submissions in this language")
)

// Service takes submissions.
type Service struct {
	store    *store.Store
	queue    *work.Submissions
	contests *contest.Service
	// Languages returns those that can be submitted now.
	Languages func() []judge.Language
	perUser   *ratelimit.Limiter
}

// Entry is a submission as it arrives. The caller has checked that the user may see the problem.
type Entry struct {
	User    *store.User
	Contest *store.Contest
	// Problem is the version in use.
	Problem *problems.Problem
	// Language may be empty if FileName tells it. FileName is empty for pasted source.
	Language, FileName string
	Source             []byte
	Function           bool
	// Encoding is the site's.
	Encoding text.Encoding
	// Token names the form that was sent, and may be empty.
	Token string
}

// Program is the entry as a judge takes it.
func (e Entry) Program(language string) judge.Submission {
	return judge.Submission{Language: language, Source: e.Source, Function: e.Function, Encoding: e.Encoding}
}

// boundToken is the same only for the same form with the same content.
func (e Entry) boundToken() string {
	if e.Token == "" {
		return ""
	}
	content := fmt.Appendf(nil, "%q %q %q %q %q %t ", e.Token, e.Contest.ID, e.Problem.ID, e.Language, e.FileName, e.Function)
	return fmt.Sprintf("%x", sha256.Sum256(append(content, e.Source...)))
}

func New(records *store.Store, jobs *work.Submissions, contests *contest.Service, languages func() []judge.Language) *Service {
	return &Service{store: records, queue: jobs, contests: contests, Languages: languages, perUser: ratelimit.New(60, 3*time.Second)}
}

// Submit returns once the submission is on disk. For an entry that repeats an earlier one, it returns that one.
func (s *Service) Submit(ctx context.Context, entry Entry) (*store.Submission, error) {
	received := s.store.Now()
	token := entry.boundToken()
	if earlier, err := s.store.SubmissionWithToken(ctx, entry.User.ID, token); !errors.Is(err, store.ErrNotFound) {
		return earlier, err
	}
	language, err := s.Check(entry)
	if err != nil {
		return nil, err
	}
	if !entry.User.Role.Can(access.ManageSite, access.Site()) {
		if err := s.perUser.Take(strconv.FormatInt(entry.User.ID, 10)); err != nil {
			return nil, err
		}
	}
	submission := &store.Submission{
		ContestID: entry.Contest.ID, ProblemID: entry.Problem.ID, UserID: entry.User.ID,
		Language: language.ID, Function: entry.Function, FileName: FileName(entry, language), CreatedAt: received, Token: token,
	}
	if submission.EntrantID, err = s.contests.Admit(ctx, entry.Contest, entry.User, received); err != nil {
		return nil, err
	}
	return submission, withWait(s.queue.Add(ctx, submission, entry.Source))
}

// HandIn queues all of the submissions that staff have collected, or none. Each must have passed Check.
func (s *Service) HandIn(ctx context.Context, contestID string, collected []*store.Collected) error {
	return withWait(s.queue.AddCollected(ctx, contestID, collected))
}

// withWait adds to a full queue's error when to try again.
func withWait(err error) error {
	if errors.Is(err, store.ErrQueueFull) {
		return fmt.Errorf("%w: %w", err, &ratelimit.ExceededError{RetryAfter: waitWhenFull})
	}
	return err
}

// Check returns an entry's language, or why the problem does not take the source.
func (s *Service) Check(entry Entry) (language judge.Language, err error) {
	if len(entry.Source) > MaxSourceKiB(entry.Problem)<<10 {
		return language, ErrTooLarge
	}
	if _, _, err := entry.Program(entry.Language).Code(); err != nil {
		return language, err
	}
	if language, err = s.languageOf(entry); err != nil {
		return language, err
	}
	if !takes(entry.Contest, entry.Problem, language) {
		return language, ErrBarredLanguage
	}
	if _, offered := language.Driver(entry.Problem); entry.Function && !offered {
		return language, ErrNoDriver
	}
	return language, nil
}

func MaxSourceKiB(problem *problems.Problem) int {
	const ceiling = judge.MaxSourceSize >> 10
	return min(cmp.Or(problem.Limits.SourceKiB, ceiling), ceiling)
}

// LanguagesFor returns the languages in which a contest's problem can be submitted now.
func (s *Service) LanguagesFor(contest *store.Contest, problem *problems.Problem) []judge.Language {
	return slices.DeleteFunc(slices.Clone(s.Languages()), func(language judge.Language) bool { return !takes(contest, problem, language) })
}

func takes(contest *store.Contest, problem *problems.Problem, language judge.Language) bool {
	return contest.Takes(language.ID) && language.AllowedBy(problem)
}

func (s *Service) languageOf(entry Entry) (judge.Language, error) {
	offered := s.Languages()
	if entry.Language == "" {
		// Those that are taken come first, so that a.cpp is C++14 where that is the only C++.
		language, ok := judge.LanguageOfFile(append(s.LanguagesFor(entry.Contest, entry.Problem), offered...), entry.FileName)
		if !ok {
			return language, ErrNoLanguage
		}
		return language, nil
	}
	index := slices.IndexFunc(offered, func(language judge.Language) bool { return language.ID == entry.Language })
	if index < 0 {
		return judge.Language{}, ErrUnknownLanguage
	}
	return offered[index], nil
}

// FileName keeps the sender's name for the file, less its folders and unprintable characters, or makes one up.
func FileName(entry Entry, language judge.Language) string {
	name := path.Base(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(entry.FileName, `\`, "/")))
	if strings.Trim(name, "./") != "" && len(name) <= maxFileNameBytes {
		return name
	}
	return entry.Problem.ID + language.Extensions[0]
}
