package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems/text"
)

const maxTestlibKiB = 1024

// testlibFlag holds the text of the file that it is given.
type testlibFlag string

func addTestlibFlag(flags *pflag.FlagSet, code *string, fallback string) {
	flags.Var((*testlibFlag)(code), "testlib", "a testlib.h `file` for programs that bring none"+fallback)
}

func (f *testlibFlag) Set(name string) error {
	content, err := fileio.Head(func() (io.ReadCloser, error) { return os.Open(name) }, maxTestlibKiB<<10+1)
	if err != nil {
		return err
	}
	code, _, err := text.Encoding("").Decode(content)
	if err != nil || code == "" || len(content) > maxTestlibKiB<<10 {
		return fmt.Errorf("testlib.h must be a text file of at most %d KiB", maxTestlibKiB)
	}
	*f = testlibFlag(code)
	return nil
}

func (*testlibFlag) String() string { return "" }
func (*testlibFlag) Type() string   { return "file" }
