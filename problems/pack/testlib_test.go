package pack_test

import (
	"errors"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/umpire-judge/umpire/problems/pack"
)

func TestOptionsTestlibServesOnlyPackagesThatLackIt(t *testing.T) {
	const includes = `#include "testlib.h"`
	for _, c := range []struct{ checker, own, want string }{
		{includes, "", "site's"}, {includes, "own", "own"}, {"int main() {}", "", ""},
	} {
		files := fstest.MapFS{"1.in": {}, "1.out": {}, "chk.cpp": {Data: []byte(c.checker)}}
		if c.own != "" {
			files["testlib.h"] = &fstest.MapFile{Data: []byte(c.own)}
		}
		folder := t.TempDir()
		if err := os.CopyFS(folder, files); err != nil {
			t.Fatal(err)
		}
		opened, err := pack.Options{Testlib: "site's"}.Open(folder)
		if err != nil {
			t.Fatal(err)
		}
		got, _ := fs.ReadFile(opened.Files, "testlib.h")
		if err := opened.Close(); err != nil || string(got) != c.want {
			t.Errorf("%+v: the header is %q, %v", c, got, err)
		}
		if c.want != "site's" {
			continue
		}
		if _, err := pack.Open(folder); !errors.Is(err, pack.ErrNoTestlib) {
			t.Errorf("without any header: %v", err)
		}
	}
}
