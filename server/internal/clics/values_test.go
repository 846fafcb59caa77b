package clics

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestEveryNameHasAValidIDOfItsOwn(t *testing.T) {
	valid, owners := regexp.MustCompile(`^\w([\w.-]{0,34}[\w-])?$`), map[string]string{}
	for _, name := range []string{
		"", "ada", "Ada", "ada.", "-A", "a@b", "a b", "a\n", "李雷", "韩梅梅", offBoardTeam, idOf("李雷"), strings.Repeat("a", 36), strings.Repeat("a", 37), strings.Repeat("a", 38),
	} {
		for _, id := range []string{idOf(name), firstToSolveID(name)} {
			if other, taken := owners[id]; taken || !valid.MatchString(id) || id == offBoardTeam {
				t.Errorf("%q has the id %q, which is invalid or that of %q", name, id, other)
			}
			owners[id] = name
		}
	}
	if got, want := idOf("North College"), "_northcollege-648f95e56215b671d59a"; got != want {
		t.Errorf("the id is %q, and clients know it as %q", got, want)
	}
}

func TestRelTimeRoundsDown(t *testing.T) {
	for length, want := range map[time.Duration]string{
		0: "0:00:00.000", -1: "-0:00:00.001", 5*time.Hour - 1: "4:59:59.999", -90 * time.Minute: "-1:30:00.000", practiceLength: "876000:00:00.000",
	} {
		if got := relTime(length); got != want {
			t.Errorf("%v is %s, want %s", length, got, want)
		}
	}
}
