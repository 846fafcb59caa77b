// Command bench sets Umpire against its baselines, in turns, and prints medians and ratios.
//
// Run it from the repository's root, on an idle Linux machine: go run ./cmd/bench [PART...]
package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
)

// A part measures a few rows in a process of its own, which sees only the given cores.
type part struct {
	name    string
	cores   int
	measure func(*session) error
}

var parts = []part{
	{"test", 1, measureOneTest},
	{"cpp", 1, measureVerdicts(5, "cpp")},
	{"java", 1, measureVerdicts(3, "java")},
	{"languages", 1, measureVerdicts(3, "cpp14", "cpp17", "cpp23", "python3", "pypy3", "javascript", "pascal", "kotlin", "dotnet")},
	{"shared", 1, measureSharedTests},
	{"compile", 1, measureCompilers},
	{"cores", 2, measureSecondCore},
	{"mutants", 1, measureMutants},
	{"rebuilt", 1, measureRebuiltSets},
	{"solver", 1, measureSolver},
	{"board", 2, measureBoard},
	{"rate", 2, measureRate},
	{"memory", 2, measureMemory},
	{"load", 2, measureLoad},
	{"entrants", 2, measureLoadOfEntrants},
	{"virtual", 2, measureVirtual},
	{"connections", 2, measureConnections},
	{"texts", 2, measureTexts},
	{"workers", 2, measureWorkers},
	{"results", 2, measureResults},
	{"growth", 2, measureGrowth},
	{"exports", 2, measureExports},
	{"rejudge", 2, measureRejudge},
	{"keep", 2, measureKeep},
	{"lists", 2, measureLists},
	{"import", 2, measureImport},
	{"bank", 2, measureBank},
	{"gradebook", 2, measureGradebook},
	{"similar", 1, measureSimilarity},
	{"fair", 2, measureFairness},
}

// steps are what a process is started again for.
var steps = map[string]func(*session) error{pythonStep: timePython, staticStep: serveStatic}

const stepFlag = "--step"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(2)
	}
}

func run(ctx context.Context, args []string) (err error) {
	all := maps.Clone(steps)
	var names []string
	for _, p := range parts {
		all[p.name], names = p.measure, append(names, p.name)
	}
	if len(args) == 2 && args[0] == stepFlag && all[args[1]] != nil {
		return inSession(ctx, all[args[1]])
	}
	for _, arg := range args {
		if !slices.Contains(names, arg) {
			return fmt.Errorf("unknown part %q: the parts are %s", arg, strings.Join(names, ", "))
		}
	}
	printHeading()
	for _, p := range parts {
		if len(args) > 0 && !slices.Contains(args, p.name) {
			continue
		}
		child, partErr := onCores(ctx, p.cores, p.name)
		if partErr == nil {
			child.Stdout = os.Stdout
			partErr = child.Run()
		}
		if partErr != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", p.name, partErr))
		}
	}
	return err
}

// onCores prepares a step in a process that has only the first few of this one's cores.
func onCores(ctx context.Context, count int, step string) (*exec.Cmd, error) {
	cores, err := allowedCores()
	if err != nil {
		return nil, err
	}
	if len(cores) < count {
		return nil, fmt.Errorf("it needs %d cores", count)
	}
	self, err := os.Executable()
	child := exec.CommandContext(ctx, "taskset", "-c", strings.Join(cores[:count], ","), self, stepFlag, step)
	child.Stderr = os.Stderr
	child.Cancel = func() error { return child.Process.Signal(os.Interrupt) }
	return child, err
}

func allowedCores() (cores []string, err error) {
	status, err := os.ReadFile("/proc/self/status")
	_, rest, _ := strings.Cut(string(status), "Cpus_allowed_list:")
	list, _, _ := strings.Cut(strings.TrimSpace(rest), "\n")
	for span := range strings.SplitSeq(list, ",") {
		var first, last int
		_, _ = fmt.Sscanf(span, "%d-%d", &first, &last) // a single core has no last
		for core := first; core <= max(first, last); core++ {
			cores = append(cores, fmt.Sprint(core))
		}
	}
	return cores, err
}
