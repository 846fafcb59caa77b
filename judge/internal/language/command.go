package language

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Command is a command line. No shell reads it: leading NAME=value words set the environment, and {placeholders} are
// filled in. In YAML it is a list of words, or one string that is split at spaces.
type Command []string

var (
	assignment  = regexp.MustCompile(`^[A-Za-z_]\w*=`)
	placeholder = regexp.MustCompile(`\{\w+\}`)
)

func (c *Command) UnmarshalYAML(unmarshal func(any) error) error {
	var line string
	if unmarshal(&line) == nil {
		*c = strings.Fields(line)
		return nil
	}
	*c = nil
	return unmarshal((*[]string)(c))
}

// Split parts the environment from the program and its arguments.
func (c Command) Split() (env, args []string) {
	n := 0
	for n < len(c) && assignment.MatchString(c[n]) {
		n++
	}
	return c[:n:n], c[n:]
}

func (c Command) String() string { return strings.Join(c, " ") }

// Values fill a command's placeholders.
type Values struct {
	Flags, Sources, Cached []string
	// Source is the contestant's file. Main is the file or class to start from.
	Source, Main          string
	Standard              string
	MemoryMiB, RuntimeMiB int
}

func (v Values) words() map[string]string {
	// Runtimes that check their own stack must stop short of the kernel's limit. The JVM takes 1 GiB at most.
	stackKiB := min(v.MemoryMiB, 1024) * 1024 * 15 / 16
	heapMiB := max(v.MemoryMiB-v.RuntimeMiB-v.MemoryMiB/64, v.MemoryMiB/2)
	return map[string]string{
		"{standard}":       v.Standard,
		"{source}":         v.Source,
		"{main}":           v.Main,
		"{memory_mib}":     strconv.Itoa(v.MemoryMiB),
		"{heap_mib}":       strconv.Itoa(heapMiB),
		"{heap_bytes_hex}": strconv.FormatInt(int64(heapMiB)<<20, 16),
		"{stack_kib}":      strconv.Itoa(stackKiB),
		"{stack_bytes}":    strconv.Itoa(stackKiB * 1024),
	}
}

func (c Command) Fill(values Values) Command {
	words := values.words()
	var filled Command
	for _, word := range c {
		switch word {
		case "{flags}":
			filled = append(filled, values.Flags...)
		case "{sources}":
			filled = append(filled, values.Sources...)
		case "{cached}":
			filled = append(filled, values.Cached...)
		default:
			filled = append(filled, placeholder.ReplaceAllStringFunc(word, func(name string) string { return words[name] }))
		}
	}
	return filled
}

func (c Command) checkPlaceholders() error {
	known := Values{}.words()
	for _, word := range c {
		for _, name := range placeholder.FindAllString(word, -1) {
			if _, ok := known[name]; !ok && word != "{flags}" && word != "{sources}" && word != "{cached}" {
				return fmt.Errorf("unknown placeholder %s in %q", name, word)
			}
		}
	}
	return nil
}
