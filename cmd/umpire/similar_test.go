package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSimilar(t *testing.T) {
	const original = `int main() { int n, best = 0, run = 0; scanf("%d", &n);
		for (int i = 0; i < n; i++) { int x; scanf("%d", &x); run = run > 0 ? run + x : x; if (run > best) best = run; }
		printf("答案 %d\n", best); }`
	inGBK := strings.NewReplacer("答案", "\xb4\xf0\xb0\xb8", "best", "top", "\n", "\r\n").Replace(original)
	folder := t.TempDir()
	for name, content := range map[string]string{
		"ada/sum.c": original, "bob/deep/sum.C.txt": inGBK, "eve.py": "print(sum(map(int, input().split())))",
		"ada/sum.exe": "MZ\x00", "__MACOSX/sum.c": original,
	} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	copied := pairJSON{"ada/sum.c", "bob/deep/sum.C.txt", 1}
	for flag, want := range map[string][]pairJSON{
		"--all=false": {copied},
		"--all":       {copied, {"ada/sum.c", "eve.py", 0}, {"bob/deep/sum.C.txt", "eve.py", 0}},
	} {
		var stdout, stderr strings.Builder
		status := execute(t.Context(), []string{"similar", folder, "--json", flag}, &stdout, &stderr)
		var got struct{ Pairs []pairJSON }
		if err := json.Unmarshal([]byte(stdout.String()), &got); err != nil || status != 0 || !slices.Equal(got.Pairs, want) {
			t.Errorf("%s: status %d, %v: %s", flag, status, err, &stdout)
		}
		if !strings.Contains(stderr.String(), "sum.exe is left out") {
			t.Errorf("the warnings are %q", &stderr)
		}
	}
	var output strings.Builder
	if status := execute(t.Context(), []string{"similar", t.TempDir()}, &output, &output); status != exitFailure || !strings.Contains(output.String(), "has no source") {
		t.Errorf("an empty folder: status %d: %s", status, &output)
	}
}
