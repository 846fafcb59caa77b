package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/judge"
)

const submissionsPerRound = 12

// spinInC adds some milliseconds of work to each test. It stays in registers, where its speed is steady.
const spinInC = `
static volatile unsigned long mark = sizeof "UNSEEN";
__attribute__((constructor)) static void spin(void) {
    unsigned long x = mark;
    for (long i = 0; i < 4000000; i++) x = x * x + 1;
    mark = x;
}
`

// withBroker runs a real nats-server and a site that judges nothing itself.
func (s *session) withBroker(work func(running *site, address string) error) (err error) {
	program, err := s.build("github.com/nats-io/nats-server/v2", "nats-server")
	if err != nil {
		return err
	}
	command := exec.CommandContext(s.ctx, program, "-js", "--addr", "127.0.0.1", "--port", "-1", "--store_dir", filepath.Join(s.folder, "broker"))
	log, err := command.StderrPipe()
	if err != nil {
		return err
	}
	broker, err := start(command)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, broker.stop()) }()
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(lines.Text()); address != "" {
			go drain(log)
			return s.withSite(0, func(running *site) error { return work(running, address) }, "--nats", address)
		}
	}
	return errors.New("nats-server printed no address")
}

func drain(source io.Reader) { _, _ = io.Copy(io.Discard, source) }

// measureWorkers gives each worker a core, which it shares with the server and the broker.
func measureWorkers(s *session) error {
	_, solution, err := wordGame("memo.c")
	if err != nil {
		return err
	}
	return s.withBroker(func(running *site, address string) error {
		c, cookies, err := running.seedAndLogIn(submissionsPerRound, 0, submissionsPerRound)
		if err != nil {
			return err
		}
		with := func(count int) contender {
			return func(t *times) error {
				return s.withWorkers(address, count, func() error {
					return t.add(func() error {
						return errors.Join(c.flood(submissionsPerRound, string(solution)+spinInC, cookies), c.awaitAccepted())
					})
				})
			}
		}
		two, one, err := inTurns(5, with(2), with(1))
		if err == nil {
			perMinute := func(t times) float64 { return submissionsPerRound / t.median().Minutes() }
			printRow("CPU-bound submissions, two one-core workers", perMinute(two), "one worker", perMinute(one), "/min")
		}
		return err
	})
}

// withWorkers gives them only C, so that they build no caches meanwhile.
func (s *session) withWorkers(address string, count int, work func() error) (err error) {
	cores, coresErr := allowedCores()
	languages, tableErr := judge.LoadLanguages("")
	table := ""
	for _, language := range slices.DeleteFunc(languages, func(language judge.Language) bool { return language.ID == "c" }) {
		table += language.ID + ": {disabled: true}\n"
	}
	if err := errors.Join(coresErr, tableErr, s.write("only-c.yaml", table)); err != nil {
		return err
	}
	for _, core := range cores[:count] {
		worker, _, startErr := greeting(exec.CommandContext(s.ctx, "taskset", "-c", core, filepath.Join(s.folder, "umpire"), "worker", "--nats", address,
			"--data", filepath.Join(s.folder, "worker"+core), "--languages", filepath.Join(s.folder, "only-c.yaml")))
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, worker.stop()) }()
	}
	return work()
}

// seedAndLogIn returns the cookies of the first few entrants.
func (s *site) seedAndLogIn(entrants, submissions, present int) (*contest, [][]*http.Cookie, error) {
	c, err := s.seed(entrants, submissions)
	if err != nil {
		return nil, nil, err
	}
	c.entrants = c.entrants[:present]
	cookies := make([][]*http.Cookie, present)
	return c, cookies, c.logIn(c.ctx, make(times, present), cookies)
}

// flood submits as fast as the site answers.
func (c *contest) flood(count int, source string, cookies [][]*http.Cookie) error {
	var group errgroup.Group
	group.SetLimit(visitorsAtOnce)
	for i := range count {
		group.Go(func() error { return c.submit(c.ctx, new(time.Duration), source, cookies[i%len(cookies)]) })
	}
	return group.Wait()
}

// awaitAccepted returns when the queue is empty, and fails unless all that was really submitted is accepted.
func (c *contest) awaitAccepted() error {
	for {
		left, err := column[int](c.site, "SELECT 1 FROM jobs LIMIT 1")
		if err != nil {
			return err
		}
		if len(left) == 0 {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	others, err := column[string](c.site, "SELECT verdict FROM submission_sources JOIN judgements USING (submission_id) WHERE verdict <> 'AC' LIMIT 1")
	if len(others) > 0 {
		return fmt.Errorf("a submission got %s", others[0])
	}
	return err
}
