package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("the error is %v, want %q", err, cause)
	}
}

func wantEntries(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if slices.Sort(want); !slices.Equal(names, want) {
		t.Fatalf("%s holds %q, want %q", folder, names, want)
	}
}

func hashOf(content string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(content))) }

// smallSite has a language table, a draft with a file and a supplied answer, and a blob that nothing names.
func smallSite(t *testing.T) datadir.Dir {
	site := datadir.Dir(filepath.Join(t.TempDir(), "a site?#'%"))
	must(t, os.MkdirAll(site.Blobs(), 0o700))
	for _, content := range []string{"input", "answer", "orphan"} {
		must(t, os.WriteFile(filepath.Join(site.Blobs(), hashOf(content)), []byte(content), 0o600))
	}
	must(t, os.WriteFile(site.Languages(), []byte("# none\n"), 0o600))
	records, err := store.Open(t.Context(), site.Database())
	must(t, err)
	defer records.Close()
	must(t, records.CreateProblem(t.Context(), "p", 0, fmt.Appendf(nil,
		`{"files":{"1.in":{"Hash":%q}},"checks":{"1.in":{"supplied":{"Hash":%q}},"2.in":{}},"renames":[{"Hash":"group"}]}`,
		hashOf("input"), hashOf("answer"))))
	must(t, records.CreateProblem(t.Context(), "empty", 0, []byte(`{"files":null}`)))
	return site
}

func smallArchive(t *testing.T) (path string, content []byte) {
	path = filepath.Join(t.TempDir(), "site.tar.gz")
	must(t, Write(t.Context(), smallSite(t), path, nil))
	content, err := os.ReadFile(path)
	must(t, err)
	return path, content
}

func TestRoundTrip(t *testing.T) {
	archive, _ := smallArchive(t)
	wantEntries(t, filepath.Dir(archive), "site.tar.gz")
	site := datadir.Dir(filepath.Join(t.TempDir(), "new", "data"))
	must(t, Restore(t.Context(), archive, site, nil))
	wantEntries(t, string(site), "blobs", "blobs.lock", "languages.yaml", "server.lock", "umpire.db")
	wantEntries(t, site.Blobs(), hashOf("input"), hashOf("answer"))
	for _, path := range []string{archive, string(site), site.Database(), site.Blobs()} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is not private (%v)", path, err)
		}
	}
}

func TestFailedBackupLeavesNothing(t *testing.T) {
	site, folder := smallSite(t), t.TempDir()
	target, blob := filepath.Join(folder, "backup"), filepath.Join(site.Blobs(), hashOf("answer"))
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, Write(stopped, site, target, nil), "canceled")
	wantError(t, Write(t.Context(), site, site.Languages(), nil), "exists already")
	wantError(t, Write(t.Context(), site, filepath.Join(target, "below"), nil), "cannot write to the folder")
	must(t, os.WriteFile(blob, []byte("rotten"), 0o600))
	wantError(t, Write(t.Context(), site, target, nil), hashOf("answer")+" is damaged")
	must(t, os.Remove(blob))
	wantError(t, Write(t.Context(), site, target, nil), blob)
	must(t, os.WriteFile(site.Database(), nil, 0o600))
	wantError(t, Write(t.Context(), site, target, nil), "not an Umpire site")
	wantEntries(t, folder)
}

func TestOccupiedFoldersAreLeftAlone(t *testing.T) {
	archive, _ := smallArchive(t)
	site := datadir.Dir(t.TempDir())
	must(t, os.WriteFile(site.Languages(), nil, 0o600))
	wantError(t, Restore(t.Context(), archive, site, nil), "not empty (it holds languages.yaml)")
	wantEntries(t, string(site), "languages.yaml")
	unlock, err := site.Lock()
	must(t, err)
	wantError(t, Restore(t.Context(), archive, site, nil), "in use")
	must(t, unlock())
	wantEntries(t, string(site), "languages.yaml", "server.lock")
}

// wantRefused restores into a folder whose parent is missing too, and checks that neither stays.
func wantRefused(t *testing.T, folder string, archive []byte, cause string) {
	t.Helper()
	path := filepath.Join(folder, "archive")
	must(t, os.WriteFile(path, archive, 0o600))
	wantError(t, Restore(t.Context(), path, datadir.Dir(filepath.Join(folder, "new", "data")), nil), cause)
	wantEntries(t, folder, "archive")
	must(t, os.Remove(path))
}

func TestDamageAnywhereIsRefused(t *testing.T) {
	_, whole := smallArchive(t)
	folder := t.TempDir()
	for at := range whole {
		// Each byte of the headers and the seal, and a spread between them.
		if at < 20 || at > len(whole)-120 || at%37 == 0 {
			flipped := slices.Clone(whole)
			flipped[at] ^= 1 << (at % 8)
			wantRefused(t, folder, flipped, "damaged")
			wantRefused(t, folder, whole[:at], "cut short")
		}
	}
	wantRefused(t, folder, append(whole, 0), "damaged")
}

type entry struct {
	name, content string
	kind          byte
}

// readEntries also shows that an archive is a plain gzipped tar, to its last byte.
func readEntries(t *testing.T, archive []byte) (entries []entry) {
	expanded, err := gzip.NewReader(bytes.NewReader(archive))
	must(t, err)
	plain, err := io.ReadAll(expanded)
	must(t, err)
	for files := tar.NewReader(bytes.NewReader(plain)); ; {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			return entries
		}
		must(t, err)
		content, err := io.ReadAll(files)
		must(t, err)
		entries = append(entries, entry{header.Name, string(content), header.Typeflag})
	}
}

func sealed(t *testing.T, entries []entry) []byte {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, e := range entries {
		must(t, archive.WriteHeader(&tar.Header{Name: e.name, Size: int64(len(e.content)), Typeflag: e.kind}))
		_, err := io.WriteString(archive, e.content)
		must(t, err)
	}
	must(t, errors.Join(archive.Close(), compressor.Close()))
	sum := sha256.Sum256(packed.Bytes())
	return append(packed.Bytes(), seal(sum[:])...)
}

func altered(t *testing.T, database, statement string) string {
	path := filepath.Join(t.TempDir(), "db")
	must(t, os.WriteFile(path, []byte(database), 0o600))
	pool, err := sql.Open("sqlite3", path)
	must(t, err)
	_, err = pool.ExecContext(t.Context(), statement)
	must(t, errors.Join(err, pool.Close()))
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func TestWrongContentIsRefusedDespiteItsChecksum(t *testing.T) {
	_, whole := smallArchive(t)
	const marker, database, languages, blob = 0, 1, 2, 3
	good := readEntries(t, whole)
	with := func(at int, content string) []entry {
		entries := slices.Clone(good)
		entries[at].content = content
		return entries
	}
	without := func(at int) []entry { return slices.Delete(slices.Clone(good), at, at+1) }
	plus := func(name string) []entry { return append(slices.Clone(good), entry{name: name}) }
	stored := good[database].content
	for cause, entries := range map[string][]entry{
		"no Umpire backup":         without(marker),
		"archive format 2":         with(marker, "format 2\n"),
		"lacks umpire.db":          without(database),
		"not a database":           with(database, strings.Repeat("text ", 999)),
		"database is damaged":      with(database, stored[:4*4096]+strings.Repeat("x", 4096)+stored[5*4096:]),
		"format 9999":              with(database, altered(t, stored, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)")),
		"which its database names": without(blob),
		"does not match its name":  with(blob, "other"),
		"umpire.db twice":          plus(databaseName),
		`"../out"`:                 plus("../out"),
		`"blobs/../../../out"`:     plus("blobs/../../../out"),
		`"languages.yaml", which`:  append(without(languages), entry{name: languageName, kind: tar.TypeSymlink}),
	} {
		wantRefused(t, t.TempDir(), sealed(t, entries), cause)
	}
}
