package main

import (
	"bufio"
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	_ "github.com/mattn/go-sqlite3" // The site's records are written beside the server.
)

const password = "correct horse"

// process is a server on loopback.
type process struct {
	*exec.Cmd
	url string
}

func start(command *exec.Cmd) (*process, error) {
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	return &process{Cmd: command}, command.Start()
}

// greeting starts a process, and waits for its first line.
func greeting(command *exec.Cmd) (*process, string, error) {
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, "", err
	}
	p, err := start(command)
	if err != nil {
		return nil, "", err
	}
	first, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return nil, "", errors.Join(fmt.Errorf("%s printed nothing", command), p.stop())
	}
	return p, first, nil
}

// listening starts a server, and waits for it to print its address.
func listening(command *exec.Cmd) (*process, error) {
	p, first, err := greeting(command)
	if err != nil {
		return nil, err
	}
	if p.url = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(first); p.url == "" {
		return nil, errors.Join(fmt.Errorf("the server printed no address: %q", first), p.stop())
	}
	return p, nil
}

func (p *process) stop() error {
	_ = p.Cancel() // Wait tells if it had ended already.
	return p.Wait()
}

// mebibytes reads a field of the process's status: VmRSS is its memory now, and VmHWM the most so far.
func (p *process) mebibytes(field string) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), field+":")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	return kibibytes / 1024, err
}

// site is a real `umpire serve`, with a temporary data folder.
type site struct {
	*process
	ctx      context.Context
	db       *sql.DB
	client   *http.Client
	problems []string
}

// build returns the path of a program.
func (s *session) build(source, name string) (string, error) {
	program := filepath.Join(s.folder, name)
	if output, err := exec.CommandContext(s.ctx, "go", "build", "-o", program, source).CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w: %s", err, output)
	}
	return program, nil
}

// withSite fails if the server logs an error.
func (s *session) withSite(workers int, work func(*site) error, flags ...string) error {
	return s.withSiteIn(filepath.Join(s.folder, "data"), workers, work, flags...)
}

func (s *session) withSiteIn(data string, workers int, work func(*site) error, flags ...string) (err error) {
	program, err := s.build("./cmd/umpire", "umpire")
	if err != nil {
		return err
	}
	words := slices.Concat(s.wrapper, []string{program, "serve", "--addr", "127.0.0.1:0", "--data", data, "--workers", strconv.Itoa(workers)}, flags)
	command := exec.CommandContext(s.ctx, words[0], words[1:]...)
	var log strings.Builder
	command.Stderr, command.Env = &log, []string{"UMPIRE_ADMIN_PASSWORD=" + password, "PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")}
	server, err := listening(command)
	if err != nil {
		return fmt.Errorf("%w\n%s", err, &log)
	}
	defer func() {
		err = errors.Join(err, server.stop())
		if faults := regexp.MustCompile(`.*(ERROR|database is locked).*`).FindAllString(log.String(), 5); faults != nil {
			err = errors.Join(err, fmt.Errorf("the server logged:\n%s", strings.Join(faults, "\n")))
		}
	}()
	ctx, cancel := context.WithTimeout(s.ctx, 15*time.Minute)
	defer cancel()
	running := &site{process: server, ctx: ctx, client: &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 256},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	defer running.client.CloseIdleConnections()
	if running.db, err = sql.Open("sqlite3", filepath.Join(data, "umpire.db")+"?_busy_timeout=10000&_synchronous=OFF&_txlock=immediate"); err != nil {
		return err
	}
	defer running.db.Close()
	// Triggers keep a journal for each statement, which in a long transaction would go to a file.
	running.db.SetMaxOpenConns(1)
	if _, err := running.db.ExecContext(ctx, "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -100000"); err != nil {
		return err
	}
	if running.problems, err = column[string](running, "SELECT id FROM problems ORDER BY id <> 'word-game', id LIMIT 12"); err != nil {
		return err
	}
	return work(running)
}

// ask sends a GET, or a form if there is one. The caller closes the body.
func (s *site) ask(ctx context.Context, address string, form url.Values, cookies []*http.Cookie) (*http.Response, error) {
	method, status := http.MethodGet, http.StatusOK
	if form != nil {
		method, status = http.MethodPost, http.StatusSeeOther
	}
	request, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	reply, err := s.client.Do(request)
	if err == nil && reply.StatusCode != status {
		return nil, errors.Join(fmt.Errorf("%s %s: %s", method, address, reply.Status), reply.Body.Close())
	}
	return reply, err
}

func (s *site) get(address string, body io.Writer) error {
	reply, err := s.ask(s.ctx, address, nil, nil)
	if err != nil {
		return err
	}
	_, err = io.Copy(body, reply.Body)
	return cmp.Or(err, reply.Body.Close())
}

func column[T any](s *site, query string) (values []T, err error) {
	rows, err := s.db.QueryContext(s.ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var value T
		if err := rows.Scan(&value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}
