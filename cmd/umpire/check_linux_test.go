package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestRootLeavesNothingInAnotherUsersFolder(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give files away")
	}
	const owner = 65534
	site, problem, _ := siteWithProblem(t)
	eachFile := func(visit func(path string) error) {
		noError(t, filepath.WalkDir(site, func(path string, _ fs.DirEntry, _ error) error { return visit(path) }))
	}
	eachFile(func(path string) error { return os.Chown(path, owner, owner) })
	t.Setenv("UMPIRE_DATA", site)
	archive, accounts, empty := filepath.Join(t.TempDir(), "backup"), writeFile(t, "accounts.csv", "username\nada\n"), t.TempDir()
	noError(t, os.Chown(empty, owner, owner))
	umpire(t, "backup", archive).want(t, 0)
	umpire(t, "import", "accounts", accounts).want(t, 0)
	for _, args := range [][]string{
		{"import", "problem", problem}, {"check"}, {"serve", "--addr", "127.0.0.1:99999"},
		{"restore", archive, "--data", empty}, {"import", "accounts", accounts, "--data", empty},
	} {
		umpire(t, args...).want(t, 2, "sudo -u")
	}
	eachFile(func(path string) error {
		info, err := os.Stat(path)
		if err == nil && info.Sys().(*syscall.Stat_t).Uid != owner {
			t.Errorf("%s is root's", path)
		}
		return err
	})
	if left, _ := os.ReadDir(empty); len(left) > 0 {
		t.Errorf("the refusals left %v", left)
	}
}
