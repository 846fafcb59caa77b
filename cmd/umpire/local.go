package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems/text"
)

// localJudge is what the commands that judge on this machine share.
type localJudge struct {
	languageFile string
	encoding     text.Encoding
}

func (l *localJudge) addFlags(cmd *cobra.Command) {
	addCheckerFlags(cmd)
	cmd.Flags().StringVar(&l.languageFile, "languages", os.Getenv("UMPIRE_LANGUAGES"), "a YAML file that adds or changes languages")
	addEncodingFlag(cmd, &l.encoding, "a guess")
}

// with opens a judge for the length of work.
func (l *localJudge) with(hide []string, work func(*judge.Judge) error) error {
	languages, err := judge.LoadLanguages(l.languageFile)
	if err != nil {
		return err
	}
	j, err := judge.New(judge.Options{Languages: languages, Hide: hide})
	if err != nil {
		return err
	}
	return errors.Join(work(j), j.Close())
}

// chooseLanguage checks the id that was given, or else finds one by the file's name.
func (l *localJudge) chooseLanguage(id, file string) (string, error) {
	languages, err := judge.LoadLanguages(l.languageFile)
	if err != nil {
		return "", err
	}
	if language, ok := judge.LanguageOfFile(languages, file); ok && id == "" {
		return language.ID, nil
	}
	var ids []string
	for _, language := range languages {
		if strings.EqualFold(language.ID, id) {
			return language.ID, nil
		}
		ids = append(ids, language.ID)
	}
	if id == "" {
		return "", fmt.Errorf("the extension of %s names no language: give --lang with one of %s", file, strings.Join(ids, ", "))
	}
	return "", fmt.Errorf("unknown language %q: the languages are %s", id, strings.Join(ids, ", "))
}
