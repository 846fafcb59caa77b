package main

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

const storedAnswer = "forty-two\n"

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// siteWithProblem returns a data folder, the package that it holds, and the stored copy of the package's answer.
func siteWithProblem(t *testing.T) (site, problem, blob string) {
	site, problem = filepath.Join(t.TempDir(), "site"), filepath.Join(t.TempDir(), "life")
	noError(t, os.MkdirAll(filepath.Join(problem, "data", "secret"), 0o700))
	for name, content := range map[string]string{
		"problem.yaml": "name: Life\n", ".timelimit": "1\n", "data/secret/1.in": "?\n", "data/secret/1.ans": storedAnswer,
	} {
		noError(t, os.WriteFile(filepath.Join(problem, name), []byte(content), 0o600))
	}
	umpire(t, "import", "problem", problem, "--data", site).want(t, 0)
	return site, problem, filepath.Join(site, "blobs", fmt.Sprintf("%x", sha256.Sum256([]byte(storedAnswer))))
}

func TestCheckFindsDamageThatAnImportRepairs(t *testing.T) {
	site, problem, blob := siteWithProblem(t)
	umpire(t, "check", "--data", problem).want(t, 2, "no site in")
	t.Setenv("UMPIRE_DATA", site)
	umpire(t, "check").want(t, 0, "Nothing is wrong")
	for _, content := range []string{"forty-six\n", "forty", ""} {
		cause := "its content has changed"
		if noError(t, os.WriteFile(blob, []byte(content), 0o600)); content == "" {
			noError(t, os.Remove(blob))
			cause = "it is missing"
		}
		umpire(t, "check", "--repair").want(t, 1, "life, version 1, data/secret/1.ans: "+cause, "Fix: import the same package again")
		umpire(t, "backup", filepath.Join(t.TempDir(), "backup")).want(t, 2, filepath.Base(blob), "umpire check")
		umpire(t, "import", "problem", problem).want(t, 0, "life is unchanged", "repaired data/secret/1.ans")
		umpire(t, "check").want(t, 0, "Nothing is wrong")
	}
	noError(t, os.Truncate(filepath.Join(site, "umpire.db"), 20000))
	umpire(t, "check").want(t, 1, "the database: ", "restore a backup")
}

func TestALostDatabaseIsRefused(t *testing.T) {
	site, problem, _ := siteWithProblem(t)
	t.Setenv("UMPIRE_DATA", site)
	database, accounts := filepath.Join(site, "umpire.db"), writeFile(t, "accounts.csv", "username\nada\n")
	wantRefusals := func(more ...[]string) {
		for _, args := range append(more,
			[]string{"serve", "--addr", "127.0.0.1:0", "--workers", "0"}, []string{"import", "problem", problem},
			[]string{"import", "accounts", accounts}, []string{"import", "accounts", accounts, "--dry-run"}, []string{"reset-password", "ada"},
		) {
			umpire(t, args...).want(t, 2, "umpire.db is empty or missing", "restore a backup")
		}
		umpire(t, "check").want(t, 1, "the database: ", "restore a backup")
	}
	backup := []string{"backup", filepath.Join(t.TempDir(), "backup")}
	noError(t, os.Truncate(database, 0))
	wantRefusals(backup)
	noError(t, os.Remove(database))
	wantRefusals(backup)
	makeBlankDatabase(t, database)
	wantRefusals()
}

func makeBlankDatabase(t *testing.T, path string) {
	blank, err := sql.Open("sqlite3", path+"?_journal_mode=WAL")
	noError(t, err)
	noError(t, blank.PingContext(t.Context()))
	noError(t, blank.Close())
}

func TestACrashInTheFirstStartLeavesAUsableFolder(t *testing.T) {
	for _, hasHeader := range []bool{false, true} {
		site := t.TempDir()
		for _, name := range []string{"umpire.db", "server.lock", "languages.yaml"} {
			noError(t, os.WriteFile(filepath.Join(site, name), nil, 0o600))
		}
		if hasHeader {
			makeBlankDatabase(t, filepath.Join(site, "umpire.db"))
		}
		umpire(t, "import", "accounts", writeFile(t, "accounts.csv", "username\nada\n"), "--data", site).want(t, 0)
	}
}
