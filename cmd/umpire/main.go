// Command umpire is an online judge.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// The exit statuses besides 0.
const (
	exitRejected = 1
	exitFailure  = 2
)

// errRejected ends a command that has printed a rejection or an unmet expectation.
var errRejected = errors.New("rejected")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(execute(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func execute(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:           "umpire",
		Short:         "An online judge in one binary",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(newServeCommand(), newWorkerCommand(), newJudgeCommand(), newVerifyCommand(), newStressCommand(), newMutateCommand())
	root.AddCommand(newExportCommand(), newImportCommand(), newResetPasswordCommand(), newDoctorCommand())
	root.AddCommand(newBackupCommand(), newRestoreCommand(), newCheckCommand(), newSimilarCommand())
	addVersion(root)
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	stopBar := func() {}
	root.PersistentPreRun = func(command *cobra.Command, _ []string) { stopBar = startBar(command) }
	err := root.ExecuteContext(ctx)
	stopBar()
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errRejected):
		return exitRejected
	case errors.Is(err, context.Canceled):
		_, _ = fmt.Fprintln(stderr, "umpire: interrupted")
	default:
		_, _ = fmt.Fprintln(stderr, "umpire:", err)
	}
	return exitFailure
}

// newSiteCommand returns a command that works on the site in --data. Its flags can also be set in the environment.
func newSiteCommand(use, short string, args int, dataDir *string, run func(*cobra.Command, []string) error) *cobra.Command {
	command := &cobra.Command{Use: use, Short: short, Args: exactArgs(args), PreRunE: setFlagsFromEnvironment, RunE: run}
	command.Flags().StringVar(dataDir, "data", "./umpire-data", "`folder` that holds the site's data")
	return command
}

// exactArgs is cobra.ExactArgs with the usage line in its error.
func exactArgs(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != n {
			return fmt.Errorf("usage: %s", cmd.UseLine())
		}
		return nil
	}
}
