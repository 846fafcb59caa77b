package operations_test

import (
	"database/sql"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestStartIsRefusedWithTheCause(t *testing.T) {
	running := sitetest.Start(t, sitetest.Config(t, 0))
	for cause, spoil := range map[string]func(*server.Config){
		"address already in use":   func(c *server.Config) { c.Addr = strings.TrimPrefix(running.URL, "http://") },
		"in use by another server": func(c *server.Config) { c.DataDir = running.Config.DataDir },
		"cannot write to the data folder": func(c *server.Config) {
			// Unlike permissions, a file in the way stops root too.
			c.DataDir = filepath.Join(sitetest.WriteFile(t, c.DataDir, "file", ""), "data")
		},
		"newer version of Umpire": func(c *server.Config) { markAsNewer(t, *c) },
		"not a database":          func(c *server.Config) { sitetest.WriteFile(t, c.DataDir, "umpire.db", strings.Repeat("text ", 99)) },
		"languages.yaml":          func(c *server.Config) { sitetest.WriteFile(t, c.DataDir, "languages.yaml", "{{") },
		"8 to 256 characters":     func(c *server.Config) { c.AdminPassword = "short" },
		"0 or more":               func(c *server.Config) { c.Workers = -1 },
	} {
		config := sitetest.Config(t, 0)
		spoil(&config)
		if _, err := sitetest.TryStart(t, config); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the start ended with %v, want %q", err, cause)
		}
	}
	running.Visitor().Get("/healthz").Want(http.StatusOK)
}

func markAsNewer(t *testing.T, config server.Config) {
	sitetest.Start(t, config).Stop()
	database, err := sql.Open("sqlite3", filepath.Join(config.DataDir, "umpire.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	if _, err := database.ExecContext(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)"); err != nil {
		t.Fatal(err)
	}
}

func TestSetupLinkWorksOnce(t *testing.T) {
	config := sitetest.EmptyConfig(t, 0)
	config.AdminPassword = ""
	site := sitetest.Start(t, config)
	link := regexp.MustCompile(`/setup\S+`).FindString(site.Greeting)
	first, second := site.Visitor(), site.Visitor()

	second.Post("/register", sitetest.Account("Admin", sitetest.Password)).Want(http.StatusConflict)
	second.Post("/setup?token=wrong", sitetest.Account("eve", sitetest.Password)).Want(http.StatusForbidden)
	first.Get(link).Want(http.StatusOK, "first organizer")
	first.Post(link, sitetest.Account("grace", sitetest.Password)).Redirect()
	first.Get("/admin").Want(http.StatusOK)
	second.Post(link, sitetest.Account("eve", sitetest.Password)).Want(http.StatusForbidden)

	site.Config.AdminPassword = sitetest.Password
	site.Restart(0)
	second.Post("/login", sitetest.Account("admin", sitetest.Password)).Want(http.StatusUnauthorized)
}

func TestDataFolderKeepsSecrets(t *testing.T) {
	seeds := map[string]bool{}
	for range 2 {
		site := sitetest.Start(t, sitetest.EmptyConfig(t, 0))
		organizer := site.Visitor()
		cookie, err := http.ParseSetCookie(organizer.Post("/login", sitetest.Account("admin", sitetest.Password)).Header.Get("Set-Cookie"))
		if err != nil {
			t.Fatal(err)
		}
		seeds[regexp.MustCompile(`Seed <code>\d+`).FindString(organizer.Get(sitetest.AdminWordGame+"/versions/1").Body)] = true
		site.Stop()
		path := filepath.Join(site.Config.DataDir, "umpire.db")
		database, err := os.ReadFile(path)
		if err != nil || strings.Contains(string(database), cookie.Value) || strings.Contains(string(database), sitetest.Password) {
			t.Errorf("the database holds a token or a password, or is unreadable: %v", err)
		}
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("the database is not private: %v, %v", info, err)
		}
	}
	if len(seeds) != 2 {
		t.Errorf("two sites have the seeds %v", seeds)
	}
}
