package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/internal/similar"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems/text"
)

type similarCommand struct {
	*cobra.Command
	all, asJSON   bool
	languagesFile string
	encoding      text.Encoding

	names   []string
	sources []similar.Source
}

func newSimilarCommand() *cobra.Command {
	c := &similarCommand{}
	c.Command = &cobra.Command{Use: "similar DIR", Short: "Find the sources in a folder that are unusually alike", Args: exactArgs(1), RunE: c.run}
	c.Flags().BoolVar(&c.all, "all", false, fmt.Sprintf("list every pair, and not only those that score %v or more", similar.Notable))
	c.Flags().BoolVar(&c.asJSON, "json", false, "print JSON")
	c.Flags().StringVar(&c.languagesFile, "languages", "", "language table `file`")
	addEncodingFlag(c.Flags(), &c.encoding, "guessed")
	return c.Command
}

type pairJSON struct {
	A     string  `json:"a"`
	B     string  `json:"b"`
	Score float64 `json:"score"`
}

func (c *similarCommand) run(_ *cobra.Command, args []string) error {
	if err := c.readFolder(args[0]); err != nil {
		return printableError(err)
	}
	index, err := similar.NewIndex(c.Context(), c.sources)
	if err != nil {
		return err
	}
	least := similar.Notable
	if c.all {
		least = 0
	}
	pairs, listed := index.Pairs(least), []pairJSON{}
	for _, pair := range pairs {
		listed = append(listed, pairJSON{c.names[pair.A], c.names[pair.B], pair.Score})
	}
	if c.asJSON {
		return printJSON(c.Command, map[string]any{"pairs": listed})
	}
	for _, pair := range listed {
		c.Printf("%.2f  %s  %s\n", pair.Score, printable(pair.A), printable(pair.B))
	}
	for _, cluster := range index.Clusters(pairs) {
		c.Printf("Cluster of %d:", len(cluster))
		for _, source := range cluster {
			c.Print("  ", printable(c.names[source]))
		}
		c.Println()
	}
	c.Printf("Sources: %d. Pairs listed: %d. A score is a reason to look, and no proof of copying.\n", len(c.sources), len(pairs))
	return nil
}

// readFolder takes each source for the work of another author, and warns of the files that it leaves out.
func (c *similarCommand) readFolder(folder string) error {
	table, err := judge.LoadLanguages(c.languagesFile)
	if err != nil {
		return err
	}
	root, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return err
	}
	languages := map[string]*similar.Language{}
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case path == root && !entry.IsDir():
			return fmt.Errorf("%s is not a folder", folder)
		case path != root && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"):
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		case entry.IsDir():
			return nil
		}
		name, _ := filepath.Rel(root, path) // The path is below the root.
		if decoded, _, err := c.encoding.Decode([]byte(name)); err == nil {
			name = decoded
		}
		code, language, err := c.readSource(table, path)
		if err != nil {
			printWarnings(c.Command, []string{fmt.Sprintf("%s is left out: %v", name, err)})
			return nil
		}
		if len(c.sources) == similar.MaxSources {
			return fmt.Errorf("%s has more than %d sources", folder, similar.MaxSources)
		}
		if languages[language.ID] == nil {
			languages[language.ID] = similar.NewLanguage(language.Family, language.Extensions, language.Syntax)
		}
		c.sources = append(c.sources, similar.Source{Code: code, Language: languages[language.ID], Author: len(c.sources)})
		c.names = append(c.names, filepath.ToSlash(name))
		return c.Context().Err()
	})
	if err == nil && len(c.sources) == 0 {
		err = fmt.Errorf("%s has no source in a language that Umpire knows", folder)
	}
	return err
}

func (c *similarCommand) readSource(table []judge.Language, path string) (code string, language judge.Language, err error) {
	language, known := judge.LanguageOfFile(table, filepath.Base(path))
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", language, err
	case !info.Mode().IsRegular():
		return "", language, errors.New("it is not a plain file")
	case !known:
		return "", language, errors.New("no language has its extension")
	case info.Size() > judge.MaxSourceSize:
		return "", language, judge.ErrSourceTooLarge
	}
	raw, err := os.ReadFile(path)
	if err == nil {
		code, _, err = c.encoding.Decode(raw)
	}
	return code, language, err
}
