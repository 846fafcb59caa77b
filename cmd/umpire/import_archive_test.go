package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestImportArchive(t *testing.T) {
	dir, data := t.TempDir(), filepath.Join(t.TempDir(), "data")
	t.Setenv("UMPIRE_DATA", data)
	put := func(folder, title, answer string) {
		for name, content := range map[string]string{
			"problem.yaml": "name: " + title, ".timelimit": "1", "data/secret/1.in": "1\n", "data/secret/1.ans": answer,
		} {
			path := filepath.Join(dir, folder, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
				t.Fatal(err)
			}
		}
	}
	put("north/1", "Sum", "1\n")
	put("south/1", "Product", "2\n")
	put("bad", "[", "")
	umpire(t, "import", "problem", dir, "--dry-run").want(t, 1, "2 new, 0 updated, 0 unchanged, 1 refused", "Nothing was stored",
		"new        1-2                       package  -          south/1\n    another problem has the id 1,", "bad\n    problem.yaml: ")
	if _, err := os.Stat(data); err == nil {
		t.Fatal("a dry run made the data folder")
	}
	umpire(t, "import", "problem", dir).want(t, 1, "2 new, 0 updated, 0 unchanged, 1 refused")
	put("bad", "Mended", "")
	umpire(t, "import", "problem", dir).want(t, 0, "1 new, 0 updated, 2 unchanged, 0 refused")

	// A stranger now comes first with the id 1, and each of the others still finds its own problem.
	put("east/1", "Difference", "1\n")
	put("south/1", "Product", "3\n")
	umpire(t, "import", "problem", dir).want(t, 0, "new        1-3 ", "unchanged  1 ", "updated    1-2 ")
	umpire(t, "import", "problem", dir).want(t, 0, "0 new, 0 updated, 4 unchanged")
}
