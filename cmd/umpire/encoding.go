package main

import (
	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/problems/text"
)

// encodingFlag refuses an unknown name while the flags are parsed.
type encodingFlag text.Encoding

func addEncodingFlag(cmd *cobra.Command, encoding *text.Encoding, fallback string) {
	cmd.Flags().Var((*encodingFlag)(encoding), "encoding", "`name` of the encoding of files that are not UTF-8, such as windows-1251 (default: "+fallback+")")
}

func (f *encodingFlag) Set(name string) error {
	encoding, err := text.ParseEncoding(name)
	*f = encodingFlag(encoding)
	return err
}

func (f *encodingFlag) String() string { return string(*f) }
func (*encodingFlag) Type() string     { return "encoding" }
