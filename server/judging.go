package server

import (
	"context"
	"os"
	"slices"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/datadir"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// loadLanguages falls back on the table in the data folder, if there is one.
func loadLanguages(file string, dir datadir.Dir) ([]judge.Language, error) {
	if _, err := os.Stat(dir.Languages()); file == "" && err == nil {
		file = dir.Languages()
	}
	return judge.LoadLanguages(file)
}

// judgeOptions hide the data folder and the files of secrets from every program.
func judgeOptions(table []judge.Language, dir datadir.Dir, secrets []string) judge.Options {
	return judge.Options{Languages: table, ScratchDir: dir.Scratch(), Hide: append([]string{string(dir)}, secrets...)}
}

func (c Config) secrets() []string {
	if c.TLSKey == "" {
		return c.Broker.config().Secrets()
	}
	return append(c.Broker.config().Secrets(), c.TLSKey)
}

// startJudge opens the judge that lasts as long as the process.
func startJudge(options judge.Options, dir datadir.Dir) (*judge.Judge, error) {
	options.KeepDir = dir.Compiled()
	local, err := judge.New(options)
	if err == nil {
		local.Toolchains() // starts the self-tests, in the background
	}
	return local, err
}

// offeredLanguages are those of the local judge and the remote workers. A server with no judge offers the whole table,
// since its workers may be yet to come.
func offeredLanguages(services *kit.Services) func() []judge.Language {
	return func() []judge.Language {
		if services.Judge == nil {
			return services.Languages
		}
		local := services.Work.LocalLanguages()
		return slices.DeleteFunc(slices.Clone(services.Languages), func(language judge.Language) bool {
			remote := false
			if services.Remote != nil {
				_, remote = services.Remote.Language(language.ID)
			}
			return !remote && !slices.Contains(local, language.ID)
		})
	}
}

// judgeLender lends the local judge. Without one, it opens a judge for the length of the work.
func judgeLender(local *judge.Judge, options judge.Options) func(work func(*judge.Judge) error) error {
	return func(work func(*judge.Judge) error) error {
		if local != nil {
			return work(local)
		}
		brief, err := judge.New(options)
		if err != nil {
			return err
		}
		defer brief.Close()
		return work(brief)
	}
}

// preparer borrows a judge only for a problem that needs it.
func preparer(withJudge func(work func(*judge.Judge) error) error) catalog.Preparer {
	return func(ctx context.Context, problem *problems.Problem) (warnings []string, err error) {
		if judge.NeedsPreparing(problem) {
			err = withJudge(func(j *judge.Judge) (err error) {
				warnings, err = j.Prepare(judge.InBackground(ctx), problem)
				return err
			})
		}
		return warnings, err
	}
}
