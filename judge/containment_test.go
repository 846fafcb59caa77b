package judge_test

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
)

const probeHeader = `#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#define must(claim) if (!(claim)) { fprintf(stderr, "not true: %s", #claim); exit(1); }
int entries(const char *folder) {
  int count = 0;
  DIR *list = opendir(folder);
  must(list);
  for (struct dirent *entry; (entry = readdir(list));) count += entry->d_name[0] != '.';
  closedir(list);
  return count;
}
`

// probe is a C program that prints 7 if every must(...) in its body holds.
func probe(body string) judge.Submission {
	return judge.Submission{Language: "c", Source: []byte(probeHeader + "int main(void) {\n" + body + "\nputs(\"7\");\n}\n")}
}

// wantProbeToPass runs two submissions of three tests each, so that a probe meets whatever an earlier run left.
func wantProbeToPass(t *testing.T, body string) {
	t.Helper()
	problem := problemOf("6", "7", "6\n", "7", "6\n\n", "7") // equal tests would run only once
	problem.Limits.Time = 10 * time.Second
	for range 2 {
		wantVerdict(t, mustJudge(t, problem, probe(body)), judge.Accepted)
	}
}

var probes = map[string]string{
	"files do not last": `
		const char *names[] = {"/box/note", "/tmp/note", "/dev/shm/other"};
		for (int i = 0; i < 3; i++) must(open(names[i], O_CREAT | O_EXCL | O_WRONLY, 0) >= 0);
		must(mkdir("/tmp/locked", 0) == 0);`,
	"changes to the program and its folder do not last": `
		struct stat folder;
		must(stat("/box", &folder) == 0 && folder.st_mtime != 1234 && (folder.st_mode & 0777) == 0777);
		unlink("/box/main");
		utimensat(AT_FDCWD, "/box", (struct timespec[]){{1234}, {1234}}, 0);
		chmod("/box", 0);`,
	"reading leaves no trace": `
		struct stat folder;
		must(stat("/tmp", &folder) == 0 && entries("/tmp") == 0);
		must(folder.st_atim.tv_sec == folder.st_mtim.tv_sec && folder.st_atim.tv_nsec == folder.st_mtim.tv_nsec);`,
	"nameless files leave no trace": `
		struct stat file;
		must(fstat(open("/tmp", O_TMPFILE | O_RDWR, 0600), &file) == 0 && file.st_ino == 2);`,
	"processes do not last, and no others are seen": `
		must(entries("/proc") == 3); /* self, thread-self and this process */
		if (!fork()) { setsid(); if (!fork()) sleep(60); _exit(0); }
		wait(0);`,
	"no IPC object or key is made": `
		must(syscall(SYS_shmget, 42, 4096, 01666) < 0);
		must(syscall(SYS_semget, 42, 1, 01666) < 0);
		must(syscall(SYS_msgget, 42, 01666) < 0);
		must(syscall(SYS_mq_open, "note", O_CREAT | O_RDWR, 0666, 0) < 0);
		must(syscall(SYS_add_key, "user", "note", "7", 1, -4) < 0);`,
	"only three descriptors are open": `
		for (int fd = 3; fd < 1024; fd++) must(fcntl(fd, F_GETFD) < 0);
		must(entries("/proc/self/fd") == 4); /* with the listing's own */`,
	"the root is read-only": `
		const char *names[] = {"/note", "/usr/note", "/etc/note", "/dev/note", "/program/note", "/program/main.c"};
		for (int i = 0; i < 6; i++) must(open(names[i], O_CREAT | O_WRONLY, 0600) < 0);
		must(chmod("/program/main", 0777) < 0);
		must(mount(0, "/", 0, MS_REMOUNT | MS_BIND, 0) < 0);`,
	"no namespace is made": `
		must(unshare(CLONE_NEWUSER) < 0);
		must(syscall(SYS_clone, CLONE_NEWUSER | SIGCHLD, 0, 0, 0, 0) < 0);
		must(syscall(SYS_clone, CLONE_NEWNS | SIGCHLD, 0, 0, 0, 0) < 0);`,
	"forks are bounded": `
		int children = 0;
		for (int pid; children < 1000 && (pid = fork()) >= 0; children++) if (!pid) { sleep(60); _exit(0); }
		must(children > 10 && children < 200);`,
	"process 1 is out of reach": `
		must(getppid() == 1);
		for (int signal = 1; signal <= 64; signal++) {
		  kill(1, signal);
		  for (int thread = 1; thread < 20; thread++) syscall(SYS_tgkill, 1, thread, signal);
		}
		must(prlimit(1, RLIMIT_NOFILE, &(struct rlimit){0, 0}, 0) < 0);
		must(open("/proc/1/mem", O_RDONLY) < 0 && open("/proc/1/environ", O_RDONLY) < 0 && !opendir("/proc/1/fd"));`,
}

func TestContainmentProbes(t *testing.T) {
	for name, body := range probes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantProbeToPass(t, body)
		})
	}
}

func TestContainmentOfForkBomb(t *testing.T) {
	t.Parallel()
	problem := problemOf("", "7")
	problem.Limits.Time = 300 * time.Millisecond
	bomb := probe(`for (int i = 0; i < 9; i++) fork(); for (time_t end = time(0) + 60; time(0) < end;) {}`)
	wantVerdict(t, mustJudge(t, problem, bomb), judge.TimeLimitExceeded)
}

func TestContainmentOfEnvironment(t *testing.T) {
	t.Setenv("UMPIRE_TEST_SECRET", "hidden")
	wantProbeToPass(t, `for (char **variable = environ; *variable; variable++) must(!strstr(*variable, "UMPIRE_TEST_SECRET"));`)
}

func TestContainmentOfSockets(t *testing.T) {
	t.Parallel()
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	wantProbeToPass(t, fmt.Sprintf(`
		struct sockaddr_in address = {AF_INET, htons(%d), {htonl(INADDR_LOOPBACK)}};
		must(connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&address, sizeof address) < 0);
		must(socket(AF_INET, SOCK_DGRAM, 0) < 0 && socket(AF_UNIX, SOCK_STREAM, 0) < 0);`, listener.Addr().(*net.TCPAddr).Port))
}

func TestContainmentOfInput(t *testing.T) {
	t.Parallel()
	for _, size := range []int{1, 2 << 20} { // small inputs are passed in memory, large ones on disk
		problem := problemOf(strings.Repeat("6", size), "7")
		problem.Files, problem.Tests = os.DirFS(copyToDisk(t, problem.Files)), append(problem.Tests, problem.Tests...)
		problem.Tests[1].Args = []string{"again"}
		wantVerdict(t, mustJudge(t, problem, probe(`
			must(getchar() == '6');
			fchmod(0, 0666);
			pwrite(0, "9", 1, 0);
			write(open("/proc/self/fd/0", O_WRONLY), "9", 1);
			truncate("/proc/self/fd/0", 0);`)), judge.Accepted)
	}
}

func TestContainmentOfOutsideFiles(t *testing.T) {
	t.Parallel()
	const secret = "the_secret_answer"
	problem := problemOf("", secret)
	folder := copyToDisk(t, problem.Files)
	problem.Files = os.DirFS(folder)
	answer := filepath.Join(folder, problem.Tests[0].Answer)
	for name, c := range map[string]struct {
		language, source string
		want             judge.Verdict
	}{
		"include": {"c", fmt.Sprintf("#include %q\n", answer), judge.CompileError},
		"incbin":  {"c", fmt.Sprintf(`asm(".incbin \"%s\""); int main(void) {}`, answer), judge.CompileError},
		"macro":   {"rust", fmt.Sprintf(`fn main() { print!("{}", include_str!(%q)); }`, answer), judge.CompileError},
		"read":    {"python3", fmt.Sprintf("print(open(%q).read())", answer), judge.RunTimeError},
		"climb":   {"python3", fmt.Sprintf("print(open(%q).read())", "/proc/self/fd/0/../../../../.."+answer), judge.RunTimeError},
		"link":    {"python3", fmt.Sprintf("import os\nos.symlink(%q, 'out')\nprint(open('out').read())", answer), judge.RunTimeError},
	} {
		t.Run(name, func(t *testing.T) {
			result := mustJudge(t, problem, judge.Submission{Language: c.language, Source: []byte(c.source)})
			wantVerdict(t, result, c.want)
			if strings.Contains(fmt.Sprint(result), secret) {
				t.Errorf("the answer leaked: %+v", result)
			}
		})
	}
}
