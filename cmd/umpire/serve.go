package main

import (
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/server"
)

func newServeCommand() *cobra.Command {
	var config server.Config
	var logging logFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the site",
		Long: `Run the site.

Every flag can also be set as UMPIRE_<FLAG>, such as UMPIRE_ADDR.
While there is no organizer, UMPIRE_ADMIN_PASSWORD creates the organizer "admin".
Without it, a one-time set-up link is printed.`,
		Annotations: map[string]string{runsUntilStopped: ""},
		Args:        cobra.NoArgs,
		PreRunE:     setFlagsFromEnvironment,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			config.AdminPassword = os.Getenv("UMPIRE_ADMIN_PASSWORD")
			config.Output = command.OutOrStdout()
			if config.Log, err = newLogger(command.ErrOrStderr(), logging.format, logging.level); err != nil {
				return err
			}
			return server.Run(command.Context(), config)
		},
	}
	flags := command.Flags()
	flags.StringVar(&config.Addr, "addr", "127.0.0.1:8080", "`host:port` to listen on")
	flags.StringVar(&config.DataDir, "data", "./umpire-data", "`folder` that holds the site's data")
	flags.IntVar(&config.Workers, "workers", runtime.NumCPU(), "submissions to judge at once; 0 judges none on this machine")
	addLanguagesFlag(flags, &config.LanguagesFile)
	flags.StringVar(&config.TLSCert, "tls-cert", "", "PEM `file` of the certificate and its chain, to serve HTTPS")
	flags.StringVar(&config.TLSKey, "tls-key", "", "PEM `file` of the certificate's private key")
	flags.StringSliceVar(&config.TrustedProxies, "trusted-proxies", nil, "`addresses` or networks, with commas, whose X-Forwarded-For and X-Forwarded-Proto count")
	flags.StringVar(&config.MetricsToken, "metrics-token", "", "bearer `token` for /metrics; UMPIRE_METRICS_TOKEN keeps it out of the process list")
	addEncodingFlag(flags, &config.Encoding, "what is set on the page Manage")
	addBrokerFlags(flags, &config.Broker)
	logging.add(flags)
	return command
}
