package clip_test

import (
	"testing"

	"github.com/umpire-judge/umpire/internal/clip"
)

func TestNoCharacterIsSplit(t *testing.T) {
	for _, c := range []struct {
		text                string
		limit               int
		start, bytes, runes string
	}{
		{"", 0, "", "", ""},
		{"abc", 3, "abc", "abc", "abc"},
		{"abcd", 3, "abc", "abc…", "abc…"},
		{"石子游戏", 4, "石", "石…", "石子游戏"},
		{"石子游戏", 2, "", "…", "石子…"},
		{"a\xffbc", 3, "a\uFFFDb", "a\uFFFDb…", "a\uFFFDb…"},
	} {
		got := [3]string{clip.Start(c.text, c.limit), clip.Bytes(c.text, c.limit), clip.Runes(c.text, c.limit)}
		if want := [3]string{c.start, c.bytes, c.runes}; got != want {
			t.Errorf("%q within %d: got %q, want %q", c.text, c.limit, got, want)
		}
	}
}
