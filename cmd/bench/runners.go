package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"time"
)

// runner is another way to run the trivial program once.
type runner struct {
	name       string
	run, close func() error
}

func nothingToClose() error { return nil }

// openRunners returns bare fork and exec, and each of the other sandboxes that is on PATH.
func (s *session) openRunners(program string) ([]runner, error) {
	runners := []runner{{"bare fork and exec", func() error { return s.echo(program) }, nothingToClose}}
	for _, other := range []struct {
		tool string
		open func(program string) (runner, error)
	}{{"bwrap", s.openBubblewrap}, {"isolate", s.openIsolate}, {"go-judge", s.openGoJudge}} {
		if _, err := exec.LookPath(other.tool); err != nil {
			continue
		}
		opened, err := other.open(program)
		if err != nil {
			return runners, err
		}
		runners = append(runners, opened)
	}
	return runners, nil
}

func (s *session) openBubblewrap(program string) (runner, error) {
	return runner{"bubblewrap", func() error {
		return s.echo("bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/usr", "/usr", "--proc", "/proc", "--dev", "/dev",
			"--tmpfs", "/tmp", "--ro-bind", program, "/echo", "/echo")
	}, nothingToClose}, nil
}

func (s *session) openIsolate(program string) (runner, error) {
	const box = "--box-id=997" // far from those that a judge on this machine would use
	return runner{"isolate", func() error {
		return s.echo("isolate", box, "--silent", "--time=3", "--mem=262144", "--dir=/program="+filepath.Dir(program),
			"--run", "--", "/program/"+filepath.Base(program))
	}, func() error { return s.command("isolate", box, "--cleanup") }}, s.command("isolate", box, "--init")
}

// openGoJudge starts a server on loopback, and stores the program in it.
func (s *session) openGoJudge(program string) (runner, error) {
	address, err := freeAddress()
	if err != nil {
		return runner{}, err
	}
	command := exec.CommandContext(s.ctx, "go-judge", "-http-addr", address, "-parallelism", "1", "-silent", "-release")
	command.Dir = s.folder
	server, err := start(command)
	if err != nil {
		return runner{}, err
	}
	if err := awaitListener(s.ctx, address); err != nil {
		return runner{}, errors.Join(err, server.stop())
	}
	stored, err := goJudgeRun(address, fmt.Sprintf(`"args": ["/bin/true"], "copyIn": {"echo": {"src": %q}}, "copyOutCached": ["echo"]`, program))
	if err != nil {
		return runner{}, errors.Join(err, server.stop())
	}
	return runner{"go-judge", func() error {
		result, err := goJudgeRun(address, fmt.Sprintf(`"args": ["echo"], "copyIn": {"echo": {"fileId": %q}}`, stored.FileIDs["echo"]))
		if err == nil && result.Files["stdout"] != line {
			err = fmt.Errorf("go-judge: it printed %q", result.Files["stdout"])
		}
		return err
	}, server.stop}, nil
}

type goJudgeResult struct {
	Status, Error  string
	Files, FileIDs map[string]string
}

func goJudgeRun(address, fields string) (goJudgeResult, error) {
	request := fmt.Appendf(nil, `{"cmd": [{%s, "cpuLimit": 3000000000, "memoryLimit": 268435456, "procLimit": 128,
		"files": [{"content": %q}, {"name": "stdout", "max": 4096}, {"name": "stderr", "max": 4096}]}]}`, fields, line)
	reply, err := http.Post("http://"+address+"/run", "application/json", bytes.NewReader(request))
	if err != nil {
		return goJudgeResult{}, err
	}
	defer reply.Body.Close()
	var results []goJudgeResult
	if err := json.NewDecoder(reply.Body).Decode(&results); err != nil || len(results) != 1 || results[0].Status != "Accepted" {
		return goJudgeResult{}, errors.Join(fmt.Errorf("go-judge answered %s %+v", reply.Status, results), err)
	}
	return results[0], nil
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func awaitListener(ctx context.Context, address string) (err error) {
	for end := time.Now().Add(30 * time.Second); time.Now().Before(end) && ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		var connection net.Conn
		if connection, err = net.Dial("tcp", address); err == nil {
			return connection.Close()
		}
	}
	return errors.Join(err, ctx.Err())
}
