package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"time"

	"github.com/umpire-judge/umpire/problems/pack"
)

const (
	// Each of the submitters stays within the rate limit.
	submitters, timedSubmits = 20, 200
	keptSubmissions          = 100
)

// rejudging is a contest, with an organizer and some contestants logged in.
type rejudging struct {
	*contest
	organizer []*http.Cookie
	cookies   [][]*http.Cookie
}

func (s *site) logInToRejudge(id string, entrants []entrant) (*rejudging, error) {
	c := &contest{site: s, id: id, entrants: append(entrants, entrant{name: "admin"})}
	cookies := make([][]*http.Cookie, len(c.entrants))
	err := c.logIn(s.ctx, make(times, len(cookies)), cookies)
	return &rejudging{c, cookies[len(entrants)], cookies[:len(entrants)]}, err
}

// organize sends a form to a path below the contest's rejudges, or without one reads the page.
func (r *rejudging) organize(path string, form url.Values) error {
	reply, err := r.ask(r.ctx, r.url+"/admin/contests/"+r.id+"/rejudge"+path, form, r.organizer)
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, reply.Body)
	return errors.Join(err, reply.Body.Close())
}

func measureRejudge(s *session) error { return s.withGrownSite(largeSize, 0, measureLargeRejudge) }

func measureKeep(s *session) error { return s.withSite(2, s.measureKeeping) }

func measureLargeRejudge(s *site) error {
	var entrants []entrant
	for i := range submitters {
		entrants = append(entrants, entrant{name: fmt.Sprint("user", 1000+i)})
	}
	r, err := s.logInToRejudge("practice", entrants)
	if err != nil {
		return err
	}
	normal, err := r.submitDuring(func() error { return nil })
	if err != nil {
		return err
	}
	printSpread("A normal submit", normal)
	during := func(what, path string) error {
		took, err := r.submitDuring(func() error { return r.organize(path, url.Values{}) })
		if err != nil {
			return err
		}
		if busy, err := column[int](s, "SELECT id FROM rejudges WHERE cursor NOT NULL"); len(busy) == 0 {
			return errors.Join(err, errors.New("the rejudge's batches ended before the submits did"))
		}
		printTimes(what, took, "a normal one", normal)
		printSpread(what, took)
		return nil
	}
	if err := errors.Join(during("A submit, while practice is put up", ""), r.judgeInBulk(), s.get(s.url+"/contests/practice/scoreboard", io.Discard)); err != nil {
		return err
	}
	before, beforeErr := s.mebibytes("VmHWM")
	var preview times
	err = errors.Join(beforeErr, s.spending(func() error { return r.organize("/1", nil) })(&preview), during("A submit, while the rejudge is applied", "/1/apply"))
	peak, peakErr := s.mebibytes("VmHWM")
	printSpread("The preview, CPU", preview)
	printRow("Peak memory with the preview and applying", peak, "with practice ranked", before, "MiB")
	return errors.Join(err, peakErr)
}

// submitDuring times submits, of which the first is sent together with an action.
func (r *rejudging) submitDuring(action func() error) (took times, err error) {
	done := make(chan error, 1)
	go func() { done <- action() }()
	took = make(times, timedSubmits)
	for i := 0; i < len(took) && err == nil; i++ {
		err = r.submit(r.ctx, &took[i], wrongInC, r.cookies[i%len(r.cookies)])
		time.Sleep(25 * time.Millisecond)
	}
	return took, errors.Join(err, <-done)
}

// judgeInBulk stands in for weeks of judging. It lists what is left, and turns one verdict in ten into a wrong answer.
func (r *rejudging) judgeInBulk() error {
	const step = 20_000
	_, err := r.db.ExecContext(r.ctx, "UPDATE rejudges SET cursor = NULL; DELETE FROM jobs WHERE rejudge_id = 1")
	for from := 1; from <= largeSize.submissions && err == nil; from += step {
		err = r.write(func(w *writer) {
			w.insert(`INSERT OR IGNORE INTO rejudge_items (rejudge_id, submission_id, old_judgement_id, is_open)
				SELECT 1, submission_id, id, TRUE FROM judgements WHERE submission_id BETWEEN ? AND ?`, from, from+step-1)
			w.insert(`INSERT INTO judgements (submission_id, version_id, is_current, is_preview, verdict, score, cpu_millis, memory_kib, created_at, hint, fault, compile_output, tests)
				SELECT submission_id, version_id, FALSE, TRUE, IIF(id % 10, verdict, 'WA'), IIF(id % 10, score, 0), cpu_millis, memory_kib, created_at, '', '', '', tests
				FROM judgements WHERE submission_id BETWEEN ? AND ?`, from, from+step-1)
			w.insert(`UPDATE rejudge_items SET new_judgement_id = (SELECT MAX(id) FROM judgements WHERE submission_id = rejudge_items.submission_id)
				WHERE rejudge_id = 1 AND submission_id BETWEEN ? AND ?`, from, from+step-1)
			w.insert("UPDATE rejudges SET total = done")
		})
	}
	return err
}

// measureKeeping has Python submissions accepted on all but the word game's last two tests, adds those, and rejudges in both ways.
func (s *session) measureKeeping(running *site) error {
	problem, source, err := wordGame("memo.py")
	if err != nil {
		return err
	}
	tests := problem.Tests
	publish := func(count int) error {
		folder := filepath.Join(s.folder, fmt.Sprint(count), "word-game")
		problem.Tests = tests[:count]
		return errors.Join(pack.WriteDir(problem, folder), s.command(running.Path, "import", "problem", "--data", filepath.Join(s.folder, "data"), folder))
	}
	if err := publish(len(tests) - 2); err != nil {
		return err
	}
	c, err := running.seed(1, 0)
	if err != nil {
		return err
	}
	r, err := running.logInToRejudge(c.id, c.entrants)
	if err != nil {
		return err
	}
	_, err = r.post(r.ctx, new(time.Duration), r.page("/problems/word-game/submit"), url.Values{"language": {"python3"}, "source": {string(source)}}, r.cookies[0])
	if err := errors.Join(err, r.awaitAccepted(), r.write(copySubmission), publish(len(tests))); err != nil {
		return err
	}
	var kept, full times
	rejudge := func(form url.Values) func() error {
		return func() error { return errors.Join(r.organize("", form), r.awaitAccepted()) }
	}
	err = errors.Join(kept.add(rejudge(url.Values{"keep": {"true"}})), r.organize("/1/discard", url.Values{}), full.add(rejudge(url.Values{})))
	printTimes(fmt.Sprintf("Rejudging %d in Python, keeping results", keptSubmissions), kept, "a full run", full)
	return err
}

// copySubmission spares judging the same program a hundred times before anything is measured.
func copySubmission(w *writer) {
	for range keptSubmissions - 1 {
		id := w.insert(`INSERT INTO submissions (contest_id, problem_id, user_id, entrant_id, language, function, file_name, created_at)
			SELECT contest_id, problem_id, user_id, entrant_id, language, function, file_name, created_at FROM submissions WHERE id = 1`)
		w.insert("INSERT INTO submission_sources (submission_id, content) SELECT ?, content FROM submission_sources WHERE submission_id = 1", id)
		const columns = "version_id, is_current, verdict, score, cpu_millis, memory_kib, created_at, hint, fault, compile_output, tests, setup"
		w.insert("INSERT INTO judgements (submission_id, "+columns+") SELECT ?, "+columns+" FROM judgements WHERE submission_id = 1", id)
	}
}
