package sitetest

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Form takes pairs of name and value. A later one replaces an earlier.
func Form(pairs ...string) url.Values {
	fields := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		fields.Set(pairs[i], pairs[i+1])
	}
	return fields
}

// Await waits until a condition holds. Its patience is only reached by a test that fails.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(3 * time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// CookieOf logs in or registers, for requests that sitetest cannot make.
func CookieOf(site *Site, path, username string) string {
	var pairs []string
	reply := site.Visitor().Post(path, Account(username, Password)).Want(http.StatusSeeOther)
	for _, cookie := range reply.Header.Values("Set-Cookie") {
		pair, _, _ := strings.Cut(cookie, ";")
		pairs = append(pairs, pair)
	}
	return strings.Join(pairs, "; ")
}

// Captures returns the first group of each match.
func Captures(expression, text string) (found []string) {
	for _, match := range regexp.MustCompile(expression).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// PracticeOf returns practice, with a start from which Judged can count.
func PracticeOf() *store.Contest {
	return &store.Contest{ID: store.PracticeID, StartsAt: new(time.Now().Add(-3 * time.Hour))}
}

// StoneGame is a built-in problem other than the word game.
func StoneGame() string { return problems.Builtins()[1] }

func WriteFile(t testing.TB, folder, name, content string) string {
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
