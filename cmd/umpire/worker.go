package main

import (
	"runtime"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/server"
)

func newWorkerCommand() *cobra.Command {
	var config server.WorkerConfig
	var logging logFlags
	command := &cobra.Command{
		Use:   "worker --nats URL",
		Short: "Judge a site's submissions on this machine",
		Long: `Judge a site's submissions on this machine.

Start "nats-server -js", then "umpire serve --nats URL", then this on each judging machine.
At SIGTERM or Ctrl+C it finishes the submissions that it has begun.
Every flag can also be set as UMPIRE_<FLAG>, such as UMPIRE_NATS.`,
		Annotations: map[string]string{runsUntilStopped: ""},
		Args:        cobra.NoArgs,
		PreRunE:     setFlagsFromEnvironment,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			config.Output = command.OutOrStdout()
			if config.Log, err = newLogger(command.ErrOrStderr(), logging.format, logging.level); err != nil {
				return err
			}
			return server.RunWorker(command.Context(), config)
		},
	}
	flags := command.Flags()
	addBrokerFlags(flags, &config.Broker)
	flags.StringVar(&config.DataDir, "data", "./umpire-worker", "`folder` for the cache and scratch files")
	flags.IntVar(&config.Workers, "workers", runtime.NumCPU(), "submissions to judge at once")
	flags.StringVar(&config.Name, "name", "", "`name` on the dashboard (default: the host's)")
	flags.Int64Var(&config.CacheMiB, "cache-mib", 10<<10, "`MiB` of test files to keep")
	addLanguagesFlag(flags, &config.LanguagesFile)
	logging.add(flags)
	return command
}
