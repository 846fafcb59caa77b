package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAccountAndContestCommands(t *testing.T) {
	data := filepath.Join(t.TempDir(), "data")
	t.Setenv("UMPIRE_DATA", data)
	list := writeFile(t, "list.csv", "username;name\nann;Ann Lee\n")
	const contest = `{"type":"contest","data":{"id":"cup","start_time":"2024-03-01T10:00:00Z","duration":"5:00:00"}}` + "\n"
	umpire(t, "import", "accounts", list, "--dry-run").want(t, 0, "ORGANIZATION\n", "Ann Lee", "Nothing was stored")
	classes := writeFile(t, "classes.csv", "username,班级\nann,7A；奥赛组\nbo,\n")
	umpire(t, "import", "accounts", classes, "--dry-run").want(t, 0, "ORGANIZATION  GROUPS\n", "  7A; 奥赛组\n", "  -\n")
	umpire(t, "import", "accounts", writeFile(t, "bad.csv", "username\nann\na b\nAnn\n")).want(t, 2, "Row 3", "Row 4")
	umpire(t, "import", "contest", writeFile(t, "feed", contest), "--dry-run").want(t, 0, "may be incomplete", "Nothing was stored")
	umpire(t, "import", "contest", writeFile(t, "feed", contest+"\n{")).want(t, 2, "line 3")
	umpire(t, "reset-password", "ann").want(t, 2, "there is no site")
	if _, err := os.Stat(data); err == nil {
		t.Fatal("a refusal or a dry run made the data folder")
	}
	umpire(t, "import", "accounts", list).want(t, 0, "1 new", "Save the passwords")
	umpire(t, "import", "accounts", list).want(t, 0, "0 new", "(kept)")
	umpire(t, "reset-password", "ann", "--organizer").want(t, 0, "is now")
	umpire(t, "reset-password", "bo").want(t, 2, `the organizers are ["ann"]`)
	umpire(t, "import", "contest", writeFile(t, "feed", contest)).want(t, 0, "/contests/cup/scoreboard")
}
