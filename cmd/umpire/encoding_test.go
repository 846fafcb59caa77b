package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func legacyPairs(t *testing.T, input, answer string) string {
	t.Helper()
	folder := filepath.Dir(writeFile(t, "1.in", input))
	if err := os.WriteFile(filepath.Join(folder, "1.out"), []byte(answer), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestSourcesAndAnswersAgreeOnAGuess(t *testing.T) {
	slow(t, "starts many judges")
	const leap = "\xc8\xf2\xc4\xea" // 闰年 in GBK
	problem := legacyPairs(t, leap+"\r\n", leap+"\r\n")
	umpire(t, "judge", problem, writeFile(t, "gbk.py", "assert input() == '闰年'\nprint('闰年')")).want(t, 0, "1.in, 1.out: not UTF-8, and read as GBK")
	umpire(t, "judge", problem, writeFile(t, "gbk.py", "print('"+leap+"')")).want(t, 0, "gbk.py: not UTF-8, and read as GBK")
	umpire(t, "judge", problem, writeFile(t, "bytes.py", "import os\nos.write(1, '闰年'.encode('gbk'))")).want(t, 0)
	umpire(t, "judge", problem, writeFile(t, "wrong.py", "import os\nos.write(1, '平年'.encode('gbk'))")).want(t, 1, "WA")
	umpire(t, "judge", legacyPairs(t, "1", "闰年"), writeFile(t, "bytes.py", "import os\nos.write(1, '闰年'.encode('gbk'))")).want(t, 1, "WA")
}

func TestADeclaredEncoding(t *testing.T) {
	slow(t, "starts many judges")
	const yes = "\xc4\xe0" // Да in Windows-1251, and 泥 in GBK
	problem, modern := legacyPairs(t, "1\n", yes+"\n"), writeFile(t, "yes.py", "print('Да')")
	umpire(t, "judge", problem, modern).want(t, 1, "read as GBK", "--encoding")
	for _, source := range []string{modern, writeFile(t, "old.py", "print('"+yes+"')")} {
		judged := umpire(t, "judge", "--encoding", "cp1251", problem, source)
		if judged.want(t, 0); strings.Contains(judged.stderr, "guess") {
			t.Error(judged.stderr)
		}
	}
	exported := filepath.Join(t.TempDir(), "yes")
	umpire(t, "export", "--encoding", "cp1251", problem, exported).want(t, 0)
	umpire(t, "judge", exported, modern).want(t, 0)
	removeExtras(t, exported)
	umpire(t, "judge", exported, modern).want(t, 0)

	umpire(t, "judge", "--encoding", "klingon", problem, modern).want(t, 2, "klingon", "windows-1251")
	umpire(t, "verify", "--encoding", "shift_jis", legacyPairs(t, "1", "\x81 ")).want(t, 2, "1.out", "shift_jis")
}

func TestATestThatIsUTF8ByChanceIsNamed(t *testing.T) {
	const paper, rock = "\xb2\xbc", "\xca\xaf\xcd\xb7" // 布 and 石头 in GBK
	for answer, named := range map[string]bool{rock: true, "\uFEFF石头": false, "1": false, paper: false} {
		exported := umpire(t, "export", "--encoding", "gbk", legacyPairs(t, paper, answer), filepath.Join(t.TempDir(), "game"))
		if exported.want(t, 0); strings.Contains(exported.stderr, "1.out: read as UTF-8, although") != named {
			t.Errorf("%q gave %s", answer, exported.stderr)
		}
	}
}
