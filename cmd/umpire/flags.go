package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server"
)

// setFlagsFromEnvironment reads UMPIRE_<FLAG> for each flag that the command line does not give.
func setFlagsFromEnvironment(command *cobra.Command, _ []string) (err error) {
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		name := "UMPIRE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed {
			if cause := flag.Value.Set(value); cause != nil {
				err = errors.Join(err, fmt.Errorf("%s=%q is not a valid %s", name, value, flag.Value.Type()))
			}
		}
	})
	return err
}

func addLanguagesFlag(flags *pflag.FlagSet, file *string) {
	flags.StringVar(file, "languages", "", "language table `file` (default: languages.yaml in the data folder, if it exists)")
}

// encodingFlag refuses an unknown name while the flags are parsed.
type encodingFlag text.Encoding

func addEncodingFlag(flags *pflag.FlagSet, encoding *text.Encoding, fallback string) {
	flags.Var((*encodingFlag)(encoding), "encoding", "`name` of the encoding of files that are not UTF-8, such as windows-1251 (default: "+fallback+")")
}

func (f *encodingFlag) Set(name string) error {
	encoding, err := text.ParseEncoding(name)
	*f = encodingFlag(encoding)
	return err
}

func (f *encodingFlag) String() string { return string(*f) }
func (*encodingFlag) Type() string     { return "encoding" }

func addCheckerFlags(flags *pflag.FlagSet, id *string, trust *bool) {
	flags.StringVar(id, "checker-convention", "", "how the checker is called: "+strings.Join(convention.IDs(), ", ")+" or "+convention.Detect)
	flags.BoolVar(trust, "trust-checker", false, "use the checker even if it fails the probe")
}

func addBrokerFlags(flags *pflag.FlagSet, broker *server.Broker) {
	flags.StringVar(&broker.URL, "nats", "", "`URL` of the NATS server that joins the site and its workers; UMPIRE_NATS keeps a password out of the process list")
	flags.StringVar(&broker.CredentialsFile, "nats-creds", "", "NATS .creds `file`, or one with an NKey seed")
	flags.StringVar(&broker.CAFile, "nats-ca", "", "PEM `file` of the authority that signed the NATS server's certificate")
	flags.StringVar(&broker.CertFile, "nats-cert", "", "PEM `file` of a client certificate for NATS")
	flags.StringVar(&broker.KeyFile, "nats-key", "", "PEM `file` of that certificate's private key")
}

type logFlags struct{ format, level string }

func (l *logFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&l.format, "log-format", "text", "`format` of the log: text or json")
	flags.StringVar(&l.level, "log-level", "info", "least `level` to log: debug, info, warn or error")
}

func newLogger(target io.Writer, format, level string) (*slog.Logger, error) {
	var least slog.Level
	if least.UnmarshalText([]byte(level)) != nil {
		return nil, fmt.Errorf("--log-level is debug, info, warn or error, not %q", level)
	}
	options := &slog.HandlerOptions{Level: least}
	switch format {
	case "text":
		return slog.New(slog.NewTextHandler(target, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(target, options)), nil
	}
	return nil, fmt.Errorf("--log-format is text or json, not %q", format)
}
