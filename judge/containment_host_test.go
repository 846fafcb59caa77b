package judge_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
)

// copyToDisk returns a folder whose files anyone may read, so that only the sandbox keeps them from a program.
func copyToDisk(t *testing.T, files fs.FS) string {
	t.Helper()
	folder := t.TempDir()
	if err := errors.Join(os.CopyFS(folder, files), os.Chmod(folder, 0o755), os.Chmod(filepath.Dir(folder), 0o755)); err != nil {
		t.Fatal(err)
	}
	return folder
}

// judgeWithTable opens a judge of its own, with changes to the language table.
func judgeWithTable(t *testing.T, table string, options judge.Options) *judge.Judge {
	t.Helper()
	folder := copyToDisk(t, fstest.MapFS{"languages.yaml": {Data: []byte(table)}})
	var err error
	if options.Languages, err = judge.LoadLanguages(filepath.Join(folder, "languages.yaml")); err != nil {
		t.Fatal(err)
	}
	j, err := judge.New(options)
	testenv.Require(t, err)
	t.Cleanup(func() {
		if err := j.Close(); err != nil {
			t.Error(err)
		}
	})
	requireLanguages(t, j, "c")
	return j
}

func wantAcceptedBy(t *testing.T, j *judge.Judge, submission judge.Submission) {
	t.Helper()
	result, err := j.Run(t.Context(), problemOf("", "7"), submission, nil)
	if err != nil {
		t.Fatal(err)
	}
	wantVerdict(t, result, judge.Accepted)
}

func TestContainmentOfDataBelowMount(t *testing.T) {
	testenv.Slow(t, "starts a judge of its own")
	t.Parallel()
	for name, c := range map[string]struct{ mount, hide, shown, secret string }{
		"below the mount":      {"tools", "tools/data", "tools/lib", "tools/data/inner/answer"},
		"mounted by a link":    {"link", "tools/data", "link/lib", "link/data/inner/answer"},
		"hidden by a link":     {"tools", "link/data", "tools/lib", "tools/data/inner/answer"},
		"a single file":        {"tools", "tools/data/inner/answer", "tools/lib", "tools/data/inner/answer"},
		"mounted by a pattern": {"tools/*", "tools/data", "tools/lib", "tools/data/inner/answer"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := copyToDisk(t, fstest.MapFS{"tools/lib": {Data: []byte("1")}, "tools/data/inner/answer": {Data: []byte("7")}})
			in := func(name string) string { return filepath.Join(folder, name) }
			if err := os.Symlink("tools", in("link")); err != nil {
				t.Skip(err)
			}
			j := judgeWithTable(t, fmt.Sprintf("c: {mounts: [%q]}", in(c.mount)), judge.Options{Hide: []string{in(c.hide)}})
			wantAcceptedBy(t, j, probe(fmt.Sprintf(`
				char byte;
				must(read(open(%q, O_RDONLY), &byte, 1) == 1 && open(%[1]q, O_WRONLY) < 0);
				must(read(open(%q, O_RDONLY), &byte, 1) < 1);`, in(c.shown), in(c.secret))))
		})
	}
}

func TestContainmentOfLinksLeftByCompiler(t *testing.T) {
	t.Parallel()
	answer := filepath.Join(copyToDisk(t, fstest.MapFS{"answer": {Data: []byte("7")}}), "answer")
	script := fmt.Sprintf("gcc -o main main.c && ln -s %s file && ln -s %s folder", answer, filepath.Dir(answer))
	j := judgeWithTable(t, fmt.Sprintf("c: {compile: [sh, -c, %q]}", script), judge.Options{})
	wantAcceptedBy(t, j, probe(`must(entries("/program") == 2); /* main and main.c */`))
}

func TestContainmentLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	scratch := t.TempDir()
	var cgroups []string
	t.Run("after a run", func(t *testing.T) {
		j := judgeWithTable(t, "c: {name: C}", judge.Options{ScratchDir: scratch})
		before := filesBelow(scratch)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		_, err := j.Run(ctx, problemOf("1", "7", "2", "7"), probe(""), func(judge.TestResult) { cancel() })
		if !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled run gave %v", err)
		}
		tellCgroups := probe(`char text[4096]; write(2, text, read(open("/proc/self/cgroup", O_RDONLY), text, sizeof text)); return 1;`)
		result, err := j.Run(t.Context(), problemOf(strings.Repeat("6", 2<<20), "7"), tellCgroups, nil)
		if err != nil {
			t.Fatal(err)
		}
		if after := filesBelow(scratch); after != before {
			t.Errorf("the scratch folder held\n%s\nand now holds\n%s", before, after)
		}
		cgroups = regexp.MustCompile(`(?m)/.*umpire-run-.*$`).FindAllString(result.Tests[0].Diagnostic, -1)
		if hasCgroup(j) && len(cgroups) == 0 {
			t.Errorf("the program ran in no cgroup of the judge's: %+v", result)
		}
		for _, cgroup := range cgroups {
			wantNoCgroup(t, cgroup)
		}
	})
	if left := filesBelow(scratch); left != "." {
		t.Errorf("Close left %s", left)
	}
	for _, cgroup := range cgroups {
		wantNoCgroup(t, filepath.Dir(cgroup))
	}
}

func wantNoCgroup(t *testing.T, cgroup string) {
	t.Helper()
	for _, hierarchy := range []string{"/sys/fs/cgroup", "/sys/fs/cgroup/*"} {
		if left, _ := filepath.Glob(hierarchy + cgroup); len(left) > 0 {
			t.Errorf("cgroups are left: %v", left)
		}
	}
}

func filesBelow(folder string) string {
	var names []string
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
		names = append(names, name)
		return nil
	})
	return strings.Join(names, "\n")
}
